"""The SDL library that pygame-ce has loaded, for what pygame does not pass on."""

import ctypes
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pygame

# Linux and macOS also search what a library is linked to. Windows needs the path, as its executable has two copies.
_MODULE = Path(pygame.window.__file__)
SDL = ctypes.CDLL(str(_MODULE.with_name("SDL2.dll") if sys.platform == "win32" else _MODULE))
SDL.SDL_GetWindowFromID.restype = ctypes.c_void_p
SDL.SDL_GetError.restype = ctypes.c_char_p
SDL.SDL_GetDisplayName.restype = ctypes.c_char_p

FULLSCREEN_FLAG, MAXIMISED_FLAG = 0x1, 0x80


class Monitor(NamedTuple):
    """A screen of the desktop."""

    name: str
    bounds: pygame.Rect
    usable: pygame.Rect  # without the task bar


def _handle(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(SDL.SDL_GetWindowFromID(window.id))


def present(window: pygame.Window, areas: Sequence[pygame.Rect]) -> None:
    """Like Window.flip, which sends every pixel, and so takes longer than painting most frames does."""
    numbers = [number for area in areas for number in area]
    rects = (ctypes.c_int * len(numbers))(*numbers)
    if SDL.SDL_UpdateWindowSurfaceRects(_handle(window), rects, len(areas)):
        raise pygame.error(SDL.SDL_GetError().decode(errors="replace"))


def has_flag(window: pygame.Window, flag: int) -> bool:
    return bool(SDL.SDL_GetWindowFlags(_handle(window)) & flag)


def frame_offset(window: pygame.Window) -> tuple[int, int]:
    """From the frame's corner to the picture's. Nothing on macOS, nor on X until the window is shown."""
    top, left = ctypes.c_int(), ctypes.c_int()
    SDL.SDL_GetWindowBordersSize(_handle(window), ctypes.byref(top), ctypes.byref(left), None, None)
    return left.value, top.value


def monitors() -> list[Monitor]:
    """The main one first. Those of one model are told apart by a number."""
    found = []
    models = []
    for index in range(SDL.SDL_GetNumVideoDisplays()):
        model = (SDL.SDL_GetDisplayName(index) or b"").decode(errors="replace")
        models.append(model)
        count = models.count(model)
        name = model if count == 1 else f"{model} ({count})"
        bounds, usable = (ctypes.c_int * 4)(), (ctypes.c_int * 4)()
        SDL.SDL_GetDisplayBounds(index, bounds)
        SDL.SDL_GetDisplayUsableBounds(index, usable)
        found.append(Monitor(name, pygame.Rect(*bounds), pygame.Rect(*usable) or pygame.Rect(*bounds)))
    return found


def monitor_of(window: pygame.Window) -> Monitor | None:
    index: int = SDL.SDL_GetWindowDisplayIndex(_handle(window))
    return dict(enumerate(monitors())).get(index)


def refresh_rate(window: pygame.Window) -> int:
    """Of its monitor, in whole hertz. 0 if that is not known."""
    index: int = SDL.SDL_GetWindowDisplayIndex(_handle(window))
    return dict(enumerate(pygame.display.get_desktop_refresh_rates())).get(index, 0)
