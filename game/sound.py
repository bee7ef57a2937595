"""Plays the sounds in assets/sounds, or nothing where there is no audio device."""

import sys
from collections import defaultdict, deque

import pygame
from pygame._sdl2 import audio, sdl2

from game import ASSETS


def _has_speakers() -> bool:
    """Without any, Windows lets the mixer wait eight seconds before it gives up."""
    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    found = bool(audio.get_audio_device_names())
    pygame.mixer.quit()  # or the mixer would take itself for started
    return found


class Sounds:
    def __init__(self) -> None:
        self.volume = 1.0
        self.takes: dict[str, deque[pygame.mixer.Sound]] = defaultdict(deque)

    def open(self) -> None:
        """Start on the system's default device, as it is now."""
        self.close()
        try:
            if sys.platform == "win32" and not _has_speakers():
                return
            pygame.mixer.init(44100, -16, 2, 1024)
        except (pygame.error, sdl2.error):
            return
        finally:
            # Starting announces every device again, so one that will not open would be tried in each frame.
            pygame.event.clear(pygame.AUDIODEVICEADDED, pump=False)
        for path in sorted((ASSETS / "sounds").glob("*.wav")):
            self.takes[path.stem.rpartition("_")[0]].append(pygame.mixer.Sound(path))

    def close(self) -> None:
        self.takes.clear()
        pygame.mixer.quit()

    def on_event(self, event: pygame.Event) -> None:
        # Without a mixer SDL may announce no devices, so coming back to the window is a chance as well.
        chance = event.type in (pygame.AUDIODEVICEADDED, pygame.WINDOWFOCUSGAINED) and not self.takes
        if (chance or event.type == pygame.AUDIODEVICEREMOVED) and not getattr(event, "iscapture", False):
            self.open()

    def play(self, name: str) -> None:
        takes = self.takes.get(name)
        if takes and self.volume:
            takes.rotate()  # so that no sound is heard twice running
            takes[0].set_volume(self.volume**2)  # the ear hears equal steps that way
            takes[0].play()
