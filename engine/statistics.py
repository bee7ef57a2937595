"""Tallies of play, of a size that does not grow with it."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import hypot, sqrt
from typing import NamedTuple

from engine.cells import CELLS
from engine.coach import Grade, Verdict
from engine.decisions import INSURANCE, Decision, score_name
from engine.edge import ROUND_DEVIATION, house_edge
from engine.mistakes import MistakeTally, add_mistake, remove_held_back
from engine.round import Round
from engine.rules import Action, Rules
from engine.strategy import Cell
from engine.typecheck import check_flag, check_integer, check_number, check_type

GRAPH_POINTS = 100
DECISIONS = (*map(str, CELLS), INSURANCE)
_BAND_DEVIATIONS = 1.96  # a normal variable stays within this many standard deviations 19 times in 20
ENOUGH_ROUNDS = 30  # of equal bets, for luck to be near enough a normal variable
_SECOND_BET_VARIANCE = 2.5  # what a double or split against the chart adds to a round's, in first bets squared


def accuracy(right: int, decisions: int) -> float | None:
    """A share, to a tenth of a percent. Only a flawless record is 1, and only one with nothing right is 0."""
    check_integer("right", right)
    check_integer("decisions", decisions)
    if not decisions:
        return None
    share = round(right / decisions, 3)
    if right < decisions:
        share = min(share, 0.999)
    return max(share, 0.001) if right else share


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

    @property
    def right(self) -> int:
        return self.decisions - self.mistakes


class MistakeEffect(NamedTuple):
    """What the mistakes up to some round have done to the result that can be expected."""

    cost: float = 0
    variance: float = 0  # in chips squared, from the second bets that the chart would not have made


class LuckPoint(NamedTuple):
    """The result after so many rounds, beside what the player's own moves would bring on average."""

    rounds: int
    net: float
    expected: float | None  # the house edge and the mistakes; None where an earlier release kept only the edge
    band: float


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
    fine: int = 0  # unaided decisions that were neither right nor wrong, and are in no score
    held_back: int = 0  # unaided mistakes that the coach kept from being made
    recorded: int = 0  # decisions noted with their hands: an earlier release kept only the scores
    mistake_tallies: list[MistakeTally] = field(default_factory=list)
    added_variance: float = 0  # see MistakeEffect
    effects: list[MistakeEffect] = field(default_factory=list)  # at the graph's last points, as far as is known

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
        """For play by the chart. That of `luck_points` also allows for the mistakes."""
        return _BAND_DEVIATIONS * ROUND_DEVIATION * sqrt(self.squared_bets)

    @property
    def settled_mistakes(self) -> float:
        """`mistakes` without those of the round in play, whose result is not in `net` yet."""
        return -self._known_effects[-1].cost

    @property
    def has_older_decisions(self) -> bool:
        """Whether some were counted by a release that left out what the coach held back."""
        return self.recorded < self.unaided.decisions + self.hinted.decisions + self.fine

    @property
    def effective_rounds(self) -> int:
        """How many equal bets the record is worth: one large bet among small ones makes it about 1.

        It is Kish's effective sample size over the graph's steps. Those join rounds, so it errs low.
        """
        variances = [later.band**2 - earlier.band**2 for earlier, later in pairwise(self.graph)]
        squares = sum(variance**2 for variance in variances)
        return round(sum(variances) ** 2 / squares) if squares else 0

    @property
    def luck_points(self) -> list[LuckPoint]:
        """The graph as it is drawn. The last point is always known in full."""
        effects = self._known_effects
        # Costs only grow, so before a point with none there were none.
        earlier = None if effects[0].cost else MistakeEffect()
        padded = [*[earlier] * (len(self.graph) - len(effects)), *effects]
        points = []
        for point, effect in zip(self.graph, padded, strict=True):
            if effect is None:
                points.append(LuckPoint(point.rounds, point.net, None, 0))
            else:
                band = hypot(point.band, _BAND_DEVIATIONS * sqrt(effect.variance))
                points.append(LuckPoint(point.rounds, point.net, point.expected - effect.cost, band))
        return points

    @property
    def _effect(self) -> MistakeEffect:
        return MistakeEffect(round(-self.mistakes, 2), self.added_variance)

    @property
    def _known_effects(self) -> list[MistakeEffect]:
        return self.effects or [self._effect]

    def costliest(self, count: int) -> list[tuple[str, Score]]:
        missed = [(name, score) for name, score in self.scores.items() if score.mistakes]
        return sorted(missed, key=lambda entry: -entry[1].cost)[:count]

    def unlisted(self) -> dict[str | None, Score]:
        """The mistakes whose moves are not in `mistake_tallies`, by their scores' names. None is for the hinted."""
        left: dict[str | None, Score] = {None: self.hinted}
        left.update(self.scores.items())
        for tally in self.mistake_tallies:
            name = None if tally.kind.hinted else score_name(tally.kind.cell)
            score = left[name]
            left[name] = score._replace(mistakes=score.mistakes - tally.times, cost=max(0, score.cost - tally.cost))
        return {name: score for name, score in left.items() if score.mistakes > 0}

    def note_move(self, verdict: Verdict, hinted: bool) -> None:
        """A move of the round in play, for a caller that has no `Decision`."""
        check_type("verdict", verdict, Verdict)
        check_flag("hinted", hinted)
        self.effects = self._known_effects
        self._count(verdict.advice.cell, hinted, verdict.grade)
        self._add_to_score(verdict.advice.cell, hinted, Score(cost=verdict.cost))

    def note_decision(self, decision: Decision, counted: bool = False) -> None:
        """`counted` is for one that was noted when the coach held it back. Its round may be over by now."""
        check_type("decision", decision, Decision)
        check_flag("counted", counted)
        self.effects = self._known_effects
        if not counted:
            self.recorded += 1
            self._count(decision.cell, decision.hinted, decision.grade)
            if decision.held_back and not decision.cost and not decision.hinted:
                self.held_back += 1
        elif decision.cost:
            remove_held_back(self.mistake_tallies, decision)
            if not decision.hinted:
                self.held_back = max(0, self.held_back - 1)
        else:
            return
        add_mistake(self.mistake_tallies, decision)
        if decision.cost:
            self._charge(decision)

    def _count(self, cell: Cell | None, hinted: bool, grade: Grade) -> None:
        if grade is Grade.FINE and not hinted:
            self.fine += 1
        else:
            self._add_to_score(cell, hinted, Score(decisions=1, mistakes=int(grade is Grade.MISTAKE)))

    def _add_to_score(self, cell: Cell | None, hinted: bool, more: Score) -> None:
        name = score_name(cell)
        old = self.hinted if hinted else self.scores[name]
        new = Score(old.decisions + more.decisions, old.mistakes + more.mistakes, round(old.cost + more.cost, 2))
        if hinted:
            self.hinted = new
        else:
            self.scores[name] = new

    def _charge(self, decision: Decision) -> None:
        """To the totals, and to each point that the graph has gained since the decision."""
        before = self._effect
        self._add_to_score(decision.cell, decision.hinted, Score(cost=decision.cost))
        if decision.move in (Action.DOUBLE, Action.SPLIT):
            self.added_variance += _SECOND_BET_VARIANCE * decision.bet**2
        cost = self._effect.cost - before.cost
        variance = self.added_variance - before.variance
        for index, point in enumerate(self.graph[-len(self.effects) :]):
            if point.rounds >= decision.round_number:
                effect = self.effects[index]
                self.effects[index] = MistakeEffect(round(effect.cost + cost, 2), effect.variance + variance)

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
        self.effects = [*self._known_effects, self._effect]
        graph = self.graph
        graph.append(Point(self.rounds, self.net, round(self.house_edge, 1), round(self.band, 1)))
        if len(graph) > GRAPH_POINTS:
            # Drop the point that leaves the smallest gap, which keeps the rest evenly spread.
            crowded = min(range(1, GRAPH_POINTS), key=lambda i: graph[i + 1].rounds - graph[i - 1].rounds)
            from_end = len(graph) - crowded
            del graph[crowded]
            if from_end <= len(self.effects):
                del self.effects[-from_end]
