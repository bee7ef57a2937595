"""A sitting at the table: passes commands to the engine, keeps the tallies and saves after each."""

from engine.coach import Verdict
from engine.events import Event, FreshStack
from engine.history import History
from engine.player import Player
from engine.round import Phase
from engine.rules import Rules
from engine.statistics import Statistics
from engine.table import Table
from game.storage.save import Save


class Session:
    """The table and the player's record, saved after every change."""

    def __init__(self, save: Save, rules: Rules, seed: int | None) -> None:
        self._save = save
        loaded = save.load()
        self.table, self.player = loaded or (Table(rules, seed=seed), Player())
        self.table.change_rules(rules)
        self.sitting = Statistics()
        self.save()

    def save(self) -> None:
        self._save.write(self.table, self.player)

    def clear(self) -> list[Event]:
        return self._record(self.table.clear())

    def deal(self, bet: int) -> list[Event]:
        return self._record(self.table.deal(bet))

    def act(self, verdict: Verdict, hinted: bool) -> list[Event]:
        events = self.table.act(verdict.move)
        for tally in self._tallies:
            tally.note_move(verdict, hinted)
        self.player.history.note_move(verdict)
        self.player.practice.note(verdict, practising=False)
        return self._record(events)

    def note_slip(self, verdict: Verdict) -> None:
        """A mistake that the coach held back is still worth practising."""
        self.player.practice.note(verdict, practising=False)
        self.save()

    def note_practice(self, verdict: Verdict) -> None:
        self.player.practice.note(verdict, practising=True)
        self.save()

    def start_afresh(self) -> None:
        """A new stack and shoe. A round in play is given up, and counts as lost."""
        table = self.table
        if table.round and table.in_play:
            for tally in self._tallies:
                tally.note_round(table.round.given_up(), table.rules, table.chips)
        seed = table.shoe.random.getrandbits(2048)
        self.table = Table(table.next_rules, seed=seed)
        self.player.history.moves = []
        self._record([FreshStack()])

    def reset_statistics(self) -> None:
        self.sitting = Statistics()
        self.player.statistics = Statistics()
        self.player.history = History(moves=self.player.history.moves)
        self.save()

    @property
    def _tallies(self) -> tuple[Statistics, Statistics]:
        return self.sitting, self.player.statistics

    def _record(self, events: list[Event]) -> list[Event]:
        table = self.table
        if FreshStack() in events:
            for tally in self._tallies:
                tally.fresh_stacks += 1
        if table.round and table.phase is Phase.RESULT:
            for tally in self._tallies:
                tally.note_round(table.round, table.rules, table.chips)
            self.player.history.note_round(table.round, self.player.statistics.rounds)
        self.save()
        return events
