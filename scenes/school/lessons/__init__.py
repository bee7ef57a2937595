"""The lessons."""

from engine.school.course import Lesson
from game.i18n import N_, Translator
from game.panel.scene import Panel
from game.scene import Game
from game.ui.page import Page


class LessonsPanel(Panel):
    """The list of lessons."""

    title = N_("Lessons")

    def fill(self, page: Page) -> None:
        page.row(page.viewport.target)


def lesson_title(tr: Translator, lesson: Lesson) -> str:
    return lesson.value


def open_lesson(game: Game, lesson: Lesson) -> None:
    game.open(LessonsPanel(game))
