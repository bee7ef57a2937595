"""Puts plates and icons on a canvas."""

from pygame import FRect

from game.art import plates
from game.art.plates import Plate
from game.render.canvas import Canvas

SHADOW_DROP = 2  # points
SHADE_STRIP = 64  # pixels: a shade as large as the window would take as much memory as the table


def draw_plate(canvas: Canvas, rect: FRect, style: Plate, shadow: bool = False) -> None:
    if shadow:
        draw_halo(canvas, rect, style, glowing=False)
    canvas.image(plates.plate(canvas.scale, canvas.px_size(rect), style), *rect.center)


def draw_halo(canvas: Canvas, rect: FRect, style: Plate, glowing: bool) -> None:
    """The glow or the shadow around a plate."""
    image = plates.halo(canvas.scale, canvas.px_size(rect), style, glowing)
    drop = 0 if glowing else SHADOW_DROP
    canvas.image(image, rect.centerx, rect.centery + drop)


def draw_bar(canvas: Canvas, rect: FRect, colour: str) -> None:
    draw_plate(canvas, rect, plates.flat(colour, 0))


def draw_icon(canvas: Canvas, name: str, x: float, y: float, size: float, colour: str) -> None:
    canvas.image(plates.icon(name, canvas.px(size), colour), x, y)


def draw_large_plate(canvas: Canvas, rect: FRect) -> None:
    """A panel's background, put together from pieces."""
    pieces = (plates.LEFT_END, plates.MIDDLE, plates.RIGHT_END)
    left, middle, right = (plates.panel_piece(canvas.scale, canvas.px(rect.h), piece) for piece in pieces)
    top = canvas.px(rect.y)
    start = canvas.px(rect.x) + left.width
    end = canvas.px(rect.right) - right.width
    canvas.blit(left, start - left.width, top)
    canvas.blit(right, end, top)
    last = end - middle.width
    for x in (*range(start, last, middle.width), last):
        canvas.blit(middle, x, top)


def darken(canvas: Canvas) -> None:
    """Shade all that is drawn so far. Its words no longer count as shown."""
    width, height = canvas.viewport.pixels
    strip = plates.shade((width, SHADE_STRIP))
    for y in range(0, height, SHADE_STRIP):
        canvas.blit(strip, 0, y)
    canvas.written.clear()
