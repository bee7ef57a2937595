"""How to put the game on the home screen."""

from game.art import palette
from game.art.lettering import BODY
from game.i18n import N_
from game.panel.scene import Panel
from game.platform import Installing
from game.scene import Game
from game.ui.boxes import GAP
from game.ui.control import Control
from game.ui.page import Page
from scenes.menus.importing import TransferNotice
from scenes.menus.transfer import export_save

TEXT = BODY.replace(17)
HOW = {
    Installing.BY_MENU: N_("Open your browser’s menu, and choose “Install” or “Add to Home screen”."),
    Installing.BY_SHARING: N_("Tap your browser’s Share button, and then “Add to Home Screen”."),
}


class InstallPanel(Panel):
    """The browser's own button if it has one, and otherwise where to look."""

    title = N_("Install")
    wide_size, tall_size = (640, 620), (400, 800)

    def __init__(self, game: Game, installing: Installing) -> None:
        super().__init__(game)
        self._installing = installing

    def fill(self, page: Page) -> None:
        tr = self.tr
        page.row(1)
        page.write(tr("On your home screen, Blackjack starts like any app, also with no network."), TEXT)
        if self._installing in HOW:
            page.write(tr(HOW[self._installing]), TEXT, gap=2 * GAP)
        if self._installing is Installing.BY_SHARING:
            apart = tr(
                "On an iPhone or iPad the app has storage of its own, so it starts with a new stack. "
                "To take your game along, export it here and import it in the app’s settings."
            )
            page.write(apart, TEXT.replace(colour=palette.GOLD), gap=2 * GAP)
        page.row(0)

    def fill_footer(self, page: Page) -> None:
        if self._installing is Installing.BY_BUTTON:
            page.button(Control("install", page.row(page.viewport.target), self._install, self.tr("Install"), lit=True))
        elif self._installing is Installing.BY_SHARING:
            page.button(Control("export", page.row(page.viewport.target), self._export, self.tr("Export"), "export"))

    def _install(self) -> None:
        if installer := self.game.platform.installer:
            installer.install()
        self.close()

    def _export(self) -> None:
        self.game.open(TransferNotice(self.game, export_save(self.game)))
