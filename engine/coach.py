"""Advice for a decision, why it holds, and what another move costs."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from engine import odds
from engine.cards import ACE
from engine.counting.hi_lo import Count
from engine.counting.indices import IndexPlay, index_play
from engine.round import Phase
from engine.rules import Action
from engine.strategy import Cell, Kind, chart_move, deciding_cell
from engine.typecheck import check_type
from engine.view import View

Values = dict[Action, float]  # bets won on average

TIE = 1e-9  # values this close are equal but for rounding


class Reason(Enum):
    """The rule of thumb behind a move of the chart. `engine.reasons` says why it beats another, for the very cards."""

    INSURANCE_LOSES = auto()
    CANNOT_BUST = auto()
    SOFT_IS_FREE = auto()
    SOFT_EIGHTEEN_TRAILS = auto()
    ONLY_TENS_BUST = auto()
    DEALER_IS_STRONG = auto()
    DEALER_MAY_BUST = auto()
    TOO_HIGH_TO_HIT = auto()
    SOFT_IS_ENOUGH = auto()
    TWENTY_WINS = auto()
    SEVENS_ARE_GONE = auto()
    DOUBLE_WEAK_DEALER = auto()
    DOUBLE_AHEAD = auto()
    DOUBLE_SOFT = auto()
    SPLIT_ACES = auto()
    SPLIT_EIGHTS = auto()
    SPLIT_WEAK_DEALER = auto()
    SPLIT_DOES_BETTER = auto()
    HALF_IS_CHEAPER = auto()
    BLACKJACK_TAKES_BOTH = auto()
    THE_COUNT = auto()


class Grade(Enum):
    """How a move compares with the advice."""

    RIGHT = "right"
    FINE = "fine"  # not the advice, but the exact odds like it as well
    MISTAKE = "mistake"


@dataclass(frozen=True)
class Advice:
    """The move to make, with its reason and its cell."""

    move: Action
    reason: Reason
    cell: Cell | None  # insurance has none
    play: IndexPlay | None = None  # the index that decides it, for a player who counts


@dataclass(frozen=True)
class Verdict:
    """A move that the player chose, graded against the advice."""

    move: Action
    advice: Advice
    cost: float  # chips lost on average, against following the advice

    @property
    def mistake(self) -> bool:
        return self.cost > 0

    @property
    def grade(self) -> Grade:
        if self.move is self.advice.move:
            return Grade.RIGHT
        return Grade.MISTAKE if self.mistake else Grade.FINE


def advise(view: View) -> Advice:
    """Basic strategy for the decision that the view is waiting on, with the index plays if it is `counting`."""
    check_type("view", view, View)
    legal = view.legal_actions
    move = chart_move(view.rules, view.hand, view.up, legal)
    cell = None if move is Action.DECLINE else deciding_cell(view.rules, view.hand, view.up, Action.SPLIT in legal)
    if view.counting and (play := index_play(view.rules, view.hand, view.up, legal)):
        return Advice(play.move_at(Count.of_unseen(view.unseen).true), Reason.THE_COUNT, cell, play)
    return Advice(move, _reason(view, move, cell) if cell else Reason.INSURANCE_LOSES, cell)


def is_fair_estimate(view: View, advice: Advice, move: Action) -> bool:
    """Whether the move is the index play for someone who judges the decks left a little differently."""
    counts = Count.of_unseen(view.unseen).fair_true_counts(view.rules.decks)
    return advice.play is not None and move in map(advice.play.move_at, counts)


def _reason(view: View, move: Action, cell: Cell) -> Reason:
    total, soft = view.hand.score
    weak_dealer = 2 <= cell.up <= 6
    if move is Action.SURRENDER:
        return Reason.HALF_IS_CHEAPER
    if move is Action.SPLIT:
        if cell.row == ACE:
            return Reason.SPLIT_ACES
        if cell.row == 8:
            return Reason.SPLIT_EIGHTS
        return Reason.SPLIT_WEAK_DEALER if weak_dealer else Reason.SPLIT_DOES_BETTER
    if move is Action.DOUBLE:
        if soft:
            return Reason.DOUBLE_SOFT
        return Reason.DOUBLE_WEAK_DEALER if weak_dealer else Reason.DOUBLE_AHEAD
    if not view.rules.hole_card:
        after_peek = chart_move(replace(view.rules, hole_card=True), view.hand, view.up, view.legal_actions)
        if after_peek in (Action.DOUBLE, Action.SPLIT):
            return Reason.BLACKJACK_TAKES_BOTH
    if move is Action.HIT:
        if soft:
            return Reason.SOFT_EIGHTEEN_TRAILS if total == 18 else Reason.SOFT_IS_FREE
        if total <= 11:
            return Reason.CANNOT_BUST
        return Reason.ONLY_TENS_BUST if weak_dealer else Reason.DEALER_IS_STRONG
    if soft:
        return Reason.SOFT_IS_ENOUGH
    if total >= 17:
        return Reason.TWENTY_WINS if cell.kind is Kind.PAIR and total == 20 else Reason.TOO_HIGH_TO_HIT
    return Reason.DEALER_MAY_BUST if weak_dealer else Reason.SEVENS_ARE_GONE


def weigh(view: View) -> Generator[None, None, Values]:
    """The exact value of each allowed move, worked out in short steps from what the player has seen."""
    check_type("view", view, View)
    return _weigh(view)


def _weigh(view: View) -> Generator[None, None, Values]:
    if view.phase is Phase.INSURANCE:
        return odds.insurance_values(view.unseen)
    hands = len(view.hands) if view.hand.from_split else 1
    values = yield from odds.calculate(view.hand.values, view.up, view.unseen, view.rules, hands)
    legal = view.legal_actions
    return {move: value for move, value in values.items() if move in legal}


def is_as_good(values: Values, move: Action, other: Action) -> bool:
    return values[other] - values[move] <= TIE


def better_than_chart(view: View, values: Values) -> Action | None:
    """The move that the remaining cards favour, where it is not the advised one."""
    check_type("values", values, Mapping)
    best = max(values, key=values.__getitem__)
    return None if is_as_good(values, advise(view).move, best) else best


def judge(view: View, move: Action, values: Values) -> Verdict:
    """Grade against the advice, but never fault a move that the exact odds, or a fair estimate, like as well.

    The advised move needs no values.
    """
    check_type("move", move, Action)
    advice = advise(view)
    if move is advice.move or is_as_good(values, move, advice.move) or is_fair_estimate(view, advice, move):
        return Verdict(move, advice, 0)
    loss = values[advice.move] - values[move]
    return Verdict(move, advice, loss * view.bet)
