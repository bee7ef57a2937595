"""Puts the window where it was left, and notices what the player then does with it."""

from dataclasses import replace
from typing import Any

import pygame

from game.platform import Placement
from game.platform.desktop import sdl
from game.platform.desktop.fitting import area_for, described, home_of
from game.platform.desktop.fullscreen import is_fullscreen

# A drag is many events, and maximising is reported in pieces. Only what has lasted this many seconds counts.
AT_REST = 0.25
STIRRED = (
    pygame.WINDOWMOVED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWDISPLAYCHANGED,
)


def first_area(placement: Placement, fit: bool) -> pygame.Rect:
    monitors = sdl.monitors()
    if fit:
        return area_for(placement, monitors)
    return pygame.Rect(home_of(placement, monitors).bounds.topleft, placement.size)


class Placer:
    """Keeps a window's `Placement`."""

    def __init__(self, native: pygame.Window, placement: Placement, area: pygame.Rect) -> None:
        """The window is still hidden, and was made with `area`."""
        self._native = native
        home = home_of(placement, sdl.monitors())
        position = (area.x - home.bounds.x, area.y - home.bounds.y)
        self.placement = replace(placement, size=area.size, position=position, monitor=described(home))
        self._reported = self.placement
        self._until_rest: float | None = None
        self._seen_fullscreen = False
        self._mode_changed = False
        if any(sdl.frame_offset(native)):
            self._move(area)
        if placement.fullscreen:
            native.set_fullscreen(desktop=True)
        elif placement.maximised:
            native.maximize()

    def on_event(self, event: pygame.Event) -> None:
        if event.type in STIRRED:
            self._until_rest = AT_REST

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.placement.fullscreen:
            return
        self._note_place()
        self._switch(fullscreen)
        self._reported = replace(self._reported, fullscreen=fullscreen)

    def update(self, seconds: float, minimised: bool) -> dict[str, Any]:
        """The settings that have changed, once the window is at rest."""
        if self._until_rest is None:
            return {}
        if not minimised:
            self._watch_mode()
        self._until_rest -= seconds
        if self._until_rest > 0:
            return {}
        self._until_rest = None
        if not minimised:
            self._follow_mode()
        return self._report()

    def _watch_mode(self) -> None:
        """Only a change counts. A desktop that is slow to do as it was asked has not overruled the setting."""
        seen = is_fullscreen(self._native)
        self._mode_changed |= seen != self._seen_fullscreen
        self._seen_fullscreen = seen

    def _follow_mode(self) -> None:
        if self._mode_changed and self._seen_fullscreen != self.placement.fullscreen:
            self._switch(self._seen_fullscreen)  # SDL has to know, or it would ignore the next switch
        else:
            self._note_place()
        self._mode_changed = False

    def _switch(self, fullscreen: bool) -> None:
        self.placement = replace(self.placement, fullscreen=fullscreen)
        self._until_rest = AT_REST
        try:
            if fullscreen:
                self._native.set_fullscreen(desktop=True)
            else:
                self._leave_fullscreen()
        except pygame.error:  # a Mac may refuse in the middle of its animation
            self._mode_changed = True

    def _leave_fullscreen(self) -> None:
        self._native.set_windowed()
        # On X, SDL takes the last corner that it saw for the window's own, even a maximised or fullscreen one.
        if pygame.display.get_driver() == "x11" and not sdl.has_flag(self._native, sdl.MAXIMISED_FLAG):
            area = area_for(self.placement, sdl.monitors())
            if area.size != self.placement.size:
                self._native.size = area.size
            self._move(area)
        if self.placement.maximised:
            self._native.maximize()

    def _move(self, area: pygame.Rect) -> None:
        self._native.position = area.move(sdl.frame_offset(self._native)).topleft

    def _note_place(self) -> None:
        native = self._native
        monitor = sdl.monitor_of(native)
        if monitor is None:
            return
        self.placement = replace(self.placement, monitor=described(monitor))
        if self.placement.fullscreen or is_fullscreen(native):
            return
        self.placement = replace(self.placement, maximised=sdl.has_flag(native, sdl.MAXIMISED_FLAG))
        if self.placement.maximised:
            return
        self.placement = replace(self.placement, size=native.size)
        if pygame.display.get_driver() != "wayland":  # which tells no window where it is
            left, top = sdl.frame_offset(native)
            x, y = native.position
            self.placement = replace(self.placement, position=(x - left - monitor.bounds.x, y - top - monitor.bounds.y))

    def _report(self) -> dict[str, Any]:
        """Only what differs, so that a flag's value or a size that was cut to fit is never saved."""
        now, before = self.placement, self._reported
        self._reported = now
        changes: dict[str, Any] = {}
        if now.fullscreen != before.fullscreen:
            changes["fullscreen"] = now.fullscreen
        if now.maximised != before.maximised:
            changes["window_maximised"] = now.maximised
        if now.size != before.size:
            changes["window_size"] = now.size
        if (now.size, now.position, now.monitor) != (before.size, before.position, before.monitor):
            changes["window_position"] = now.position
            changes["window_monitor"] = now.monitor
            changes["window_maximised"] = now.maximised
        return changes
