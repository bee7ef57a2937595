"""Which of a sprite's pixels need no painting: its own clear margin, and what an opaque sprite hides."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from game.platform.picture import Picture, Sprite

LARGE = 15_000  # pixels: fewer are painted in vain sooner than they are cut out
OPAQUE = 255
CORNERS = 1 / 8  # of the shorter side: more than a card's or a plate's corners take


class Coverage(NamedTuple):
    """Where an image or a sprite has any colour, and a part in which it is opaque."""

    drawn: Rect
    solid: Rect | None = None


def _measure(image: Surface) -> Coverage:
    drawn = image.get_bounding_rect()
    if image.get_at(image.get_rect().center).a < OPAQUE:
        return Coverage(drawn)
    solid = image.get_bounding_rect(OPAQUE)
    solid.inflate_ip(-2, -2 * CORNERS * min(solid.size))
    # The average is rounded down, so one pixel that is not opaque shows in it.
    is_solid = solid.w * solid.h > LARGE and pygame.transform.average_color(image, solid)[3] == OPAQUE
    return Coverage(drawn, solid if is_solid else None)


class Coverages:
    """Measuring takes longer than painting, so only images that are drawn ahead are measured."""

    def __init__(self) -> None:
        self._measured: WeakKeyDictionary[Surface, Coverage] = WeakKeyDictionary()

    def measure(self, picture: Picture) -> None:
        for image, *_ in picture:
            has_alpha = image.get_masks()[3]
            if has_alpha and image.width * image.height > LARGE and image not in self._measured:
                self._measured[image] = _measure(image)

    def of(self, sprite: Sprite) -> Coverage:
        """In the window's pixels."""
        rect = sprite.rect
        measured = None if sprite.warp or rect.w * rect.h <= LARGE else self._measured.get(sprite.image)
        if measured is None:
            return Coverage(rect)
        drawn = measured.drawn.move(sprite.x, sprite.y).clip(rect)
        if measured.solid and sprite.alpha == OPAQUE:
            return Coverage(drawn, measured.solid.move(sprite.x, sprite.y).clip(rect))
        return Coverage(drawn)
