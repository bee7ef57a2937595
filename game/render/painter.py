"""Paints a picture only where it differs from the one before: most of a frame is still."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

Area = tuple[int, int, int, int]  # a rectangle that can be hashed
MOST_WASTE = 1.15  # two areas are painted as one if that takes in no more than this times their pixels


class Sprite(NamedTuple):
    """An image at a place, in pixels. The image is never changed once it is in a sprite."""

    image: Surface
    x: int
    y: int
    alpha: int = 255
    clip: Area | None = None

    @property
    def rect(self) -> Rect:
        rect = Rect((self.x, self.y), self.image.size)
        return rect.clip(self.clip) if self.clip else rect


class Layer(NamedTuple):
    """Sprites that something else paints, such as pygame_gui."""

    sprites: tuple[Sprite, ...]
    paint: Callable[[Surface], None]

    @property
    def rect(self) -> Rect:
        rects = [sprite.rect for sprite in self.sprites]
        return rects[0].unionall(rects) if rects else Rect()


Picture = Sequence[Sprite | Layer]


def paint(surface: Surface, picture: Picture, areas: Sequence[Rect]) -> None:
    rects = [item.rect for item in picture]
    for area in areas:
        for index in area.collidelistall(rects):
            surface.set_clip(area.clip(rects[index]))
            _paint_item(surface, picture[index])
    surface.set_clip(None)


def _paint_item(surface: Surface, item: Sprite | Layer) -> None:
    if isinstance(item, Layer):
        item.paint(surface)
    elif item.alpha < 255:
        item.image.set_alpha(item.alpha)
        surface.blit(item.image, (item.x, item.y))
        item.image.set_alpha(255)
    else:
        surface.blit(item.image, (item.x, item.y))


def sprites_of(picture: Picture) -> list[Sprite]:
    sprites: list[Sprite] = []
    for item in picture:
        if isinstance(item, Layer):
            sprites += item.sprites
        else:
            sprites.append(item)
    return sprites


def _differences(before: list[Sprite], after: list[Sprite]) -> set[Sprite]:
    """The sprites that came, went, or changed places in the stack."""
    old = set(before)
    new = set(after)
    changed = old ^ new
    old_order = (sprite for sprite in before if sprite in new)
    new_order = (sprite for sprite in after if sprite in old)
    for was, now in zip(old_order, new_order, strict=False):
        if was != now:
            changed.update((was, now))
    return changed


def _pixels(rect: Rect) -> int:
    return rect.w * rect.h


def _merged(rects: list[Rect]) -> list[Rect]:
    merged: list[Rect] = []
    for rect in sorted(rects, key=_pixels, reverse=True):
        for index in reversed(rect.collidelistall(merged)):
            both = rect.union(merged[index])
            if _pixels(both) <= MOST_WASTE * (_pixels(rect) + _pixels(merged[index])):
                rect = both
                del merged[index]
        merged.append(rect)
    return merged


class DirtyRectPainter:
    """Remembers what a surface shows."""

    def __init__(self) -> None:
        self._shown: list[Sprite] = []

    def forget(self) -> None:
        """The surface lost its picture, so the next one is painted whole."""
        self._shown = []

    def show(self, surface: Surface, picture: Picture) -> list[Rect]:
        """Returns the areas that had to be painted."""
        sprites = sprites_of(picture)
        changed = _differences(self._shown, sprites)
        self._shown = sprites
        whole = surface.get_rect()
        visible = [sprite.rect.clip(whole) for sprite in changed]
        areas = _merged([rect for rect in visible if rect])
        paint(surface, picture, areas)
        return areas
