"""Looks up a table's chart and fresh-shoe house edge in the generated engine/chart_data.py."""

from engine.chart_data import ROWS, TABLES
from engine.charts import SHEETS
from engine.rules import PAYOUTS, Rules


def line_name(rules: Rules) -> str:
    """Names the options that can change a chart, such as "6D_S17 any DAS LS"."""
    flags = {
        "DAS": rules.double_after_split,
        "RSA": rules.resplit_aces,
        "LS": rules.surrender,
        "NHC": not rules.hole_card,
    }
    return " ".join([rules.name, rules.double_on, *(flag for flag, is_set in flags.items() if is_set)])


def printed_rows(rules: Rules) -> list[str]:
    """The rows for these decks and this soft 17 alone. A later row replaces an earlier one."""
    return [line for line in "".join(SHEETS[rules.name]).splitlines() if line[:1].isalpha()]


def chart_rows(rules: Rules) -> list[str]:
    """The rows under every option. A later row replaces an earlier one."""
    rows = ROWS.split(",")
    places = bytes.fromhex("".join(_fields(rules)[len(PAYOUTS) :]))
    return printed_rows(rules) + [rows[place] for place in places]


def fresh_shoe_edge(rules: Rules) -> float:
    """Percent of the first bet that following the chart loses, when every round is shuffled."""
    return float(_fields(rules)[list(PAYOUTS).index(rules.blackjack_pays)])


def _fields(rules: Rules) -> list[str]:
    start = TABLES.index(f"\n{line_name(rules)}:")
    end = TABLES.index("\n", start + 1)
    return TABLES[start:end].partition(":")[2].split()
