"""Refuse positions that cannot occur, and say why."""

from collections.abc import Sequence

from engine.odds.cards import VALUES, blackjack_hole
from engine.rules import MAX_HANDS


def check_unseen(unseen: Sequence[int]) -> None:
    if len(unseen) != len(VALUES):
        raise ValueError(f"unseen must be ten counts, Aces first, not {len(unseen)}")
    if not all(isinstance(count, int) and count >= 0 for count in unseen):
        raise ValueError(f"unseen counts must be whole numbers from 0 up, not {list(unseen)}")
    if not any(unseen):
        raise ValueError("unseen is empty, but must hold at least the hole card")


def check_dealer(up: int, unseen: Sequence[int]) -> None:
    if not _is_value(up):
        raise ValueError(f"the up-card must be a value from 1 (Ace) to 10, not {up!r}")
    check_unseen(unseen)
    hole = blackjack_hole(up)
    if hole and unseen[hole - 1] == sum(unseen):
        raise ValueError("every unseen card gives the dealer blackjack, so the player has no move")


def check_player(player: Sequence[int]) -> None:
    if not all(_is_value(card) for card in player):
        raise ValueError(f"the player's cards must be values from 1 (Ace) to 10, not {list(player)}")
    if len(player) < 2:
        raise ValueError(f"the player needs at least two cards, not {len(player)}")
    if sum(player) > 21:
        raise ValueError(f"the player has already bust, with {sum(player)}")


def check_hands(hands: int) -> None:
    if not isinstance(hands, int) or not 1 <= hands <= MAX_HANDS:
        raise ValueError(f"hands must be from 1 to {MAX_HANDS}, not {hands!r}")


def _is_value(card: object) -> bool:
    return isinstance(card, int) and card in VALUES
