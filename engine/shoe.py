"""The shoe, its discards and the generator that shuffles them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from engine.cards import DECK, Card
from engine.rules import STANDARD, IllegalMove, Rules
from engine.typecheck import check_integer, checked_list

CUT_CARD = 1 - STANDARD.penetration  # the share of the shoe that lies behind it, under the standard rules


@dataclass
class Shoe:
    """The cards still to be dealt, and the discards."""

    decks: int
    random: Random = field(compare=False)
    cards: list[Card] = field(default_factory=list)  # the next card is the last
    discards: list[Card] = field(default_factory=list)
    ran_dry: bool = False  # it emptied in mid-round, and now holds the shuffled discards

    def __len__(self) -> int:
        return len(self.cards)

    @property
    def shuffle_due(self) -> bool:
        """`needs_shuffle` under the standard rules."""
        return self.needs_shuffle(STANDARD)

    def needs_shuffle(self, rules: Rules) -> bool:
        full = len(DECK) * self.decks
        dealt = full - len(self.cards)
        return self.ran_dry or (dealt > 0 and dealt >= rules.penetration * full)

    def shuffle(self, decks: int) -> None:
        check_integer("decks", decks)
        self.decks = decks
        self.cards = list(DECK) * decks
        self.discards = []
        self.ran_dry = False
        self.random.shuffle(self.cards)

    def shuffle_discards(self) -> None:
        self.cards = self.discards
        self.discards = []
        self.ran_dry = True
        self.random.shuffle(self.cards)

    def draw(self) -> Card:
        return self.cards.pop()

    def put_on_top(self, cards: Iterable[Card]) -> None:
        """Move these cards from inside the shoe to its top, the first to be dealt first."""
        wanted = checked_list("cards", cards, Card)
        rest = self.cards.copy()
        for card in wanted:
            if card not in rest:
                raise IllegalMove(f"no {card} is left in the shoe")
            rest.remove(card)
        self.cards = rest + wanted[::-1]
