"""The table itself: lit felt, the rail, and what is printed on the cloth."""

from math import sqrt
from random import Random
from typing import NamedTuple

import pygame

from game.art import cards, svg
from game.art.cloth import Cloth, draw_cloth, tile
from game.art.fonts import Typeface
from game.art.lettering import TextStyle, letter_arc
from game.art.ornaments import Emblem
from game.art.rail import Rail, RailCurve, rail_drawing
from game.platform import Size
from game.render.cache import cache_long

NOISE_SIZE = 256  # pixels

# In points.
CLOTH_OVERLAP = 4  # how far the cloth reaches under the rail
RAIL_MARGIN = 12  # above the felt's edge, for the rail's shadow
RAIL_DEPTH = 68  # with that margin
HEADER_SHADOW = 10
PRINT_HEIGHT = 80
RIBBON_TOP = 56
RIBBON_MIDDLE = 67
RIBBON_BOTTOM = 78
RIBBON_TIP = 14
SMALL_PRINT = 11.5

# As shares of the width.
PRINT_RADIUS = 2.1  # of the arcs that the print follows
RULES_ROOM = 0.8
RIBBON_ROOM = 0.68


class TableShape(NamedTuple):
    """Where the felt begins and ends, in points."""

    header: float  # the leather strip along the top, if any
    rail: float  # where the felt ends, in the middle
    rise: float  # how much higher it ends at the sides


class Print(NamedTuple):
    """A line that is printed on the cloth."""

    text: str
    size: int  # pixels


class Ink(NamedTuple):
    """How the cloth is printed."""

    payout: TextStyle
    small_print: str
    line: str
    fill: str
    emblem: Emblem

    @property
    def rules(self) -> TextStyle:
        return TextStyle(Typeface.STRONG, SMALL_PRINT, self.small_print, 0.12)

    @property
    def insurance(self) -> TextStyle:
        return TextStyle(Typeface.STRONG, SMALL_PRINT, self.payout.colour, 0.16)


def _draw_rail(scale: float, half: pygame.Surface, shape: TableShape, table_width: float, rail: Rail, ink: Ink) -> None:
    curve = RailCurve(table_width, shape.rise)
    height = shape.rise + RAIL_DEPTH
    body = rail_drawing(curve, height, rail, ink.line)
    body = f'<g transform="translate(0,{RAIL_MARGIN})">{body}</g>'
    image = svg.render(body, (half.width, round(height * scale)), (table_width / 2, height))
    top = round((shape.rail - shape.rise - RAIL_MARGIN) * scale)
    half.blit(image, (0, top))


def _draw_header(scale: float, image: pygame.Surface, edge: float, rail: Rail, ink: Ink) -> None:
    width = image.width / scale
    height = edge + HEADER_SHADOW
    body = svg.linear("leather", rail.leather[::-1], 0, edge)
    body += svg.rect(0, 0, width, edge, "url(#leather)")
    body += svg.linear("shade", ("#00000080", "#00000000"), edge, height)
    body += svg.rect(0, edge, width, HEADER_SHADOW, "url(#shade)")
    body += svg.rect(0, edge - 1, width, 1.2, ink.line)
    image.blit(svg.render(body, (image.width, round(height * scale)), (width, height)))


def _add_noise(image: pygame.Surface) -> None:
    """Add faint noise, which reads as cloth and leather and hides the banding of the gradients."""
    pixels = Random(3).randbytes(NOISE_SIZE * NOISE_SIZE)
    noise = pygame.image.frombytes(pixels, (NOISE_SIZE, NOISE_SIZE), "P")
    faint_greys = [byte // 40 for byte in range(256)]
    noise.set_palette([(grey, grey, grey) for grey in faint_greys])
    tile(image, noise.convert(), pygame.BLEND_RGB_ADD)


def draw_table_top(scale: float, size: Size, shape: TableShape, cloth: Cloth, rail: Rail, ink: Ink) -> pygame.Surface:
    """Draw the felt and its rail. Half is drawn and then mirrored, since this is the dearest picture at the start."""
    width, height = size
    image = svg.opaque(size)
    left_half = image.subsurface(0, 0, (width + 1) // 2, height)
    left_half.fill(rail.leather[1])
    cloth_height = round((shape.rail + CLOTH_OVERLAP) * scale)
    draw_cloth(scale, left_half.subsurface(0, 0, left_half.width, cloth_height), cloth)
    _draw_rail(scale, left_half, shape, width / scale, rail, ink)
    right_half = pygame.transform.flip(left_half, True, False)
    image.blit(right_half, (width - right_half.width, 0))
    if shape.header:
        _draw_header(scale, image, shape.header, rail, ink)
    _add_noise(image)
    return image


table = cache_long(draw_table_top)


def _insurance_ribbon(width: float, ink: Ink) -> str:
    radius = width * PRINT_RADIUS
    half_length = width * 0.4

    def on_arc(x: float, y: float) -> tuple[float, float]:
        """A point on the ribbon's arc. `x` counts from the middle, where the arc is `y` down."""
        return width / 2 + x, y - radius + sqrt(radius**2 - x**2)

    steps = 16  # on each side of the middle
    along = [half_length * step / steps for step in range(-steps, steps + 1)]
    top_edge = [on_arc(x, RIBBON_TOP) for x in along]
    right_tip = on_arc(half_length + RIBBON_TIP, RIBBON_MIDDLE)
    bottom_edge = [on_arc(x, RIBBON_BOTTOM) for x in reversed(along)]
    left_tip = on_arc(-half_length - RIBBON_TIP, RIBBON_MIDDLE)
    outline = svg.polygon([*top_edge, right_tip, *bottom_edge, left_tip])
    body = svg.path(outline, ink.fill, opacity=0.3)
    body += svg.path(outline, stroke=ink.line, width=0.9)

    for side in (-1, 1):
        emblem_centre = on_arc(side * (half_length - 9), RIBBON_MIDDLE)
        body += svg.path(ink.emblem(*emblem_centre, 6, 3.5), ink.line)
        for offset, reach in ((-5, 0.48), (0, 0.5), (5, 0.48)):
            y = RIBBON_MIDDLE + offset
            start = on_arc(side * (half_length + 20), y)
            end = on_arc(side * width * reach, y)
            body += svg.path(svg.line([start, end]), stroke=ink.line, width=0.6, opacity=0.6)
    return body


@cache_long
def insurance_band(scale: float, width: int, words: Print, ink: Ink) -> pygame.Surface:
    units = width / scale
    size = (width, round(PRINT_HEIGHT * scale))
    image = svg.render_in_parts(_insurance_ribbon(units, ink), size, (units, PRINT_HEIGHT))
    radius = units * PRINT_RADIUS * scale
    letter_arc(image, words.text, ink.insurance, words.size, lowest=RIBBON_MIDDLE * scale, radius=radius)
    return image


@cache_long
def house_rules(scale: float, width: int, payout: Print, dealer: Print, ink: Ink) -> pygame.Surface:
    image = svg.blank((width, round(PRINT_HEIGHT * scale)))
    radius = width * PRINT_RADIUS
    letter_arc(image, payout.text, ink.payout, payout.size, lowest=23 * scale, radius=radius)
    letter_arc(image, dealer.text, ink.rules, dealer.size, lowest=45 * scale, radius=radius)
    return image


@cache_long
def betting_spot(width: int, ink: Ink) -> pygame.Surface:
    x, y = 110, 66
    rx, ry = 98, 62
    body = svg.ellipse(x, y, rx, ry, ink.fill, 'opacity="0.3"')
    body += svg.ellipse(x, y, rx, ry, more=svg.stroke(ink.line, 2.6))
    body += svg.ellipse(x, y, rx - 8, ry - 6, more=svg.stroke(ink.line, 1, 0.7))
    emblems = ink.emblem(x - rx, y, 8, 8) + ink.emblem(x + rx, y, 8, 8)
    body += svg.path(emblems, ink.line)
    return svg.render(body, (width, round(width * y / x)), (2 * x, 2 * y))


@cache_long
def card_place(width: int, ink: Ink) -> pygame.Surface:
    outline = (2, 2, 246, 346)
    body = svg.rect(*outline, ink.fill, cards.CORNER_RADIUS, 'opacity="0.18"')
    body += svg.rect(*outline, "none", cards.CORNER_RADIUS, svg.stroke(ink.line, 2, 0.5))
    emblems = ink.emblem(125, 175, 35, 52) + ink.emblem(125, 175, 22, 33)
    body += svg.path(emblems, stroke=ink.line, width=2, opacity=0.5)
    return svg.render(body, (width, round(width * cards.ASPECT)), cards.UNITS)
