"""The window, and the viewport that turns its pixels into the points that layouts use."""

import os
from dataclasses import dataclass

import pygame

from game import ASSETS

SMALLEST = (360, 540)
LARGEST = 16384
WIDE, TALL = (960, 540), (360, 640)  # each layout's least size, in points
HEADLESS = ("dummy", "offscreen", "evdev")
TITLE_BAR = 32  # a window is centred, so this much has to stay free both above and below it
FRAME_ROOM = 0.9  # of the desktop: the rest is for the title bar and the task bar


class NoDisplay(Exception):
    pass


@dataclass(frozen=True)
class Viewport:
    pixels: tuple[int, int]
    tall: bool
    scale: float  # pixels to a point
    width: float
    height: float

    @classmethod
    def of(cls, pixels: tuple[int, int]) -> "Viewport":
        wide, tall = (min(pixels[0] / width, pixels[1] / height) for width, height in (WIDE, TALL))
        # In a small or squarish window the tall layout has the larger text.
        is_tall = pixels[0] < 1.2 * pixels[1] or (wide < 0.8 and tall > wide)
        scale = tall if is_tall else wide
        return cls(pixels, is_tall, scale, pixels[0] / scale, pixels[1] / scale)

    @property
    def target(self) -> int:
        """The least side of a control: 76 px at 1280x800, and 44 in the smallest window."""
        return 53 if self.tall else 57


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


def fitted(size: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
    """A remembered size, brought back onto the screen if it no longer fits."""
    width, height = (
        max(least, wanted if wanted <= room - 2 * frame else int(room * FRAME_ROOM))
        for wanted, room, frame, least in zip(size, desktop, (0, TITLE_BAR), SMALLEST, strict=True)
    )
    return width, height


class Window:
    def __init__(self, size: tuple[int, int], fullscreen: bool) -> None:
        self.fullscreen = fullscreen
        self.minimised = False
        self.native = pygame.Window(
            "Blackjack",
            size,
            pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=fullscreen,
        )
        self.native.minimum_size = SMALLEST
        self.native.set_icon(pygame.image.load_sized_svg(ASSETS / "icon.svg", (128, 128)))
        self.native.get_surface()
        self._cursor: tuple[bool, bool] | None = None

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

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
