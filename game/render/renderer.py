"""Keeps the window's picture up to date, also while the window is being resized."""

from collections.abc import Callable

import pygame

from game.platform import Window
from game.render.cache import resize_caches
from game.render.canvas import Canvas
from game.render.painter import DirtyRectPainter, paint
from game.render.viewport import Viewport

SETTLE = 0.12  # seconds that a new size has to last before the art is redrawn for it

Drawing = Callable[[Canvas], None]


class Renderer:
    """Puts what is drawn on a canvas into the window."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._painter = DirtyRectPainter()
        self._size = window.surface.size
        self._canvas = Canvas(Viewport.of(self._size))
        self._unchanged_for = 0.0
        self._stand_in: pygame.Surface | None = None  # stretched over the window while that is being resized
        self._unpresented: list[pygame.Rect] = []
        resize_caches(self._size)

    @property
    def resizing(self) -> bool:
        return self._stand_in is not None

    @property
    def can_paint(self) -> bool:
        return not (self._window.minimised or self.resizing)

    def render(self, viewport: Viewport, draw: Drawing) -> bool:
        """False if the picture is the same as before."""
        self._canvas = Canvas(viewport, self._canvas)
        draw(self._canvas)
        areas = self._painter.show(self._window.surface, self._canvas.items)
        self._unpresented += areas
        return bool(areas)

    def present(self) -> None:
        """Show what has been painted."""
        areas, self._unpresented = self._unpresented, []
        if areas:
            self._window.present(areas)

    def forget(self) -> None:
        """The window lost its picture."""
        self._painter.forget()

    def follow_size(self, seconds: float) -> bool:
        """True once the window has settled at a new size."""
        self._unchanged_for += seconds
        if self._window.surface.size != self._size:
            self._size = self._window.surface.size
            self._unchanged_for = 0
            self._stretch()
        if not self.resizing or self._unchanged_for < SETTLE:
            return False
        self._stand_in = None
        resize_caches(self._size)
        self.forget()
        return True

    def _stretch(self) -> None:
        if self._stand_in is None:
            self._stand_in = pygame.Surface(self._canvas.viewport.pixels)
            paint(self._stand_in, self._canvas.items, [self._stand_in.get_rect()])
        surface = self._window.surface
        surface.blit(pygame.transform.scale(self._stand_in, surface.size))
        self._unpresented = [surface.get_rect()]
