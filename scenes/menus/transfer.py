"""The screen for taking the save to another device, and for bringing one here."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.art.lettering import NOTE
from game.i18n import N_, Translator
from game.panel.scene import Panel
from game.scene import Game
from game.storage import replaced
from game.storage.imports import NotImportable, printable, read_arrival, read_replaced
from game.storage.save import SavedGame, encoded
from game.storage.writer import Notice
from game.ui.control import Control
from game.ui.page import Page
from scenes.menus.importing import (
    BRING_BACK,
    IMPORT,
    LAST_REPLACED,
    TransferNotice,
    holdings,
    offer_file,
    offer_replaced,
)
from scenes.menus.setting_rows import add_wide_row

MOST_LISTED = 4
LONGEST_NAME = 32  # letters, on one line
ADVICE = NOTE.replace(14)


def export_save(game: Game) -> Notice:
    """The game as it is now, whether or not it could be saved. Returns what to tell the player."""
    name = f"blackjack-{game.platform.today().isoformat()}.json"
    downloaded = N_("Your save has gone to your browser’s downloads as {name}.")
    written = N_("Your save has been exported to {path}")
    return export_file(game, name, encoded(game.session.saved_game), downloaded, written)


def export_file(game: Game, name: str, data: bytes, downloaded: str, written: str) -> Notice:
    """Returns what to tell the player: `downloaded` with its {name}, `written` with its {path}, or that it failed."""
    try:
        path = game.platform.transfer.export(name, data)
    except OSError:
        return lambda tr: tr("{name} could not be written: the storage may be full or write-protected.", name=name)
    if path is None:
        return lambda tr: tr(downloaded, name=name)
    return lambda tr: tr(written, path=printable(path))


class TransferPanel(Panel):
    """Export, the ways to import, and the way back from an import."""

    title = N_("Export and import")
    wide_size = (820, 620)

    def shown(self) -> None:
        """The files are read here, and not with every layout."""
        platform = self.game.platform
        paths = platform.transfer.found()[:MOST_LISTED]
        self._found = {path: _glance(self.tr, partial(read_arrival, path)) for path in paths}
        name = replaced.last_name(platform.folder)
        self._replaced = (name, _glance(self.tr, partial(read_replaced, platform.folder, name))) if name else None

    def fill(self, page: Page) -> None:
        tr = self.tr
        page.heading(tr("To another device"))
        place = add_wide_row(
            page, tr("Your save"), tr("Your chips, statistics and practice in one file, without the settings.")
        )
        page.button(Control("export", place, self._export, tr("Export"), "export"))
        page.heading(tr("From another device"))
        if self.game.platform.transfer.has_picker:
            self._add_picker(page)
        else:
            advice = tr(
                "Drop an exported file on this window, or put it in your Downloads folder to have it listed here."
            )
            page.write(advice, ADVICE)
        for number, (path, glance) in enumerate(self._found.items()):
            self._add_found(page, number, path, glance)
        if self._replaced:
            self._add_replaced(page, *self._replaced)

    def _add_picker(self, page: Page) -> None:
        place = add_wide_row(page, self.tr("An exported file"), self.tr("You are asked before it replaces your game."))
        page.button(Control("import", place, self.game.platform.transfer.pick, self.tr(IMPORT), "import"))

    def _add_found(self, page: Page, number: int, path: Path, glance: str) -> None:
        place = add_wide_row(page, _shortened(printable(path.name)), f"{printable(path.parent.name)}: {glance}")
        page.button(Control(f"found {number}", place, partial(self._offer_file, path), self.tr(IMPORT), "import"))

    def _add_replaced(self, page: Page, name: str, glance: str) -> None:
        page.heading(self.tr("Before the last import"))
        place = add_wide_row(page, self.tr(LAST_REPLACED), glance)
        page.button(Control("bring back", place, partial(self._offer_replaced, name), self.tr(BRING_BACK), "undo"))

    def _export(self) -> None:
        self.game.open(TransferNotice(self.game, export_save(self.game)))

    def _offer_file(self, path: Path) -> None:
        self.game.open(offer_file(self.game, path))

    def _offer_replaced(self, name: str) -> None:
        self.game.open(offer_replaced(self.game, name))


def _glance(tr: Translator, read: Callable[[], SavedGame]) -> str:
    try:
        return holdings(tr, read())
    except NotImportable:
        return tr("cannot be imported")


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"
