"""Tallies of play, of a size that does not grow with it."""

from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from engine.cells import CELLS, shown
from engine.coach import Verdict
from engine.edge import ROUND_DEVIATION, house_edge
from engine.round import Round
from engine.rules import Rules
from engine.typecheck import check_flag, check_number, check_type

GRAPH_POINTS = 100
INSURANCE = "insurance"  # the one decision that has no cell
DECISIONS = (*map(str, CELLS), INSURANCE)
_BAND_DEVIATIONS = 1.96  # a normal variable stays within this many standard deviations 19 times in 20


class Point(NamedTuple):
    """A point on the graph: the result in chips after so many rounds."""

    rounds: int = 0
    net: float = 0
    expected: float = 0  # what the house edge alone predicts
    band: float = 0  # luck stays within this of the prediction 19 times in 20


class Score(NamedTuple):
    """A tally of decisions, the mistakes among them and what those cost."""

    decisions: int = 0
    mistakes: int = 0
    cost: float = 0  # chips lost on average


@dataclass
class Statistics:
    """The running totals of all the player's rounds and decisions."""

    wins: int = 0
    pushes: int = 0
    losses: int = 0
    blackjacks: int = 0
    best_stack: float = 0
    fresh_stacks: int = 0  # how often the stack ran out and was renewed
    net: float = 0
    house_edge: float = 0  # chips, negative when the house is ahead
    squared_bets: int = 0  # the sum over first bets, which sets the width of the band
    # Decisions made with help are tallied together. The others go in `scores`, by their names in DECISIONS.
    hinted: Score = Score()  # noqa: RUF009 (a Score is immutable)
    scores: dict[str, Score] = field(default_factory=lambda: dict.fromkeys(DECISIONS, Score()))
    graph: list[Point] = field(default_factory=lambda: [Point()])

    @property
    def rounds(self) -> int:
        return self.wins + self.pushes + self.losses

    @property
    def unaided(self) -> Score:
        columns = zip(*self.scores.values(), strict=True)
        return Score(*map(sum, columns))

    @property
    def mistakes(self) -> float:
        """Chips given away on average, as a negative number."""
        return -self.unaided.cost - self.hinted.cost

    @property
    def luck(self) -> float:
        return self.net - self.house_edge - self.mistakes

    @property
    def band(self) -> float:
        return _BAND_DEVIATIONS * ROUND_DEVIATION * sqrt(self.squared_bets)

    def costliest(self, count: int) -> list[tuple[str, Score]]:
        missed = [(name, score) for name, score in self.scores.items() if score.mistakes]
        return sorted(missed, key=lambda entry: -entry[1].cost)[:count]

    def note_move(self, verdict: Verdict, hinted: bool) -> None:
        check_type("verdict", verdict, Verdict)
        check_flag("hinted", hinted)

        def plus(score: Score) -> Score:
            cost = round(score.cost + verdict.cost, 2)
            mistakes = score.mistakes + 1 if verdict.mistake else score.mistakes
            return Score(score.decisions + 1, mistakes, cost)

        if hinted:
            self.hinted = plus(self.hinted)
        else:
            name = str(shown(verdict.advice.cell)) if verdict.advice.cell else INSURANCE
            self.scores[name] = plus(self.scores[name])

    def note_round(self, round_: Round, rules: Rules, stack: float) -> None:
        """A round is won, pushed or lost by its net, over all its hands and its insurance."""
        check_type("round_", round_, Round)
        check_type("rules", rules, Rules)
        check_number("stack", stack)
        net = round_.net
        if net > 0:
            self.wins += 1
        elif net == 0:
            self.pushes += 1
        else:
            self.losses += 1
        if round_.hand.is_blackjack:
            self.blackjacks += 1
        stack_before = stack - net
        self.best_stack = max(self.best_stack, stack, stack_before)
        self.net += net
        self.house_edge -= round_.bet * house_edge(rules) / 100
        self.squared_bets += round_.bet**2
        graph = self.graph
        graph.append(Point(self.rounds, self.net, round(self.house_edge, 1), round(self.band, 1)))
        if len(graph) > GRAPH_POINTS:
            # Drop the point that leaves the smallest gap, which keeps the rest evenly spread.
            crowded = min(range(1, GRAPH_POINTS), key=lambda i: graph[i + 1].rounds - graph[i - 1].rounds)
            del graph[crowded]
