"""The school's home."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from engine.school.picking import EXAM_LENGTH
from engine.school.studies import Standing
from engine.school.syllabus import prepare
from game.art import palette, plates
from game.art.lettering import BODY, HEADING
from game.i18n import N_
from game.panel.drawing import draw_tile_feedback
from game.panel.scene import Panel
from game.render.canvas import Canvas
from game.scene import Game
from game.ui.boxes import GAP, box, columns, cut_left, cut_top
from game.ui.buttons import Feedback
from game.ui.control import Control
from game.ui.page import Page
from game.ui.shapes import draw_icon, draw_plate
from scenes.play import words
from scenes.school import wording
from scenes.school.asking import studies_of
from scenes.school.counting.home import CountingPanel
from scenes.school.exam import ExamPanel
from scenes.school.lessons import LessonsPanel, lesson_title
from scenes.school.progress import ProgressPanel
from scenes.school.report import REVIEW, start_review
from scenes.school.topics import TopicsPanel

NAME = HEADING.replace(21, palette.IVORY)
STATE = BODY.replace(13.5, palette.MUTED)
TILE = plates.Plate(palette.WELL, inlay=False, line=1)
MEDALLION = plates.Plate(palette.PANEL, cut=13, line=1)
# In points.
TILE_HEIGHT, LOW_TILE_HEIGHT = 88, 68  # at least
SIDE_PADDING, PADDING = 13, 6
MEDALLION_SIZE, ICON_SIZE = 50, 29


class Entrance(NamedTuple):
    """A tile that leads to a part of the school."""

    name: str
    icon: str
    title: str  # marked with N_
    state: str
    enter: Callable[[], None] | None  # without it the tile is dimmed, and its state says why


def _draw_medallion(icon: str, colour: str, place: FRect, canvas: Canvas) -> None:
    draw_plate(canvas, box(*place.center, MEDALLION_SIZE, MEDALLION_SIZE), MEDALLION)
    draw_icon(canvas, icon, *place.center, ICON_SIZE, colour)


class SchoolPanel(Panel):
    """A tile for each part of the school, with where the player stands in it."""

    title = N_("School")
    wide_size, tall_size = (760, 620), (420, 800)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._preparing = prepare(game.settings.rules)
        self._prepared = False

    @property
    def moving(self) -> bool:
        return super().moving or not self._prepared

    @property
    def keeps_player_waiting(self) -> bool:
        return not self._prepared

    def work(self) -> bool:
        for _ in self._preparing:
            return True
        self._prepared = True
        return False

    def subtitle(self) -> str:
        return words.table_name(self.tr, self.game.settings.rules)

    def _entrances(self) -> list[Entrance]:
        return [self._lessons(), self._review(), self._practice(), self._exam(), self._progress(), self._counting()]

    def _opening(self, panel: type[Panel]) -> Callable[[], None]:
        return lambda: self.game.open(panel(self.game))

    def _lessons(self) -> Entrance:
        tr = self.tr
        lesson = self.game.session.player.lessons.next_lesson(self.game.settings.rules)
        state = tr("Next: {lesson}", lesson=lesson_title(tr, lesson)) if lesson else tr("All passed")
        return Entrance("lessons", "book", LessonsPanel.title, state, self._opening(LessonsPanel))

    def _review(self) -> Entrance:
        entrance = Entrance("review", "again", REVIEW, "…", partial(start_review, self.game))
        if not self._prepared:
            return entrance
        studies = studies_of(self.game)
        entrance = entrance._replace(state=wording.review_state(self.tr, studies))
        return entrance if studies.review().length else entrance._replace(enter=None)

    def _practice(self) -> Entrance:
        state = self.tr("Any kind of hand, at your own pace")
        return Entrance("practice", "target", TopicsPanel.title, state, self._opening(TopicsPanel))

    def _exam(self) -> Entrance:
        tr = self.tr
        state = tr("{n} hands without help", n=EXAM_LENGTH)
        if exams := studies_of(self.game).exams:
            state = tr("Last time: {score}", score=wording.score(tr, exams[-1].score))
        return Entrance("exam", "exam", ExamPanel.title, state, self._opening(ExamPanel))

    def _progress(self) -> Entrance:
        state = "…"
        if self._prepared:
            standings = list(studies_of(self.game).standings().values())
            learnt = standings.count(Standing.LEARNT)
            state = self.tr("{learnt} of {plays} plays learnt", learnt=learnt, plays=len(standings))
        return Entrance("progress", "graph", ProgressPanel.title, state, self._opening(ProgressPanel))

    def _counting(self) -> Entrance:
        state = self.tr("For when you know the chart")
        return Entrance("counting", "count", CountingPanel.title, state, self._opening(CountingPanel))

    def fill(self, page: Page) -> None:
        entrances = self._entrances()
        across = 1 if page.viewport.tall else 2
        down = ceil(len(entrances) / across)
        fitting = (page.visible_height + GAP) / down - GAP
        least_height = max(LOW_TILE_HEIGHT, min(TILE_HEIGHT, fitting))
        for first in range(0, len(entrances), across):
            in_row = entrances[first : first + across]
            width = columns(FRect(0, 0, page.width, 0), len(in_row), GAP)[0].w
            text_width = width - 3 * SIDE_PADDING - MEDALLION_SIZE
            state_height = max(page.height_of(entrance.state, STATE, text_width) for entrance in in_row)
            row = page.row(max(least_height, page.line_height(NAME) + state_height + 2 * PADDING))
            for entrance, place in zip(in_row, columns(row, len(in_row), GAP), strict=True):
                self._add_tile(page, entrance, place)

    def _add_tile(self, page: Page, entrance: Entrance, place: FRect) -> None:
        title = self.tr(entrance.title)
        control = Control(entrance.name, place.copy(), entrance.enter or self.close, spoken=title)
        control.refusal = None if entrance.enter else entrance.state
        page.hotspot(control)
        page.plate(place, TILE if control.enabled else plates.WELL)
        place.inflate_ip(-2 * SIDE_PADDING, 0)
        medallion = cut_left(place, MEDALLION_SIZE, SIDE_PADDING)
        icon, colour = (entrance.icon, palette.GOLD) if control.enabled else ("check", palette.GAIN)
        page.illustration(medallion, partial(_draw_medallion, icon, colour, medallion))
        height = page.line_height(NAME) + page.height_of(entrance.state, STATE, place.w)
        text = box(*place.center, place.w, height)
        name_style = NAME if control.enabled else NAME.replace(colour=palette.MUTED)
        page.label(title, name_style, cut_top(text, page.line_height(NAME), 0), "left")
        page.paragraph(entrance.state, STATE, text)

    def draw(self, canvas: Canvas, feedback: Feedback) -> None:
        super().draw(canvas, feedback)
        draw_tile_feedback(canvas, self.layout.body, feedback)
