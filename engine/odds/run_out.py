"""How the dealer finishes after drawing the last unseen card."""

from functools import cache

from engine.odds.cards import ACE, DEALER_TOTALS, FRESH_CHANCES, VALUES, best_total
from engine.rules import Rules

# The dealer never draws to a hard total this high.
HARD_STAND = 17


@cache
def finish_from_discards(hard: int, has_ace: bool, rules: Rules) -> tuple[float, ...]:
    """The chances of 17 to 21, drawing cards in the proportions of a fresh deck."""
    total = best_total(hard, has_ace)
    if not rules.dealer_draws(total, soft=total != hard):
        return tuple(1.0 if total == final else 0.0 for final in DEALER_TOTALS)
    chances = [0.0] * len(DEALER_TOTALS)
    for card in VALUES:
        finish = finish_from_discards(hard + card, has_ace or card == ACE, rules)
        for index, chance in enumerate(finish):
            chances[index] += FRESH_CHANCES[card] * chance
    return tuple(chances)
