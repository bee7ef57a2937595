"""The frame that every panel shares: title, close button, tabs and pages.

A new screen is one subclass with a `title` and a `body`. Focus, touch and glyphs come with its controls.
"""

from functools import partial

from pygame import FRect

from game.art import plates
from game.art.lettering import NOTE, STRONG, TITLE
from game.input.intents import Intent
from game.scene import Game, Scene
from game.ui.boxes import box, columns, cut_bottom, cut_right, cut_top
from game.ui.buttons import Buttons
from game.ui.canvas import Align, Canvas
from game.ui.control import Control

ARRIVAL = 0.16  # seconds in which a panel rises over the table


class Panel(Scene):
    title: str  # marked with N_
    tabs: tuple[str, ...] = ()
    wide_size: tuple[float, float] = (1040, 620)  # at most, in points
    tall_size: tuple[float, float] = (480, 800)
    closable = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.tab = self.page = 0
        calm = game.settings.reduced_motion or game.settings.speed == "instant"
        self._arriving = 0.0 if calm or not game.scenes[-1].fills_window else ARRIVAL

    @property
    def moving(self) -> bool:
        return self._arriving > 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._arriving = max(0, self._arriving - seconds)

    def covered(self) -> None:
        self._arriving = 0

    def heading(self) -> str:
        return self.tr(self.title)

    def subtitle(self) -> str:
        return ""

    def pages(self, canvas: Canvas, area: FRect) -> int:
        """How many the body needs in this area."""
        return 1

    def body(self, canvas: Canvas, buttons: Buttons, area: FRect) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.game.close(self)

    def press(self, control: Control) -> None:
        # The second half of a double click would land on whatever has just appeared under it.
        if control.intent is Intent.BACK or not self.guard.blocks():
            super().press(control)

    def unclaimed(self, intents: tuple[Intent, ...]) -> None:
        if Intent.BACK in intents and not self.guard.blocks():
            self.close()
        step = (Intent.NEXT_TAB in intents) - (Intent.PREVIOUS_TAB in intents)
        if step and self.tabs:
            self._show_tab((self.tab + step) % len(self.tabs))

    def draw(self, canvas: Canvas, buttons: Buttons) -> None:
        viewport, side = canvas.viewport, canvas.viewport.target
        margin, (width, height) = (5, self.tall_size) if viewport.tall else (12, self.wide_size)
        width, height = min(width, viewport.width - 2 * margin), min(height, viewport.height - 2 * margin)
        away = (self._arriving / ARRIVAL) ** 2
        frame = box(viewport.width / 2, viewport.height / 2 + 14 * away, width, height)
        canvas.alpha = 1 - away
        canvas.veil()
        canvas.alpha = 1
        canvas.panel(frame)
        area = frame.inflate(-28, -24) if viewport.tall else frame.inflate(-48, -30)
        header = cut_top(area, side, 0)
        canvas.image(plates.rule(canvas.studio, canvas.px(area.w)), area.centerx, area.y + 11)
        cut_top(area, 22, 0)
        close = cut_right(header, side) if self.closable else None
        tabs = cut_top(area, side) if self.tabs and viewport.tall else None
        pager = None
        if self.pages(canvas, area) > 1:
            pager = cut_bottom(area, side) if viewport.tall else cut_right(header, 2 * side + 56)
        if self.tabs and not viewport.tall:
            tabs = cut_right(header, 124 * len(self.tabs) + 48)
        self._draw_title(canvas, header)
        pages = self.pages(canvas, area)
        self.page = min(self.page, pages - 1)
        self.body(canvas, buttons, area)
        if pager:
            self._draw_pager(canvas, buttons, pager, pages)
        if tabs:
            self._draw_tabs(buttons, tabs)
        if close:
            buttons.button(Control("close", close, self.close, icon="clear", intent=Intent.BACK))

    def _draw_title(self, canvas: Canvas, header: FRect) -> None:
        subtitle = self.subtitle()
        align: Align = "left" if self.closable else "centre"
        title = TITLE.but(26) if canvas.viewport.tall else TITLE
        canvas.text(self.heading(), title, FRect(header.topleft, (header.w, header.h - 17 * bool(subtitle))), align)
        canvas.text(subtitle, NOTE.but(13), FRect(header.x, header.bottom - 16, header.w, 16), "left")

    def _draw_tabs(self, buttons: Buttons, area: FRect) -> None:
        tall = buttons.canvas.viewport.tall
        places = columns(area if tall else area.inflate(-60, 0), len(self.tabs), 6)
        for index, (label, place) in enumerate(zip(self.tabs, places, strict=True)):
            turn = partial(self._show_tab, index)
            buttons.button(Control(f"tab {index}", place, turn, self.tr(label), lit=index == self.tab))
        for intent, x in ((Intent.PREVIOUS_TAB, area.x + 13), (Intent.NEXT_TAB, area.right - 13)):
            buttons.glyph(intent, x, area.y if tall else area.centery)

    def _draw_pager(self, canvas: Canvas, buttons: Buttons, area: FRect, pages: int) -> None:
        width = min(area.w * 0.3, 110) if canvas.viewport.tall else area.h
        for name, step, x, intent in (
            ("right", 1, area.right - width, Intent.NEXT_TAB),
            ("left", -1, area.x, Intent.PREVIOUS_TAB),
        ):
            turn = partial(setattr, self, "page", (self.page + step) % pages)
            place = FRect(x, area.y, width, area.h)
            buttons.button(Control(f"page {name}", place, turn, icon=name, intent=None if self.tabs else intent))
        canvas.text(f"{self.page + 1} / {pages}", STRONG, area.inflate(-2 * width - 6, -30))

    def _show_tab(self, index: int) -> None:
        self.tab, self.page = index, 0
