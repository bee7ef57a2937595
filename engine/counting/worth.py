"""What counting is worth with a ramp, from the results at each true count."""

from collections.abc import Mapping
from enum import Enum, auto
from math import erfc, exp, inf, sqrt
from typing import NamedTuple

from engine.counting.ramps import Ramp
from engine.counting.results_data import RESULTS
from engine.rules import FIRST_STACK, Rules
from engine.tables import table_of

HIGHEST_COUNT = 8  # it and its opposite hold the tails
SURE = 2  # standard errors
TOO_MANY_ROUNDS = 100_000  # a thousand hours at a quick table


class CountResult(NamedTuple):
    """The rounds that began at one true count, and their results in first bets."""

    rounds: int = 0
    won: float = 0
    squares: float = 0  # the sum of each round's result squared

    def plus(self, other: "CountResult") -> "CountResult":
        return CountResult(self.rounds + other.rounds, self.won + other.won, self.squares + other.squares)

    @property
    def edge(self) -> float:
        return self.won / self.rounds

    @property
    def error(self) -> float:
        """The edge's standard error."""
        return sqrt(self.squares) / self.rounds


class Payoff(Enum):
    """Whether counting pays."""

    LOSES = auto()
    BREAKS_EVEN = auto()  # as far as the simulation can tell
    BARELY_PAYS = auto()  # skill takes TOO_MANY_ROUNDS to show
    PAYS = auto()


def _normal_below(deviations: float) -> float:
    return erfc(-deviations / sqrt(2)) / 2


class Worth(NamedTuple):
    """A round of a counter who makes no mistakes, in chips."""

    average_bet: float
    win: float  # on average
    deviation: float
    simulated_rounds: int

    @classmethod
    def of(cls, results: Mapping[int, CountResult], ramp: Ramp) -> "Worth":
        rounds = sum(result.rounds for result in results.values())
        staked = sum(ramp.bet_at(count) * result.rounds for count, result in results.items())
        won = sum(ramp.bet_at(count) * result.won for count, result in results.items())
        squares = sum(ramp.bet_at(count) ** 2 * result.squares for count, result in results.items())
        return cls(staked / rounds, won / rounds, sqrt(squares / rounds), rounds)

    @property
    def edge(self) -> float:
        """As a share of the first bets."""
        return self.win / self.average_bet

    @property
    def error(self) -> float:
        """The standard error of `win`."""
        return self.deviation / sqrt(self.simulated_rounds)

    def swing(self, rounds: int) -> float:
        """Two results in three lie this near to the average."""
        return self.deviation * sqrt(rounds)

    @property
    def rounds_to_show(self) -> float:
        """Until the average win equals the swing, and so five counters in six are ahead."""
        return (self.deviation / self.win) ** 2 if self.win > 0 else inf

    def ruin(self, rounds: float = inf, stack: float = FIRST_STACK) -> float:
        """The chance of losing so many chips at some point, with the result taken as a Brownian motion."""
        ever = exp(-2 * self.win * stack / self.deviation**2)
        if rounds == inf:
            return min(1, ever)
        swing = self.deviation * sqrt(rounds)
        drift = self.win * rounds
        return _normal_below((-stack - drift) / swing) + ever * _normal_below((drift - stack) / swing)

    @property
    def payoff(self) -> Payoff:
        if abs(self.win) < SURE * self.error:
            return Payoff.BREAKS_EVEN
        if self.win < 0:
            return Payoff.LOSES
        return Payoff.BARELY_PAYS if self.rounds_to_show > TOO_MANY_ROUNDS else Payoff.PAYS


def results_at(rules: Rules) -> dict[int, CountResult] | None:
    """By the true count. Only the named tables have been simulated."""
    name = table_of(rules)
    return {count: CountResult(*figures) for count, figures in RESULTS[name].items()} if name else None
