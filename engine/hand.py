"""One hand of cards: its total, the moves open to it and how it ends."""

from enum import Enum
from typing import NamedTuple

from engine.cards import ACE, Card
from engine.rules import MAX_HANDS, Action


class Outcome(Enum):
    """How a hand ended for the player."""

    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSS = "loss"
    BUST = "bust"


PAYS = {Outcome.BLACKJACK: 1.5, Outcome.WIN: 1, Outcome.PUSH: 0, Outcome.LOSS: -1, Outcome.BUST: -1}


class Hand(NamedTuple):
    """Cards and the bet on them. The dealer's hand is one with no bet."""

    cards: tuple[Card, ...] = ()
    bet: int = 0  # with the double in it
    from_split: bool = False
    doubled: bool = False
    outcome: Outcome | None = None  # None until the hand is settled

    @property
    def score(self) -> tuple[int, bool]:
        """The total, and whether an Ace counts 11 in it."""
        total = 0
        has_ace = False
        for card in self.cards:
            total += card.value
            has_ace = has_ace or card.value == ACE
        if has_ace and total <= 11:
            return total + 10, True
        return total, False

    @property
    def total(self) -> int:
        return self.score[0]

    @property
    def soft(self) -> bool:
        return self.score[1]

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(card.value for card in self.cards)

    @property
    def is_blackjack(self) -> bool:
        return len(self.cards) == 2 and not self.from_split and self.total == 21

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and self.cards[0].value == self.cards[1].value

    @property
    def has_choice(self) -> bool:
        """False where the hand stands by itself: 21 or more, a double, a split Ace."""
        split_ace = self.from_split and self.cards[0].value == ACE
        return self.total < 21 and not self.doubled and not split_ace

    @property
    def net(self) -> float:
        """Chips won or lost. Floats hold halves exactly, so nothing is ever rounded."""
        return self.bet * PAYS[self.outcome] if self.outcome else 0

    def plus(self, card: Card) -> "Hand":
        return Hand((*self.cards, card), self.bet, self.from_split, self.doubled)

    def double(self) -> "Hand":
        return self._replace(bet=self.bet * 2, doubled=True)

    def split(self) -> tuple["Hand", "Hand"]:
        first = Hand(self.cards[:1], self.bet, from_split=True)
        second = Hand(self.cards[1:], self.bet, from_split=True)
        return first, second

    def moves(self, chips: float, hands: int) -> set[Action]:
        """What this hand may do on its turn, with `chips` in the stack and `hands` on the felt."""
        moves = {Action.HIT, Action.STAND}
        if len(self.cards) == 2 and chips >= self.bet:
            moves.add(Action.DOUBLE)
            if self.is_pair and hands < MAX_HANDS:
                moves.add(Action.SPLIT)
        return moves

    def against(self, dealer: "Hand") -> Outcome:
        total = self.total
        if total > 21:
            return Outcome.BUST
        if dealer.is_blackjack:
            return Outcome.PUSH if self.is_blackjack else Outcome.LOSS
        if self.is_blackjack:
            return Outcome.BLACKJACK
        dealer_total = dealer.total
        if dealer_total > 21 or total > dealer_total:
            return Outcome.WIN
        return Outcome.PUSH if total == dealer_total else Outcome.LOSS
