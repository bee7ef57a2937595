"""Finds the few sprites in which a picture differs from the one before."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from game.platform.picture import Picture


class Differences(NamedTuple):
    """Places in two pictures, from the bottom up. Without the sprites at these places, the two are equal."""

    gone: list[int]  # in the old picture
    come: list[int]  # in the new one


def differences(before: Picture, after: Picture) -> Differences:
    """A sprite that has changed places in the stack, as a card does when it lands, has both gone and come."""
    if len(before) == len(after):
        places = list(_unequal_places(before, after))
        replaced = set(map(before.__getitem__, places))
        if replaced.isdisjoint(map(after.__getitem__, places)):  # as in most frames of a movement
            return Differences(places, places)
    below = _equal_at_first(before, after)
    above = _equal_at_first(before[below:][::-1], after[below:][::-1])
    old_places = range(below, len(before) - above)
    new_places = range(below, len(after) - above)
    was_at = {before[place]: place for place in old_places}
    now_at = {was_at[after[place]]: place for place in new_places if after[place] in was_at}
    stayed = _longest_rising(sorted(now_at, key=now_at.__getitem__))
    gone = set(old_places).difference(stayed)
    come = set(new_places).difference(map(now_at.__getitem__, stayed))
    return Differences(sorted(gone), sorted(come))


def _unequal_places(one: Picture, other: Picture) -> Iterator[int]:
    return compress(count(), map(ne, one, other))


def _equal_at_first(one: Picture, other: Picture) -> int:
    return next(_unequal_places(one, other), min(len(one), len(other)))


def _longest_rising(numbers: list[int]) -> list[int]:
    """As many of these numbers as can be picked so that they rise from left to right."""
    if numbers == sorted(numbers):
        return numbers
    runs: list[list[int]] = [[]]  # for each length, the run that ends lowest
    ends: list[int] = []
    for number in numbers:
        length = bisect_left(ends, number)
        ends[length : length + 1] = [number]
        runs[length + 1 : length + 2] = [[*runs[length], number]]
    return runs[-1]
