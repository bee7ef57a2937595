"""What the player's remaining mistakes cost."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.rules import Rules
from engine.school.record import Loss
from engine.school.syllabus import syllabus

# A decision's weight fades with each later one in its skill, and with the days until that one.
FADE = 0.95
HALF_LIFE = 7  # days
LEAST_COVERED = 0.8
LEAST_DECISIONS = 100
ROUNDS = 100


class CostEstimate(NamedTuple):
    """From the skills that the player has been seen at."""

    bets: float  # in ROUNDS rounds
    covered: float  # those skills' share of all decisions at the table
    decisions: float  # that it rests on, by their weights

    @property
    def is_sound(self) -> bool:
        return self.covered >= LEAST_COVERED and self.decisions >= LEAST_DECISIONS


def with_decision(before: Loss | None, bets: float, day: int) -> Loss:
    """`bets` is the move's exact cost, and 0 for a right one. So the average is how often times how much."""
    if before is None:
        return Loss(round(bets, 5), 1, day)
    old_weight = before.weight * FADE * 0.5 ** ((day - before.day) / HALF_LIFE)
    weight = old_weight + 1
    return Loss(round((before.bets * old_weight + bets) / weight, 5), round(weight, 2), day)


def estimate_cost(losses: Mapping[str, Loss], rules: Rules) -> CostEstimate:
    skills = syllabus(rules)
    seen = [(skill.per_round, losses[skill.name]) for skill in skills if skill.name in losses]
    return CostEstimate(
        ROUNDS * sum(per_round * loss.bets for per_round, loss in seen),
        sum(per_round for per_round, _ in seen) / sum(skill.per_round for skill in skills),
        sum(loss.weight for _, loss in seen),
    )
