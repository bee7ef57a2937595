"""The house rules, and the moves that they allow."""

from dataclasses import dataclass
from enum import Enum

from engine.typecheck import check_flag, check_integer

DECK_COUNTS = (1, 2, 6, 8)
MIN_BET = 10
MAX_BET = 500
MAX_HANDS = 4
FIRST_STACK = 1000


class IllegalMove(ValueError):
    """A command that the rules refuse. The table is as it was."""


class Action(Enum):
    """A move on a hand, or an answer to the offer of insurance."""

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    INSURE = "insure"
    DECLINE = "decline"


INSURANCE_ANSWERS = frozenset({Action.INSURE, Action.DECLINE})


@dataclass(frozen=True, slots=True)
class Rules:
    """The house rules that differ from table to table."""

    decks: int = 6
    dealer_hits_soft_17: bool = False

    def __post_init__(self) -> None:
        check_integer("decks", self.decks)
        check_flag("dealer_hits_soft_17", self.dealer_hits_soft_17)
        if self.decks not in DECK_COUNTS:
            raise ValueError(f"a shoe holds 1, 2, 6 or 8 decks, not {self.decks!r}")

    @property
    def name(self) -> str:
        """As strategy tables name a rule set: 6D_S17."""
        soft_17 = "H17" if self.dealer_hits_soft_17 else "S17"
        return f"{self.decks}D_{soft_17}"

    @property
    def full_shoe(self) -> tuple[int, ...]:
        """How many cards of each value a shoe starts with, Aces first."""
        per_rank = 4 * self.decks
        ace_to_nine = (per_rank,) * 9
        tens = 4 * per_rank  # with the jacks, queens and kings
        return (*ace_to_nine, tens)

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.dealer_hits_soft_17)
