"""A sitting at the table: passes commands to the engine, keeps the tallies and saves after each."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from engine.bet import Bet
from engine.coach import Values, Verdict, advise, judge, weigh
from engine.counting.hi_lo import Count
from engine.counting.ramps import Ramp
from engine.counting.shoe_log import CountedBet, CountedPlay
from engine.decisions import Decision
from engine.events import Event, FreshStack, Paid, Shuffled
from engine.hand import Hand
from engine.history import PastMove
from engine.player import MOST_MOVES, Player
from engine.round import Phase, Round
from engine.rules import MIN_BET, Action, Rules
from engine.school.question import Answer
from engine.school.studies import Studies
from engine.snapshot import LARGEST
from engine.statistics import Statistics
from engine.table import Table
from engine.view import View
from game.records import MOST_UNGRADED, HelpGiven, StackRecord, UngradedMove
from game.scheduling import schedule
from game.storage.save import Save, SavedGame

OnGraded = Callable[[Verdict], None]


class Session:
    """The table and the player's record, saved after every change."""

    def __init__(self, save: Save, rules: Rules, seed: int | None, date: Callable[[], int] = lambda: 1) -> None:
        """`date` gives today's, as a number of days."""
        self._save = save
        self.date = date
        self.ramp: Ramp | None = None  # while the player counts
        saved = save.load() or SavedGame(Table(rules, seed=seed), Player(), StackRecord(), [])
        self._begin(saved, rules)

    def _begin(self, saved: SavedGame, rules: Rules) -> None:
        self.table, self.player, self.stack, self._ungraded, self.help = saved
        self.table.change_rules(rules)
        self._begin_sitting()
        # One for each ungraded move, in the same order.
        self._gradings = [self._grading(move, on_graded=None) for move in self._ungraded]
        self.save()

    def _begin_sitting(self) -> None:
        """A round counts whole where it ends, so the sitting takes over the decisions of the one in play."""
        self.sitting = Statistics()
        for decision in self._decisions_in_play.values():
            self.sitting.note_decision(decision._replace(round_number=1))
        practice = self.player.practice
        self.practice_before = (practice.right, practice.asked)  # this sitting

    @property
    def saved_game(self) -> SavedGame:
        return SavedGame(self.table, self.player, self.stack, self._ungraded, self.help)

    @property
    def view(self) -> View:
        """A decision that the coach has asked about keeps its advice, even if counting is switched meanwhile."""
        begun = self._decisions_in_play.get(len(self.player.history.moves))
        return replace(View.of(self.table), counting=begun.by_count if begun else self.ramp is not None)

    def save(self) -> None:
        self._save.write(self.saved_game)

    # Commands

    def clear(self) -> list[Event]:
        self._finish_stack()
        return self._record(self.table.clear())

    def deal(self, bet: int) -> list[Event]:
        self._finish_stack()
        table = self.table
        count = Count.for_next_bet(table)
        largest = Bet(0, table.chips_to_bet).largest
        events = table.deal(bet)
        counting = self.player.counting
        if Shuffled(table.rules) in events:
            counting.shoe = counting.shoe.for_next_shoe()
        if self.ramp:
            counting.shoe.note_bet(CountedBet.of(count, bet, self.ramp, table.rules.decks, largest))
        return self._record(events)

    def act(
        self, move: Action, hinted: bool, values: Values | None = None, on_graded: OnGraded | None = None
    ) -> list[Event]:
        """The move is made and saved at once. If it is off the chart and its `values` are unknown, `work` grades it.

        Once the coach has held a move back, `hinted` no longer matters: the decision has been counted.
        """
        while len(self._ungraded) >= MOST_UNGRADED:
            self.work()
        view = self.view
        self._count_held_back()
        events = self.table.act(move)
        made = UngradedMove.of(view, move, self._decision_in_hand(view, hinted))
        moves = self.player.history.moves
        moves.append(PastMove(move, mistake=False))
        del moves[MOST_MOVES:]  # only an edited save gets so far
        if values or move is advise(view).move:
            self._note_grade(made, judge(view, move, values or {}), on_graded)
        else:
            self._ungraded.append(made)
            self._gradings.append(self._grading(made, on_graded))
        return self._record(events)

    def note_hint(self) -> None:
        self.help = replace(self.help, hinted=True)
        self.save()

    def note_slip(self, verdict: Verdict) -> None:
        """A mistake that the coach held back counts in the accuracy, and is worth practising."""
        unaided = not self.help.hinted and self.help.questioned is None
        self._note_for_school(self.view, verdict, unaided)
        self.help = replace(self.help, questioned=verdict.move, cost=verdict.cost)
        self._count_held_back()
        self.save()

    def studies(self, rules: Rules) -> Studies:
        return Studies(self.player.school, self.player.practice, rules, self.date(), schedule)

    def note_answer(self, answer: Answer, in_review: bool) -> None:
        self.studies(answer.view.rules).note_answer(answer, in_review)
        self.save()

    def start_afresh(self) -> None:
        """A new stack and shoe. A round in play is given up, and counts as lost."""
        self.finish_grading()
        self._count_held_back()
        table = self.table
        if table.round and table.in_play:
            up_card = Hand(table.round.dealer.cards[:1])
            self._note_round(replace(table.round.given_up(), dealer=up_card))
        seed = table.shoe.random.getrandbits(2048)
        self.table = Table(table.next_rules, seed=seed)
        self.player.history.moves = []
        self.player.counting.shoe = self.player.counting.shoe.for_next_shoe()
        self._record([FreshStack()])

    def go_on_with(self, imported: SavedGame) -> None:
        """A new sitting. The present game is kept first, with its ungraded moves. Raises SavingStopped or OSError."""
        self._save.keep_replaced(self.saved_game)
        self._begin(imported, self.table.next_rules)

    def reset_statistics(self) -> None:
        """A round in play becomes the first, with all its decisions."""
        self.finish_grading()
        self.player.history = self.player.history.restarted(self._round_number)
        self.player.statistics = Statistics()
        self.stack = StackRecord(peak=self.table.chips, complete=False)
        for decision in self._decisions_in_play.values():
            self.player.statistics.note_decision(decision)
            self.stack.note_decision(decision)
        self._begin_sitting()
        self.save()

    # Grading

    @property
    def grading(self) -> bool:
        return bool(self._gradings)

    def work(self) -> bool:
        """Grade for a moment. False if every move has its grade."""
        if not self._gradings:
            return False
        for _ in self._gradings[0]:
            return True
        del self._gradings[0], self._ungraded[0]
        self.save()
        return True

    def finish_grading(self) -> None:
        while self.work():
            pass

    def _grading(self, made: UngradedMove, on_graded: OnGraded | None) -> Iterator[None]:
        values = yield from weigh(made.view)
        self._note_grade(made, judge(made.view, made.move, values), on_graded)

    def _note_grade(self, made: UngradedMove, verdict: Verdict, on_graded: OnGraded | None) -> None:
        self._note_decision(made.graded(verdict.cost), counted=bool(made.held_back))
        if made.move not in made.held_back:  # or the school heard of it when the coach asked
            unaided = not made.hinted and not made.held_back
            self._note_for_school(made.view, verdict, unaided)
        if on_graded:
            on_graded(verdict)

    def _note_for_school(self, view: View, verdict: Verdict, unaided: bool) -> None:
        """An index play belongs to the counting drills. Practice would ask it without its count."""
        play = verdict.advice.play
        if play is None:
            self.studies(view.rules).note_table_move(view, verdict, unaided)
            return
        counting = self.player.counting
        if verdict.mistake:
            counting.note_play(play.name, right=False)
        if unaided:
            self.studies(view.rules).note_index_play(verdict)
            true_count = Count.of_unseen(view.unseen).true
            counting.shoe.note_play(
                CountedPlay(play.cell, true_count, verdict.advice.move, verdict.move, verdict.grade)
            )

    # Decisions

    @property
    def _round_number(self) -> int:
        """Of the round in play, or else the next."""
        return self.player.statistics.rounds + 1

    @property
    def _decisions_in_play(self) -> dict[int, Decision]:
        return self.player.history.decisions_in(self._round_number)

    def _decision_in_hand(self, view: View, hinted: bool) -> Decision:
        move_index = len(self.player.history.moves)
        begun = self._decisions_in_play.get(move_index)
        return begun or Decision.of(view, self._round_number, move_index, hinted)

    def _count_held_back(self) -> None:
        """The move that the coach has asked about, if it is not counted yet. An earlier release's save leaves it so."""
        move = self.help.questioned
        if move is None or move not in self.table.legal_actions:
            return
        decision = self._decision_in_hand(self.view, self.help.hinted)
        if move not in decision.held_back:
            held_back = (*decision.held_back, move)
            self._note_decision(decision._replace(held_back=held_back), counted=bool(decision.held_back))

    def _note_decision(self, decision: Decision, counted: bool) -> None:
        """In every record at once, so that they agree. Its round may be over by now."""
        lifetime = self.player.statistics
        lifetime.note_decision(decision, counted)
        number_in_sitting = decision.round_number - (lifetime.rounds - self.sitting.rounds)
        if number_in_sitting > 0:
            self.sitting.note_decision(decision._replace(round_number=number_in_sitting), counted)
        if not counted:
            self.stack.note_decision(decision)
        self.player.history.note_decision(decision, in_play=decision.round_number > lifetime.rounds)

    # Tallies

    @property
    def _tallies(self) -> tuple[Statistics, Statistics]:
        return self.sitting, self.player.statistics

    def _finish_stack(self) -> None:
        """Before a fresh stack comes, the old one gets its last grades."""
        if self.table.chips < MIN_BET:
            self.finish_grading()

    def _record(self, events: list[Event]) -> list[Event]:
        table = self.table
        self.help = HelpGiven()
        if FreshStack() in events:
            self.stack = StackRecord()
            for tally in self._tallies:
                tally.fresh_stacks += 1
        if table.round and table.phase is Phase.RESULT:
            self._cap_stack(events)
            self._note_round(table.round)
        self.save()
        return events

    def _cap_stack(self, events: list[Event]) -> None:
        """A save holds no larger stack, so none is paid out."""
        excess = self.table.chips - LARGEST
        paid = events[-1]
        if excess > 0 and isinstance(paid, Paid):
            self.table.chips -= excess
            paid.chips -= excess

    def _note_round(self, round_: Round) -> None:
        table = self.table
        for tally in self._tallies:
            tally.note_round(round_, table.rules, table.chips)
        self.player.history.note_round(round_, self.player.statistics.rounds)
        self.stack.note_round(table.chips)
