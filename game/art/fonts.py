"""The typefaces."""

from enum import Enum

import fontpkg_barlow
import fontpkg_dm_serif_display
import pygame


class Face(Enum):
    BODY = fontpkg_barlow.ROOT / "files" / "Barlow-Medium.ttf"
    STRONG = fontpkg_barlow.ROOT / "files" / "Barlow-SemiBold.ttf"
    BOLD = fontpkg_barlow.ROOT / "files" / "Barlow-Bold.ttf"
    SERIF = fontpkg_dm_serif_display.ROOT / "files" / "DMSerifDisplay-Regular.ttf"

    __hash__ = object.__hash__  # faces are cache keys in every frame, and Enum's own hash is slow

    def at(self, size: int) -> pygame.Font:
        return pygame.Font(self.value, size)


CAP_HEIGHT = 0.69  # of the size, in both families
