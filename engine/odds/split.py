"""What splitting a pair is worth, over all the hands that come of it.

Cards that other hands draw without being looked at leave a hand's value unchanged on average. So the hands
affect each other only through their second cards, which either make another pair or do not. "Does not" is
"any card" less "a pair card", which leaves one thing to vary: how many more pair cards are out of the shoe.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.odds.cards import ACE, Work
from engine.odds.play import Play
from engine.rules import MAX_HANDS


class Waiting(NamedTuple):
    """A split hand that waits for its second card, and will not be split again."""

    value: float
    pair_chance: float  # that its second card makes a pair
    pair_share: float  # the part of `value` that comes from that card


def split_value(play: Play, card: int, hands: int) -> Work[float]:
    """The value of splitting a pair of `card`, with `hands` hands on the table before it is split."""
    shoe = play.shoe
    resplits = 0 if card == ACE else MAX_HANDS - hands - 1
    by_removed = [(yield from _waiting(play, card))]
    # A resplit takes out one pair card, and ruling out a pair on the hand that it adds takes out another.
    while len(by_removed) <= 2 * resplits and by_removed[-1].pair_chance:
        shoe.take(card)
        by_removed.append((yield from _waiting(play, card)))
    for _ in by_removed[1:]:
        shoe.put_back()
    return max(_total(by_removed, 2, limit) for limit in range(resplits + 1))


def _waiting(play: Play, first: int) -> Work[Waiting]:
    shoe = play.shoe
    value = pair_chance = pair_share = 0.0
    for second, chance in shoe.safe_cards(first):
        shoe.take(second)
        share = chance * (yield from play.after_split(first, second))
        shoe.put_back()
        value += share
        if second == first:
            pair_chance, pair_share = chance, share
    return Waiting(value, pair_chance, pair_share)


def _total(by_removed: Sequence[Waiting], waiting: int, resplits: int) -> float:
    """The value of `waiting` one-card hands, when the next `resplits` pairs are split again."""
    hand = by_removed[0]
    if not (waiting and resplits and hand.pair_chance):
        return waiting * hand.value
    one_fewer = by_removed[1:]
    after_pair = hand.pair_chance * _total(one_fewer, waiting + 1, resplits - 1)
    others_after_any = _total(by_removed, waiting - 1, resplits)
    others_after_pair = hand.pair_chance * _total(one_fewer, waiting - 1, resplits)
    return after_pair + (hand.value - hand.pair_share) + (others_after_any - others_after_pair)
