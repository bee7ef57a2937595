"""Where a remembered window goes on today's monitors."""

from collections.abc import Sequence

from pygame import Rect

from game.platform import Placement, Size
from game.platform.desktop.sdl import Monitor

SMALLEST = (360, 540)
LARGEST = 16384
TITLE_BAR = 32  # a window is centred, so this much has to stay free both above and below it
BORDER = 4
OVERHANG = 16  # on Windows, a window at the screen's edge has an unseen border beyond it
DESKTOP_SHARE = 0.9  # the rest is for the title bar and the task bar


def fitted(size: Size, desktop: Size) -> Size:
    width, height = size
    if width > desktop[0]:
        width = int(desktop[0] * DESKTOP_SHARE)
    if height > desktop[1] - 2 * TITLE_BAR:
        height = int(desktop[1] * DESKTOP_SHARE)
    return max(width, SMALLEST[0]), max(height, SMALLEST[1])


def described(monitor: Monitor) -> tuple[str, int, int]:
    return monitor.name, monitor.bounds.w, monitor.bounds.h


def home_of(placement: Placement, monitors: Sequence[Monitor]) -> Monitor:
    """The remembered monitor, or the main one if that has gone."""
    name = placement.monitor[0] if placement.monitor else None
    return next((monitor for monitor in monitors if monitor.name == name), monitors[0])


def area_for(placement: Placement, monitors: Sequence[Monitor]) -> Rect:
    """The corner of the window's frame on the desktop, and the size of its picture."""
    home = home_of(placement, monitors)
    size = fitted(placement.size, home.usable.size)
    frame = Rect(0, 0, size[0] + 2 * BORDER, size[1] + TITLE_BAR + BORDER)
    frame.center = home.usable.center
    if placement.position and placement.monitor and placement.monitor[0] == home.name:
        left = Rect(_bounded(placement.position), _bounded(placement.size)).move(home.bounds.topleft)
        if placement.monitor == described(home) and _is_in_view(left, home, monitors):
            return left
        frame.topleft = left.topleft
    frame.clamp_ip(home.usable)
    # If even the smallest window is too large, its title bar is the part to keep.
    return Rect((max(frame.x, home.usable.x), max(frame.y, home.usable.y)), size)


def _bounded(pair: tuple[int, int]) -> tuple[int, int]:
    """The file may hold numbers that no Rect can."""
    first, second = (max(-LARGEST, min(number, LARGEST)) for number in pair)
    return first, second


def _is_in_view(window: Rect, home: Monitor, monitors: Sequence[Monitor]) -> bool:
    """It may reach across to other monitors."""
    if window.w < SMALLEST[0] or window.h < SMALLEST[1] or not home.bounds.collidepoint(window.center):
        return False
    inner = window.inflate(-2 * OVERHANG, -2 * OVERHANG)
    parts = [inner.clip(monitor.bounds) for monitor in monitors]
    return sum(part.w * part.h for part in parts) >= inner.w * inner.h
