"""The system's clipboard, which another program may be holding."""

import pygame


class DesktopClipboard:
    """The `Clipboard` of a computer, where a match is shared by its code."""

    def share_match(self, code: str) -> bool:
        try:
            pygame.scrap.put_text(code)
        except pygame.error:
            return False
        return True

    def paste(self) -> str:
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return ""
