"""About, and the licences of what the game is built with."""

from functools import partial

from game import __version__
from game.art import palette
from game.art.lettering import BODY, NOTE
from game.i18n import N_
from game.licences import licences
from game.panel.scene import Panel
from game.scene import Game
from game.ui.boxes import GAP, columns
from game.ui.control import Control
from game.ui.page import Page


class AboutPanel(Panel):
    """The version, the promise and the credits."""

    title = N_("About")
    wide_size, tall_size = (640, 620), (400, 800)

    def subtitle(self) -> str:
        return self.tr("Blackjack, version {version}", version=__version__)

    def fill(self, page: Page) -> None:
        promise = self.tr(
            "The chips are only for fun. There is nothing to buy or win, there are no adverts, "
            "and nothing about you or your play is sent anywhere."
        )
        credits = self.tr(
            "Code, art and sound by the Blackjack developers. Made with Python, pygame-ce, SDL and pygame_gui. "
            "Set in Barlow by Jeremy Tribby and DM Serif Display by Colophon Foundry. "
            "The strategy charts and the checks of the odds rest on Eric Farmer’s blackjack analyser, "
            "and the house edges are the Wizard of Odds’."
        )
        page.row(1)
        page.write(promise, BODY.replace(17, palette.GOLD))
        page.write(credits, BODY.replace(15), gap=2 * GAP)
        page.row(0)

    def fill_footer(self, page: Page) -> None:
        page.button(Control("licences", page.row(page.viewport.target), self._open, self.tr("Licences"), "book"))

    def _open(self) -> None:
        self.game.open(LicencesPanel(self.game))


class LicencesPanel(Panel):
    """A button for each library and font."""

    title = N_("Licences")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._texts = licences()

    def fill(self, page: Page) -> None:
        names = list(self._texts)
        across = 1 if page.viewport.tall else 3
        for first in range(0, len(names), across):
            places = columns(page.row(page.viewport.target), across, GAP)
            for name, place in zip(names[first:], places, strict=False):
                page.mark(place.y)
                page.button(Control(name, place, partial(self._read, name), name))

    def _read(self, name: str) -> None:
        self.game.open(LicencePanel(self.game, name, self._texts[name]))


class LicencePanel(Panel):
    """One licence, in full."""

    title = N_("Licence")
    wide_size = (760, 620)

    def __init__(self, game: Game, name: str, text: str) -> None:
        super().__init__(game)
        self._name = name
        self._paragraphs = [" ".join(part.split()) for part in text.split("\n\n") if part.strip()]

    def subtitle(self) -> str:
        return self._name

    def fill(self, page: Page) -> None:
        for paragraph in self._paragraphs:
            page.mark(page.write(paragraph, NOTE.replace(13, palette.IVORY)).y)
