"""The unseen cards while a calculation tries draws and takes them back."""

from array import array
from collections.abc import Sequence
from math import perm
from operator import itemgetter, mul

from engine.odds.cards import ACE, FRESH_CHANCES, PACKED, TEN, VALUES, Work, blackjack_hole, pips
from engine.odds.chances import bust_without_blackjack
from engine.odds.draws import Draws
from engine.odds.run_out import HARD_STAND, finish_from_discards
from engine.rules import Rules


class Shoe:
    """Knows what standing is worth against the dealer, whichever cards have been taken.

    The hole card is treated as drawn after the player's cards, which changes no chance. Every chance and
    value here counts a dealer blackjack as nothing; divide by `no_blackjack()` to rule blackjack out.
    """

    def __init__(self, up: int, unseen: Sequence[int], rules: Rules, draws: Draws) -> None:
        self.counts = [0, *unseen]  # indexed by value
        self.size = sum(unseen)
        self.taken = 0  # packed
        self._up = up
        self._rules = rules
        self._draws = draws
        self._blackjack_hole = blackjack_hole(up)
        self._unseen = tuple(unseen)
        self._pips = pips(unseen)
        self._path: list[int] = []  # each card taken; 0 for one from the discards
        self._left: list[int] = []  # how many of its value there were before
        # For each step of the path, as far as it has been needed: the ways to draw each handful.
        self._ways: list[list[float]] = []
        self._longest = max(draws.sizes)
        self._shrinkage: dict[int, Sequence[float]] = {}
        self._per_way: dict[int, Sequence[float]] = {}
        # One flat array, because thousands of tuples would wake the garbage collector.
        self._stands = array("d")
        self._stands_at: dict[int, int] = {}

    def no_blackjack(self) -> float:
        return 1 - self.counts[self._blackjack_hole] / self.size

    def bust_chance(self, hard: int) -> float:
        return bust_without_blackjack(hard, self.counts, self.size, self._blackjack_hole)

    def safe_cards(self, hard: int) -> list[tuple[int, float]]:
        """Each value that the player can draw without busting, and its plain chance."""
        cards = VALUES[: 21 - hard]
        if self.size == 1:
            return [(card, FRESH_CHANCES[card]) for card in cards]
        return [(card, self.counts[card] / self.size) for card in cards if self.counts[card]]

    def nearly_empty(self) -> bool:
        """Whether one more card might leave the dealer too few to finish."""
        return self._up + self._pips - TEN < HARD_STAND

    def take(self, card: int) -> None:
        if self.size == 1:
            # The last unseen card is the hole card, so this one comes from the discards.
            self._path.append(0)
            self._left.append(0)
            return
        self._path.append(card)
        self._left.append(self.counts[card])
        self.counts[card] -= 1
        self.size -= 1
        self.taken += PACKED[card]
        self._pips -= card

    def put_back(self) -> None:
        self._left.pop()
        if card := self._path.pop():
            self.counts[card] += 1
            self.size += 1
            self.taken -= PACKED[card]
            self._pips += card
        del self._ways[len(self._path) + 1 :]

    def stand(self, total: int) -> Work[float]:
        """The value of standing on a total of 21 or less."""
        start = self._stands_at.get(self.taken)
        if start is None:
            ways = yield from self._ways_now()
            start = self._stands_at[self.taken] = len(self._stands)
            self._stands.extend(self._stand_values(self._dealer_chances(ways)))
            yield
        return self._stands[start + max(total - 16, 0)]

    def _ways_now(self) -> Work[list[float]]:
        if not self._ways:
            self._ways.append((yield from self._ways_at_start()))
        for step in range(len(self._ways) - 1, len(self._path)):
            ways = self._ways[-1]
            if card := self._path[step]:
                ways = list(map(mul, ways, self._shrinkage_by(card, self._left[step])))
                yield
            self._ways.append(ways)
        return self._ways[-1]

    def _ways_at_start(self) -> Work[list[float]]:
        ways = list(self._draws.orders)
        for value, count in zip(VALUES, self._unseen, strict=True):
            picks = [float(perm(count, copies)) for copies in range(self._longest + 1)]
            ways = list(map(mul, ways, _look_up(picks, self._draws.copies[value])))
            yield
        return ways

    def _shrinkage_by(self, card: int, left: int) -> Sequence[float]:
        """For each handful, the share of its ways that survive taking one of `left` such cards."""
        key = left * len(VALUES) + card
        if key not in self._shrinkage:
            shares = [max(left - copies, 0) / left for copies in range(self._longest + 1)]
            self._shrinkage[key] = _look_up(shares, self._draws.copies[card])
        return self._shrinkage[key]

    def _dealer_chances(self, ways: list[float]) -> list[float]:
        """The chances that the dealer ends on 17 to 21."""
        size = self.size
        if size not in self._per_way:
            by_size = [1 / perm(size, cards) if cards <= size else 0.0 for cards in range(self._longest + 1)]
            self._per_way[size] = _look_up(by_size, self._draws.sizes)
        per_way = self._per_way[size]
        chances = [sum(map(mul, ways[rows], per_way[rows])) for rows in self._draws.rows]
        hard = self._up + self._pips
        if hard < HARD_STAND:
            # Too few pips are left for a bust, so the remaining chance is that of drawing them all.
            runs_out = self.no_blackjack() - sum(chances)
            finish = finish_from_discards(hard, self._up == ACE or self.counts[ACE] > 0, self._rules)
            chances = [chance + runs_out * later for chance, later in zip(chances, finish, strict=True)]
        return chances

    def _stand_values(self, chances: list[float]) -> list[float]:
        """The values of standing on 16 or less, on 17, and so on to 21."""
        value = self.no_blackjack() - 2 * sum(chances)
        values = [value]
        below = 0.0
        for chance in chances:
            # One point more turns a loss into a push, and the last total's push into a win.
            value += below + chance
            values.append(value)
            below = chance
        return values


def _look_up(table: Sequence[float], column: bytes) -> Sequence[float]:
    found: Sequence[float] = itemgetter(*column)(table)
    return found
