"""The one thing that the school suggests doing next."""

from enum import Enum, auto

from engine.school.course import Course
from engine.school.studies import Standing, Studies


class NextStep(Enum):
    """A part of the school."""

    REVIEW = auto()
    LESSON = auto()
    EXAM = auto()
    PRACTICE = auto()


def next_step(studies: Studies, course: Course) -> NextStep:
    """What is due cannot wait, and a lesson explains the new things that a review would only ask."""
    review = studies.review()
    if review.repeats:
        return NextStep.REVIEW
    if course.next_lesson(studies.rules):
        return NextStep.LESSON
    if review.new:
        return NextStep.REVIEW
    all_learnt = all(standing is Standing.LEARNT for standing in studies.standings().values())
    perfect_exam = any(exam.score.right == exam.score.asked for exam in studies.exams)
    return NextStep.EXAM if all_learnt and not perfect_exam else NextStep.PRACTICE
