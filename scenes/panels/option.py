"""One setting, as a switch or a stepper."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.art import plates
from game.art.lettering import NOTE, STRONG
from game.settings import Option
from game.ui.boxes import cut_left, cut_right, cut_top
from game.ui.buttons import Buttons
from game.ui.control import Control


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
