"""Chances that are quick enough to work out within one frame."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.odds.arguments import check_dealer, check_hands, check_player, check_unseen
from engine.odds.cards import ACE, DEALER_TOTALS, TEN, best_total, is_blackjack
from engine.odds.dealer import dealer_outcomes
from engine.odds.shoe import UnseenShoe
from engine.rules import STANDARD, Action, Rules


class StandingChances(NamedTuple):
    """How a hand ends if it stands now."""

    win: float
    push: float
    lose: float


def hit_bust_chance(player: Sequence[int], up: int, unseen: Sequence[int], rules: Rules = STANDARD) -> float:
    """The chance that one more card busts the player. Where the dealer peeks, it is given no blackjack."""
    check_player(player)
    check_dealer(up, unseen, rules)
    shoe = UnseenShoe(up, unseen, rules)
    return min(shoe.bust_chance(sum(player)) / shoe.past_peek(), 1.0)


def standing_chances(
    player: Sequence[int], up: int, unseen: Sequence[int], rules: Rules, hands: int = 1
) -> StandingChances:
    """The chances to win, push and lose by standing. Where there is no peek, they count the dealer's blackjack."""
    check_player(player)
    check_hands(hands)
    dealer = dealer_outcomes(up, unseen, rules)
    blackjack = dealer.get("blackjack", 0.0)
    if is_blackjack(player, hands):
        return StandingChances(1 - blackjack, blackjack, 0.0)
    total = best_total(sum(player), ACE in player)
    win = dealer["bust"] + sum(dealer[end] for end in DEALER_TOTALS if end < total)
    lose = blackjack + sum(dealer[end] for end in DEALER_TOTALS if end > total)
    return StandingChances(min(win, 1.0), dealer.get(total, 0.0), min(lose, 1.0))


def ten_chance(unseen: Sequence[int]) -> float:
    """The chance that the dealer's second card is a ten-card, before any peek."""
    check_unseen(unseen)
    return tuple(unseen)[TEN - 1] / sum(unseen)


def insurance_values(unseen: Sequence[int]) -> dict[Action, float]:
    """What each answer adds, in first bets: insurance costs half a bet and pays 2 to 1."""
    ten = ten_chance(unseen)
    return {Action.INSURE: (3 * ten - 1) / 2, Action.DECLINE: 0.0}
