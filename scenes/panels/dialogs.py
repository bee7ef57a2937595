"""A notice to acknowledge, and a question to confirm."""

from collections.abc import Callable

from pygame import FRect

from game.art import palette
from game.art.lettering import BODY
from game.i18n import N_
from game.scene import Game
from game.storage.folder import Notice
from game.ui.boxes import columns, cut_bottom
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from game.ui.control import Control
from scenes.panels.panel import Panel


class NoticePanel(Panel):
    title = N_("Please note")
    wide_size, tall_size = (600, 330), (400, 400)
    closable = False

    def __init__(self, game: Game, notice: Notice) -> None:
        super().__init__(game)
        self.notice = notice

    def body(self, canvas: Canvas, buttons: Buttons, area: FRect) -> None:
        row = cut_bottom(area, canvas.viewport.target)
        buttons.button(Control("ok", row.inflate(200 - row.w, 0), self.close, self.tr("OK"), lit=True))
        canvas.paragraph(self.notice(self.tr), BODY.but(16), area, centred=True, middle=True)


class ConfirmPanel(Panel):
    wide_size, tall_size = (560, 290), (400, 330)
    closable = False

    def __init__(self, game: Game, title: str, question: str, action: Callable[[], None]) -> None:
        """The title also names the button that goes ahead."""
        super().__init__(game)
        self.title, self._question, self._action = title, question, action

    def body(self, canvas: Canvas, buttons: Buttons, area: FRect) -> None:
        cancel, confirm = columns(cut_bottom(area, canvas.viewport.target), 2, 12)
        buttons.button(Control("cancel", cancel, self.close, self.tr("Cancel")))
        buttons.button(Control("confirm", confirm, self._confirm, self.heading(), fill=palette.STAND))
        canvas.paragraph(self._question, BODY.but(16), area, centred=True, middle=True)

    def _confirm(self) -> None:
        self.close()
        self._action()
