"""What a command made happen, in the order in which the player sees it."""

from dataclasses import dataclass

from engine.cards import Card
from engine.hand import Outcome
from engine.round import Insurance
from engine.rules import Rules


class Event:
    """One thing that happened at the table. A `hand` in an event is an index into the round's hands."""

    __slots__ = ()


@dataclass(slots=True)
class Swept(Event):
    """The last round's cards went to the discards."""


@dataclass(slots=True)
class FreshStack(Event):
    """The stack was under the smallest bet, and is whole again."""


@dataclass(slots=True)
class Shuffled(Event):
    """A full shoe was shuffled, to be dealt under these rules."""

    rules: Rules


@dataclass(slots=True)
class RanDry(Event):
    """The shoe ran out in mid-round, and the discards were shuffled into it."""

    counts: tuple[int, ...]  # of the cards shuffled in, by value, Aces first


@dataclass(slots=True)
class BetPlaced(Event):
    """The bet left the stack, and a round began."""

    bet: int


@dataclass(slots=True)
class PlayerCard(Event):
    """A card was dealt to one of the player's hands."""

    hand: int
    card: Card


@dataclass(slots=True)
class DealerCard(Event):
    """A card was dealt face up to the dealer."""

    card: Card


@dataclass(slots=True)
class HoleCard(Event):
    """The hole card was dealt. The event does not say which card, so that no picture can give it away."""


@dataclass(slots=True)
class InsuranceOffered(Event):
    """The dealer shows an Ace, and waits for the player to insure or decline."""


@dataclass(slots=True)
class InsuranceChanged(Event):
    """Insurance was taken, won or lost, or the stack could not cover it."""

    insurance: Insurance


@dataclass(slots=True)
class Peeked(Event):
    """The dealer checked the hole card for blackjack."""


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
    """This hand's bet was doubled."""

    hand: int


@dataclass(slots=True)
class Split(Event):
    """This hand became two hands of one card each."""

    hand: int


@dataclass(slots=True)
class HoleTurned(Event):
    """The dealer turned the hole card face up."""

    card: Card


@dataclass(slots=True)
class Settled(Event):
    """This hand's outcome was decided."""

    hand: int
    outcome: Outcome


@dataclass(slots=True)
class Paid(Event):
    """The round is over, and these chips went back to the stack."""

    chips: float
