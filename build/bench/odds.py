"""How long the exact odds take, for decisions as they come up at a table."""

import time
from statistics import median, quantiles

from engine import Action, Rules, Table, basic_strategy, expected_values
from engine.view import View


def _milliseconds(rules: Rules, player: tuple[int, ...], up: int, unseen: tuple[int, ...], hands: int = 1) -> float:
    started = time.perf_counter()
    expected_values(player, up, unseen, rules, hands)
    return 1000 * (time.perf_counter() - started)


def measure(decisions: int, rules: Rules) -> dict[str, float]:
    table, times = Table(rules, chips=10**6, seed=1), list[float]()
    while len(times) < decisions:
        table.deal(10)
        while table.in_play:
            if Action.STAND in table.legal_actions:
                view = View.of(table)
                times.append(_milliseconds(rules, view.hand.values, view.up, view.unseen, len(view.hands)))
            table.act(basic_strategy(table))
    for_twos = []
    for up in (1, 2):
        unseen = tuple(count - (2, 2, up).count(value) for value, count in enumerate(rules.full_shoe, 1))
        for_twos.append(_milliseconds(rules, (2, 2), up, unseen))
    return {"median": median(times), "p99": quantiles(times, n=100)[98], "worst": max(*times, *for_twos)}
