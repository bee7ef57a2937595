"""The SDL library that pygame-ce has loaded, for what pygame does not pass on."""

import ctypes
import sys
from collections.abc import Sequence
from pathlib import Path

import pygame

# Linux and macOS also search what a library is linked to. Windows needs the path, as its executable has two copies.
_MODULE = Path(pygame.window.__file__)
SDL = ctypes.CDLL(str(_MODULE.with_name("SDL2.dll") if sys.platform == "win32" else _MODULE))
SDL.SDL_GetWindowFromID.restype = ctypes.c_void_p
SDL.SDL_GetError.restype = ctypes.c_char_p


def present(window: pygame.Window, areas: Sequence[pygame.Rect]) -> None:
    """Like Window.flip, which sends every pixel, and so takes longer than painting most frames does."""
    numbers = [number for area in areas for number in area]
    rects = (ctypes.c_int * len(numbers))(*numbers)
    handle = ctypes.c_void_p(SDL.SDL_GetWindowFromID(window.id))
    if SDL.SDL_UpdateWindowSurfaceRects(handle, rects, len(areas)):
        raise pygame.error(SDL.SDL_GetError().decode(errors="replace"))
