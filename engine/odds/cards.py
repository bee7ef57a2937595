"""Cards as the odds count them: by value, 1 (Ace) to 10."""

from collections.abc import Generator, Sequence
from typing import TypeAlias, TypeVar

from engine.rules import Rules

ACE = 1
TEN = 10
VALUES = range(ACE, TEN + 1)
LOWEST_BUST = 22
DEALER_TOTALS = range(17, LOWEST_BUST)
# Stands in for the discards when the unseen cards run out. Indexed by value.
FRESH_CHANCES = (0.0, *[1 / 13] * 9, 4 / 13)
# A handful of cards packs into one int, six bits a value, so that a cache of thousands of handfuls
# gives the garbage collector nothing to walk. Indexed by value.
BITS = 6
COUNT_MASK = (1 << BITS) - 1
PACKED = (0, *(1 << BITS * place for place in range(10)))

Result = TypeVar("Result")
# A calculation that pauses often, and returns its result at the end.
Work: TypeAlias = Generator[None, None, Result]


def best_total(hard: int, has_ace: bool) -> int:
    """A hand's total, from its sum with every Ace as 1."""
    return hard + 10 if has_ace and hard <= 11 else hard


def is_blackjack(player: Sequence[int], hands: int) -> bool:
    return hands == 1 and sorted(player) == [ACE, TEN]


def blackjack_hole(up: int) -> int:
    """The hole card that would give the dealer blackjack, or 0 if none would."""
    return {ACE: TEN, TEN: ACE}.get(up, 0)


def ruled_out_by_peek(up: int, rules: Rules) -> int:
    """The value that the dealer's second card is known not to have, or 0 if it may have any."""
    return blackjack_hole(up) if rules.hole_card else 0


def chance_of(card: int, counts: Sequence[int], size: int) -> float:
    """The chance of drawing this value. `counts` is indexed by value, and adds up to `size`."""
    return counts[card] / size if size else FRESH_CHANCES[card]


def complete(work: Work[Result]) -> Result:
    """Do all the work at once."""
    try:
        while True:
            next(work)
    except StopIteration as finished:
        result: Result = finished.value
        return result
