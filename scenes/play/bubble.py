"""The speech bubble above the buttons: hints, the coach, and why a button is dimmed."""

from typing import NamedTuple

from pygame import FRect

from game.art import palette, plates
from game.art.lettering import STRONG
from game.render.canvas import Canvas
from game.render.viewport import Viewport
from game.ui.boxes import Position
from game.ui.shapes import draw_plate
from game.ui.text import TextBlock, draw_block, measure, set_line, set_paragraph

STYLE = STRONG.replace(14, palette.DARK)
SIDE_PADDING, TOP_PADDING = 11, 5
TIGHT_PADDING = (6, 3)  # for a text that fits no other way
USUAL_WIDTH = 620
LEAST_USUAL_SIZE = 12  # a text that would have to be smaller takes more than the usual width
EVEN_SLACK = 40  # about a word
TIP_REACH = 14  # how far below a control may be, and how near a corner


class Bubble(NamedTuple):
    """A message and its place."""

    rect: FRect
    text: TextBlock
    tip: Position | None


def lay_out_bubble(viewport: Viewport, text: str, room: FRect, about: FRect | None) -> Bubble:
    """It sits at the bottom of its room, and points at the control that it is about if that is right below."""
    bubble = _padded_bubble(viewport, text, room, about, SIDE_PADDING, TOP_PADDING)
    return bubble if bubble.text.fits else _padded_bubble(viewport, text, room, about, *TIGHT_PADDING)


def _padded_bubble(viewport: Viewport, text: str, room: FRect, about: FRect | None, side: float, top: float) -> Bubble:
    inner = room.inflate(-2 * side, -2 * top)
    width = measure(viewport, text, STYLE)
    one_line = width <= min(inner.w, USUAL_WIDTH)
    if one_line:
        inner.size = (width, STYLE.size * viewport.text_scale + 4)
    else:
        block = set_paragraph(viewport, text, STYLE, FRect(0, 0, min(inner.w, USUAL_WIDTH), inner.h))
        if not block.fits or block.size < viewport.px(LEAST_USUAL_SIZE):
            block = set_paragraph(viewport, text, STYLE, inner)
        if viewport.low:
            block = _evened(viewport, block, inner.h)
        inner.size = (block.rect.w, min(inner.h, block.rect.h))
    rect = inner.inflate(2 * side, 2 * top)
    below = about if about and about.y > room.y else room
    rect.midbottom = (below.centerx, room.bottom)
    rect.x = min(max(rect.x, room.x), room.right - rect.w)
    inner.center = rect.center
    if one_line:
        block = set_line(viewport, text, STYLE, inner)
    else:
        block = set_paragraph(viewport, text, STYLE, inner, "centre", middle=True)
    return Bubble(rect, block, _tip(rect, about) if about else None)


def _evened(viewport: Viewport, block: TextBlock, height: float) -> TextBlock:
    """Narrower, so that a long line is not followed by a single word."""
    width = sum(line.rect.w for line in block.lines) / len(block.lines) + EVEN_SLACK
    even = set_paragraph(viewport, block.text, STYLE, FRect(0, 0, min(width, block.rect.w), height))
    return even if even.size == block.size and len(even.lines) == len(block.lines) else block


def _tip(bubble: FRect, about: FRect) -> Position | None:
    close_below = 0 <= about.y - bubble.bottom < TIP_REACH
    clear_of_corners = bubble.left + TIP_REACH < about.centerx < bubble.right - TIP_REACH
    return (about.centerx, bubble.bottom + 2.8) if close_below and clear_of_corners else None


def draw_bubble(canvas: Canvas, bubble: Bubble) -> None:
    draw_plate(canvas, bubble.rect, plates.BUBBLE, shadow=True)
    if bubble.tip:
        canvas.image(plates.bubble_tip(canvas.scale), *bubble.tip)
    draw_block(canvas, bubble.text)
