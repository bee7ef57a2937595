"""Every handful of cards that can take the dealer from an up-card to 17-21, listed once and reused."""

from array import array
from dataclasses import dataclass
from operator import add

from engine.odds.cards import (
    ACE,
    BITS,
    DEALER_TOTALS,
    PACKED,
    VALUES,
    Work,
    best_total,
    blackjack_hole,
)
from engine.rules import Rules

HANDFULS_PER_PAUSE = 20


@dataclass(frozen=True, slots=True)
class Draws:
    """A table with a row for each handful, hole card included, stored by column.

    Busts are left out: they outnumber the rest, and their chance is whatever remains.
    """

    orders: "array[float]"  # in how many orders the dealer can draw the handful
    sizes: bytes  # how many cards it has
    copies: dict[int, bytes]  # by value: how many of that value it has
    rows: tuple[slice, ...]  # the rows that end on 17, on 18, and so on


_listed: dict[tuple[int, bool], Draws] = {}


def dealer_draws(up: int, rules: Rules) -> Work[Draws]:
    key = up, rules.dealer_hits_soft_17
    if key not in _listed:
        finished = yield from _count_orders(up, rules)
        _listed[key] = yield from _tabulate(finished)
    return _listed[key]


def _count_orders(up: int, rules: Rules) -> Work[list[dict[int, int]]]:
    """For each total from 17 to 21: the packed handfuls that end there, and their numbers of orders."""
    # Working up through the hard totals reaches a handful only after every way into it is counted.
    by_hard: list[dict[int, int]] = [{} for _ in range(22)]
    by_hard[up][0] = 1
    finished: list[dict[int, int]] = [{} for _ in DEALER_TOTALS]
    for hard in range(up, 22):
        ruled_out = blackjack_hole(up) if hard == up else 0
        cards = [card for card in VALUES if hard + card <= 21 and card != ruled_out]
        for index, (handful, orders) in enumerate(by_hard[hard].items()):
            total = best_total(hard, up == ACE or _copies(handful, ACE) > 0)
            if rules.dealer_draws(total, total != hard):
                for card in cards:
                    reached, bigger = by_hard[hard + card], handful + PACKED[card]
                    reached[bigger] = reached.get(bigger, 0) + orders
            else:
                finished[total - 17][handful] = orders
            if index % HANDFULS_PER_PAUSE == 0:
                yield
    return finished


def _tabulate(finished: list[dict[int, int]]) -> Work[Draws]:
    handfuls: list[int] = []
    orders = array("d")
    rows = []
    for group in finished:
        rows.append(slice(len(handfuls), len(handfuls) + len(group)))
        handfuls.extend(group)
        orders.extend(group.values())
    copies = {}
    sizes = bytes(len(handfuls))
    for value in VALUES:
        yield
        copies[value] = bytes([_copies(handful, value) for handful in handfuls])
        yield
        sizes = bytes(map(add, sizes, copies[value]))
    return Draws(orders, sizes, copies, tuple(rows))


def _copies(handful: int, value: int) -> int:
    return handful >> BITS * (value - 1) & (1 << BITS) - 1
