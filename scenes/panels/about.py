"""About, and the licences of what the game is built with."""

import textwrap
from functools import partial

from pygame import FRect

from game import __version__
from game.art import palette
from game.art.lettering import BODY, NOTE
from game.i18n import N_
from game.licences import licences
from game.scene import Game
from game.ui.boxes import cut_bottom, cut_top, grid
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from game.ui.control import Control
from scenes.panels.panel import Panel


class AboutPanel(Panel):
    title = N_("About")
    wide_size, tall_size = (640, 430), (400, 580)

    def subtitle(self) -> str:
        return self.tr("Blackjack, version {version}", version=__version__)

    def body(self, canvas: Canvas, buttons: Buttons, area: FRect) -> None:
        tr, game = self.tr, self.game
        row = cut_bottom(area, canvas.viewport.target)
        buttons.button(Control("licences", row, lambda: game.open(LicencesPanel(game)), tr("Licences"), "book"))
        promise = tr(
            "The chips are only for fun. There is nothing to buy or win, there are no adverts, "
            "and the game never uses the network."
        )
        credits = tr(
            "Code, art and sound by the Blackjack developers. Made with Python, pygame-ce, SDL and pygame_gui. "
            "Set in Barlow by Jeremy Tribby and DM Serif Display by Colophon Foundry. "
            "The strategy charts and the checks of the odds rest on Eric Farmer’s blackjack analyser, "
            "and the house edges are the Wizard of Odds’."
        )
        canvas.paragraph(promise, BODY.but(17, palette.GOLD), cut_top(area, area.h * 0.36), middle=True)
        canvas.paragraph(credits, BODY.but(15), area)


class LicencesPanel(Panel):
    title = N_("Licences")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._texts = licences()

    def _shape(self, canvas: Canvas, area: FRect) -> tuple[int, int]:
        return 1 if canvas.viewport.tall else 3, int((area.h + 8) // (canvas.viewport.target + 8))

    def pages(self, canvas: Canvas, area: FRect) -> int:
        across, down = self._shape(canvas, area)
        return -(-len(self._texts) // (across * down))

    def body(self, canvas: Canvas, buttons: Buttons, area: FRect) -> None:
        places = grid(area, *self._shape(canvas, area))
        for name, place in zip(list(self._texts)[self.page * len(places) :], places, strict=False):
            buttons.button(Control(name, place, partial(self._read, name), name))

    def _read(self, name: str) -> None:
        self.game.open(LicencePanel(self.game, name, self._texts[name]))


class LicencePanel(Panel):
    title = N_("Licence")

    def __init__(self, game: Game, name: str, text: str) -> None:
        super().__init__(game)
        self._name = name
        self._paragraphs = [" ".join(part.split()) for part in text.split("\n\n") if part.strip()]
        self._wrapped: dict[int, list[str]] = {}

    def subtitle(self) -> str:
        return self._name

    def _lines(self, canvas: Canvas, area: FRect) -> tuple[list[str], int]:
        """All the lines, and how many make a page."""
        size = NOTE.size * canvas.text_scale
        letters = int(area.w / (size * 0.56))  # room enough for a line of capitals
        if letters not in self._wrapped:
            self._wrapped[letters] = [line for part in self._paragraphs for line in (*textwrap.wrap(part, letters), "")]
        return self._wrapped[letters], int(area.h // (size * 1.35))

    def pages(self, canvas: Canvas, area: FRect) -> int:
        lines, page = self._lines(canvas, area)
        return max(1, -(-len(lines) // page))

    def body(self, canvas: Canvas, buttons: Buttons, area: FRect) -> None:
        lines, page = self._lines(canvas, area)
        for line, place in zip(lines[self.page * page :], grid(area, 1, page, 0), strict=False):
            canvas.text(line, NOTE.but(colour=palette.IVORY), place, "left")
