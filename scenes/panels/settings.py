"""The settings screen, made from the declarations in game/settings.py."""

from pygame import FRect

from engine.rules import FIRST_STACK
from game.art import palette
from game.art.lettering import BODY, HEADING
from game.i18n import N_
from game.settings import OPTIONS, TABLE
from game.ui.boxes import columns, cut_bottom, cut_top
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from game.ui.control import Control
from scenes.panels.dialogs import ConfirmPanel
from scenes.panels.option import draw_option
from scenes.panels.panel import Panel

AFRESH = "afresh"
HEADING_HEIGHT, NOTE_HEIGHT, GAP = 28, 38, 7


class SettingsPanel(Panel):
    title = N_("Settings")

    def pages(self, canvas: Canvas, area: FRect) -> int:
        return -(-len(self._columns(canvas, area)) // (1 if canvas.viewport.tall else 3))

    def body(self, canvas: Canvas, buttons: Buttons, area: FRect) -> None:
        tr, game, across = self.tr, self.game, 1 if canvas.viewport.tall else 3
        shown = self._columns(canvas, area)[self.page * across :]
        note, table = cut_bottom(area, NOTE_HEIGHT, 0), game.session.table
        if table.rules != game.settings.rules:
            text = tr("The new rules apply from the next round, with a fresh shoe.")
            canvas.paragraph(text, BODY.but(colour=palette.GOLD), note, centred=True, middle=True)
        for (group, names), column in zip(shown, columns(area, across, 18), strict=False):
            canvas.text(tr(group), HEADING, cut_top(column, HEADING_HEIGHT - 4, 4), "left")
            for name in names:
                rect = cut_top(column, canvas.viewport.target, GAP)
                if name == AFRESH:
                    buttons.button(Control(name, rect, self._ask_afresh, tr("Start afresh"), "again"))
                else:
                    draw_option(
                        buttons,
                        name,
                        OPTIONS[name],
                        getattr(game.settings, name),
                        rect,
                        game.preferences.change,
                    )

    def _columns(self, canvas: Canvas, area: FRect) -> list[tuple[str, list[str]]]:
        """A column for each group, and another where one would overflow."""
        room = int((area.h - HEADING_HEIGHT - NOTE_HEIGHT + GAP) // (canvas.viewport.target + GAP))
        groups: dict[str, list[str]] = {}
        for name, option in OPTIONS.items():
            groups.setdefault(option.group, []).append(name)
        groups[TABLE].append(AFRESH)
        return [(group, names[at : at + room]) for group, names in groups.items() for at in range(0, len(names), room)]

    def _ask_afresh(self) -> None:
        question = self.tr(
            "You get a new stack of {stack} and a fresh shoe. Your current chips and any round in play are gone. "
            "Your statistics stay.",
            stack=FIRST_STACK,
        )
        self.game.open(ConfirmPanel(self.game, N_("Start afresh"), question, self._start_afresh))

    def _start_afresh(self) -> None:
        self.game.session.start_afresh()
        self.game.close(self.game.scenes[1])
