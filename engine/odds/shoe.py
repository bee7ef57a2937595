"""The unseen cards, while a calculation tries draws and takes them back."""

from collections.abc import Sequence

from engine.odds.cards import (
    FRESH_CHANCES,
    LOWEST_BUST,
    PACKED,
    TEN,
    VALUES,
    blackjack_hole,
    chance_of,
    ruled_out_by_peek,
)
from engine.odds.run_out import HARD_STAND
from engine.rules import Rules


class UnseenShoe:
    """The unseen cards as counts. The hole card is treated as drawn after the player's, which changes no chance."""

    def __init__(self, up: int, unseen: Sequence[int], rules: Rules) -> None:
        self.up = up
        self.counts = [0, *unseen]  # indexed by value
        self.size = sum(unseen)
        # The dealer's hard total on drawing every card that is left.
        self.dealer_total_if_emptied = up + sum(value * count for value, count in enumerate(self.counts))
        self.taken = 0  # the cards drawn so far, packed
        self.path: list[int] = []  # the same cards, in order
        self._from_discards = 0  # cards drawn after the unseen ones ran out
        self.kept_back = 1 if rules.hole_card else 0  # unseen cards that the player can never draw
        self._ruled_out = ruled_out_by_peek(up, rules)
        self._late_blackjack_card = 0 if rules.hole_card else blackjack_hole(up)

    def past_peek(self) -> float:
        """The chance that no peek has ended the round. Values are scaled by it, so a sure win is worth this."""
        return 1 - self.counts[self._ruled_out] / self.size if self._ruled_out else 1.0

    def late_blackjack(self) -> float:
        """The chance of a dealer's blackjack that shows only after the player has played."""
        return chance_of(self._late_blackjack_card, self.counts, self.size)

    def bust_chance(self, hard: int) -> float:
        """The chance that the player's next card busts, and that no peek has ended the round."""
        lowest = LOWEST_BUST - hard
        if lowest > TEN:
            return 0.0
        counts = self.counts
        size = self.size
        hole = self._ruled_out
        if size == self.kept_back:
            return sum(FRESH_CHANCES[lowest:]) * self.past_peek()
        if not hole:
            return sum(counts[lowest:]) / size
        # Count the (next card, hole card) pairs. A busting card that is itself a `hole` leaves one fewer.
        pairs = sum(counts[lowest:]) * (size - 1 - counts[hole])
        if hole >= lowest:
            pairs += counts[hole]
        return pairs / (size * (size - 1))

    def safe_cards(self, hard: int) -> list[tuple[int, float]]:
        """Each value that the player can draw without busting, with its chance."""
        cards = VALUES[: 21 - hard]
        counts = self.counts
        size = self.size
        if size == self.kept_back:
            return [(card, FRESH_CHANCES[card]) for card in cards]
        return [(card, counts[card] / size) for card in cards if counts[card]]

    def could_run_out(self, points: int) -> bool:
        """Whether taking cards worth `points` might leave only the hole card, or too few for the dealer."""
        return self.dealer_total_if_emptied - points < max(HARD_STAND, self.up + TEN + 1)

    def take(self, card: int) -> None:
        if self.size == self.kept_back:
            # At most the hole card is left, so this one comes from the discards.
            self._from_discards += 1
            return
        self.path.append(card)
        self.counts[card] -= 1
        self.size -= 1
        self.taken += PACKED[card]
        self.dealer_total_if_emptied -= card

    def put_back(self) -> None:
        if self._from_discards:
            self._from_discards -= 1
            return
        card = self.path.pop()
        self.counts[card] += 1
        self.size += 1
        self.taken -= PACKED[card]
        self.dealer_total_if_emptied += card
