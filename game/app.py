"""The loop: events in, time moved on, a picture out."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame

from game import mirror
from game.input.devices import Devices
from game.input.intents import Device
from game.platform import Platform
from game.render.canvas import Canvas
from game.render.renderer import Renderer
from game.router import InputRouter
from game.scene import Game, Scene
from game.session import Session
from game.sound import Sounds
from game.storage.preferences import Preferences
from game.storage.save import Save
from game.storage.writer import Writer
from game.timing import STEP, SpareTime, StepClock
from game.ui.buttons import Feedback
from game.ui.gui import Gui

REST_AFTER = 0.5  # seconds: longer than the guard's pause, and than a held key waits to repeat
PICTURE_LOST = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)
DEVICES_CHANGED = (
    pygame.WINDOWFOCUSLOST,
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.JOYDEVICEADDED,
    pygame.JOYDEVICEREMOVED,
)


def load_game(platform: Platform, writer: Writer, flags: dict[str, Any], seed: int | None) -> Game:
    """`flags` are settings for this run only."""
    preferences = Preferences(writer, flags)
    settings = preferences.current
    placement = settings.placement
    if "window_size" in flags:
        placement = replace(placement, position=None, maximised=False)  # those belong to the remembered size
    window = platform.open_window(placement)
    session = Session(Save(writer), settings.rules, seed, lambda: platform.today().toordinal())
    preferences.write()  # only now is it known that the folder is not a newer release's
    return Game(platform, window, preferences, session, Sounds(platform), Devices(platform.traits), Gui())


class App:
    """The `Loop` that a platform runs."""

    def __init__(self, game: Game, writer: Writer, next_prompt: Callable[[], Scene | None]) -> None:
        """`next_prompt` gives a scene whenever there is something to tell the player unasked."""
        self.game = game
        self.writer = writer
        self.router = InputRouter(game)
        self.renderer = Renderer(game.window)
        self._next_prompt = next_prompt
        self._clock = StepClock()
        self._spare_time = SpareTime(game)
        reader = game.platform.reader
        self._mirror = mirror.ScreenMirror(game, self.router, reader) if reader else None
        self._idle_for = 0.0

    @property
    def running(self) -> bool:
        return self.game.running

    @property
    def resting(self) -> bool:
        return self._idle_for > REST_AFTER

    def frame(self, events: Iterable[pygame.Event], elapsed: float) -> None:
        started = self.game.platform.now()
        for event in events:
            self._on_event(event)
        steps = self._clock.steps(elapsed)
        for _ in range(steps):
            self._step()
        if changes := self.game.window.update(elapsed):
            self.game.change_settings(**changes)
        if self.renderer.follow_size(steps * STEP):
            self.game.follow_window()
        self.writer.update(elapsed)
        if prompt := self._next_prompt():
            self.game.open(prompt)
        painted = self._paint()
        worked = self._spare_time.use(started, painted)
        if self._mirror:
            self._mirror.update()
        busy = painted or worked or self.game.scene.moving or self.renderer.resizing
        self._idle_for = 0 if busy else self._idle_for + steps * STEP
        self.renderer.present()  # last, so that waiting for the screen takes no time from the work

    def draw(self, canvas: Canvas) -> None:
        *behind, top = self.game.visible_scenes
        for scene in behind:
            scene.draw(canvas, Feedback(self.game.glyphs))
        top.draw(canvas, self.router.hover_and_focus())

    def close(self) -> None:
        if changes := self.game.window.update(math.inf):  # a window that was only just moved stays there
            self.game.preferences.change(**changes)
        self.writer.close()
        self.game.devices.close()
        self.game.sounds.speakers.close()
        self.game.window.close()

    def _on_event(self, event: pygame.Event) -> None:
        game = self.game
        self._idle_for = 0
        game.window.on_event(event)
        game.sounds.speakers.on_event(event)
        signal = game.devices.read(event, game.window.size)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            game.quit()
        elif event.type == pygame.DROPFILE:
            game.arrivals.append(Path(event.file))
        elif event.type in PICTURE_LOST:
            self.renderer.forget()
            game.needs_drawing = True
            if game.window.surface.size == game.viewport.pixels:
                game.follow_window()  # zooming a page changes only its density
        elif event.type in DEVICES_CHANGED:
            self.router.let_go()
            game.lay_out()
        elif event.type in mirror.EVENTS and self._mirror:
            self._mirror.on_event(event)
        elif signal and game.running:
            self.router.route(signal)

    def _step(self) -> None:
        self.router.update(STEP)
        if self.game.scene.moving:
            self.game.needs_drawing = True
        self.game.scene.update(STEP)

    def _paint(self) -> bool:
        game = self.game
        if not (game.needs_drawing and self.renderer.can_paint):
            return False
        game.needs_drawing = False
        hovered = self.router.hovered
        game.window.set_cursor(
            visible=game.devices.in_use in (Device.MOUSE, Device.KEYBOARD),
            hand=hovered is not None and hovered.enabled and hovered in game.scene.controls,
        )
        return self.renderer.render(game.viewport, self.draw)
