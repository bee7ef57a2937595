"""Type: plain, tracked, gilded, wrapped or set on an arc."""

from math import cos, degrees, sin
from typing import NamedTuple

import pygame

from game.art import palette, svg
from game.art.fonts import CAP_HEIGHT, Face
from game.art.studio import Studio, recent

GILDED = "gilded"  # in place of a colour


class Type(NamedTuple):
    face: Face
    size: float  # in points
    colour: str = palette.IVORY
    tracking: float = 0  # as a share of the size; tracked type is set in capitals
    quick: bool = False  # wrapped text that appears in mid-play; it is always centred

    def but(self, size: float | None = None, colour: str | None = None) -> "Type":
        return Type(self.face, size or self.size, colour or self.colour, self.tracking, self.quick)


BODY = Type(Face.BODY, 14)
NOTE = Type(Face.BODY, 12, palette.MUTED)
STRONG = Type(Face.STRONG, 14)
FIGURE = Type(Face.BOLD, 14)
CAPITALS = Type(Face.STRONG, 11, palette.LABEL, 0.12)
HEADING = Type(Face.SERIF, 19, palette.BRASS)
TITLE = Type(Face.SERIF, 31, GILDED)


def width_of(studio: Studio, text: str, face: Face, size: int, tracking: float) -> int:
    if not tracking:
        return studio.advance(text, face, size)
    return sum(studio.advance(letter, face, size) for letter in text) + round(size * tracking) * (len(text) - 1)


@recent
def lettering(studio: Studio, text: str, face: Face, size: int, colour: str, tracking: float = 0) -> pygame.Surface:
    """One line, padded so that its capitals are centred in the image."""
    font = studio.font(face, size)
    image = svg.blank((width_of(studio, text, face, size, tracking) + 2, round(size * 1.36)))
    x, y = 1, round((image.height + size * CAP_HEIGHT) / 2) - font.get_ascent()
    if face is Face.SERIF and text[0] in "+−±":  # the serif's own signs are hairlines
        sign = lettering(studio, text[0], Face.STRONG, size, "#FFFFFF" if colour == GILDED else colour)
        x, text = x + font.size(text[0])[0], text[1:]
        image.blit(sign, sign.get_rect(center=(x // 2, image.height // 2)))
    for piece in text if tracking else [text]:
        image.blit(font.render(piece, True, "white" if colour == GILDED else colour), (x, y))
        x += font.size(piece)[0] + round(size * tracking)
    if colour == GILDED:
        ramp = svg.blank((1, 4))
        for row, tone in enumerate(palette.GILT[:1] * 2 + palette.GILT[1:] * 2):
            ramp.set_at((0, row), tone)
        image.blit(pygame.transform.smoothscale(ramp, image.size), special_flags=pygame.BLEND_RGB_MULT)
    return image


@recent
def quick_lines(studio: Studio, text: str, width: int, face: Face, size: int, colour: str) -> pygame.Surface:
    """Wrapped and centred, with premultiplied alpha like a text box, which can take most of a frame."""
    font = studio.font(face, size)
    font.align = pygame.FONT_CENTER
    return font.render(text, True, colour, wraplength=width).convert_alpha().premul_alpha()


def letter_arc(
    studio: Studio, surface: pygame.Surface, text: str, style: Type, lowest: float, radius: float, room: float
) -> None:
    """Set a line along an arc whose lowest point is `lowest` pixels down, no wider than `room`."""
    size = round(style.size * studio.scale)
    size = min(size, int(size * room / width_of(studio, text, style.face, size, style.tracking)))
    font = studio.font(style.face, size * 2)  # turning is kinder to letters drawn large
    steps = [font.size(letter)[0] / 2 + size * style.tracking for letter in text]
    along = -sum(steps) / 2
    for letter, step in zip(text, steps, strict=True):
        angle = (along + step / 2) / radius
        along += step
        large = pygame.transform.rotozoom(font.render(letter, True, "white"), degrees(angle), 1)
        middle = (surface.width + 2 * radius * sin(angle), 2 * (lowest - radius * (1 - cos(angle))))
        place = large.get_rect(center=(round(middle[0]), round(middle[1] - size * 0.06)))
        # Halve it on an even grid, so that each letter keeps its half-pixel position.
        padded = svg.blank(((large.width + 3) // 2 * 2, (large.height + 3) // 2 * 2))
        padded.blit(large, (place.x % 2, place.y % 2))
        padded.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        padded.fill(style.colour, special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(pygame.transform.smoothscale_by(padded, 0.5), (place.x // 2, place.y // 2))
