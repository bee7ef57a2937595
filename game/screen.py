"""Keeps the window's picture up to date: composes the scenes, follows resizes and paints what changed."""

from collections.abc import Iterator

import pygame

from game.art.studio import Studio
from game.input.intents import Device
from game.scene import Game
from game.sdl import present
from game.stage import Stage, paint
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from game.ui.operator import Operator
from game.window import Viewport, Window

SETTLE = 0.12  # seconds that a new size has to last before the art is redrawn for it
LEAST_DRAWN = (240, 360)  # pixels: in less, letters would have no width


def _viewport_for(size: tuple[int, int]) -> Viewport:
    """A tiling window manager may ignore the minimum size. A tiny window then shows a corner of the table."""
    return Viewport.of((max(size[0], LEAST_DRAWN[0]), max(size[1], LEAST_DRAWN[1])))


class Screen:
    def __init__(self, window: Window, game: Game, operator: Operator) -> None:
        self.window, self._game, self._operator = window, game, operator
        self.viewport = _viewport_for(window.surface.size)
        self._studio = Studio(self.viewport.pixels, self.viewport.scale)
        self._stage = Stage()
        self.canvas = self._blank()[0]
        self._reusable: Canvas | None = None
        self.stale = True
        self._preparing: Iterator[object] | None = None
        self._stretched: pygame.Surface | None = None  # stands in while the window is being resized
        self._size, self._unchanged_for = window.surface.size, 0.0

    @property
    def resizing(self) -> bool:
        return self._stretched is not None

    def compose(self) -> Canvas:
        """The picture and controls of the scenes as they are now."""
        if not self.stale:
            return self.canvas
        scenes, operator = self._game.scenes, self._operator
        # Hover and focus are read off the controls, so a picture whose controls moved is drawn again.
        for _ in range(2):
            hands = self._hands()
            canvas, buttons = self._blank(self._reusable)
            if not scenes[-1].fills_window:
                next(scene for scene in reversed(scenes) if scene.fills_window).draw(canvas, buttons)
            buttons.hovered, buttons.focused = hands
            buttons.pressed = operator.pressed(scenes[-1])
            self._studio.keeping = scenes[-1].fills_window
            scenes[-1].draw(canvas, buttons)
            self._studio.keeping = True
            self.canvas = self._reusable = canvas
            if hands == self._hands():
                break
        hovered = operator.hovered(self.canvas)
        pointer = self._game.devices.in_use in (Device.MOUSE, Device.KEYBOARD)
        self.window.set_cursor(pointer, hovered is not None and hovered.enabled)
        self.stale = False
        return self.canvas

    def follow_size(self, seconds: float) -> bool:
        """True once the window has settled at a new size."""
        size = self.window.surface.size
        self._unchanged_for += seconds
        if size != self._size:
            self._size, self._unchanged_for = size, 0
            if self._stretched is None:
                self._stretched = pygame.Surface(self.viewport.pixels)
                paint(self._stretched, self.canvas.sprites, [self._stretched.get_rect()])
            self.window.surface.blit(pygame.transform.scale(self._stretched, size))
            self.window.native.flip()
        if self._stretched is None or self._unchanged_for < SETTLE:
            return False
        self._stretched, self.viewport = None, _viewport_for(size)
        self._studio.resize(self.viewport.pixels, self.viewport.scale)
        self.start_over()
        return True

    def start_over(self) -> None:
        """The size, language or rules changed, so other art is needed."""
        self._preparing = self._reusable = None
        self.repaint()

    def repaint(self) -> None:
        self._stage.forget()
        self.stale = True

    def paint(self) -> bool:
        if self.window.minimised or self.resizing:
            return False
        areas = self._stage.show(self.window.surface, self.compose().sprites)
        if areas:
            present(self.window.native, areas)
        return bool(areas)

    def prepare(self) -> bool:
        """Draw one more thing ahead. False when none is left."""
        if self._preparing is None:
            self._preparing = self._game.scenes[0].prepare(*self._blank())
        drawn = self._studio.drawn
        return any(self._studio.drawn != drawn for _ in self._preparing)

    def _blank(self, last: Canvas | None = None) -> tuple[Canvas, Buttons]:
        canvas = Canvas(self._studio, self.viewport, self._game.settings.text_size / 100, last)
        return canvas, Buttons(canvas, self._game.tr, self._game.devices.glyph)

    def _hands(self) -> tuple[str | None, str | None]:
        hovered = self._operator.hovered(self.canvas)
        focused = self._operator.focused(self._game.scenes[-1], self.canvas)
        return hovered.name if hovered else None, focused.name if focused else None
