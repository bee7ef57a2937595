"""The desktop as a whole: its clock, languages and devices, and the pace of the frames."""

import sys
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path

import pygame
from pygame._sdl2 import audio, sdl2

from game.platform import Loop, Size
from game.platform.desktop.folder import DesktopFolder
from game.platform.desktop.window import DesktopWindow, fitted

FRAME = 1 / 60
FOLDER_NAME = "blackjack-arcade"
SYSTEM_NAME = sys.platform
IS_EXECUTABLE = getattr(sys, "frozen", False)


def usual_folder() -> Path:
    try:
        return Path(pygame.system.get_pref_path("", FOLDER_NAME))
    except pygame.error:  # a read-only home: the game will say that it cannot save
        return Path.home() / FOLDER_NAME


def system_languages() -> list[str]:
    locales = pygame.system.get_pref_locales()
    return [f"{each['language']}_{each['country']}" if each["country"] else each["language"] for each in locales]


class Desktop:
    """The `Platform` of a computer. The display has to be started already."""

    def __init__(self, folder: Path, clock: Callable[[], float] = time.perf_counter) -> None:
        self.folder = DesktopFolder(folder)
        self._clock = clock

    def open_window(self, size: Size, fullscreen: bool) -> DesktopWindow:
        return DesktopWindow(size, fullscreen)

    def fit_to_screen(self, size: Size) -> Size:
        return fitted(size, pygame.display.get_desktop_sizes()[0])

    def run(self, loop: Loop) -> None:
        # pygame's Clock counts whole milliseconds, and so would run at 62.5 Hz.
        last = due = self.now()
        while loop.running:
            now = self.now()
            loop.frame(pygame.event.get(), now - last)
            last = now
            due = max(due + FRAME, self.now() - FRAME)
            time.sleep(max(0, due - self.now()))

    def now(self) -> float:
        return self._clock()

    def today(self) -> date:
        return date.today()

    def languages(self) -> list[str]:
        return system_languages()

    def may_have_speakers(self) -> bool:
        """Windows has to be asked: without any, it lets the mixer wait eight seconds before it gives up."""
        if SYSTEM_NAME != "win32":
            return True
        try:
            sdl2.init_subsystem(sdl2.INIT_AUDIO)
            return bool(audio.get_audio_device_names())
        except (pygame.error, sdl2.error):
            return False
        finally:
            pygame.mixer.quit()  # or the mixer would take itself for started

    def fingers_are_on_a_trackpad(self) -> bool:
        """Macs have no touchscreens, and their trackpad also moves the pointer."""
        return pygame.display.get_driver() == "cocoa"
