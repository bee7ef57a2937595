"""Chances that are quick enough to work out within one frame."""

from collections.abc import Sequence

from engine.odds.arguments import check_dealer, check_player, check_unseen
from engine.odds.cards import FRESH_CHANCES, LOWEST_BUST, TEN, blackjack_hole
from engine.rules import Action


def hit_bust_chance(player: Sequence[int], up: int, unseen: Sequence[int]) -> float:
    """The chance that one more card busts the player, given that the dealer has no blackjack."""
    check_player(player)
    check_dealer(up, unseen)
    counts = [0, *unseen]  # indexed by value
    size = sum(unseen)
    hole = blackjack_hole(up)
    bust = bust_without_blackjack(sum(player), counts, size, hole)
    no_blackjack = 1 - counts[hole] / size
    return min(bust / no_blackjack, 1.0)


def bust_without_blackjack(hard: int, counts: Sequence[int], size: int, hole: int) -> float:
    """The chance that the next card busts a hard total and that the hole card is not a `hole`.

    `counts` is indexed by value, and adds up to `size`.
    """
    lowest = LOWEST_BUST - hard
    if lowest > TEN:
        return 0.0
    if size == 1:
        return sum(FRESH_CHANCES[lowest:]) * (1 - counts[hole])
    # Count the (next card, hole card) pairs. A busting card that is itself a `hole` leaves one fewer.
    pairs = sum(counts[lowest:]) * (size - 1 - counts[hole])
    if hole >= lowest:
        pairs += counts[hole]
    return pairs / (size * (size - 1))


def ten_chance(unseen: Sequence[int]) -> float:
    """The chance that the hole card is a ten-card, before the dealer has looked."""
    check_unseen(unseen)
    return tuple(unseen)[TEN - 1] / sum(unseen)


def insurance_values(unseen: Sequence[int]) -> dict[Action, float]:
    """What each answer adds, in first bets: insurance costs half a bet and pays 2 to 1."""
    ten = ten_chance(unseen)
    return {Action.INSURE: (3 * ten - 1) / 2, Action.DECLINE: 0.0}
