"""The unseen cards, while a calculation tries draws and takes them back."""

from collections.abc import Sequence

from engine.odds.cards import FRESH_CHANCES, PACKED, TEN, VALUES, blackjack_hole
from engine.odds.chances import bust_without_blackjack
from engine.odds.run_out import HARD_STAND


class UnseenShoe:
    """The unseen cards as counts. The hole card is treated as drawn after the player's, which changes no chance."""

    def __init__(self, up: int, unseen: Sequence[int]) -> None:
        self.up = up
        self.counts = [0, *unseen]  # indexed by value
        self.size = sum(unseen)
        # The dealer's hard total on drawing every card that is left.
        self.dealer_total_if_emptied = up + sum(value * count for value, count in enumerate(self.counts))
        self.taken = 0  # the cards drawn so far, packed
        self.path: list[int] = []  # the same cards, in order
        self._from_discards = 0  # cards drawn after the unseen ones ran out
        self._blackjack_hole = blackjack_hole(up)

    def no_blackjack(self) -> float:
        return 1 - self.counts[self._blackjack_hole] / self.size

    def bust_chance(self, hard: int) -> float:
        """The chance that the player's next card busts, and that the dealer has no blackjack."""
        return bust_without_blackjack(hard, self.counts, self.size, self._blackjack_hole)

    def safe_cards(self, hard: int) -> list[tuple[int, float]]:
        """Each value that the player can draw without busting, with its chance."""
        cards = VALUES[: 21 - hard]
        counts = self.counts
        size = self.size
        if size == 1:
            return [(card, FRESH_CHANCES[card]) for card in cards]
        return [(card, counts[card] / size) for card in cards if counts[card]]

    def could_run_out(self, points: int) -> bool:
        """Whether taking cards worth `points` might leave only the hole card, or too few for the dealer."""
        return self.dealer_total_if_emptied - points < max(HARD_STAND, self.up + TEN + 1)

    def take(self, card: int) -> None:
        if self.size == 1:
            # The last unseen card is the hole card, so this one comes from the discards.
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
