"""Follow the hint for many rounds, and compare the loss with the house edge that the game shows."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import fields, replace
from functools import partial
from math import sqrt

from engine import Rules, Table, basic_strategy
from engine.edge import ROUND_DEVIATION, house_edge
from engine.rules import DECK_COUNTS, DOUBLING_TOTALS, MAX_BET, MIN_BET, PAYOUTS, PENETRATIONS
from engine.solved import line_name
from engine.tables import TABLES, table_of

BATCH = 500_000  # each has a seed of its own, so the result does not depend on the number of cores


def bets_won(rules: Rules, seed: int, rounds: int) -> float:
    stack = MAX_BET * rounds  # deep enough that every double and split is covered
    table = Table(rules, stack, seed)
    for _ in range(rounds):
        table.deal(MIN_BET)
        while table.in_play:
            table.act(basic_strategy(table))
    return (table.chips - stack) / MIN_BET


def read_options(arguments: list[str] | None = None) -> tuple[argparse.Namespace, Rules]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", nargs="?", choices=TABLES, default="classic", help="the options change its rules")
    parser.add_argument("--rounds", type=int, default=20_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    parser.add_argument("--decks", type=int, choices=DECK_COUNTS)
    parser.add_argument("--hit-soft-17", dest="dealer_hits_soft_17", action=argparse.BooleanOptionalAction)
    parser.add_argument("--blackjack-pays", type=float, choices=PAYOUTS)
    parser.add_argument("--double-on", choices=DOUBLING_TOTALS)
    for flag in ("--double-after-split", "--resplit-aces", "--surrender", "--hole-card"):
        parser.add_argument(flag, action=argparse.BooleanOptionalAction)
    parser.add_argument("--penetration", type=float, choices=PENETRATIONS)
    options = parser.parse_args(arguments)
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    chosen = {field.name: getattr(options, field.name) for field in fields(Rules)}
    changes = {name: value for name, value in chosen.items() if value is not None}
    try:
        return options, replace(TABLES[options.table], **changes)
    except ValueError as error:
        parser.error(str(error))


def main() -> int:
    options, rules = read_options()
    batches = [min(BATCH, options.rounds - start) for start in range(0, options.rounds, BATCH)]
    seeds = [options.seed * 1_000_000 + number for number in range(len(batches))]
    with ProcessPoolExecutor(options.jobs) as pool:
        won = sum(pool.map(partial(bets_won, rules), seeds, batches))
    edge = -100 * won / options.rounds
    error = 100 * ROUND_DEVIATION / sqrt(options.rounds)
    shown = house_edge(rules)
    # The figure for a cut card assumes a slightly different cut, which matters most with one deck.
    allowance = 0.03 if rules.decks == 1 else 0.01
    agrees = abs(edge - shown) <= 3 * error + allowance
    name = table_of(rules) or line_name(rules)
    print(f"{name}, {options.rounds:,} rounds: house edge {edge:.3f}% (standard error {error:.3f})")
    print(f"the game shows {shown:.3f}%: {'agrees' if agrees else 'DISAGREES'}")
    return 0 if agrees else 1


if __name__ == "__main__":
    sys.exit(main())
