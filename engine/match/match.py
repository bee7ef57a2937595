"""A match in progress."""

from collections.abc import Generator
from dataclasses import dataclass, field

from engine.coach import Verdict, advise, judge, weigh
from engine.events import Event
from engine.match.cards import MATCH_ROUNDS, match_cards
from engine.match.codes import read_code
from engine.match.rivals import RIVALS, Outlook, Seat
from engine.match.rounds import MATCH_RULES, Played, SeatMove, deal_from, play_round
from engine.rules import FIRST_STACK, MAX_BET, MIN_BET, Action, IllegalMove
from engine.snapshot import LARGEST, require
from engine.table import Table
from engine.view import View


@dataclass
class LoggedMove:
    """One of the player's moves."""

    move: Action
    cost: float | None = None  # in chips, once it is graded


@dataclass
class LoggedRound:
    """What the player did in a round."""

    bet: int
    moves: list[LoggedMove] = field(default_factory=list)


@dataclass
class MatchLog:
    """All that has to be saved of a match: the rest follows from its code."""

    code: str
    rounds: list[LoggedRound] = field(default_factory=list)


@dataclass
class MatchDecision:
    """One of the player's moves, with what it was chosen from."""

    round_number: int
    view: View
    logged: LoggedMove

    @property
    def verdict(self) -> Verdict:
        """Once it is graded."""
        return Verdict(self.logged.move, advise(self.view), self.logged.cost or 0)

    def grade(self) -> Generator[None, None, Verdict]:
        """In short steps."""
        move = self.logged.move
        values = {} if move is advise(self.view).move else (yield from weigh(self.view))
        verdict = judge(self.view, move, values)
        self.logged.cost = verdict.cost
        return verdict


class Match:
    """Takes the player's commands, and keeps the log. A refused one raises IllegalMove and changes nothing."""

    def __init__(self, log: MatchLog) -> None:
        """Plays the log through. Raises ValueError for one that cannot be."""
        self.log = log
        self.code = read_code(log.code)
        self.table = Table(MATCH_RULES, seed=0)
        self.round_number = 0  # of the player's last deal
        self.finished: list[dict[Seat, Played]] = []  # a seat that is out has no entry
        self.decisions: list[MatchDecision] = []
        self._in_play: dict[Seat, Played] = {}  # the rivals' rounds, until the player's is over
        for logged in log.rounds:
            self._deal(logged.bet)
            for made in logged.moves:
                require(0 <= (made.cost or 0) <= LARGEST, "a match move's cost is out of range")
                self._act(made)

    # The standings

    def chips(self, after: int | None = None) -> dict[Seat, float]:
        """After so many rounds, or else after all that are finished."""
        rounds = self.finished[:after]
        return {seat: FIRST_STACK + sum(played[seat].net for played in rounds if seat in played) for seat in Seat}

    def outlook(self, seat: Seat) -> Outlook:
        others = self.chips()
        own = others.pop(seat)
        last = self.finished[-1].get(seat) if self.finished else None
        return Outlook(own, max(others.values()), MATCH_ROUNDS - len(self.finished), last.net if last else 0)

    def bets(self) -> dict[Seat, int]:
        """Of the player's last deal."""
        played = self._in_play if self.table.in_play else self.finished[self.round_number - 1]
        return {seat: each.bet for seat, each in played.items()} | {Seat.PLAYER: self.table.last_bet}

    @property
    def over(self) -> bool:
        return len(self.finished) == MATCH_ROUNDS

    # Commands

    def clear(self) -> list[Event]:
        if self.over:
            raise IllegalMove("the match is over")
        return self.table.clear()

    def deal(self, bet: int) -> list[Event]:
        events = self._deal(bet)
        self.log.rounds.append(LoggedRound(bet))
        return events

    def act(self, move: Action) -> list[Event]:
        made = LoggedMove(move)
        events = self._act(made)
        self.log.rounds[-1].moves.append(made)
        return events

    def _deal(self, bet: int) -> list[Event]:
        if not MIN_BET <= bet <= min(MAX_BET, self.table.chips):
            raise IllegalMove(f"a bet is from {MIN_BET} to {MAX_BET} and within the stack, not {bet}")
        events = self.clear()
        self.round_number += 1
        self._in_play = self._play_rivals()
        events = [*events, *deal_from(self.table, match_cards(self.code, self.round_number), bet)]
        self._finish_if_over()
        return events

    def _act(self, made: LoggedMove) -> list[Event]:
        view = View.of(self.table)
        events = self.table.act(made.move)
        self.decisions.append(MatchDecision(self.round_number, view, made))
        self._finish_if_over()
        return events

    def _play_rivals(self) -> dict[Seat, Played]:
        cards = match_cards(self.code, len(self.finished) + 1)
        outlooks = {seat: self.outlook(seat) for seat in RIVALS}
        return {seat: play_round(RIVALS[seat], each, cards) for seat, each in outlooks.items() if each.chips >= MIN_BET}

    def _finish_if_over(self) -> None:
        """If the player is out, the rivals play the match to its end."""
        table = self.table
        if table.round is None or table.in_play:
            return
        own = [each for each in self.decisions if each.round_number == self.round_number]
        moves = tuple(SeatMove(each.view, each.logged.move) for each in own)
        self.finished.append({Seat.PLAYER: Played(table.last_bet, moves, table.round.net), **self._in_play})
        self._in_play = {}
        while table.chips < MIN_BET and not self.over:
            self.finished.append(self._play_rivals())
