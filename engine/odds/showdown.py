"""What standing is worth against the dealer, whichever cards have left the shoe."""

from array import array
from math import perm
from operator import mul
from typing import NamedTuple

from engine.odds.cards import ACE, PACKED, Work
from engine.odds.draws import Draws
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
            trail, path = self._trail, shoe.path
            depth = len(path)
            last_card = path[-1] if path else shoe.up
            before = shoe.taken + PACKED[shoe.up] - PACKED[last_card]
            if depth >= len(trail) or trail[depth].taken != before:
                yield from self._follow([shoe.up, *path][:-1], before)
            start = self._starts[shoe.taken] = len(self._values)
            self._record(self._dealer_chances(trail[depth], last_card))
        return self._values[start + total - 16 if total > 16 else start]

    def _follow(self, path: list[int], taken: int) -> Work[None]:
        """Bring the trail up to date for a path, whose cards pack into `taken`."""
        trail = self._trail
        if not trail:
            yield
            trail.append((yield from self._first_weights()))
            yield
        # Back up to the last step that this path shares with the one before.
        depth = len(path)
        while depth >= len(trail) or trail[depth].taken != taken:
            depth -= 1
            taken -= PACKED[path[depth]]
        del trail[depth + 1 :]
        for step, card in enumerate(path[depth:], depth):
            left = self._counts[card] - path[:step].count(card)
            trail.append(self._after_taking(trail[step], card, left, self._size - step))
            yield

    def _first_weights(self) -> Work[Weights]:
        draws, counts = self._draws, self._counts[ACE:]
        column, size = draws.columns[ACE], self._size - 1
        longest = max(column.sizes)
        choices = [count - held for held in map(float, range(longest)) for count in counts]
        ways = [1.0]
        for parent, addition in zip(draws.parents, draws.additions, strict=True):
            ways.append(ways[parent] * choices[addition])
        yield
        per_way = [1 / perm(size, cards) if cards <= size else 0.0 for cards in range(longest + 1)]
        by_shape = [per_way[cards] for cards in column.sizes]
        return self._weights(0, list(map(mul, map(mul, draws.nodes(ways), draws.orders), column.spread(by_shape))))

    def _after_taking(self, weights: Weights, card: int, left: int, size: int) -> Weights:
        """The next weights, on taking one of `left` such cards from a shoe of `size`."""
        column, rest = self._draws.columns[card], size - 1
        by_shape = [
            (left - copies) * rest / (left * (rest - cards)) if cards < rest else 0.0
            for copies, cards in zip(column.copies, column.sizes, strict=True)
        ]
        return self._weights(weights.taken + PACKED[card], list(map(mul, weights.by_row, column.spread(by_shape))))

    def _weights(self, taken: int, by_row: list[float]) -> Weights:
        return Weights(taken, by_row, [sum(by_row[rows]) for rows in self._draws.rows])

    def _dealer_chances(self, weights: Weights, last_card: int) -> list[float]:
        """The chances that the dealer ends on 17 to 21."""
        shoe, by_row = self._shoe, weights.by_row
        left = shoe.counts[last_card] + 1
        # Written out because this is the innermost step, where a loop costs as much as the sums.
        on_17, on_18, on_19, on_20, on_21 = weights.by_total
        of_17, of_18, of_19, of_20, of_21 = self._draws.columns[last_card].holders
        chances = [
            on_17 - sum(of_17(by_row)) / left,
            on_18 - sum(of_18(by_row)) / left,
            on_19 - sum(of_19(by_row)) / left,
            on_20 - sum(of_20(by_row)) / left,
            on_21 - sum(of_21(by_row)) / left,
        ]
        if shoe.dealer_reach >= HARD_STAND:
            return chances
        # The cards that are left cannot bust the dealer, so the remaining chance is that of drawing them all.
        runs_out = shoe.no_blackjack() - sum(chances)
        finish = finish_from_discards(shoe.dealer_reach, shoe.up == ACE or shoe.counts[ACE] > 0, self._rules)
        return [chance + runs_out * later for chance, later in zip(chances, finish, strict=True)]

    def _record(self, chances: list[float]) -> None:
        """Store the values of standing on 16 or less, on 17, and so on to 21."""
        on_17, on_18, on_19, on_20, on_21 = chances
        # Each point less turns a push into a loss, and a win into a push.
        at_21 = self._shoe.no_blackjack() - on_21
        at_20 = at_21 - on_21 - on_20
        at_19 = at_20 - on_20 - on_19
        at_18 = at_19 - on_19 - on_18
        at_17 = at_18 - on_18 - on_17
        self._values.fromlist([at_17 - on_17, at_17, at_18, at_19, at_20, at_21])
