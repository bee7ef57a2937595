"""Multiple-choice questions, each followed by its explanation."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.art import palette, plates
from game.art.lettering import BODY, NOTE, STRONG
from game.input.intents import Intent
from game.panel.scene import Panel
from game.scene import Game
from game.ui.boxes import GAP, box, columns, cut_right, cut_top, rows
from game.ui.buttons import same_label_size
from game.ui.control import Control
from game.ui.page import Page
from game.ui.text import measure
from scenes.play.picture import lay_picture, text_width
from scenes.school.lessons.plan import QuizQuestion

QUESTION = STRONG.replace(18)
DETAIL = BODY.replace(15)
EXPLANATION = BODY.replace(15)
CHOICE = STRONG.replace(16)
PICTURE_SHARE = 0.36  # of the width
# In points.
AROUND_CHOICE = 24
UNDER_QUESTION = 14
NEXT_WIDTH = 150
WELL_PADDING = (12, 7)


class QuizPanel(Panel):
    """Asks each question in turn. After the last it closes, and hands the choices made to `finished`."""

    wide_size = (760, 620)
    closes_from_outside = False  # a stray tap would lose the answers so far

    def __init__(
        self, game: Game, title: str, questions: Sequence[QuizQuestion], finished: Callable[[list[int]], None]
    ) -> None:
        """The title is marked with N_."""
        super().__init__(game)
        self.title = title
        self._questions = questions
        self._finished = finished
        self._place_in_quiz = 0
        self._choices: list[int] = []

    @property
    def question(self) -> QuizQuestion:
        return self._questions[self._place_in_quiz]

    @property
    def _chosen(self) -> int | None:
        return self._choices[-1] if len(self._choices) > self._place_in_quiz else None

    def subtitle(self) -> str:
        return self.tr("Question {number} of {count}", number=self._place_in_quiz + 1, count=len(self._questions))

    def fill(self, page: Page) -> None:
        question = self.question
        width = text_width(page, question.picture, PICTURE_SHARE)
        first, *details = question.text.split("\n")
        texts = [(first, QUESTION), *((detail, DETAIL) for detail in details)]
        heights = [page.height_of(text, style, width) for text, style in texts]
        count = len(question.choices)
        widest = max(measure(page.viewport, choice, CHOICE) for choice in question.choices) + AROUND_CHOICE
        side_by_side = not page.viewport.tall or count * (widest + GAP) <= width
        choices_height = page.viewport.target if side_by_side else count * (page.viewport.target + GAP) - GAP
        height = sum(heights) + GAP * len(details) + UNDER_QUESTION + choices_height
        area = lay_picture(page, self.tr, self.game.theme, question.picture, PICTURE_SHARE, height)
        buttons = FRect(area.x, area.bottom - choices_height, area.w, choices_height)
        cut_top(area, (area.h - height) / 2, 0)
        for (text, style), text_height in zip(texts, heights, strict=True):
            page.paragraph(text, style, cut_top(area, text_height), "centre")
        places = columns(buttons, count, GAP) if side_by_side else rows(buttons, count, GAP)
        controls = [self._choice(index, place) for index, place in enumerate(places)]
        same_label_size(page.viewport, controls)
        for control in controls:
            page.button(control)

    def _choice(self, index: int, place: FRect) -> Control:
        control = Control(f"choice {index}", place, partial(self._choose, index), self.question.choices[index])
        if self._chosen is None:
            return control
        control.chosen = index == self._chosen
        if index == self.question.right:
            control.fill = palette.HIT
            control.icon = "check"
        elif index == self._chosen:
            control.fill = palette.STAND
            control.icon = "cross"
        return control

    def fill_footer(self, page: Page) -> None:
        tr = self.tr
        target = page.viewport.target
        side, top = WELL_PADDING
        width = page.width if page.viewport.tall else page.width - NEXT_WIDTH - GAP
        # The room is kept from the start, so that nothing moves under the player's finger.
        height = max(page.height_of(self._feedback(right), EXPLANATION, width - 2 * side) for right in (True, False))
        well = page.row(max(target, height + 2 * top))
        place = page.row(target) if page.viewport.tall else box(*cut_right(well, NEXT_WIDTH).center, NEXT_WIDTH, target)
        page.plate(well, plates.WELL)
        room = well.inflate(-2 * side, -2 * top)
        onward = Control("next", place, self._go_on, tr("Next"), intent=Intent.CONFIRM, lit=True, guarded=True)
        if self._chosen is None:
            onward.refusal = tr("Choose an answer.")
            onward.lit = False
            page.paragraph(onward.refusal, NOTE.replace(EXPLANATION.size), room, "centre", middle=True)
        else:
            page.paragraph(self._feedback(self._chosen == self.question.right), EXPLANATION, room, middle=True)
        page.button(onward)

    def _feedback(self, right: bool) -> str:
        verdict = self.tr("Right!") if right else self.tr("Not quite.")
        return f"{verdict} {self.question.explanation}"

    def _choose(self, index: int) -> None:
        if self._chosen is None:
            self._choices.append(index)
            self.game.sounds.play("push" if index == self.question.right else "lose")
        self.focus = "next"

    def _go_on(self) -> None:
        if len(self._choices) == len(self._questions):
            self.close()
            self._finished(self._choices)
        else:
            self._place_in_quiz += 1
            self.focus = None
            self.jump_to(0)
