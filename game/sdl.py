"""The SDL library that pygame-ce has loaded, for what pygame does not pass on."""

import ctypes
import sys
from collections.abc import Sequence

import pygame

# Windows finds a loaded library by its name; the others search what a library is linked to.
SDL = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.window.__file__)
SDL.SDL_GetWindowFromID.restype = ctypes.c_void_p


def present(window: pygame.Window, areas: Sequence[pygame.Rect]) -> None:
    """Like Window.flip, which sends every pixel, and so takes longer than painting most frames does."""
    numbers = (ctypes.c_int * (4 * len(areas)))(*(number for area in areas for number in area))
    SDL.SDL_UpdateWindowSurfaceRects(ctypes.c_void_p(SDL.SDL_GetWindowFromID(window.id)), numbers, len(areas))
