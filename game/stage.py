"""Paints a list of sprites, repainting only where it differs from the list before."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface


class Sprite(NamedTuple):
    """In pixels. An image is never changed once it is in a sprite."""

    image: Surface
    x: int
    y: int
    alpha: int = 255
    blend: int = 0

    @property
    def rect(self) -> Rect:
        return self.image.get_rect(x=self.x, y=self.y)


def paint(surface: Surface, sprites: Sequence[Sprite], areas: Sequence[Rect]) -> None:
    rects = [Rect((x, y), image.size) for image, x, y, _, _ in sprites]
    for area in areas:
        surface.set_clip(area)
        for index in area.collidelistall(rects):
            image, x, y, alpha, blend = sprites[index]
            if alpha < 255:
                image.set_alpha(alpha)
                surface.blit(image, (x, y))
                image.set_alpha(255)
            else:
                surface.blit(image, (x, y), None, blend)
    surface.set_clip(None)


def _merged(rects: list[Rect]) -> list[Rect]:
    """Join rectangles that overlap, unless that takes in much more than they cover."""
    merged: list[Rect] = []
    for rect in sorted(rects, key=lambda each: -each.w * each.h):
        for index in reversed(rect.collidelistall(merged)):
            other = merged[index]
            both = rect.union(other)
            if both.w * both.h <= 1.15 * (rect.w * rect.h + other.w * other.h):
                rect = both
                del merged[index]
        merged.append(rect)
    return merged


class Stage:
    def __init__(self) -> None:
        self._shown: list[Sprite] = []

    def forget(self) -> None:
        """The window lost its picture, so the next one is painted whole."""
        self._shown = []

    def show(self, surface: Surface, sprites: list[Sprite]) -> list[Rect]:
        """The areas that had to be painted."""
        if sprites is self._shown or sprites == self._shown:
            return []
        old, new = set(self._shown), set(sprites)
        changed = old ^ new
        stayed = zip((s for s in self._shown if s in new), (s for s in sprites if s in old), strict=False)
        changed.update(sprite for pair in stayed if pair[0] != pair[1] for sprite in pair)  # restacked
        self._shown = sprites
        whole = surface.get_rect()
        areas = _merged([area for sprite in changed if (area := sprite.rect.clip(whole))])
        paint(surface, sprites, areas)
        return areas
