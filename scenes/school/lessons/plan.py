"""What a lesson is made of."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from engine.rules import Rules
from engine.school.question import Question
from game.i18n import Translator
from scenes.play.picture import PicturePart


class Teaching(NamedTuple):
    """A lesson's page."""

    picture: Sequence[PicturePart]
    paragraphs: Sequence[str]
    upshot: str  # what to remember
    rules: Rules | None = None  # those that it is about, where they are not the table's


class QuizQuestion(NamedTuple):
    """A question with a few short answers to choose from."""

    text: str
    choices: Sequence[str]
    right: int
    explanation: str  # makes sense without the question, as the result page shows it alone
    picture: Sequence[PicturePart] = ()


class MoveDrill(NamedTuple):
    """Hands to be played on the felt."""

    questions: Sequence[Question]


class Quiz(NamedTuple):
    """Questions to be answered in a panel."""

    questions: Sequence[QuizQuestion]


class LessonPlan(NamedTuple):
    """A lesson, for any rules. Its title and summary are marked with N_."""

    title: str
    summary: str
    teach: Callable[[Translator, Rules], Teaching]
    drill: Callable[[Translator, Rules, Random], MoveDrill | Quiz]


def place_of_largest(figures: Sequence[float]) -> int:
    return figures.index(max(figures))


def ask_number(
    tr: Translator, text: str, right: float, wrong: Sequence[float], explanation: str, signed: bool = False
) -> QuizQuestion:
    """The choices stand in rising order."""
    numbers = sorted({right, *wrong})
    choices = [tr.signed(number) if signed else tr.number(number) for number in numbers]
    return QuizQuestion(text, choices, numbers.index(right), explanation)
