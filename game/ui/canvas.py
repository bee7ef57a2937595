"""What a scene draws on. It takes points, and collects sprites and controls for one picture."""

from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Surface

from game.art import plates
from game.art.fonts import Face
from game.art.lettering import Type, lettering, quick_lines, width_of
from game.art.plates import Plate
from game.art.studio import Studio, recent
from game.stage import Sprite
from game.ui.boxes import box
from game.ui.control import Control
from game.window import Viewport

Align = Literal["left", "centre", "right"]
SMALLEST_TYPE = 10  # points: 13 px at 1280x800


class Written(NamedTuple):
    """A record of text, so that tests can check the layout as geometry."""

    text: str
    rect: FRect
    size: float  # points
    fits: bool
    colour: str
    above: Sprite | None  # what was drawn last before it


@recent
def _text_box(studio: Studio, text: str, width: int, face: Face, size: int, colour: str, centred: bool) -> Surface:
    return studio.widgets.text_box(text, width, face, size, colour, centred)


class _Part(NamedTuple):
    drawn_from: tuple[object, ...]
    sprites: list[Sprite]
    written: list[Written]


class Canvas:
    def __init__(self, studio: Studio, viewport: Viewport, text_scale: float, last: "Canvas | None" = None) -> None:
        """`last` is the picture before, if it had the same size and text size."""
        self._parts: dict[Hashable, _Part] = {}
        self._last_parts = last._parts if last else {}
        self._lasting: set[Hashable] = last._lasting if last else set()
        self._parts.update((name, self._last_parts[name]) for name in self._lasting)
        self.studio, self.viewport, self.text_scale = studio, viewport, text_scale
        self.scale = viewport.scale
        self.alpha = 1.0  # applies to whatever is drawn next
        self.sprites: list[Sprite] = []
        self.controls: list[Control] = []
        self.written: list[Written] = []

    def part(self, name: Hashable, draw: Callable[[], object], *drawn_from: object, lasting: bool = False) -> None:
        """Call `draw`, unless the last picture had this part from the same things: most of a frame is still.

        A `lasting` part is remembered through pictures that do not have it.
        """
        part = self._last_parts.get(name)
        if part and part.drawn_from == drawn_from:
            self.sprites += part.sprites
            self.written += part.written
        else:
            sprites, written = len(self.sprites), len(self.written)
            draw()
            part = _Part(drawn_from, self.sprites[sprites:], self.written[written:])
        self._parts[name] = part
        if lasting:
            self._lasting.add(name)

    def px(self, points: float) -> int:
        return max(1, round(points * self.scale))

    def size(self, rect: FRect) -> tuple[int, int]:
        return self.px(rect.w), self.px(rect.h)

    def image(self, image: Surface, x: float, y: float, blend: int = 0) -> None:
        """Centred on (x, y)."""
        left, top = round(x * self.scale - image.width / 2), round(y * self.scale - image.height / 2)
        self.sprites.append(Sprite(image, left, top, round(255 * self.alpha), blend))

    def icon(self, name: str, x: float, y: float, size: float, colour: str) -> None:
        self.image(plates.icon(self.studio, name, self.px(size), colour), x, y)

    def plate(self, rect: FRect, style: Plate, shadow: bool = False, glow: bool = False) -> None:
        if shadow or glow:
            self.aura(rect, style, glow)
        self.image(plates.plate(self.studio, self.size(rect), style), *rect.center)

    def aura(self, rect: FRect, style: Plate, glow: bool) -> None:
        image = plates.aura(self.studio, self.size(rect), style, glow)
        self.image(image, rect.centerx, rect.centery + (0 if glow else 2))

    def panel(self, rect: FRect) -> None:
        """A large plate, put together from pieces."""
        left, middle, right = (plates.panel_piece(self.studio, self.px(rect.h), piece) for piece in range(3))
        start, end, top = self.px(rect.x) + left.width, self.px(rect.right) - right.width, self.px(rect.y)
        places = [*range(start, end - middle.width, middle.width), end - middle.width]
        self.sprites += [Sprite(left, start - left.width, top), Sprite(right, end, top)]
        self.sprites += [Sprite(middle, x, top) for x in places]

    def veil(self) -> None:
        """Darken all that is drawn so far. Its words and controls no longer count."""
        width, height = self.viewport.pixels
        strip = plates.veil(self.studio, (width, 64))
        self.sprites += [Sprite(strip, 0, y, round(255 * self.alpha)) for y in range(0, height, 64)]
        self.controls, self.written = [], []

    def measure(self, text: str, style: Type) -> float:
        """The width of a line at the player's text size."""
        text, size = text.upper() if style.tracking else text, self.px(style.size * self.text_scale)
        return (width_of(self.studio, text, style.face, size, style.tracking) + 2) / self.scale

    def fit(self, text: str, style: Type, room: FRect) -> tuple[int, float]:
        """The size in pixels and the width in points of a line: the player's text size, or what has room."""
        least = self.px(min(style.size, SMALLEST_TYPE))
        size = max(least, self.px(min(style.size * self.text_scale, room.h)))
        while True:
            width = width_of(self.studio, text, style.face, size, style.tracking) / self.scale
            if width <= room.w or size == least:
                return size, width
            size = max(least, min(size - 1, int(size * room.w / width) + 1))

    def record(self, text: str, rect: FRect, size: int, room: FRect, colour: str) -> None:
        fits = rect.w <= room.w + 1 and rect.h <= room.h + 1
        self.written.append(
            Written(text, rect, size / self.scale, fits, colour, self.sprites[-1] if self.sprites else None)
        )

    def text(self, text: str, style: Type, room: FRect, align: Align = "centre") -> FRect:
        """One line, in the middle of the room's height."""
        text = text.upper() if style.tracking else text
        size, width = self.fit(text, style, room)
        x = {"left": room.x + width / 2, "centre": room.centerx, "right": room.right - width / 2}[align]
        rect = box(x, room.centery, width, 0.8 * size / self.scale)
        if text:
            self.record(text, rect, size, room, style.colour)
            self.image(lettering(self.studio, text, style.face, size, style.colour, style.tracking), *rect.center)
        return rect

    def wrap(self, text: str, style: Type, width: float, height: float, centred: bool) -> tuple[Surface, int]:
        """Wrapped text and its size in pixels: the player's text size, or the largest that has room."""
        points = style.size * self.text_scale
        while True:
            size = self.px(points)
            shape = (text, self.px(width), style.face, size, style.colour)
            image = quick_lines(self.studio, *shape) if style.quick else _text_box(self.studio, *shape, centred)
            if image.height <= self.px(height) or points <= SMALLEST_TYPE:
                return image, size
            points = max(SMALLEST_TYPE, points * 0.9)

    def paragraph(self, text: str, style: Type, room: FRect, centred: bool = False, middle: bool = False) -> FRect:
        image, size = self.wrap(text, style, room.w, room.h, centred)
        rect = FRect(room.topleft, (room.w, image.height / self.scale))
        if middle:
            rect.centery = room.centery
        self.record(text, rect, size, room, style.colour)
        self.image(image, *rect.center, pygame.BLEND_PREMULTIPLIED)
        return rect
