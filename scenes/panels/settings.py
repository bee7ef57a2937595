"""The settings screen, made from the declarations in game/settings.py."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from engine.rules import FIRST_STACK
from game.art import palette, plates
from game.art.lettering import BODY, HEADING, NOTE, STRONG
from game.i18n import N_
from game.settings import OPTIONS, TABLE, Option
from game.ui.boxes import columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from game.ui.control import Control
from scenes.panels.dialogs import ConfirmPanel
from scenes.panels.panel import Panel

AFRESH = "afresh"
HEADING_HEIGHT, NOTE_HEIGHT, GAP = 28, 38, 7


def draw_option(
    buttons: Buttons, name: str, option: Option, value: Any, rect: FRect, change: Callable[..., None]
) -> None:
    canvas, tr, inner = buttons.canvas, buttons.tr, rect.copy()
    if option.describe is None:
        buttons.button(Control(name, rect, partial(change, **{name: not value})))
        inner.inflate_ip(-28, -24)
        canvas.image(plates.switch(canvas.studio, canvas.px(40), value), *cut_right(inner, 40).center)
        canvas.text(tr("On") if value else tr("Off"), NOTE.but(13), cut_right(inner, 32), "right")
        canvas.text(tr(option.label), STRONG.but(16), inner, "left")
        return
    canvas.plate(rect, plates.WELL)
    values: Sequence[Any] = option.values
    for icon, step, place in (
        ("left", -1, cut_left(inner, rect.h, 4)),
        ("right", 1, cut_right(inner, rect.h, 4)),
    ):
        index = values.index(value) + step
        # A scale stops at its ends, so that the volume never jumps from silent to full.
        refusal = "" if isinstance(values, range) and not 0 <= index < len(values) else None
        action = partial(change, **{name: values[index % len(values)]})
        buttons.button(Control(f"{name} {icon}", place, action, icon=icon, refusal=refusal))
    inner.inflate_ip(0, -10)
    canvas.text(tr(option.label), NOTE.but(13), cut_top(inner, 19, 0))
    canvas.text(option.describe(tr, value), STRONG.but(17), inner)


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
            "You get a new stack of {stack} and a fresh shoe. Your present chips and any round in play are gone. "
            "Your statistics stay.",
            stack=FIRST_STACK,
        )
        self.game.open(ConfirmPanel(self.game, N_("Start afresh"), question, self._start_afresh))

    def _start_afresh(self) -> None:
        self.game.session.start_afresh()
        self.game.close(self.game.scenes[1])
