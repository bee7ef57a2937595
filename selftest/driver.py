"""Drives the real loop with real events and a hand-turned clock."""

from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any

import pygame

from engine.cards import parse_cards
from engine.table import Table
from game.app import STEP
from game.scene import Scene
from game.storage.folder import Folder
from game.ui.canvas import Canvas
from game.ui.control import Control
from scenes.start import start
from scenes.table.scene import TableScene

PATIENCE = 6000  # frames
TICK = 0.0003  # what each look at the hand-turned timer takes: about one step of the odds


class Stuck(Exception):
    pass


def steady_timer() -> Callable[[], float]:
    ticks: Iterator[float] = count(0, TICK)
    return lambda: next(ticks)


class Driver:
    def __init__(
        self,
        path: Path,
        size: tuple[int, int] = (1280, 800),
        seed: int = 1,
        timer: Callable[[], float] | None = None,
        **settings: Any,
    ) -> None:
        """`settings` go in as flags do. The display has to be started already."""
        pygame.event.clear()
        self.folder = Folder(path)
        flags = {"window_size": size, "fullscreen": False, "language": "en", "welcomed": True, **settings}
        flags = {name: value for name, value in flags.items() if value is not None}
        self.app = start(self.folder, flags, seed, timer or steady_timer())
        self.game = self.app.game
        self.settle()

    def close(self) -> None:
        self.app.close()
        self.folder.close()

    @property
    def table(self) -> Table:
        return self.game.session.table

    @property
    def scene(self) -> Scene:
        return self.game.scenes[-1]

    @property
    def table_scene(self) -> TableScene:
        scene = self.game.scenes[0]
        assert isinstance(scene, TableScene)
        return scene

    @property
    def canvas(self) -> Canvas:
        return self.app.screen.compose()

    @property
    def text(self) -> str:
        return "\n".join(written.text for written in self.canvas.written)

    @property
    def names(self) -> list[str]:
        return [control.name for control in self.canvas.controls]

    def control(self, name: str) -> Control:
        if name not in self.names:
            raise Stuck(f"{type(self.scene).__name__} has no {name!r}, only {self.names}")
        return self.canvas.controls[self.names.index(name)]

    def frame(self, *events: pygame.Event, elapsed: float = STEP) -> None:
        for event in events:
            pygame.event.post(event)
        self.app.frame(pygame.event.get(), elapsed)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP)):
            self.frame()

    def settle(self, stride: int = 6) -> None:
        """Turn the clock, `stride` steps a frame, until the game waits for the player."""
        for _ in range(PATIENCE):
            self.frame(elapsed=STEP * stride)
            if not (self.scene.moving or self.scene.guard.raised or self.app.screen.resizing):
                return
        raise Stuck(f"{type(self.scene).__name__} never comes to rest")

    def finish_thinking(self) -> None:
        while self.scene.think():
            self.app.screen.stale = True
        self.settle()

    def key_events(self, key: int, mod: int = 0) -> list[pygame.Event]:
        return [pygame.Event(kind, key=key, mod=mod) for kind in (pygame.KEYDOWN, pygame.KEYUP)]

    def key(self, key: int, mod: int = 0) -> None:
        self.frame(*self.key_events(key, mod))

    def place(self, name: str) -> tuple[float, float]:
        """A control's middle, as a share of the window."""
        rect, viewport = self.control(name).rect, self.canvas.viewport
        return rect.centerx / viewport.width, rect.centery / viewport.height

    def mouse_event(self, kind: int, at: tuple[float, float], button: int = 1, touch: bool = False) -> pygame.Event:
        width, height = self.app.window.native.size
        return pygame.Event(kind, pos=(int(at[0] * width), int(at[1] * height)), button=button, touch=touch)

    def finger_event(self, kind: int, at: tuple[float, float], finger: int = 1) -> pygame.Event:
        return pygame.Event(kind, touch_id=1, finger_id=finger, x=at[0], y=at[1])

    def click_at(self, at: tuple[float, float], button: int = 1) -> None:
        kinds = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.frame(*(self.mouse_event(kind, at, button) for kind in kinds))

    def click(self, name: str) -> None:
        self.click_at(self.place(name))

    def tap_at(self, at: tuple[float, float]) -> None:
        """All five events that SDL sends for one tap."""
        down = [self.mouse_event(kind, at, touch=True) for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN)]
        up = self.mouse_event(pygame.MOUSEBUTTONUP, at, touch=True)
        self.frame(*down, self.finger_event(pygame.FINGERDOWN, at), up, self.finger_event(pygame.FINGERUP, at))

    def tap(self, name: str) -> None:
        self.tap_at(self.place(name))

    def press(self, *names: str) -> None:
        """Click each, and wait for what follows."""
        for name in names:
            self.click(name)
            self.settle()

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.frame()

    def stack(self, notation: str) -> None:
        self.table.shoe.put_on_top(parse_cards(notation))

    def bet(self, *chips: int) -> None:
        if "change bet" in self.names:
            self.press("change bet")
        for name in ("clear", *(f"chip {value}" for value in chips)):
            self.click(name)

    def play(self, notation: str, *moves: str, chips: tuple[int, ...] = (100,)) -> None:
        self.bet(*chips)
        self.stack(notation)
        self.press("deal", *moves)

    def screenshot(self, path: Path) -> None:
        self.frame(pygame.Event(pygame.WINDOWLEAVE), elapsed=0)
        pygame.image.save(self.app.window.surface, path)
