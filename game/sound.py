"""Plays the sounds in assets/sounds, or nothing where there is no audio device."""

from collections import defaultdict, deque

import pygame

from game import ASSETS


class Sounds:
    def __init__(self) -> None:
        self.volume = 1.0
        self.takes: dict[str, deque[pygame.mixer.Sound]] = defaultdict(deque)

    def open(self) -> None:
        """Start on the system's default device, as it is now."""
        self.close()
        try:
            pygame.mixer.init(44100, -16, 2, 512)
        except pygame.error:
            return
        for path in sorted((ASSETS / "sounds").glob("*.wav")):
            self.takes[path.stem.rpartition("_")[0]].append(pygame.mixer.Sound(path))

    def close(self) -> None:
        self.takes.clear()
        pygame.mixer.quit()

    def on_event(self, event: pygame.Event) -> None:
        found = event.type == pygame.AUDIODEVICEADDED and not self.takes
        if (found or event.type == pygame.AUDIODEVICEREMOVED) and not event.iscapture:
            self.open()

    def play(self, name: str) -> None:
        takes = self.takes.get(name)
        if takes and self.volume:
            takes.rotate()  # so that no sound is heard twice running
            takes[0].set_volume(self.volume**2)  # the ear hears equal steps that way
            takes[0].play()
