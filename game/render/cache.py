"""Keeps drawn art, so that a frame only has to copy it: a court card takes as long to draw as a whole frame.

A cached function gets everything that it draws from as arguments. They are the key, so an image cannot go stale.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from cachetools import LRUCache
from pygame import Surface

P = ParamSpec("P")
SMALLEST_SCREEN = 500_000  # pixels: below this, art no longer shrinks with the window


class OutOfTime(Exception):
    """An image is not in its cache, and this frame has no time left to draw it."""


@dataclass
class Deadline:
    """Set by a canvas while it draws something that could wait for a later frame."""

    check: Callable[[], bool] | None = None  # True once it has passed

    def enforce(self) -> None:
        if self.check and self.check():
            raise OutOfTime


deadline = Deadline()


class ArtCache:
    """A decorator that keeps a function's images, up to so many windows' worth of pixels."""

    def __init__(self, screenfuls: float) -> None:
        self._screenfuls = screenfuls
        self._pixels = (0, 0)
        self._images = self._empty()
        # Those asked for since the last was added. The cache knows already that they are wanted, and a dict is quicker.
        self._recent: dict[Hashable, Surface] = {}
        # What is on the screen is found here even if the cache has no room for it all, as with a page of text.
        self._in_use: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()

    def __call__(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        @wraps(draw)
        def cached(*args: P.args, **named: P.kwargs) -> Surface:
            key = (draw, args, *named.items())
            image = self._recent.get(key)
            if image is not None:
                return image
            try:
                image = self._recent[key] = self._images[key]
            except KeyError:
                image = self._in_use.get(key)
            if image is None:
                deadline.enforce()
                image = self._in_use[key] = draw(*args, **named)
                if _area(image) <= self._images.maxsize:
                    self._recent.clear()
                    self._images[key] = image
            return image

        return cached

    def resize(self, pixels: tuple[int, int]) -> None:
        """Art for another window size is of no more use."""
        if pixels != self._pixels:
            self._pixels = pixels
            self._images = self._empty()
            self._recent.clear()

    def _empty(self) -> LRUCache[Hashable, Surface]:
        width, height = self._pixels
        return LRUCache(self._screenfuls * max(width * height, SMALLEST_SCREEN), getsizeof=_area)


def _area(image: Surface) -> int:
    return image.width * image.height


# Several caches, so that what comes in endless kinds cannot push out what is costly.
cache_long = ArtCache(8)  # costly, and of few kinds: cards, buttons, the felt
cache_short = ArtCache(0.35)  # of endless kinds: piles, bars, plates
cache_words = ArtCache(0.3)
cache_briefly = ArtCache(0.1)  # cards that lie shrunk or aslant


def resize_caches(pixels: tuple[int, int]) -> None:
    for cache in (cache_long, cache_short, cache_words, cache_briefly):
        cache.resize(pixels)
