"""Has the page paint. Blending pixels is slow in WebAssembly, and a browser does it on the graphics chip."""

from collections.abc import Callable
from weakref import ref

import msgspec
import pygame
from pygame import Surface

from game.platform.browser.host import Host
from game.platform.differences import differences
from game.platform.picture import Picture, Sprite


class PagePainter:
    """The `Painter` of a page. The page gets a copy of each image once, and knows it by its `id` until it is freed."""

    def __init__(self, host: Host, pixels: Callable[[], tuple[int, int]]) -> None:
        self._host = host
        self._paint = host.paint  # each look-up would make a new proxy
        self._pixels = pixels
        self._encoder = msgspec.json.Encoder(enc_hook=id)
        self._copied: dict[int, ref[Surface]] = {}
        self._freed: list[int] = []
        self._shown: Picture = []

    def show(self, picture: Picture) -> bool:
        before, self._shown = self._shown, picture
        gone, come = differences(before, picture)
        if not (gone or come):
            return False
        sprites = [picture[place] for place in come]
        self.prepare(sprites)
        self._paint(self._encoder.encode([*self._pixels(), len(before), gone, come, sprites]).decode())
        return True

    def present(self) -> None:
        """The browser shows its canvas by itself."""

    def prepare(self, picture: Picture) -> None:
        if self._freed:  # first, as a new image may have the id of one of these
            freed, self._freed = self._freed, []
            self._host.dropImages(self._encoder.encode(freed).decode())
        for sprite in picture:
            if id(sprite.image) not in self._copied:
                self._copy(sprite)

    def stretch(self, pixels: tuple[int, int]) -> None:
        """The page's style stretches the canvas."""

    def forget(self) -> None:
        """A browser that has lost the canvas has lost the images too."""
        self._freed += self._copied
        self._copied = {}
        self._shown = []

    def _copy(self, sprite: Sprite) -> None:
        image = sprite.image
        number = id(image)
        self._copied[number] = ref(image, lambda _: self._note_freed(number))
        is_opaque = not image.get_masks()[3]
        if not (image.width and image.height):  # a browser has no such images
            image = Surface((1, 1), pygame.SRCALPHA)
        pixels = pygame.image.tobytes(image, "RGBA")
        self._host.addImage(number, pixels, image.width, image.height, is_opaque, sprite.premultiplied)

    def _note_freed(self, number: int) -> None:
        del self._copied[number]
        self._freed.append(number)
