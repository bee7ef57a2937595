"""Follow the hint for many rounds, and compare the loss with the published house edge."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt

from engine import Rules, Table, basic_strategy
from engine.edge import HOUSE_EDGE, ROUND_DEVIATION
from engine.rules import DECK_COUNTS, MAX_BET, MIN_BET

BATCH = 500_000  # each has a seed of its own, so the result does not depend on the number of cores


def bets_won(rules: Rules, seed: int, rounds: int) -> float:
    stack = MAX_BET * rounds  # deep enough that every double and split is covered
    table = Table(rules, stack, seed)
    for _ in range(rounds):
        table.deal(MIN_BET)
        while table.in_play:
            table.act(basic_strategy(table))
    return (table.chips - stack) / MIN_BET


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20_000_000)
    parser.add_argument("--decks", type=int, choices=DECK_COUNTS, default=6)
    parser.add_argument("--hit-soft-17", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    rules = Rules(options.decks, options.hit_soft_17)
    batches = [min(BATCH, options.rounds - start) for start in range(0, options.rounds, BATCH)]
    seeds = [options.seed * 1_000_000 + number for number in range(len(batches))]
    with ProcessPoolExecutor(options.jobs) as pool:
        won = sum(pool.map(partial(bets_won, rules), seeds, batches))
    edge = -100 * won / options.rounds
    error = 100 * ROUND_DEVIATION / sqrt(options.rounds)
    published = HOUSE_EDGE[rules.name]
    # The published figures assume a slightly different cut, which matters most with one deck.
    allowance = 0.03 if rules.decks == 1 else 0.01
    agrees = abs(edge - published) <= 3 * error + allowance
    print(f"{rules.name}, {options.rounds:,} rounds: house edge {edge:.3f}% (standard error {error:.3f})")
    print(f"published {published:.3f}%: {'agrees' if agrees else 'DISAGREES'}")
    return 0 if agrees else 1


if __name__ == "__main__":
    sys.exit(main())
