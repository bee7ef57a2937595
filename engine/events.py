"""What a command made happen, in the order in which the player sees it."""

from dataclasses import dataclass

from engine.cards import Card
from engine.hand import Outcome
from engine.round import Insurance
from engine.rules import Rules


class Event:
    __slots__ = ()


@dataclass(slots=True)
class Swept(Event):
    """The last round's cards went to the discards."""


@dataclass(slots=True)
class FreshStack(Event):
    """The stack was under the smallest bet, and is whole again."""


@dataclass(slots=True)
class Shuffled(Event):
    rules: Rules


@dataclass(slots=True)
class RanDry(Event):
    """The shoe ran out in mid-round, and the discards were shuffled into it."""

    counts: tuple[int, ...]


@dataclass(slots=True)
class BetPlaced(Event):
    bet: int


@dataclass(slots=True)
class PlayerCard(Event):
    hand: int
    card: Card


@dataclass(slots=True)
class DealerCard(Event):
    card: Card


@dataclass(slots=True)
class HoleCard(Event):
    """It does not say which card, so that no picture can give it away."""


@dataclass(slots=True)
class InsuranceOffered(Event):
    pass


@dataclass(slots=True)
class InsuranceChanged(Event):
    insurance: Insurance


@dataclass(slots=True)
class Peeked(Event):
    pass


@dataclass(slots=True)
class Turn(Event):
    """This hand waits for the player's move."""

    hand: int


@dataclass(slots=True)
class Stood(Event):
    """This hand is finished, by choice or by itself."""

    hand: int


@dataclass(slots=True)
class Doubled(Event):
    hand: int


@dataclass(slots=True)
class Split(Event):
    hand: int


@dataclass(slots=True)
class HoleTurned(Event):
    card: Card


@dataclass(slots=True)
class Settled(Event):
    hand: int
    outcome: Outcome


@dataclass(slots=True)
class Paid(Event):
    """The round is over, and these chips went back to the stack."""

    chips: float
