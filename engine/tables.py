"""Typical sets of rules, named after where they are met. They are not those of any one casino."""

from engine.rules import STANDARD, Rules

TABLES = {
    "classic": STANDARD,
    "atlantic_city": Rules(8, surrender=True),
    "downtown": Rules(2, True),
    "strip": Rules(6, True, surrender=True, resplit_aces=True),
    "reno": Rules(1, True, double_on="10-11", double_after_split=False),
    "european": Rules(6, hole_card=False, double_on="9-11"),
    "six_to_five": Rules(6, True, blackjack_pays=1.2),
}


def table_of(rules: Rules) -> str | None:
    """The name of the table that has exactly these rules."""
    return next((name for name, its_rules in TABLES.items() if its_rules == rules), None)
