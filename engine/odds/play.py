"""What one hand is worth when it is played perfectly.

A hand is its hard total (every Ace as 1) and whether it has an Ace.
"""

from engine.odds.cards import ACE, Work, best_total
from engine.odds.shoe import Shoe


class Play:
    """Values on the shoe's scale, for a hand whose cards have already left the shoe."""

    def __init__(self, shoe: Shoe) -> None:
        self.shoe = shoe
        self._best: dict[int, float] = {}

    def stand(self, hard: int, has_ace: bool) -> Work[float]:
        return self.shoe.stand(best_total(hard, has_ace))

    def hit(self, hard: int, has_ace: bool) -> Work[float]:
        shoe = self.shoe
        value = -shoe.bust_chance(hard)
        for card, chance in shoe.safe_cards(hard):
            shoe.take(card)
            hand = hard + card, has_ace or card == ACE
            # The same cards in another order are the same position.
            key = shoe.taken << 6 | hand[0] << 1 | hand[1]
            best = self._best.get(key)
            if best is None:
                best = self._best[key] = yield from self.hit_or_stand(*hand)
            value += chance * best
            shoe.put_back()
        yield
        return value

    def double(self, hard: int, has_ace: bool) -> Work[float]:
        shoe = self.shoe
        value = -shoe.bust_chance(hard)
        for card, chance in shoe.safe_cards(hard):
            shoe.take(card)
            value += chance * (yield from self.stand(hard + card, has_ace or card == ACE))
            shoe.put_back()
        return 2 * value

    def hit_or_stand(self, hard: int, has_ace: bool) -> Work[float]:
        shoe = self.shoe
        total = best_total(hard, has_ace)
        if hard <= 11 and total < 17 and not shoe.nearly_empty():
            # A card cannot bust this hand, and on average leaves the dealer's chances as they were.
            return (yield from self.hit(hard, has_ace))
        stand = yield from shoe.stand(total)
        # No hit is worth more than winning every time that it does not bust.
        if total == 21 or stand >= shoe.no_blackjack() - 2 * shoe.bust_chance(hard):
            return stand
        return max(stand, (yield from self.hit(hard, has_ace)))

    def after_split(self, first: int, second: int) -> Work[float]:
        """The value of a split hand's two cards, without splitting them again."""
        hard, has_ace = first + second, ACE in (first, second)
        if first == ACE or best_total(hard, has_ace) == 21:
            return (yield from self.stand(hard, has_ace))
        single = yield from self.hit_or_stand(hard, has_ace)
        return max(single, (yield from self.double(hard, has_ace)))
