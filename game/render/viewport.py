"""Turns a window's pixels into the points that layouts use."""

from dataclasses import dataclass

from pygame import FRect

from game.platform import Size

WIDE, TALL = (960, 540), (360, 640)  # each layout's least size, in points
LEAST_WIDE_ASPECT = 1.2
LEAST_WIDE_SCALE = 0.8  # below this the tall layout may have the larger text
LEAST_PIXELS = (240, 360)  # in less, letters would have no width


@dataclass(frozen=True)
class Viewport:
    """The window as a layout sees it."""

    pixels: Size
    tall: bool
    scale: float  # pixels to a point
    width: float
    height: float
    text_scale: float  # the player's text size

    @classmethod
    def of(cls, pixels: Size, text_scale: float = 1) -> "Viewport":
        # A tiling window manager may ignore the minimum size. A tiny window then shows a corner of the table.
        width = max(pixels[0], LEAST_PIXELS[0])
        height = max(pixels[1], LEAST_PIXELS[1])
        wide_scale = min(width / WIDE[0], height / WIDE[1])
        tall_scale = min(width / TALL[0], height / TALL[1])
        narrow = width < LEAST_WIDE_ASPECT * height
        small = wide_scale < min(LEAST_WIDE_SCALE, tall_scale)
        tall = narrow or small
        scale = tall_scale if tall else wide_scale
        return cls((width, height), tall, scale, width / scale, height / scale, text_scale)

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    @property
    def target(self) -> int:
        """The least side of a control: 76 px at 1280x800, and 44 in the smallest window."""
        return 53 if self.tall else 57

    def px(self, points: float) -> int:
        """A length in pixels."""
        return max(1, round(points * self.scale))

    def px_size(self, rect: FRect) -> Size:
        return self.px(rect.w), self.px(rect.h)
