"""Plays the sounds in assets/sounds, or nothing where there is no audio device."""

from collections import defaultdict, deque

import pygame

from game import ASSETS
from game.platform import Platform


class Sounds:
    """The game's sounds, each in several takes."""

    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self.volume = 1.0
        self.takes: dict[str, deque[pygame.mixer.Sound]] = defaultdict(deque)

    def open(self) -> None:
        """Start on the system's default device, as it is now."""
        self.close()
        try:
            if not self._platform.may_have_speakers():
                return
            pygame.mixer.init(frequency=44100, size=-16, channels=2, buffer=1024)
        except pygame.error:
            return
        finally:
            # Starting announces every device again, so one that will not open would be tried in each frame.
            pygame.event.clear(pygame.AUDIODEVICEADDED, pump=False)
        for path in sorted((ASSETS / "sounds").glob("*.wav")):
            name = path.stem.rpartition("_")[0]
            self.takes[name].append(pygame.mixer.Sound(path))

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
