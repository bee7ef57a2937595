"""The loop: events in, time moved on, a picture out."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game import bookmarks, mirror
from game.input.devices import Devices
from game.input.intents import Device
from game.platform import Platform
from game.render.canvas import Canvas
from game.render.renderer import Renderer
from game.router import InputRouter
from game.scene import Game, Scene
from game.session.commands import Session
from game.sound import Sounds
from game.storage.preferences import Preferences
from game.storage.save import Save
from game.storage.writer import Writer
from game.timing import ART_PATIENCE, ART_UNTIL, STEP, SpareTime, StepClock
from game.ui.buttons import Feedback
from game.ui.gui import Gui
from game.ui.tooltip import draw_tooltip, name_of

REST_AFTER = 0.5  # seconds: longer than a held key waits to repeat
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
    session = Session(Save(writer), settings.rules, seed, platform.local_time)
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
        self._spare_time = SpareTime(game, self.renderer)
        reader = game.platform.reader
        self._mirror = mirror.ScreenMirror(game, self.router, reader) if reader else None
        self._idle_for = 0.0
        self._laid_out: Scene | None = None
        self._painted: Scene | None = None
        self._has_new_layout = False  # which has not been painted yet
        self._cursor_is_due = False
        self._shows_hand = False
        self._in_frame = False

    @property
    def running(self) -> bool:
        return self.game.running

    @property
    def resting(self) -> bool:
        return self._idle_for > REST_AFTER

    @property
    def busy(self) -> bool:
        """Whether the next frames will change something, even without input."""
        game = self.game
        has_news = game.stale or bool(self.writer.notices) or self.renderer.has_art_waiting
        is_answering = self.router.busy or self.router.awaits_rest
        return has_news or game.scene.moving or is_answering or self.renderer.resizing

    def frame(self, events: Iterable[pygame.Event], elapsed: float) -> None:
        self._in_frame = True
        started = self.game.platform.now()
        has_written = self.writer.update(elapsed)
        self.router.begin_frame(self.game.scene is self._laid_out and not self.game.stale)
        for event in events:
            self._on_event(event)
        steps = self._clock.steps(elapsed)
        self._follow_system(elapsed, steps * STEP)
        has_input = self.game.stale
        for _ in range(steps):
            self._step()
        if not self.game.session.grader.busy and (prompt := self._next_prompt()):  # a grade may change the screen
            self.game.open(prompt)
        is_full = has_written or self.game.stale or self._has_new_layout or self.renderer.has_art_waiting
        painted = self._refresh_and_paint(started, has_input)
        is_full = is_full or self.renderer.has_art_waiting
        worked = self._spare_time.use(started, painted, is_full)
        if self._cursor_is_due:
            self._update_cursor(is_full)
        if self._mirror:
            self._mirror.update(is_full)
        is_active = painted or worked or self.busy or self.game.scene.is_timed
        self._idle_for = 0 if is_active else self._idle_for + steps * STEP
        self.renderer.present()  # last, so that waiting for the screen takes no time from the work
        self._in_frame = False

    def refresh(self) -> None:
        """After a change, lay the game out and save it.

        No card has moved yet in a movement's first frame, which has enough to do. So then the next writes the save.
        """
        game = self.game
        if not game.stale:
            return
        game.stale = False
        game.glyphs = game.devices.glyphs(game.tr, game.devices.in_use)
        for scene in game.visible_scenes:
            scene.lay_out()
        self._laid_out = game.scene
        self._has_new_layout = True
        self._save(at_once=not game.scene.moving)
        self.router.guard.see(game.scene, game.scene.controls)
        if self._mirror:
            self._mirror.note_layout()
        game.needs_drawing = True

    def draw(self, canvas: Canvas) -> None:
        *behind, top = self.game.visible_scenes
        for scene in behind:
            scene.draw(canvas, Feedback(self.game.glyphs))
        top.draw(canvas, self.router.hover_and_focus())
        if control := self.router.rested_on:
            key = self.game.devices.key_for(self.game.tr, control.intent)
            if key or (control.icon and not control.label):  # any other control says all there is to say
                draw_tooltip(canvas, name_of(self.game.tr, control), key, control.rect)

    def close(self) -> None:
        if changes := self.game.window.update(math.inf):  # a window that was only just moved stays there
            self.game.preferences.change(**changes)
        if self.game.stale and not self._in_frame:  # after an error, the last whole command is the one to keep
            self._save(at_once=True)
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
            if game.window.pixels == game.viewport.pixels:
                game.follow_window()  # zooming a page changes only its density
        elif event.type in DEVICES_CHANGED:
            self.router.submit(self.router.let_go)
        elif event.type in mirror.EVENTS and self._mirror:
            self.router.submit(partial(self._mirror.on_event, event))
        elif signal and game.running:
            self.router.submit(partial(self.router.route, signal))

    def _follow_system(self, elapsed: float, stepped: float) -> None:
        """Take note of what has changed outside the game: the window and the date."""
        game = self.game
        if changes := game.window.update(elapsed):
            game.change_settings(**changes)
        if self.renderer.follow_size(stepped):
            game.follow_window()
        if (game.stale or not game.scene.moving) and game.session.follow_clock():  # a new day can wait for a card
            game.changed()

    def _step(self) -> None:
        game = self.game
        self.router.update(STEP)
        if game.scene is not self._laid_out:  # a screen's time begins once it shows
            return
        if game.scene.moving:
            game.needs_drawing = True
        if game.scene.update(STEP):
            game.changed()

    def _update_cursor(self, frame_is_full: bool) -> None:
        """The system is slow to change the cursor's shape, so in a movement that waits for a frame with time."""
        game = self.game
        if not (frame_is_full and game.scene.moving):
            self._cursor_is_due = False
            hovered = self.router.hovered
            self._shows_hand = hovered is not None and hovered.enabled and hovered in game.scene.controls
        game.window.set_cursor(game.devices.in_use in (Device.MOUSE, Device.KEYBOARD), self._shows_hand)

    def _save(self, at_once: bool) -> None:
        self.game.session.save(bookmarks.of_scenes(self.game.scenes), at_once)

    def _refresh_and_paint(self, frame_started: float, has_input: bool) -> bool:
        """Input is answered at once. What a movement brings shows a frame later, so two frames share the work."""
        scene = self.game.scene
        if has_input or scene is not self._painted or not (scene.fills_window and scene.moving):
            self.refresh()
            return self._paint(frame_started)
        painted = self._paint(frame_started)
        self.refresh()
        return painted

    def _paint(self, frame_started: float) -> bool:
        game = self.game
        if not ((game.needs_drawing or self.renderer.has_art_waiting) and self.renderer.can_paint):
            return False
        game.needs_drawing = False
        self._has_new_layout = False
        self._cursor_is_due = True
        art_until = frame_started + ART_UNTIL * ART_PATIENCE**self.renderer.frames_unfinished
        art_can_wait = game.scene is self._painted and game.scene.fills_window  # a new screen comes up whole
        self._painted = game.scene
        is_late = (lambda: game.platform.now() > art_until) if art_can_wait else None
        return self.renderer.render(game.viewport, self.draw, is_late)
