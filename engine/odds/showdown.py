"""What standing is worth against the dealer, whichever cards have left the shoe."""

from array import array
from math import perm
from operator import mul
from typing import NamedTuple

from engine.odds.cards import ACE, PACKED, Work
from engine.odds.draws import MOST_COPIES, Draws
from engine.odds.run_out import HARD_STAND, finish_from_discards
from engine.odds.shoe import Shoe
from engine.rules import Rules


class Weights(NamedTuple):
    """Each handful's chance after one more card is taken, supposing that it is of no use to that handful.

    Taking one of `left` cards of a value scales a handful that holds `copies` of them by 1 - copies / left.
    That is linear, so one set of weights answers for all ten next cards with sums alone.
    """

    taken: int  # packed: the cards that had left the shoe before that one
    by_row: list[float]
    by_total: list[float]


class Showdown:
    """Values here count a dealer blackjack as nothing. Divide by `Shoe.no_blackjack()` to rule it out."""

    def __init__(self, shoe: Shoe, rules: Rules, draws: Draws) -> None:
        self._shoe = shoe
        self._rules = rules
        self._draws = draws
        # Starting one card early, before the up-card, makes the untouched shoe a case like any other.
        self._counts = shoe.counts.copy()
        self._counts[shoe.up] += 1
        self._size = shoe.size + 1
        self._trail: list[Weights] = []  # for each step of the shoe's path, as far as was last needed
        # One flat array, because thousands of tuples would wake the garbage collector.
        self._values = array("d")
        self._starts: dict[int, int] = {}

    def stand(self, total: int) -> Work[float]:
        """The value of standing on a total of 21 or less."""
        shoe = self._shoe
        start = self._starts.get(shoe.taken)
        if start is None:
            path = [shoe.up, *shoe.path]
            weights = yield from self._weights_before(path)
            start = self._starts[shoe.taken] = len(self._values)
            self._record(self._dealer_chances(weights, path[-1]))
        return self._values[start + total - 16 if total > 16 else start]

    def _weights_before(self, path: list[int]) -> Work[Weights]:
        """The weights for all but the last card of a path."""
        trail = self._trail
        if not trail:
            yield
            trail.append((yield from self._first_weights()))
            yield
        depth = len(path) - 1
        taken = self._shoe.taken + PACKED[path[0]] - PACKED[path[-1]]
        # Back up to the last step that this path shares with the one before.
        while depth >= len(trail) or trail[depth].taken != taken:
            depth -= 1
            taken -= PACKED[path[depth]]
        for step in range(depth, len(path) - 1):
            del trail[step + 1 :]
            card = path[step]
            left = self._counts[card] - path[:step].count(card)
            trail.append(self._after_taking(trail[step], card, left, self._size - step))
            yield
        return trail[len(path) - 1]

    def _first_weights(self) -> Work[Weights]:
        draws, counts = self._draws, self._counts[ACE:]
        choices = [count - held for held in map(float, range(MOST_COPIES)) for count in counts]
        ways = [1.0]
        for parent, addition in zip(draws.parents, draws.additions, strict=True):
            ways.append(ways[parent] * choices[addition])
        yield
        column, size = draws.columns[ACE], self._size - 1
        per_way = [1 / perm(size, cards) if cards <= size else 0.0 for cards in range(max(column.sizes) + 1)]
        by_shape = [per_way[cards] for cards in column.sizes]
        return self._weights(
            0, list(map(mul, map(mul, draws.nodes(ways), draws.orders), column.spread(by_shape)))
        )

    def _after_taking(self, weights: Weights, card: int, left: int, size: int) -> Weights:
        """The next weights, on taking one of `left` such cards from a shoe of `size`."""
        column, rest = self._draws.columns[card], size - 1
        by_shape = [
            (left - copies) * rest / (left * (rest - cards)) if cards < rest else 0.0
            for copies, cards in zip(column.copies, column.sizes, strict=True)
        ]
        return self._weights(
            weights.taken + PACKED[card], list(map(mul, weights.by_row, column.spread(by_shape)))
        )

    def _weights(self, taken: int, by_row: list[float]) -> Weights:
        return Weights(taken, by_row, [sum(by_row[rows]) for rows in self._draws.rows])

    def _dealer_chances(self, weights: Weights, last_card: int) -> list[float]:
        """The chances that the dealer ends on 17 to 21."""
        shoe, by_row = self._shoe, weights.by_row
        left = shoe.counts[last_card] + 1
        chances = [
            whole - sum(holders(by_row)) / left
            for whole, holders in zip(weights.by_total, self._draws.columns[last_card].holders, strict=True)
        ]
        if shoe.dealer_reach >= HARD_STAND:
            return chances
        # The cards that are left cannot bust the dealer, so the remaining chance is that of drawing them all.
        runs_out = shoe.no_blackjack() - sum(chances)
        finish = finish_from_discards(shoe.dealer_reach, shoe.up == ACE or shoe.counts[ACE] > 0, self._rules)
        return [chance + runs_out * later for chance, later in zip(chances, finish, strict=True)]

    def _record(self, chances: list[float]) -> None:
        """Store the values of standing on 16 or less, on 17, and so on to 21."""
        value = self._shoe.no_blackjack() - 2 * sum(chances)
        store = self._values.append
        store(value)
        for chance in chances:
            # Reaching the dealer's total turns a loss into a push, and passing it turns that into a win.
            store(value + chance)
            value += 2 * chance
