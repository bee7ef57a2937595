"""Turns the page's events into SDL's."""

from contextlib import suppress
from typing import Any

import pygame

from game.platform import reading

PageEvent = dict[str, Any]

FINGERS = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}
MOUSE = {"down": pygame.MOUSEBUTTONDOWN, "move": pygame.MOUSEMOTION, "up": pygame.MOUSEBUTTONUP}
# The page has already given these the fields that the game reads.
PASSED_ON = {
    "resize": pygame.WINDOWSIZECHANGED,
    "exposed": pygame.WINDOWEXPOSED,
    "blur": pygame.WINDOWFOCUSLOST,
    "leave": pygame.WINDOWLEAVE,
    "wheel": pygame.MOUSEWHEEL,
    "file": pygame.DROPFILE,
    "back": reading.BACK,
    "activate": reading.ACTIVATE,
    "focus": reading.FOCUS,
    "scroll": reading.SCROLL,
}
MODIFIERS = {
    "Shift": pygame.KMOD_LSHIFT,
    "Control": pygame.KMOD_LCTRL,
    "Alt": pygame.KMOD_LALT,
    "Meta": pygame.KMOD_LGUI,
    "NumLock": pygame.KMOD_NUM,
}
SDL_NAMES = {
    "Enter": "return",
    " ": "space",
    "Add": "+",
    "Subtract": "-",
    "Multiply": "*",
    "Divide": "/",
    "Decimal": ".",
}


def _key_code(key: str, code: str) -> int:
    """`key` is what it types, and `code` its place, such as KeyH or Numpad4."""
    name = SDL_NAMES.get(key) or key.removeprefix("Arrow")
    if code.startswith("Numpad"):
        printed = code.removeprefix("Numpad")
        name = f"keypad {printed if printed == 'Enter' else SDL_NAMES.get(printed, printed)}"
    with suppress(ValueError):
        return pygame.key.key_code(name)
    return pygame.K_UNKNOWN


class EventTranslator:
    """Remembers the keys that are down, since one may come up under another name, as when Shift is let go first."""

    def __init__(self) -> None:
        self._down: dict[str, int] = {}

    def translate(self, event: PageEvent) -> list[pygame.Event]:
        kind = event.pop("type")
        match kind:
            case "finger":
                place = {"x": event["x"], "y": event["y"]}
                return [pygame.Event(FINGERS[event["stroke"]], touch_id=1, finger_id=event["id"], **place)]
            case "mouse":
                return [pygame.Event(MOUSE[event["stroke"]], pos=tuple(event["pos"]), button=event["button"] + 1)]
            case "keydown":
                return [self._key_down(event)]
            case "keyup":
                return self._keys_up(event["code"])
            case "blur":  # keys that come up elsewhere are never reported
                return [*self._keys_up(*self._down), pygame.Event(PASSED_ON[kind])]
        return [pygame.Event(PASSED_ON[kind], event)]

    def _key_down(self, event: PageEvent) -> pygame.Event:
        code = event["code"]
        key = self._down.setdefault(code, _key_code(event["key"], code))
        place = code.removeprefix("Key").removeprefix("Digit")
        scancode = getattr(pygame, f"KSCAN_{place}", pygame.KSCAN_UNKNOWN)
        modifiers = sum(MODIFIERS[name] for name in event["modifiers"])
        return pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=modifiers)

    def _keys_up(self, *codes: str) -> list[pygame.Event]:
        return [pygame.Event(pygame.KEYUP, key=self._down.pop(code), mod=0) for code in codes if code in self._down]
