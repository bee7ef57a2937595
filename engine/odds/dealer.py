"""Where the dealer ends, for one set of unseen cards.

This walks the dealer's draws directly. For a single question that is quicker than listing them first.
"""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from engine.odds.arguments import check_dealer
from engine.odds.cards import (
    ACE,
    BITS,
    COUNT_MASK,
    DEALER_TOTALS,
    LOWEST_BUST,
    PACKED,
    VALUES,
    best_total,
    blackjack_hole,
    chance_of,
    ruled_out_by_peek,
)
from engine.odds.run_out import HARD_STAND, finish_from_discards
from engine.rules import Rules

DealerResult: TypeAlias = int | Literal["bust", "blackjack"]

# Above the ten counts of a packed handful sits its number of cards.
SIZE_SHIFT = BITS * len(VALUES)


def dealer_outcomes(up: int, unseen: Sequence[int], rules: Rules) -> dict[DealerResult, float]:
    """The chances of 17, 18, 19, 20, 21 and "bust", given that the peek found no blackjack.

    Without a hole card nothing is given, and "blackjack" is one more outcome, apart from 21.
    """
    check_dealer(up, unseen, rules)
    ends = _final_totals(up, tuple(unseen), rules)
    outcomes: dict[DealerResult, float] = {total: min(ends[total], 1.0) for total in DEALER_TOTALS}
    if not rules.hole_card:
        blackjack = chance_of(blackjack_hole(up), [0, *unseen], sum(unseen))
        outcomes[21] = max(outcomes[21] - blackjack, 0.0)
        outcomes["blackjack"] = blackjack
    outcomes["bust"] = max(1 - sum(outcomes.values()), 0.0)
    return outcomes


def dealer_bust_chance(up: int, unseen: Sequence[int], rules: Rules) -> float:
    """The chance that the dealer busts if the player stands now, given whatever a peek has shown."""
    return dealer_outcomes(up, unseen, rules)["bust"]


def _final_totals(up: int, unseen: Sequence[int], rules: Rules) -> list[float]:
    """The chance of ending on each total up to 21, indexed by total. A blackjack that is still possible is a 21."""
    size = sum(unseen)
    ends = [0.0] * LOWEST_BUST
    # By hard total, then by whether there is an Ace: the chance of each handful that must draw again.
    drawing: list[dict[bool, dict[int, float]]] = [{False: {}, True: {}} for _ in range(HARD_STAND)]
    drawing[up][up == ACE] = {0: 1.0}  # only the empty handful
    for hard in range(up, HARD_STAND):
        for has_ace in (False, True):
            handfuls = drawing[hard][has_ace]
            if not handfuls:
                continue
            ruled_out = ruled_out_by_peek(up, rules) if hard == up else 0
            pool = size - unseen[ruled_out - 1] if ruled_out else size
            per_card = {}
            for handful, chance in handfuls.items():
                if left := pool - (handful >> SIZE_SHIFT):
                    per_card[handful] = chance / left
                else:
                    finish = finish_from_discards(hard, has_ace, rules)
                    for total, later in zip(DEALER_TOTALS, finish, strict=True):
                        ends[total] += chance * later
            weight = sum(per_card.values())
            for card, count in enumerate(unseen[: 21 - hard], ACE):
                if card == ruled_out:
                    continue
                ace_now = has_ace or card == ACE
                shift = BITS * (card - 1)
                total = best_total(hard + card, ace_now)
                if rules.dealer_draws(total, soft=total != hard + card):
                    reached = drawing[hard + card][ace_now]
                    step = PACKED[card] + (1 << SIZE_SHIFT)
                    for handful, chance in per_card.items():
                        if copies := count - (handful >> shift & COUNT_MASK):
                            reached[handful + step] = reached.get(handful + step, 0.0) + chance * copies
                elif card > hard - up:
                    # No handful this small can hold such a card already.
                    ends[total] += weight * count
                else:
                    for handful, chance in per_card.items():
                        ends[total] += chance * (count - (handful >> shift & COUNT_MASK))
    return ends
