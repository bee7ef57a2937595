"""A lesson: its page, and the way from there through its drill to the result."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from engine.school.course import Lesson
from engine.school.question import Answer
from game.i18n import Translator
from game.input.intents import Intent
from game.panel.scene import Panel
from game.scene import Game
from game.ui.boxes import box
from game.ui.control import Control
from game.ui.page import Page
from scenes.play import words
from scenes.school.asking import school_random
from scenes.school.drill import DrillScene
from scenes.school.lessons.catalogue import PLANS, lesson_after
from scenes.school.lessons.plan import Quiz, QuizQuestion
from scenes.school.lessons.quiz import QuizPanel
from scenes.school.lessons.result import LessonResultPanel, Marked, result_of
from scenes.school.lessons.teaching import add_teaching

START_WIDTH = 280  # points


def _mark_move(tr: Translator, answer: Answer) -> Marked:
    advice = answer.verdict.advice
    situation = words.situation(tr, advice.cell) if advice.cell else tr("The dealer shows an Ace")
    right_move = tr(words.MOVES[advice.move])
    if answer.verdict.mistake:
        made = words.move_name(tr, answer.view, answer.verdict.move)
        return Marked(
            False, tr("{situation}: “{better}”, not “{made}”.", situation=situation, better=right_move, made=made)
        )
    note = tr("{situation}: “{move}”. An answer after a hint does not count.", situation=situation, move=right_move)
    return Marked(not answer.hinted, note)


class LessonPanel(Panel):
    """One idea in a picture and a few sentences."""

    wide_size = (920, 620)

    def __init__(self, game: Game, lesson: Lesson) -> None:
        super().__init__(game)
        self.lesson = lesson
        self._plan = PLANS[lesson]
        self.title = self._plan.title
        self.focus = "start"

    def subtitle(self) -> str:
        rules = self.game.settings.rules
        return words.table_name(self.tr, self._plan.teach(self.tr, rules).rules or rules)

    def fill(self, page: Page) -> None:
        add_teaching(page, self.tr, self.game.theme, self._plan.teach(self.tr, self.game.settings.rules))

    def fill_footer(self, page: Page) -> None:
        row = page.row(page.viewport.target)
        place = row if page.viewport.tall else box(*row.center, START_WIDTH, row.h)
        page.button(Control("start", place, self._start, self.tr("Try it"), "play", Intent.CONFIRM, lit=True))

    def _start(self) -> None:
        game = self.game
        random = school_random(game)
        drill = self._plan.drill(self.tr, game.settings.rules, random)
        if isinstance(drill, Quiz):
            game.open(QuizPanel(game, self.title, drill.questions, partial(self._mark_quiz, drill.questions)))
        else:
            game.open(DrillScene(game, self.tr(self.title), drill.questions, self._mark_moves))

    def _mark_quiz(self, questions: Sequence[QuizQuestion], choices: list[int]) -> None:
        answered = zip(questions, choices, strict=True)
        self._finish([Marked(choice == question.right, question.explanation) for question, choice in answered])

    def _mark_moves(self, answers: list[Answer]) -> None:
        self._finish([_mark_move(self.tr, answer) for answer in answers])

    def _finish(self, marks: list[Marked]) -> None:
        session = self.game.session
        session.player.lessons.note(self.lesson, result_of(marks))
        session.save()
        label = self.tr("Next lesson") if lesson_after(self.lesson) else self.tr("Done")
        onward = Control("onward", FRect(), self._go_on, label)
        self.game.open(LessonResultPanel(self.game, self.title, marks, self._start, onward))

    def _go_on(self) -> None:
        self.close()
        if lesson := lesson_after(self.lesson):
            open_lesson(self.game, lesson)


def open_lesson(game: Game, lesson: Lesson) -> None:
    game.open(LessonPanel(game, lesson))
