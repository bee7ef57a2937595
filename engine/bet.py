"""The bet being built, chip by chip."""

from engine.rules import MAX_BET, MIN_BET, IllegalMove
from engine.typecheck import check_number

RACK = (5, 10, 25, 100, 500)  # the chips that a player bets with
DENOMINATIONS = (500, 100, 25, 10, 5, 1, 0.5)  # the last two only ever show an amount
MOST_CHIPS = 16  # a taller pile is changed for larger chips

Chips = tuple[float, ...]


def chips_for(amount: float) -> Chips:
    """The fewest chips, taking the largest first."""
    check_number("amount", amount)
    chips: list[float] = []
    for value in DENOMINATIONS:
        count, amount = divmod(amount, value)
        chips.extend([value] * int(count))
    return tuple(chips)


def _in_fives(amount: float) -> int:
    smallest_chip = min(RACK)
    return int(amount // smallest_chip * smallest_chip)


class Bet:
    """The pile of chips for the next round, with the changes that can be undone."""

    def __init__(self, standing: int, stack: float) -> None:
        check_number("standing", standing)
        self.chips = chips_for(standing)
        self.stand_ready(stack)

    @property
    def amount(self) -> int:
        return int(sum(self.chips))

    def stand_ready(self, stack: float) -> None:
        """Keep the bet for the next round, cut to a multiple of 5 if the stack no longer covers it."""
        check_number("stack", stack)
        self._limit = min(MAX_BET, stack)
        self._earlier: list[Chips] = []
        if self.amount > stack:
            self.chips = chips_for(_in_fives(stack))

    @property
    def largest(self) -> int:
        """The whole stack in fives, up to the table's limit."""
        return _in_fives(self._limit)

    def has_room_for(self, more: float) -> bool:
        check_number("more", more)
        return self.amount + more <= self._limit

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier or self.chips)

    def add(self, *chips: float) -> None:
        for chip in chips:
            check_number("chips", chip)
        if not self.has_room_for(sum(chips)):
            raise IllegalMove(f"the bet cannot pass {self._limit:g}")
        self._change_to(self.chips + chips)

    def double(self) -> None:
        self.add(*self.chips)

    def start_with(self, chip: float) -> None:
        """A new bet of just this chip."""
        check_number("chip", chip)
        if chip > self._limit:
            raise IllegalMove(f"the bet cannot pass {self._limit:g}")
        self._change_to((chip,))

    def halve(self) -> None:
        """Down to fives, and to no less than the smallest bet."""
        self._change_to(chips_for(max(MIN_BET, _in_fives(self.amount / 2))))

    def maximise(self) -> None:
        self._change_to(chips_for(self.largest))

    def take_back(self) -> None:
        self._change_to(self.chips[:-1])

    def clear(self) -> None:
        self._change_to(())

    def undo(self) -> None:
        """Take back the last change, or with none left a chip of the standing bet."""
        self.chips = self._earlier.pop() if self._earlier else self.chips[:-1]

    def _change_to(self, chips: Chips) -> None:
        self._earlier.append(self.chips)
        self.chips = chips if len(chips) <= MOST_CHIPS else chips_for(sum(chips))
