"""Type: plain, tracked, gilded, wrapped or set on an arc."""

from math import cos, degrees, sin
from typing import NamedTuple

import pygame

from game.art import palette, svg
from game.art.fonts import CAP_HEIGHT, Typeface, advance, font
from game.render.cache import cache_long, cache_words

GILDED = "gilded"  # in place of a colour
LINE_HEIGHT = 1.36  # of the size
SIDE_PADDING = 1  # pixels
SIGNS = "+−±"


class TextStyle(NamedTuple):
    """How a line of text is set."""

    face: Typeface
    size: float  # in points
    colour: str = palette.IVORY
    tracking: float = 0  # as a share of the size; tracked text is set in capitals

    def replace(self, size: float | None = None, colour: str | None = None) -> "TextStyle":
        return TextStyle(self.face, size or self.size, colour or self.colour, self.tracking)


BODY = TextStyle(Typeface.BODY, 14)
NOTE = TextStyle(Typeface.BODY, 12, palette.MUTED)
STRONG = TextStyle(Typeface.STRONG, 14)
NUMBER = TextStyle(Typeface.BOLD, 14)
CAPITALS = TextStyle(Typeface.STRONG, 11, palette.LABEL, 0.12)
HEADING = TextStyle(Typeface.SERIF, 19, palette.BRASS)
TITLE = TextStyle(Typeface.SERIF, 31, GILDED)


def width_of(text: str, face: Typeface, size: int, tracking: float) -> int:
    if not tracking:
        return advance(text, face, size)
    letters = sum(advance(letter, face, size) for letter in text)
    gaps = round(size * tracking) * (len(text) - 1)
    return letters + gaps


def _gild(image: pygame.Surface) -> None:
    """Tint white letters with the gilt gradient."""
    top, bottom = palette.GILT
    tones = (top, top, bottom, bottom)
    ramp = svg.blank((1, len(tones)))
    for row, tone in enumerate(tones):
        ramp.set_at((0, row), tone)
    image.blit(pygame.transform.smoothscale(ramp, image.size), special_flags=pygame.BLEND_RGB_MULT)


@cache_long
def _letter(letter: str, face: Typeface, size: int, colour: str) -> pygame.Surface:
    return font(face, size).render(letter, True, colour)


@cache_words
def lettering(text: str, face: Typeface, size: int, colour: str, tracking: float = 0) -> pygame.Surface:
    """The picture of one line of text, padded so that its capitals are centred."""
    sized_font = font(face, size)
    ink = "#FFFFFF" if colour == GILDED else colour
    width = width_of(text, face, size, tracking) + 2 * SIDE_PADDING
    image = svg.blank((width, round(size * LINE_HEIGHT)))
    baseline = round((image.height + size * CAP_HEIGHT) / 2)
    x = SIDE_PADDING
    y = baseline - sized_font.get_ascent()
    if face is Typeface.SERIF and text[0] in SIGNS:  # the serif's own signs are hairlines
        sign = text[0]
        text = text[1:]
        x += sized_font.size(sign)[0]
        sign_image = lettering(sign, Typeface.STRONG, size, ink)
        image.blit(sign_image, sign_image.get_rect(center=(x // 2, image.height // 2)))
    if tracking:
        for letter in text:
            image.blit(_letter(letter, face, size, ink), (x, y))
            x += advance(letter, face, size) + round(size * tracking)
    else:
        image.blit(sized_font.render(text, True, ink), (x, y))
    if colour == GILDED:
        _gild(image)
    return image


def _blit_halved(surface: pygame.Surface, large: pygame.Surface, centre: tuple[int, int], colour: str) -> None:
    """Tint a white letter and draw it at half its size. `large` and `centre` are at twice the surface's scale."""
    rect = large.get_rect(center=centre)
    # Halve it on an even grid, so that each letter keeps its half-pixel position.
    even_width = (large.width + 3) // 2 * 2
    even_height = (large.height + 3) // 2 * 2
    padded = svg.blank((even_width, even_height))
    padded.blit(large, (rect.x % 2, rect.y % 2))
    padded.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    padded.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(pygame.transform.smoothscale_by(padded, 0.5), (rect.x // 2, rect.y // 2))


def size_to_fit(text: str, style: TextStyle, scale: float, room: float) -> int:
    """The size of type in pixels: the style's own, or less if the line would be wider than `room`."""
    full_size = round(style.size * scale)
    full_width = width_of(text, style.face, full_size, style.tracking)
    return min(full_size, int(full_size * room / full_width))


def letter_arc(surface: pygame.Surface, text: str, style: TextStyle, size: int, lowest: float, radius: float) -> None:
    """Set a line of `size` pixels along an arc whose lowest point is `lowest` pixels down."""
    large_font = font(style.face, size * 2)  # letters drawn large lose less when rotated
    large_lift = size * 0.06
    gap = size * style.tracking
    steps = [large_font.size(letter)[0] / 2 + gap for letter in text]
    along = -sum(steps) / 2
    for letter, step in zip(text, steps, strict=True):
        angle = (along + step / 2) / radius
        along += step
        upright = large_font.render(letter, True, "white")
        rotated = pygame.transform.rotozoom(upright, degrees(angle), 1)
        x = surface.width / 2 + radius * sin(angle)
        y = lowest - radius * (1 - cos(angle))
        large_centre = (round(2 * x), round(2 * y - large_lift))
        _blit_halved(surface, rotated, large_centre, style.colour)
