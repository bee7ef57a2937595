"""A real SDL gamepad with no hardware behind it, made through the SDL library that pygame-ce ships."""

import ctypes
import os
from collections.abc import Callable
from pathlib import Path
from typing import Self

import pygame

BUTTONS, AXES = 15, 6
GAME_CONTROLLER = 1
RUMBLE = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *(
            (name, ctypes.c_uint16)
            for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "padding")
        ),
        ("button_mask", ctypes.c_uint32),
        ("axis_mask", ctypes.c_uint32),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("userdata", "update", "set_player_index")),
        ("rumble", RUMBLE),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


def allow_background_pads() -> None:
    """Call before the display starts: SDL drops a pad's events while its window has no focus."""
    os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"


def _sdl() -> ctypes.CDLL:
    package = Path(pygame.__file__).parent
    places = (
        "../pygame_ce.libs/libSDL2-2*",
        "../libSDL2-2*",
        "SDL2.dll",
        "../SDL2.dll",
        ".dylibs/libSDL2-2*",
    )
    sdl = ctypes.CDLL(str(next(path for place in places for path in package.glob(place))))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, frame: Callable[[], None], name: str = "Virtual pad", vendor: int = 0) -> None:
        """`frame` runs the game's loop once, which is when SDL looks at its pads."""
        self._sdl, self._frame = _sdl(), frame
        self.rumbles: list[int] = []
        self._description = Description(1, GAME_CONTROLLER, AXES, BUTTONS, vendor=vendor, product=bool(vendor))
        self._description.name, self._description.rumble = name.encode(), RUMBLE(self._rumble)
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._instance = self._sdl.SDL_JoystickInstanceID(self._joystick)
        frame()

    def hold(self, button: int, down: bool = True) -> None:
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button, int(down))
        self._frame()

    def press(self, button: int) -> None:
        self.hold(button)
        self.hold(button, False)

    def tilt(self, axis: int, share: float) -> None:
        """From -1 to 1. A trigger rests at -1."""
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(round(share * 32767)))
        self._frame()

    def unplug(self) -> None:
        """Does nothing the second time."""
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._instance:
                self._sdl.SDL_JoystickClose(self._joystick)
                self._sdl.SDL_JoystickDetachVirtual(index)
                self._frame()
                return

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()

    def _rumble(self, _: int, low: int, high: int) -> int:
        if low or high:
            self.rumbles.append(low)
        return 0
