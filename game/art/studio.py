"""Holds what has been drawn for the present window size, so that nothing is drawn twice."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec

import pygame

from game.art.fonts import Face
from game.art.widgets import Widgets

P = ParamSpec("P")
OPEN_FONTS = 64  # each holds a file open, and macOS allows a program 256


class Shelf:
    """Images, up to a number of pixels. The one unused for longest makes room."""

    def __init__(self, room: float) -> None:
        self._room = room
        self._images: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable) -> pygame.Surface | None:
        image = self._images.get(key)
        if image is not None:
            self._images.move_to_end(key)
        return image

    def put(self, key: Hashable, image: pygame.Surface) -> None:
        self._images[key] = image
        self._room -= image.width * image.height
        while self._room < 0:
            _, old = self._images.popitem(last=False)
            self._room += old.width * old.height


class Studio:
    def __init__(self, pixels: tuple[int, int], scale: float) -> None:
        self.widgets = Widgets()
        self.drawn = 0  # images, ever
        self.keeping = True  # off while a panel is drawn: only the table has to be ready at any moment
        self.resize(pixels, scale)

    def resize(self, pixels: tuple[int, int], scale: float) -> None:
        self.scale = scale  # pixels to a point
        screenful = max(pixels[0] * pixels[1], 500_000)
        self.shelves = {
            "kept": Shelf(8 * screenful),
            "recent": Shelf(screenful * 0.9),
            "passing": Shelf(screenful * 0.25),
        }
        self.font = lru_cache(OPEN_FONTS)(Face.at)
        self.advance: Callable[[str, Face, int], int] = lru_cache(2048)(
            lambda text, face, size: self.font(face, size).size(text)[0]
        )
        self.widgets.resize(pixels)


Drawing = Callable[Concatenate[Studio, P], pygame.Surface]


def _shelved(shelf: str, draw: Drawing[P]) -> Drawing[P]:
    @wraps(draw)
    def drawn_once(studio: Studio, /, *args: P.args, **named: P.kwargs) -> pygame.Surface:
        key = (draw, args, *named.items())
        home = studio.shelves[shelf if studio.keeping else "recent"]
        image = studio.shelves[shelf].get(key) or home.get(key)
        if image is None:
            image = draw(studio, *args, **named)
            home.put(key, image)
            studio.drawn += 1
        return image

    return drawn_once


def kept(draw: Drawing[P]) -> Drawing[P]:
    """For what is costly and comes in few kinds: cards, buttons, the felt."""
    return _shelved("kept", draw)


def recent(draw: Drawing[P]) -> Drawing[P]:
    """For what comes in endless kinds: words, numbers, piles."""
    return _shelved("recent", draw)


def passing(draw: Drawing[P]) -> Drawing[P]:
    """For the frames of a movement, which would push everything else off its shelf."""
    return _shelved("passing", draw)
