"""Where flat bets and a Martingale leave a first stack, worked out exactly for rounds that are won or lost whole."""

from collections import defaultdict
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from engine.rules import FIRST_STACK, MAX_BET, MIN_BET

SYSTEM_ROUNDS = 100


class BettingSystem(Enum):
    """How the bet follows a loss. Both start with the smallest bet, and return to it after a win."""

    FLAT = 1
    MARTINGALE = 2

    def after_loss(self, bet: int, stack: int) -> int:
        """As far as the table's limit and what is left of the stack allow."""
        return min(bet * self.value, MAX_BET, stack)


class Prospects(NamedTuple):
    """What a system makes of a first stack."""

    stacks: dict[int, float]  # the chance of ending with each
    staked: float  # all its bets together, on average

    @property
    def ahead(self) -> float:
        return sum(chance for stack, chance in self.stacks.items() if stack > FIRST_STACK)

    @property
    def broke(self) -> float:
        return self.stacks.get(0, 0.0)

    @property
    def average(self) -> float:
        """Chips won."""
        return sum(stack * chance for stack, chance in self.stacks.items()) - FIRST_STACK


@lru_cache(maxsize=4)
def prospects(system: BettingSystem, edge: float, rounds: int = SYSTEM_ROUNDS) -> Prospects:
    """Each round is a bet at 1 to 1 that loses `edge` percent on average. An empty stack is not renewed."""
    win = (1 - edge / 100) / 2
    chances = {(FIRST_STACK, MIN_BET): 1.0}  # by the stack and the next bet
    staked = 0.0
    for _ in range(rounds):
        after: dict[tuple[int, int], float] = defaultdict(float)
        for (stack, bet), chance in chances.items():
            if not stack:
                after[stack, bet] += chance
                continue
            staked += chance * bet
            after[stack + bet, MIN_BET] += chance * win
            after[stack - bet, system.after_loss(bet, stack - bet)] += chance * (1 - win)
        chances = after
    stacks: dict[int, float] = defaultdict(float)
    for (stack, _), chance in chances.items():
        stacks[stack] += chance
    return Prospects(dict(stacks), staked)


def losing_run(system: BettingSystem) -> list[int]:
    """The bets with which it loses a first stack, when every round is lost."""
    bets = [MIN_BET]
    while left := FIRST_STACK - sum(bets):
        bets.append(system.after_loss(bets[-1], left))
    return bets
