"""The speech bubble above the dock: hints, the coach, and why a button is dimmed."""

from pygame import FRect

from game.art import palette, plates
from game.art.lettering import STRONG
from game.ui.canvas import Canvas

TYPE = STRONG.but(14, palette.DARK)._replace(quick=True)
SIDE, TOP = 11, 5
USUAL_HEIGHT = 50  # of the text; only what does not fit that in the smallest type rises over the felt


def draw_bubble(canvas: Canvas, text: str, room: FRect, about: FRect | None) -> None:
    """It sits at the bottom of its room, and points at the control that it is about if that is right below."""
    inner = room.inflate(-2 * SIDE, -2 * TOP)
    width = canvas.measure(text, TYPE)
    one_line = width <= inner.w
    if one_line:
        size = (width + 2 * SIDE, 14 * canvas.text_scale + 2 * TOP + 4)
    else:
        image, _ = canvas.wrap(text, TYPE, inner.w, min(inner.h, USUAL_HEIGHT), centred=True)
        inner.h = min(inner.h, image.height / canvas.scale)
        size = (room.w, image.height / canvas.scale + 2 * TOP)
    rect = FRect((0, 0), size)
    rect.midbottom = (about.centerx if about and about.y > room.y else room.centerx, room.bottom)
    rect.x = min(max(rect.x, room.x), room.right - rect.w)
    canvas.plate(rect, plates.BUBBLE, shadow=True)
    if about and 0 <= about.y - rect.bottom < 14 and rect.left + 14 < about.centerx < rect.right - 14:
        canvas.image(plates.pointer(canvas.studio), about.centerx, rect.bottom + 2.8)
    inner.center = rect.center
    if one_line:
        canvas.text(text, TYPE, inner)
    else:
        canvas.paragraph(text, TYPE, inner, centred=True, middle=True)
