"""What a scene draws on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeVarTuple

from pygame import FRect, Rect, Surface

from game.render.painter import Area, Layer, Sprite
from game.render.viewport import Viewport

Arguments = TypeVarTuple("Arguments")


class Written(NamedTuple):
    """A text in the picture, so that tests can read it and check its place."""

    text: str
    rect: FRect
    size: float  # points
    fits: bool
    colour: str
    depth: int = 0  # how many of the canvas's items lie under it
    clip: FRect | None = None


class _Group(NamedTuple):
    """What one call drew."""

    given: tuple[object, ...]
    items: list[Sprite | Layer]


class Canvas:
    """One picture as a list of images, bottom first. It takes points, and keeps pixels."""

    def __init__(self, viewport: Viewport, before: "Canvas | None" = None) -> None:
        """The picture `before` lends its groups, whose texts are then missing from `written`."""
        self.viewport = viewport
        self.scale = viewport.scale
        self.px = viewport.px
        self.px_size = viewport.px_size
        self.items: list[Sprite | Layer] = []
        self.written: list[Written] = []
        self.printed: list[tuple[str, float]] = []  # lettering that is part of an image, and its size in pixels
        self.alpha = 1.0
        self._offset = (0, 0)
        self._clip: Area | None = None
        self._groups: dict[object, list[_Group]] = {}  # by the function that drew them
        self._old_groups: dict[object, list[_Group]] = before._groups if before and before.viewport == viewport else {}

    def image(self, image: Surface, x: float, y: float) -> None:
        """Centred on (x, y)."""
        left = round(x * self.scale - image.width / 2)
        top = round(y * self.scale - image.height / 2)
        self.blit(image, left, top)

    def blit(self, image: Surface, left: int, top: int) -> None:
        """In pixels, for images that have to meet without a seam."""
        x = left + self._offset[0]
        y = top + self._offset[1]
        self.items.append(Sprite(image, x, y, round(255 * self.alpha), self._clip))

    def group(self, draw: Callable[["Canvas", *Arguments], None], *arguments: *Arguments) -> None:
        """Call `draw`, which looks at nothing but its arguments. Those must not be changed afterwards.

        If the picture before made an equal call, its sprites are used again: describing a picture costs more than
        painting what has moved in it.
        """
        function: object = draw
        bound: object = None
        if isinstance(draw, partial):  # each layout makes new ones, mostly of the same
            function = draw.func
            bound = (draw.args, draw.keywords)
        given = (bound, arguments, self.alpha, self._offset, self._clip)
        depth = len(self.items)
        group = next((each for each in self._old_groups.get(function, ()) if each.given == given), None)
        if group:
            self.items += group.items
        else:
            draw(self, *arguments)
            group = _Group(given, self.items[depth:])
        self._groups.setdefault(function, []).append(group)

    def note(self, written: Written) -> None:
        """Say that this text is about to be drawn."""
        rect = written.rect.move(self._offset[0] / self.scale, self._offset[1] / self.scale)
        clip = FRect([side / self.scale for side in self._clip]) if self._clip else None
        if clip is None or clip.colliderect(rect):
            self.written.append(written._replace(rect=rect, depth=len(self.items), clip=clip))

    @contextmanager
    def faded(self, alpha: float) -> Iterator[None]:
        before = self.alpha
        self.alpha = alpha
        yield
        self.alpha = before

    @contextmanager
    def moved(self, offset: tuple[int, int], clip: Rect | None) -> Iterator[None]:
        """Draw so many pixels away, and only inside `clip`."""
        self._offset = offset
        self._clip = (clip.x, clip.y, clip.w, clip.h) if clip else None
        yield
        self._offset = (0, 0)
        self._clip = None
