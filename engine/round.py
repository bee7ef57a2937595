"""The state of one round, from the bet to the result."""

from dataclasses import dataclass, replace
from enum import Enum

from engine.cards import ACE, TEN, Card
from engine.hand import Hand, Outcome
from engine.rules import STANDARD, Rules


class Phase(Enum):
    """The stage that a round has reached."""

    BETTING = "betting"
    INSURANCE = "insurance"
    PLAYING = "playing"
    RESULT = "result"
    DEALING = "dealing"  # only a view is ever between two decisions


class Insurance(Enum):
    """The state of a round's insurance bet."""

    NONE = "none"
    UNAFFORDABLE = "unaffordable"  # the dealer shows an Ace, but the stack cannot cover the stake
    TAKEN = "taken"  # and not yet settled
    WON = "won"
    LOST = "lost"

    def stake(self, bet: int) -> float:
        return 0 if self in (Insurance.NONE, Insurance.UNAFFORDABLE) else bet / 2

    def net(self, bet: int) -> float:
        if self is Insurance.WON:
            return bet  # 2 to 1 on half the bet
        if self is Insurance.LOST:
            return -bet / 2
        return 0


@dataclass(slots=True)
class Round:
    """The hands and bets of one round, hole card included."""

    bet: int  # the first bet, before any double or split
    hands: list[Hand]
    dealer: Hand  # the up-card, then the hole card if there is one
    phase: Phase = Phase.PLAYING
    active: int = 0  # the index of the hand in play
    insurance: Insurance = Insurance.NONE
    rules: Rules = STANDARD  # those that it was dealt with

    @property
    def hand(self) -> Hand:
        return self.hands[self.active]

    @property
    def up(self) -> int:
        return self.dealer.cards[0].value

    @property
    def cards(self) -> list[Card]:
        return [card for hand in (*self.hands, self.dealer) for card in hand.cards]

    @property
    def staked(self) -> float:
        return sum(hand.bet for hand in self.hands) + self.insurance.stake(self.bet)

    @property
    def net(self) -> float:
        return sum(hand.net_under(self.rules) for hand in self.hands) + self.insurance.net(self.bet)

    @property
    def has_hand_to_beat(self) -> bool:
        """Whether the dealer plays the hand out, once the player has finished."""
        lost = (Outcome.BUST, Outcome.SURRENDER)
        return any(hand.outcome not in lost and not hand.is_blackjack for hand in self.hands)

    @property
    def needs_second_card(self) -> bool:
        """With no hole card, the dealer takes one only if it can change a result."""
        insured = self.insurance.stake(self.bet) > 0
        may_push = self.hand.is_blackjack and self.up in (ACE, TEN)
        return self.has_hand_to_beat or insured or may_push

    def given_up(self) -> "Round":
        return replace(self, hands=[hand._replace(outcome=Outcome.LOSS) for hand in self.hands])
