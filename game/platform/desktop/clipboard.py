"""The system's clipboard."""

import pygame


class DesktopClipboard:
    """The `Clipboard` of a computer, where a match is shared by its code."""

    def share_match(self, code: str) -> bool:
        pygame.scrap.put_text(code)
        return True

    def paste(self) -> str:
        return pygame.scrap.get_text()
