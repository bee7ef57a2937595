"""Reads every device, and knows which one is in use."""

import pygame

from game.i18n import Translator
from game.input import pads
from game.input.intents import REPEATING, Device, Glyph, Intent, Press, Signal
from game.input.keyboard import NAMED, key_glyph, key_of, key_press
from game.input.pointer import pointer_signal
from game.platform import Size

REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.11
ECHO = 0.08  # seconds in which input may only be the echo of something that happened to the window
KEYBOARD = -1  # in place of a pad's instance id

HeldButton = tuple[int, object]  # whose it is, and which


class Devices:
    """Turns SDL's events into presses, contacts and turns of the wheel."""

    def __init__(self, fingers_are_on_a_trackpad: bool) -> None:
        self.fingers_are_on_a_trackpad = fingers_are_on_a_trackpad
        self.scroll_tilt = 0.0  # of the right stick, from -1 (up) to 1
        self.pads = pads.Pads()
        self._last_used: Device | None = None
        self._held: set[HeldButton] = set()
        self._repeating: tuple[HeldButton, Press] | None = None
        self._until_repeat = 0.0
        self._since_focus = self._since_window_moved = ECHO

    @property
    def in_use(self) -> Device:
        """Until something is used, a connected pad is the best guess: its owner may have nothing else at hand."""
        return self._last_used or (Device.PAD if self.pads.connected else Device.MOUSE)

    @in_use.setter
    def in_use(self, device: Device) -> None:
        self._last_used = device

    def glyph(self, intent: Intent) -> Glyph | None:
        if self.in_use is Device.TOUCH:
            return None
        return self.pads.glyph(intent) if self.in_use is Device.PAD else key_glyph(intent)

    def glyphs(self, tr: Translator) -> dict[Intent, Glyph]:
        glyphs = {intent: glyph for intent in Intent if (glyph := self.glyph(intent))}
        for intent, glyph in glyphs.items():
            if glyph.text and glyph in NAMED.values():
                glyphs[intent] = glyph._replace(text=tr(glyph.text))
        return glyphs

    def read(self, event: pygame.Event, window_size: Size) -> Signal | None:
        match event.type:
            case pygame.KEYDOWN if self._since_focus < ECHO:
                self._held.add((KEYBOARD, event.key))  # pressed in another window, and repeating into this one
            case pygame.KEYDOWN:
                return self._down((KEYBOARD, event.key), key_press(key_of(event), event.mod))
            case pygame.KEYUP:
                self._held.discard((KEYBOARD, event.key))
            case pygame.CONTROLLERBUTTONDOWN if event.button in pads.BUTTONS:
                return self._pad_down(event.instance_id, event.button, pads.BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP:
                self._held.discard((event.instance_id, event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis == pads.SCROLL_AXIS:
                self.scroll_tilt = event.value / pads.FULL_TILT if abs(event.value) > pads.DEAD_ZONE else 0
            case pygame.CONTROLLERAXISMOTION:
                return self._axis(event.instance_id, event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self.pads.plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.pads.unplug(event.instance_id)
                self.scroll_tilt = 0
                self._held = {button for button in self._held if button[0] != event.instance_id}
                if self._last_used is Device.PAD and not self.pads.connected:
                    self._last_used = None
            case pygame.WINDOWFOCUSLOST:
                self._repeating = None
                self.scroll_tilt = 0
            case pygame.WINDOWFOCUSGAINED:
                self._since_focus = 0
            case pygame.WINDOWENTER | pygame.WINDOWMOVED | pygame.WINDOWSIZECHANGED:
                self._since_window_moved = 0
            case _:
                window_moved = self._since_window_moved < ECHO
                return pointer_signal(event, window_size, window_moved, self.fingers_are_on_a_trackpad)
        return None

    def repeat(self, seconds: float) -> Press | None:
        """Called at every step. A held direction moves the focus on. Nothing else ever repeats."""
        self._since_focus += seconds
        self._since_window_moved += seconds
        if self._repeating is None or self._repeating[0] not in self._held:
            return None
        self._until_repeat -= seconds
        if self._until_repeat > 0:
            return None
        self._until_repeat = REPEAT_EVERY
        return self._repeating[1]

    def _down(self, button: HeldButton, press: Press | None) -> Press | None:
        if press is None or button in self._held:
            return None
        self._held.add(button)
        directions = tuple(intent for intent in press.intents if intent in REPEATING)
        self._repeating = (button, Press(press.device, directions)) if directions else None
        self._until_repeat = REPEAT_AFTER
        return press

    def _pad_down(self, instance: int, which: object, intents: tuple[Intent, ...]) -> Press | None:
        press = self._down((instance, which), Press(Device.PAD, intents))
        if press:
            self.pads.use(instance)
        return press

    def _axis(self, instance: int, axis: int, value: int) -> Press | None:
        press = None
        # A stick pushed aslant counts once, for the way that it went first.
        stick_taken = any((instance, way) in self._held for way in pads.STICK if way[0] != axis)
        for side in (-1, 1):
            way = (axis, side)
            if value * side < pads.RELEASED:
                self._held.discard((instance, way))
            elif value * side > pads.PUSHED and way in pads.AXES and not (stick_taken and way in pads.STICK):
                press = self._pad_down(instance, way, pads.AXES[way])
        return press
