"""Any rules that can be."""

from random import Random

from engine.rules import DECK_COUNTS, DOUBLING_TOTALS, PAYOUTS, PENETRATIONS, Rules


def random_rules(random: Random) -> Rules:
    def either() -> bool:
        return random.random() < 0.5

    surrender, hole_card = random.choice([(False, True), (True, True), (False, False)])
    return Rules(
        random.choice((1, *DECK_COUNTS)),  # one deck twice as often, since only that runs dry
        either(),
        blackjack_pays=random.choice(list(PAYOUTS)),
        double_on=random.choice(list(DOUBLING_TOTALS)),
        double_after_split=either(),
        resplit_aces=either(),
        surrender=surrender,
        hole_card=hole_card,
        penetration=random.choice(PENETRATIONS),
    )
