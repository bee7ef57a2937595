"""The page's canvas. SDL has no window here: it would copy every pixel for each change, and take every key."""

import json
from collections.abc import Sequence
from typing import Any

import pygame

from game.platform.browser.host import Host


class BrowserWindow:
    """The `Window` of a page. Its units are CSS pixels."""

    minimised = False  # a hidden page gets no frames at all

    def __init__(self, host: Host) -> None:
        self._host = host
        self._fullscreen = False
        self._cursor = ""
        self.surface = pygame.Surface((0, 0))
        self._measure()

    def _measure(self) -> None:
        width, height, density = json.loads(self._host.measure())
        self.size = (width, height)
        pixels = (round(width * density), round(height * density))
        if pixels != self.surface.size:
            self.surface = pygame.Surface(pixels, depth=32)

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        self._host.present(self.surface.get_view("0"), *self.surface.size, json.dumps([tuple(area) for area in areas]))

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            self._host.setFullscreen(fullscreen)

    def set_cursor(self, visible: bool, hand: bool) -> None:
        cursor = "pointer" if hand else "default"
        if not visible:
            cursor = "none"
        if cursor != self._cursor:
            self._cursor = cursor
            self._host.setCursor(cursor)

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWSIZECHANGED:
            self._measure()

    def update(self, seconds: float) -> dict[str, Any]:
        """The browser may refuse fullscreen, and leaves it without asking."""
        if self._host.isFullscreen() == self._fullscreen:
            return {}
        self._fullscreen = not self._fullscreen
        return {"fullscreen": self._fullscreen}

    def close(self) -> None:
        pass
