"""The loop: events in, a fixed step, a picture out, and spare time spent on work ahead."""

import gc
import time
from collections.abc import Callable, Iterable
from typing import Any

import pygame

from game.i18n import Translator, system_language
from game.input.devices import Devices
from game.input.intents import Contact, Intent, Press
from game.scene import Game, Scene
from game.screen import Screen
from game.session import Session
from game.settings import SYSTEM, Settings
from game.sound import Sounds
from game.storage.folder import Folder, Notice
from game.storage.preferences import Preferences
from game.storage.save import Save
from game.ui.operator import Operator
from game.window import Window, fitted

STEP = 1 / 60
LONGEST_FRAME = 0.1  # after a stall or a night's sleep the game goes on from where it was
THINK_UNTIL, HURRY_UNTIL = 0.002, 0.010  # seconds into a frame
DOZE_AFTER = 1  # seconds of nothing, after which the loop only looks for events, with one frame as often
RETRY_EVERY = 5  # seconds between attempts at a save that failed


def language_of(settings: Settings) -> str:
    return system_language() if settings.language == SYSTEM else settings.language


def calm_the_collector() -> None:
    """Or it would walk every imported module in mid-deal. Frames leave few cycles behind, so it can wait."""
    gc.freeze()
    gc.set_threshold(20_000)


class App:
    def __init__(
        self,
        folder: Folder,
        flags: dict[str, Any],
        seed: int | None,
        notice_scene: Callable[[Game, Notice], Scene],
        timer: Callable[[], float] = time.perf_counter,
    ) -> None:
        """`flags` are settings for this run only."""
        self._folder, self._notice_scene, self._timer = folder, notice_scene, timer
        preferences = Preferences(folder, flags)
        self._applied = settings = preferences.current
        size = flags.get("window_size") or fitted(settings.window_size, pygame.display.get_desktop_sizes()[0])
        self.window = Window(size, settings.fullscreen)
        session = Session(Save(folder), settings.rules, seed)
        preferences.write()  # only now is it known that the folder is not a newer release's
        self.game = Game(preferences, session, Translator(language_of(settings)), Sounds(), Devices())
        self.game.sounds.open()
        self.operator = Operator(self.game.devices)
        self.screen = Screen(self.window, self.game, self.operator)
        self._thinking = False
        self._lag = self._since_retry = 0.0
        self._apply(settings)

    def run(self) -> None:
        self.frame(pygame.event.get(), 0)
        calm_the_collector()
        last = due = lively = self._timer()
        while self.game.running:
            # Clock.tick counts whole milliseconds, and so runs at 62.5 Hz.
            due = max(due + STEP, self._timer() - STEP)
            time.sleep(max(0, due - self._timer()))
            now, events = self._timer(), pygame.event.get()
            dozing = now - lively > DOZE_AFTER
            if dozing and events:
                last = now - STEP  # or what the press starts would skip its first frames
            elif dozing and now - last < DOZE_AFTER:
                continue
            if self.frame(events, now - last) or events:
                lively = now
            last = now

    def frame(self, events: Iterable[pygame.Event], elapsed: float) -> bool:
        """False if nothing was going on."""
        started, game, screen = self._timer(), self.game, self.screen
        for event in events:
            self._on_event(event)
        # Rounding keeps the clock's jitter from giving one frame no step and the next two.
        self._lag += min(elapsed, LONGEST_FRAME)
        steps = round(self._lag / STEP)
        self._lag -= steps * STEP
        for _ in range(steps):
            self._step()
        self._since_retry += elapsed
        if self._since_retry > RETRY_EVERY:
            self._since_retry = 0
            self._folder.catch_up()
        if screen.follow_size(steps * STEP) and not self.window.fullscreen:
            game.preferences.change(window_size=tuple(self.window.native.size))
        if self._folder.notices and game.scenes:
            game.open(self._notice_scene(game, self._folder.notices.pop()))
            screen.stale = True
        painted = screen.paint()
        return self._use_spare_time(started, painted)

    def _use_spare_time(self, started: float, painted: bool) -> bool:
        scene, screen = self.game.scenes[-1], self.screen
        until = started + (HURRY_UNTIL if scene.keeps_player_waiting else THINK_UNTIL)
        thought = False
        # A slow machine may have used up the frame; with nothing painted it still gets a turn.
        while self._timer() < until or not (painted or thought):
            if not scene.think():
                screen.stale |= self._thinking  # there is an answer to show
                self._thinking = False
                break
            thought = self._thinking = True
        busy = painted or thought or scene.moving or screen.resizing
        return busy or (not self.window.minimised and screen.prepare())

    def close(self) -> None:
        self.game.devices.pads.close()
        self.game.sounds.close()
        self.window.native.destroy()

    def _step(self) -> None:
        scene = self.game.scenes[-1]
        self.screen.stale |= scene.moving | self.operator.update(STEP)
        scene.update(STEP)
        if press := self.game.devices.repeat(STEP):
            self._on_signal(press)

    def _on_event(self, event: pygame.Event) -> None:
        self.window.on_event(event)
        self.game.sounds.on_event(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.game.quit()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED):
            self.screen.repaint()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
            self.operator.let_go()
            self.screen.stale = True
        signal = self.game.devices.read(event, self.window.native.size)
        if signal and self.game.running:
            self._on_signal(signal)

    def _on_signal(self, signal: Press | Contact) -> None:
        game, scene = self.game, self.game.scenes[-1]
        if isinstance(signal, Contact):
            if not self.operator.contact(signal, scene, self.screen.compose()):
                return
        elif Intent.FULLSCREEN in signal.intents:
            game.preferences.change(fullscreen=not game.settings.fullscreen)
        else:
            self.operator.press(signal, scene, self.screen.compose())
        self.screen.stale = True
        if game.settings is not self._applied:
            self._apply(game.settings)

    def _apply(self, settings: Settings) -> None:
        game, before = self.game, self._applied
        self._applied = settings
        if settings.language != before.language:
            game.tr = Translator(language_of(settings))
        if any(getattr(settings, name) != getattr(before, name) for name in ("language", "rules", "text_size")):
            self.screen.start_over()
        game.session.table.change_rules(settings.rules)
        game.sounds.volume = 0 if settings.muted else settings.volume / 100
        self.window.set_fullscreen(settings.fullscreen)
