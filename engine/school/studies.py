"""The school on one day, at one table: what an answer changes, what is learnt and what is due."""

from dataclasses import replace
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from engine.coach import Grade, Verdict
from engine.practice import Progress
from engine.rules import Rules
from engine.school.costs import CostEstimate, estimate_cost, with_decision
from engine.school.misses import Misses
from engine.school.question import Answer, Question
from engine.school.record import (
    KEPT_DAYS,
    KEPT_EXAMS,
    LEARNT_DAYS,
    STABILITIES,
    Accuracy,
    DayAccuracy,
    ExamResult,
    Memory,
    Scheduler,
    SchoolRecord,
    Strength,
)
from engine.school.skills import skill_name
from engine.school.syllabus import Skill, syllabus
from engine.view import View

LONGEST_REVIEW = 30  # questions a day
NEW_A_DAY = 10  # skills


class Standing(Enum):
    """How far the player is with a skill."""

    UNSEEN = auto()
    MISSED = auto()  # a hand in it is still to come back
    LEARNING = auto()
    LEARNT = auto()


class Review(NamedTuple):
    """What is left of today's review."""

    missed: list[Question]
    due: list[Skill]
    new: list[Skill]

    @property
    def repeats(self) -> int:
        return len(self.missed) + len(self.due)

    @property
    def length(self) -> int:
        return self.repeats + len(self.new)

    def questions(self, random: Random) -> list[Question]:
        """Each part is shuffled, so that one answer does not give away the next."""
        repeats = self.missed + [skill.ask(random) for skill in self.due]
        new = [skill.ask(random) for skill in self.new]
        return random.sample(repeats, len(repeats)) + random.sample(new, len(new))


def is_scored(answer: Answer) -> bool:
    return not answer.hinted and answer.verdict.grade is not Grade.FINE


def accuracy_of(answers: list[Answer]) -> Accuracy:
    scored = [answer for answer in answers if is_scored(answer)]
    return Accuracy(sum(not answer.verdict.mistake for answer in scored), len(scored))


class Studies:
    """Reads and keeps the school's record. Only the `note` methods change it."""

    def __init__(self, record: SchoolRecord, practice: Progress, rules: Rules, date: int, schedule: Scheduler) -> None:
        """`date` is the calendar's, as a number of days."""
        self.rules = rules
        self.date = date
        self.misses = Misses(record.misses, practice.owed, rules)
        self.exams = record.exams
        self._record = record
        self._practice = practice
        self._schedule = schedule
        self._today = record.day_of(date)

    # Keeping the record

    def note_table_move(self, view: View, verdict: Verdict, unaided: bool) -> None:
        """A mistake counts against its skill. A right move does not count for it, since the chart may be open."""
        record = self._record
        record.turn_to(self.date)
        skill = skill_name(verdict.advice.cell, verdict.advice.move)
        if unaided:
            self._note_loss(skill, view, verdict)
        if unaided and verdict.grade is not Grade.FINE:
            self._note_accuracy(verdict, at_table=True)
        if verdict.mistake:
            self.misses.note_mistake(Question.of(view), verdict, answered_on=0)
            if skill in record.memories:
                self._note_wrong(skill)

    def note_index_play(self, verdict: Verdict) -> None:
        """At the table. It counts in the day's accuracy, and for no skill."""
        self._record.turn_to(self.date)
        if verdict.grade is not Grade.FINE:
            self._note_accuracy(verdict, at_table=True)

    def note_answer(self, answer: Answer, in_review: bool = False) -> None:
        record = self._record
        record.turn_to(self.date)
        question, view, verdict, hinted = answer
        skill = skill_name(verdict.advice.cell, verdict.advice.move)
        if in_review:
            record.reviewed += 1
            record.begun += skill not in record.memories and not question.repeated
        if is_scored(answer):
            self._practice.asked += 1
            self._practice.right += not verdict.mistake
            self._note_accuracy(verdict, at_table=False)
        if not (hinted or question.repeated):
            self._note_loss(skill, view, verdict)
        self.misses.note_answer(question, verdict, hinted, self._today)
        if verdict.mistake:
            self._note_wrong(skill)
        elif is_scored(answer):
            self._note_right(skill)
        else:
            self._put_off(skill)

    def note_exam(self, answers: list[Answer]) -> None:
        self.exams.append(ExamResult(self.date, accuracy_of(answers)))
        del self.exams[:-KEPT_EXAMS]

    def _note_accuracy(self, verdict: Verdict, at_table: bool) -> None:
        days = self._record.days
        day = next((day for day in days if day.date == self.date), DayAccuracy(self.date))
        if at_table:
            day = day._replace(table=day.table.plus(not verdict.mistake))
        else:
            day = day._replace(school=day.school.plus(not verdict.mistake))
        days[:] = [*(other for other in days if other.date != self.date), day][-KEPT_DAYS:]

    def _note_loss(self, skill: str, view: View, verdict: Verdict) -> None:
        """A move that is fine this time counts too, at no cost, or the average would be too high."""
        losses = self._record.losses
        losses[skill] = with_decision(losses.get(skill), verdict.cost / view.bet, self._today)

    def _note_right(self, skill: str) -> None:
        """Only a day's first answer counts."""
        memory = self._record.memories.get(skill)
        if memory is None:
            self._reschedule(skill, right_days=1)
        elif memory.day < self._today:
            self._reschedule(skill, min(memory.right_days + 1, LEARNT_DAYS))

    def _note_wrong(self, skill: str) -> None:
        memory = self._record.memories.get(skill)
        if memory is None or memory.day < self._today or memory.right_days:
            self._reschedule(skill, right_days=0)

    def _put_off(self, skill: str) -> None:
        """The player has now seen the answer without giving it, so it is asked again tomorrow."""
        memories = self._record.memories
        if skill not in memories:
            self._reschedule(skill, right_days=0)
        elif memories[skill].day < self._today:
            memories[skill] = memories[skill]._replace(day=self._today, due=self._today + 1)

    def _reschedule(self, skill: str, right_days: int) -> None:
        before = self._record.memories.get(skill)
        if before:
            strength, interval = self._schedule(before.strength, self._today - before.day, right_days > 0)
        else:
            strength, interval = self._schedule(None, 0, right_days > 0)
        rounded = Strength(min(round(strength.stability, 3), STABILITIES[1]), round(strength.difficulty, 2))
        self._record.memories[skill] = Memory(rounded, self._today, self._today + interval, right_days)

    # Reading it

    def _skill_of(self, question: Question) -> str:
        return skill_name(*question.solution(self.rules))

    def standings(self) -> dict[str, Standing]:
        """Of this table's skills, by name."""
        missed = {self._skill_of(miss.question) for miss in self.misses.here()}
        standings = {}
        for skill in syllabus(self.rules):
            memory = self._record.memories.get(skill.name)
            if skill.name in missed:
                standings[skill.name] = Standing.MISSED
            elif memory is None:
                standings[skill.name] = Standing.UNSEEN
            else:
                standings[skill.name] = Standing.LEARNT if memory.right_days == LEARNT_DAYS else Standing.LEARNING
        return standings

    def review(self, in_days: int = 0) -> Review:
        """Missed hands, then the skills that are due, then new ones, as far as the day has room."""
        record = self._record
        day = self._today + in_days
        reviewed, begun = (record.reviewed, record.begun) if day == record.day else (0, 0)
        room = max(0, LONGEST_REVIEW - reviewed)
        missed = [replace(miss.question, repeated=True) for miss in self.misses.here() if miss.day < day][:room]
        covered = {self._skill_of(question) for question in missed}
        others = [skill for skill in syllabus(self.rules) if skill.name not in covered]
        due = [skill for skill in others if skill.name in record.memories and record.memories[skill.name].due <= day]
        due = due[: room - len(missed)]
        room_for_new = max(0, min(room - len(missed) - len(due), NEW_A_DAY - begun))
        new = [skill for skill in others if skill.name not in record.memories]
        return Review(missed, due, new[:room_for_new])

    def days_to_next_review(self) -> int:
        """Once today's is done."""
        if self.review(in_days=1).length:
            return 1
        return min(self._record.memories[skill.name].due for skill in syllabus(self.rules)) - self._today

    def cost(self) -> CostEstimate:
        return estimate_cost(self._record.losses, self.rules)

    def recent_days(self) -> list[DayAccuracy]:
        """Those with a decision, the newest last. Any that a wrong clock put in the future are left out."""
        return sorted(day for day in self._record.days if day.date <= self.date)
