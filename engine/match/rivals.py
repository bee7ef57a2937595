"""How the three rivals bet and play. They get only what a player would see."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from engine.bet import RACK
from engine.rules import MAX_BET, MIN_BET, Action
from engine.strategy import chart_move
from engine.view import View


class Seat(Enum):
    """Who plays."""

    PLAYER = "player"
    TIMID = "timid"
    RECKLESS = "reckless"
    BOOK = "book"


class Outlook(NamedTuple):
    """What a seat knows when it bets. The others' bets for this round are not among it."""

    chips: float
    best_other: float  # the largest of the other stacks
    rounds_left: int  # with this one
    last_net: float  # its own, in the round before

    @property
    def behind(self) -> float:
        return self.best_other - self.chips


class Style(NamedTuple):
    """A way to bet, and a way to play."""

    wanted_bet: Callable[[Outlook], float]
    move: Callable[[View], Action]

    def bet(self, outlook: Outlook) -> int:
        """In chips that the rack has, and within the limits."""
        most = min(self.wanted_bet(outlook), outlook.chips, MAX_BET)
        return max(MIN_BET, int(most // min(RACK)) * min(RACK))


def _timid_bet(outlook: Outlook) -> float:
    return 25 if outlook.last_net >= 0 else MIN_BET


def timid_move(view: View) -> Action:
    """Always insures, never risks a bust, and never adds to a bet."""
    if Action.INSURE in view.legal_actions:
        return Action.INSURE
    total, soft = view.hand.score
    return Action.HIT if total <= (16 if soft else 11) else Action.STAND


def _reckless_bet(outlook: Outlook) -> float:
    """Chases each loss, and in the last round the lead."""
    if outlook.rounds_left == 1 and outlook.behind > 0:
        return 150 + outlook.behind
    return 150 if outlook.last_net < 0 else 75


def reckless_move(view: View) -> Action:
    """Splits every pair, doubles on 8 to 11 and on soft hands, and draws to 17 whatever the dealer shows."""
    legal = view.legal_actions
    if Action.DECLINE in legal:
        return Action.DECLINE
    total, soft = view.hand.score
    if Action.SPLIT in legal:
        return Action.SPLIT
    if Action.DOUBLE in legal and (8 <= total <= 11 or (soft and total <= 18)):
        return Action.DOUBLE
    return Action.HIT if total < 17 else Action.STAND


def _book_bet(outlook: Outlook) -> float:
    """The least, since the house has the edge, until it has to catch up.

    With a larger bet it would beat every steady player of the chart whenever the cards are good.
    """
    if outlook.rounds_left <= 3 and outlook.behind > 0:
        return MIN_BET + outlook.behind / outlook.rounds_left
    return MIN_BET


def book_move(view: View) -> Action:
    return chart_move(view.rules, view.hand, view.up, view.legal_actions)


RIVALS = {
    Seat.TIMID: Style(_timid_bet, timid_move),
    Seat.RECKLESS: Style(_reckless_bet, reckless_move),
    Seat.BOOK: Style(_book_bet, book_move),
}
