"""How a lesson's drill went."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from engine.school.course import DrillResult
from game.art import palette
from game.art.lettering import BODY, TITLE
from game.art.plates import Plate
from game.input.intents import Intent
from game.panel.scene import Panel
from game.scene import Game
from game.ui.boxes import box, columns
from game.ui.control import Control
from game.ui.page import Page
from game.ui.shapes import draw_icon
from scenes.play.picture import add_print
from scenes.play.remarks import add_marked_line

SCORE = TITLE.replace(38)
MARKS_ACROSS = 9
# In points.
SCORE_HEIGHT, LOW_SCORE_HEIGHT = 46, 34
MARK, MARK_GAP, MARK_ICON = 27, 5, 14


class Marked(NamedTuple):
    """One answer of a drill."""

    right: bool
    note: str  # what to learn from it, if it was not


def result_of(marks: Sequence[Marked]) -> DrillResult:
    return DrillResult(sum(mark.right for mark in marks), len(marks))


def add_two_buttons(page: Page, other: Control, lit: Control) -> None:
    """Enter takes the lit one, if it has the focus."""
    lit.lit = True
    lit.intent = Intent.CONFIRM
    page.button_row([other, lit])


class LessonResultPanel(Panel):
    """The score, what was missed, and the ways on."""

    wide_size, tall_size = (680, 620), (420, 800)

    def __init__(
        self,
        game: Game,
        title: str,
        marks: Sequence[Marked],
        again: Callable[[], None],
        onward: Control,
        remark: str = "",
    ) -> None:
        """The title is marked with N_."""
        super().__init__(game)
        self.title = title
        self._marks = marks
        self._result = result_of(marks)
        self._again = again
        self._remark = remark
        self._onward = onward
        self.focus = onward.name if self._result.passed else "again"

    def fill(self, page: Page) -> None:
        tr = self.tr
        right, asked = self._result
        score = tr("{right} of {asked}", right=right, asked=asked)
        row = page.row(LOW_SCORE_HEIGHT if page.viewport.low else SCORE_HEIGHT)
        add_print(page, score, SCORE, row)
        page.describe(score, row)
        per_row = ceil(asked / ceil(asked / MARKS_ACROSS))
        for first in range(0, asked, per_row):
            in_row = self._marks[first : first + per_row]
            area = box(*page.row(MARK, MARK_GAP).center, len(in_row) * (MARK + MARK_GAP) - MARK_GAP, MARK)
            for mark, place in zip(in_row, columns(area, len(in_row), MARK_GAP), strict=True):
                self._add_mark(page, mark.right, place)
        page.write(f"{self._remark} {self._verdict()}".strip(), BODY.replace(17), "centre", gap=12)
        for note in dict.fromkeys(mark.note for mark in self._marks if not mark.right):
            add_marked_line(page, note, right=False)

    def _add_mark(self, page: Page, right: bool, place: FRect) -> None:
        page.plate(place, Plate(palette.HIT if right else palette.STAND, inlay=False))
        name = "check" if right else "cross"
        x, y = place.center
        page.illustration(place, partial(draw_icon, name=name, x=x, y=y, size=MARK_ICON, colour=palette.IVORY))

    def _verdict(self) -> str:
        if self._result.right == self._result.asked:
            return self.tr("Every answer was right.")
        if self._result.passed:
            return self.tr("You have the idea. This is what you missed:")
        return self.tr("This one is worth another try. Here is what you missed:")

    def fill_footer(self, page: Page) -> None:
        again = Control("again", FRect(), self._try_again, self.tr("Try again"))
        if self._result.passed:
            add_two_buttons(page, again, self._onward)
        else:
            add_two_buttons(page, self._onward, again)

    def _try_again(self) -> None:
        self.close()
        self._again()
