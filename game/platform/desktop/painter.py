"""Paints a picture on a window's surface, only where it differs from the one before."""

from collections.abc import Iterator, Sequence
from typing import Protocol

import pygame
from pygame import Rect, Surface

from game.platform.desktop.coverage import LARGE, Coverage, Coverages
from game.platform.desktop.warping import warped
from game.platform.differences import differences
from game.platform.picture import Picture, around

STRIP_PIXELS = 500_000  # so many stay in the processor's cache while one image after another is laid on them
MOST_WASTE = 1.15  # two areas are painted as one if that takes in no more than this times their pixels


class SurfaceWindow(Protocol):
    """A window whose pixels can be reached."""

    @property
    def surface(self) -> Surface: ...

    def present(self, areas: Sequence[Rect]) -> None: ...


def _in_strips(areas: Sequence[Rect]) -> Iterator[Rect]:
    for area in areas:
        rows = max(1, STRIP_PIXELS // area.w)
        for top in range(area.top, area.bottom, rows):
            yield Rect(area.x, top, area.w, min(rows, area.bottom - top))


def paint(surface: Surface, picture: Picture, areas: Sequence[Rect]) -> None:
    _paint(surface, picture, [Coverage(sprite.rect) for sprite in picture], areas)


def _paint(surface: Surface, picture: Picture, coverages: list[Coverage], areas: Sequence[Rect]) -> None:
    rects = [coverage.drawn for coverage in coverages]
    bent: dict[int, Surface] = {}  # a sprite is painted once for each area that it touches
    for area in _in_strips(areas):
        for index, part in _visible_parts(area, area.collidelistall(rects), coverages):
            image, x, y, alpha, _, premultiplied, warp = picture[index]
            if warp:
                image = bent[index] = bent.get(index) or warped(image, warp)
                x += (warp.bounds[0] - image.width) // 2
                y += (warp.bounds[1] - image.height) // 2
            surface.set_clip(part)
            if alpha < 255:
                image.set_alpha(alpha)
                surface.blit(image, (x, y))
                image.set_alpha(255)
            else:
                surface.blit(image, (x, y), None, pygame.BLEND_PREMULTIPLIED if premultiplied else 0)
    surface.set_clip(None)


def _visible_parts(area: Rect, indices: list[int], coverages: list[Coverage]) -> Iterator[tuple[int, Rect]]:
    """What is to be painted of these sprites in this area, bottom first."""
    found = []
    solids: list[Rect] = []
    for index in reversed(indices):
        drawn, solid = coverages[index]
        part = area.clip(drawn)
        if solids and part.w * part.h > LARGE:
            found += [(index, rest) for rest in _without(part, solids)]
        else:
            found.append((index, part))
        if solid:
            solids.append(solid)
    return reversed(found)


def _without(rect: Rect, holes: list[Rect]) -> list[Rect]:
    """The rectangle in parts that leave out the holes, where that is worth the cutting."""
    parts = [rect]
    for index in rect.collidelistall(holes):
        hole = holes[index]
        for part in [part for part in parts if _pixels(part.clip(hole)) > LARGE]:
            parts.remove(part)
            parts += around(part, hole)
    return parts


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


def _apart(areas: list[Rect]) -> list[Rect]:
    """The same pixels, without painting a large overlap twice."""
    apart: list[Rect] = []
    for area in areas:
        apart += _without(area, apart)
    return apart


class SurfacePainter:
    """The `Painter` of a computer. It remembers what the window shows."""

    def __init__(self, window: SurfaceWindow) -> None:
        self._window = window
        self._shown: Picture = []
        self._coverages: list[Coverage] = []  # of those sprites, while the surface has them
        self._known = Coverages()
        self._stand_in: Surface | None = None  # stretched over the window while that is being resized
        self._unpresented: list[Rect] = []

    def show(self, picture: Picture) -> bool:
        surface = self._window.surface
        before = self._shown if self._coverages else []
        gone, come = differences(before, picture)
        changed = [self._coverages.pop(place).drawn for place in reversed(gone)]
        for place in come:
            coverage = self._known.of(picture[place])
            self._coverages.insert(place, coverage)
            changed.append(coverage.drawn)
        visible = map(surface.get_rect().clip, changed)
        areas = _apart(_merged([rect for rect in visible if rect]))
        _paint(surface, picture, self._coverages, areas)
        self._shown = picture
        self._stand_in = None
        self._unpresented += areas
        return bool(areas)

    def present(self) -> None:
        areas, self._unpresented = self._unpresented, []
        if areas:
            self._window.present(areas)

    def prepare(self, picture: Picture) -> None:
        self._known.measure(picture)

    def stretch(self, pixels: tuple[int, int]) -> None:
        if self._stand_in is None:
            self._stand_in = Surface(pixels)
            paint(self._stand_in, self._shown, [self._stand_in.get_rect()])
        surface = self._window.surface
        surface.blit(pygame.transform.scale(self._stand_in, surface.size))
        self._unpresented = [surface.get_rect()]

    def forget(self) -> None:
        self._coverages = []
