"""The value of each move, in first bets won on average."""

from collections.abc import Generator, Sequence

from engine.odds.arguments import check_dealer, check_hands, check_player
from engine.odds.cards import ACE, TEN, Work
from engine.odds.draws import dealer_draws
from engine.odds.play import PerfectPlay
from engine.odds.shoe import UnseenShoe
from engine.odds.showdown import Showdown
from engine.odds.split import split_value
from engine.rules import MAX_HANDS, Action, Rules
from engine.typecheck import check_type

BLACKJACK_PAYS = 1.5
MOST_AT_STAKE = {Action.STAND: 1.0, Action.HIT: 1.0, Action.DOUBLE: 2.0, Action.SPLIT: 2.0 * MAX_HANDS}


def expected_values(
    player: Sequence[int], up: int, unseen: Sequence[int], rules: Rules, hands: int = 1
) -> dict[Action, float]:
    """The first bets that each move wins on average, given that the dealer has no blackjack.

    Cards are values, 1 (Ace) to 10. `unseen` is ten counts, Aces first, with the hole card still in it.
    `hands` counts the hands on the table. A split's value covers every hand that comes from this one.
    """
    work = calculate(player, up, unseen, rules, hands)
    try:
        while True:
            next(work)
    except StopIteration as finished:
        values: dict[Action, float] = finished.value
        return values


def calculate(
    player: Sequence[int], up: int, unseen: Sequence[int], rules: Rules, hands: int = 1
) -> Generator[None, None, dict[Action, float]]:
    """`expected_values` in short steps, to spread over frames. It may be abandoned at any step.

    The arguments are checked and copied at once, before the first step.
    """
    check_player(player)
    check_dealer(up, unseen)
    check_type("rules", rules, Rules)
    check_hands(hands)
    return _calculate(tuple(player), up, tuple(unseen), rules, hands)


def _calculate(
    player: tuple[int, ...], up: int, unseen: tuple[int, ...], rules: Rules, hands: int
) -> Work[dict[Action, float]]:
    shoe = UnseenShoe(up, unseen)
    draws = yield from dealer_draws(up, rules)
    play = PerfectPlay(shoe, Showdown(shoe, rules, draws))
    hard = sum(player)
    has_ace = ACE in player
    two_cards = len(player) == 2
    split_ace = hands > 1 and two_cards and player[0] == ACE
    values = {}
    values[Action.STAND] = yield from play.stand(hard, has_ace)
    if not split_ace:
        values[Action.HIT] = yield from play.hit(hard, has_ace)
        if two_cards:
            values[Action.DOUBLE] = yield from play.double(hard, has_ace)
        if two_cards and player[0] == player[1] and hands < MAX_HANDS:
            values[Action.SPLIT] = yield from split_value(play, player[0], hands)
    values = {action: _clamp_to_stake(value / shoe.no_blackjack(), action) for action, value in values.items()}
    if hands == 1 and sorted(player) == [ACE, TEN]:
        values[Action.STAND] = BLACKJACK_PAYS
    return values


def _clamp_to_stake(value: float, action: Action) -> float:
    """Rounding can put a certain win or loss a hair beyond the stake."""
    stake = MOST_AT_STAKE[action]
    return max(-stake, min(value, stake))
