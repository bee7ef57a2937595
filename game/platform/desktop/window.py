"""The display and the window on it."""

import os
import sys
from collections.abc import Sequence

import pygame

from game import ASSETS
from game.platform import Size
from game.platform.desktop.sdl import present

TITLE = "Blackjack"
SMALLEST = (360, 540)
LARGEST = 16384
ICON_SIZE = (128, 128)
HEADLESS = ("dummy", "offscreen", "evdev")
TITLE_BAR = 32  # a window is centred, so this much has to stay free both above and below it
DESKTOP_SHARE = 0.9  # the rest is for the title bar and the task bar


class NoDisplay(Exception):
    """There is no screen to open a window on."""


def start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "blackjack")
    os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "blackjack")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay from error
    # With no screen, SDL quietly falls back to a driver that shows nothing.
    if pygame.display.get_driver() in HEADLESS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay
    pygame.font.init()


def show_error(message: str) -> None:
    """On the terminal, and in a box for the player who has none."""
    print(f"blackjack: {message}", file=sys.stderr, flush=True)
    if pygame.display.get_init() and pygame.display.get_driver() not in HEADLESS:
        pygame.display.message_box(TITLE, message, "error")


def fitted(size: Size, desktop: Size) -> Size:
    width, height = size
    if width > desktop[0]:
        width = int(desktop[0] * DESKTOP_SHARE)
    if height > desktop[1] - 2 * TITLE_BAR:
        height = int(desktop[1] * DESKTOP_SHARE)
    return max(width, SMALLEST[0]), max(height, SMALLEST[1])


class DesktopWindow:
    """The `Window` of a computer."""

    def __init__(self, size: Size, fullscreen: bool) -> None:
        self.fullscreen = fullscreen
        self.minimised = False
        self.presented = 0  # pictures
        self.native = pygame.Window(
            TITLE,
            size,
            pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=fullscreen,
        )
        self.native.minimum_size = SMALLEST
        self.native.set_icon(pygame.image.load_sized_svg(ASSETS / "icon.svg", ICON_SIZE))
        self.native.get_surface()
        self._cursor: tuple[bool, bool] | None = None

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def size(self) -> Size:
        return self.native.size

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        present(self.native, areas)
        self.presented += 1

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        self.fullscreen = fullscreen
        if fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def set_cursor(self, visible: bool, hand: bool) -> None:
        if (visible, hand) == self._cursor:
            return
        self._cursor = (visible, hand)
        pygame.mouse.set_visible(visible)
        if pygame.display.get_driver() not in HEADLESS:
            pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW)

    def on_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self.minimised = False

    def close(self) -> None:
        self.native.destroy()
