"""Gamepads, through SDL's controller layer."""

from contextlib import suppress
from enum import Enum
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.input.intents import Glyph, Intent

A, B = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B
X, Y = pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_Y
LB, RB = pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
START, BACK = pygame.CONTROLLER_BUTTON_START, pygame.CONTROLLER_BUTTON_BACK
UP, DOWN = pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_DPAD_DOWN
LEFT, RIGHT = pygame.CONTROLLER_BUTTON_DPAD_LEFT, pygame.CONTROLLER_BUTTON_DPAD_RIGHT

BUTTONS: dict[int, tuple[Intent, ...]] = {
    A: (Intent.HIT, Intent.CONFIRM),
    B: (Intent.STAND, Intent.UNDO, Intent.BACK),
    X: (Intent.DOUBLE, Intent.DOUBLE_BET),
    Y: (Intent.SPLIT, Intent.CLEAR),
    LB: (Intent.HINT, Intent.PREVIOUS_TAB),
    RB: (Intent.DEAL, Intent.NEXT_TAB),
    START: (Intent.MENU, Intent.BACK),
    BACK: (Intent.ODDS,),
    UP: (Intent.UP,),
    DOWN: (Intent.HALF, Intent.DOWN),
    LEFT: (Intent.INSURE, Intent.LEFT),
    RIGHT: (Intent.DECLINE, Intent.RIGHT),
}
# Unlike the D-pad it only ever moves the focus: a thumb resting on it must not cost chips.
STICK: dict[tuple[int, int], tuple[Intent, ...]] = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): (Intent.LEFT,),
    (pygame.CONTROLLER_AXIS_LEFTX, 1): (Intent.RIGHT,),
    (pygame.CONTROLLER_AXIS_LEFTY, -1): (Intent.UP,),
    (pygame.CONTROLLER_AXIS_LEFTY, 1): (Intent.DOWN,),
}
AXES = STICK | {
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): (Intent.MAX,),
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): (Intent.DEAL,),
}
FULL_TILT = 32767
PUSHED, RELEASED = 0.6 * FULL_TILT, 0.35 * FULL_TILT  # apart, so that a trembling stick counts once
SCROLL_AXIS = pygame.CONTROLLER_AXIS_RIGHTY
DEAD_ZONE = 0.25 * FULL_TILT


class Family(Enum):
    """Pads whose buttons carry the same marks."""

    XBOX = "xbox"
    PLAYSTATION = "playstation"
    SWITCH = "switch"
    STEAM = "steam"


VENDORS = {"4c05": Family.PLAYSTATION, "7e05": Family.SWITCH}  # USB ids, as SDL's GUIDs spell them
NAMES = {
    Family.PLAYSTATION: ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    Family.SWITCH: ("nintendo", "switch", "joy-con"),
    Family.STEAM: ("steam deck",),
}


def _words(names: dict[int, str]) -> dict[int, Glyph]:
    return {button: Glyph(name, round=True) for button, name in names.items()}


_DPAD = {UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right"}
# SDL names a Switch pad's buttons by their letters too.
_COMMON = {b: Glyph(icon=name, round=True) for b, name in _DPAD.items()} | _words({A: "A", B: "B", X: "X", Y: "Y"})
GLYPHS = {
    Family.XBOX: _COMMON
    | _words({LB: "LB", RB: "RB", START: "Start", BACK: "Back"})
    | {
        A: Glyph("A", "", True, "#7FE09A"),
        B: Glyph("B", "", True, "#FF9A94"),
        X: Glyph("X", "", True, "#8DBFFF"),
        Y: Glyph("Y", "", True, "#FFDC6B"),
    },
    Family.PLAYSTATION: _COMMON
    | _words({LB: "L1", RB: "R1", START: "Options", BACK: "Share"})
    | {
        A: Glyph("", "cross", True, "#9DBBFF"),
        B: Glyph("", "circle", True, "#FF9A94"),
        X: Glyph("", "square", True, "#F5A9DE"),
        Y: Glyph("", "triangle", True, "#7FE0C0"),
    },
    Family.SWITCH: _COMMON | _words({LB: "L", RB: "R", START: "+", BACK: "−"}),
    Family.STEAM: _COMMON | _words({LB: "L1", RB: "R1", BACK: "View"}) | {START: Glyph("", "menu", True)},
}


LEFT_TRIGGER = {Family.XBOX: "LT", Family.PLAYSTATION: "L2", Family.SWITCH: "ZL", Family.STEAM: "L2"}


def family_of(name: str, guid: str) -> Family:
    for family, words in NAMES.items():
        if any(word in name.lower() for word in words):
            return family
    vendor = guid[8:12]
    return VENDORS.get(vendor, Family.XBOX)


class OpenPad(NamedTuple):
    """A pad that SDL reports on."""

    device: controller.Controller
    family: Family


class Pads:
    """The pads that are plugged in."""

    def __init__(self) -> None:
        controller.init()
        self._open: dict[int, OpenPad] = {}
        self._in_use: int | None = None
        for device_index in filter(controller.is_controller, range(controller.get_count())):
            self.plug(device_index)

    def plug(self, device_index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            pad = controller.Controller(device_index)
            joystick = pad.as_joystick()
            self._open[joystick.get_instance_id()] = OpenPad(pad, family_of(pad.name, joystick.get_guid()))

    def unplug(self, instance: int) -> None:
        if instance in self._open:
            self._open.pop(instance).device.quit()

    @property
    def connected(self) -> bool:
        return bool(self._open)

    @property
    def family(self) -> Family:
        """That of the pad last pressed, else of any that is there."""
        if self._in_use in self._open:
            return self._open[self._in_use].family
        return next((pad.family for pad in self._open.values()), Family.XBOX)

    def use(self, instance: int) -> None:
        self._in_use = instance

    def rumble(self, strength: float, milliseconds: int) -> None:
        if self._in_use in self._open:
            self._open[self._in_use].device.rumble(strength, strength / 2, milliseconds)

    def glyph(self, intent: Intent) -> Glyph | None:
        if intent is Intent.MAX:
            return Glyph(LEFT_TRIGGER[self.family], round=True)
        for button, intents in BUTTONS.items():
            if intent in intents:
                return GLYPHS[self.family][button]
        return None

    def close(self) -> None:
        for instance in list(self._open):
            self.unplug(instance)
