"""Whether a window really is fullscreen. On X and macOS, SDL knows only what the game itself has asked for."""

import ctypes
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_ulong, c_void_p
from functools import cache

import pygame

from game.platform.desktop.sdl import FULLSCREEN_FLAG, has_flag

MOST_STATES = 64
ATOM_TYPE = 4  # XA_ATOM
FULLSCREEN_STYLE = 1 << 14  # NSWindowStyleMaskFullScreen


def is_fullscreen(window: pygame.Window) -> bool:
    match pygame.display.get_driver():
        case "x11":
            return _on_x(window.handle)
        case "cocoa":
            return _on_macos(window.handle)
        case _:
            return has_flag(window, FULLSCREEN_FLAG)


@cache
def _x_connection() -> tuple[ctypes.CDLL, c_void_p]:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = c_void_p
    xlib.XInternAtom.restype = c_ulong
    return xlib, c_void_p(xlib.XOpenDisplay(None))


def _on_x(window: int) -> bool:
    xlib, display = _x_connection()
    if not display:
        return False
    state = c_ulong(xlib.XInternAtom(display, b"_NET_WM_STATE", False))
    fullscreen = xlib.XInternAtom(display, b"_NET_WM_STATE_FULLSCREEN", False)
    kind, bits, count, rest, states = c_ulong(), c_int(), c_ulong(), c_ulong(), POINTER(c_ulong)()
    question = (c_ulong(window), state, c_long(0), c_long(MOST_STATES), False, c_ulong(ATOM_TYPE))
    xlib.XGetWindowProperty(display, *question, *map(byref, (kind, bits, count, rest, states)))
    if not states:
        return False
    found = fullscreen in states[: count.value]
    xlib.XFree(states)
    return found


def _on_macos(window: int) -> bool:
    objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    selector = ctypes.CFUNCTYPE(c_void_p, c_char_p)(("sel_registerName", objc))
    send = ctypes.CFUNCTYPE(c_ulong, c_void_p, c_void_p)(("objc_msgSend", objc))
    return bool(send(window, selector(b"styleMask")) & FULLSCREEN_STYLE)
