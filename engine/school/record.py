"""What the school keeps in the save. Its days are its own, and only ever count up: see `SchoolRecord.day_of`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.rules import Action
from engine.school.question import Question
from engine.school.skills import all_skill_names
from engine.snapshot import LARGEST, require

LEARNT_DAYS = 3  # with a right answer, since the last mistake
MISS_DAYS = 2  # with a right answer, until a missed hand is let go
LONGEST_INTERVAL = 90  # days until a skill is due again
TIME_ZONE_DAYS = 2  # by which travel can set the date back
KEPT_MISSES = 100
KEPT_DAYS = 30
KEPT_EXAMS = 10
STABILITIES = (0.001, 36500)  # the least and the most
DIFFICULTIES = (1, 10)
MOST_LOSS = 100  # bets: far more than any move can cost


class Strength(NamedTuple):
    """How well a skill is remembered, in the scheduler's terms."""

    stability: float  # days
    difficulty: float


# From the strength so far, the days since the last answer and whether this one is right:
# the new strength, and the days until the skill is due.
Scheduler = Callable[[Strength | None, int, bool], tuple[Strength, int]]


class Memory(NamedTuple):
    """Where the player stands with a skill."""

    strength: Strength
    day: int  # of the last answer that counted
    due: int
    right_days: int  # since the last mistake, up to LEARNT_DAYS


class Loss(NamedTuple):
    """What the player's recent decisions in a skill have cost."""

    bets: float  # on average
    weight: float  # about how many decisions that rests on
    day: int  # of the last


class Miss(NamedTuple):
    """A decision that went wrong, and is to come back."""

    question: Question
    better: Action
    made: Action | None  # earlier releases did not keep it
    day: int = 0  # when it was last answered in the school
    right_days: int = 0


class Accuracy(NamedTuple):
    """Unaided decisions that were right or a mistake."""

    right: int = 0
    asked: int = 0

    def plus(self, right: bool) -> "Accuracy":
        return Accuracy(self.right + right, self.asked + 1)


class DayAccuracy(NamedTuple):
    """How a day of the calendar went."""

    date: int
    table: Accuracy = Accuracy()
    school: Accuracy = Accuracy()


class ExamResult(NamedTuple):
    """An exam that was finished."""

    date: int
    score: Accuracy


@dataclass
class SchoolRecord:
    """The player's progress in the school."""

    day: int = 0  # the school's own, at the last answer
    date: int = 0  # the calendar's, then
    reviewed: int = 0  # questions of that day's review
    begun: int = 0  # new skills among them
    memories: dict[str, Memory] = field(default_factory=dict)  # by skill
    losses: dict[str, Loss] = field(default_factory=dict)
    misses: list[Miss] = field(default_factory=list)  # the newest last, here and below
    days: list[DayAccuracy] = field(default_factory=list)
    exams: list[ExamResult] = field(default_factory=list)

    def day_of(self, date: int) -> int:
        """A clock that is set back stays on the same day, and one that jumps years ahead only makes everything due."""
        if not self.day:
            return 1
        return self.day + min(max(date - self.date, 0), LONGEST_INTERVAL)

    def turn_to(self, date: int) -> None:
        day = self.day_of(date)
        if day != self.day:
            self.reviewed = 0
            self.begun = 0
        self.day = day
        if not 0 < self.date - date <= TIME_ZONE_DAYS:  # or the same date would begin a second day
            self.date = date

    def check(self) -> None:
        counts = [self.day, self.date, self.reviewed, self.begun]
        counts += [entry.date for entry in self.days] + [exam.date for exam in self.exams]
        require(all(0 <= count <= LARGEST for count in counts), "the school's days are out of range")
        names = self.memories.keys() | self.losses.keys()
        require(not names or names <= all_skill_names(), "the school names an unknown skill")
        for (stability, difficulty), day, due, right_days in self.memories.values():
            require(STABILITIES[0] <= stability <= STABILITIES[1], "a skill's stability is out of range")
            require(DIFFICULTIES[0] <= difficulty <= DIFFICULTIES[1], "a skill's difficulty is out of range")
            require(0 <= day <= self.day and day < due <= day + LONGEST_INTERVAL, "a skill's days are impossible")
            require(0 <= right_days <= LEARNT_DAYS, "a skill is miscounted")
        for bets, weight, day in self.losses.values():
            require(0 <= bets <= MOST_LOSS and 1 <= weight <= LARGEST, "a skill's cost is out of range")
            require(0 <= day <= self.day, "a skill's cost is from a day to come")
        for miss in self.misses:
            require(miss.question.well_formed, "a missed hand is impossible")
            require(0 <= miss.day <= self.day and 0 <= miss.right_days < MISS_DAYS, "a missed hand is miscounted")
        scores = [score for entry in self.days for score in (entry.table, entry.school)]
        scores += [exam.score for exam in self.exams]
        require(all(0 <= right <= asked <= LARGEST for right, asked in scores), "an accuracy is miscounted")
        require(len(self.misses) <= KEPT_MISSES, "the school keeps too many missed hands")
        require(len(self.days) <= KEPT_DAYS and len(self.exams) <= KEPT_EXAMS, "the school keeps too many results")
