"""The table itself: lit felt, the rail, and what is printed on the cloth."""

from math import cos, pi, sin, sqrt
from random import Random
from typing import NamedTuple

import pygame

from game.art import cards, palette, svg
from game.art.fonts import Typeface
from game.art.lettering import TextStyle, letter_arc
from game.platform import Size
from game.render.cache import cache_long

FAN_RADIUS = 48  # in the units of its tile, which is one fan wide
FAN_TILE_SIZE = 48  # points
FAN_SECTORS = 6
LIGHT_SIZE = (80, 160)  # pixels: the light on the left half is drawn this small and then stretched
LIGHT_CENTRE = (80, 76)
FAN_FADE = ("#000000", "#000000", "#000000", "#707070", "#B0B0B0")  # the fans show only away from the light
NOISE_SIZE = 256  # pixels

# In points.
CLOTH_OVERLAP = 4  # how far the cloth reaches under the rail
RAIL_MARGIN = 12  # above the felt's edge, for the rail's shadow
RAIL_DEPTH = 68  # with that margin
WOOD_DEPTH = 13
STITCH_DEPTH = 21
STITCH_SPACING = 7
HEADER_SHADOW = 10
PRINT_HEIGHT = 80
RIBBON_TOP = 56
RIBBON_MIDDLE = 67
RIBBON_BOTTOM = 78
RIBBON_TIP = 14

# As shares of the width.
RAIL_END = 0.52  # just past the middle, so that the mirrored halves meet without a seam
PRINT_RADIUS = 2.1  # of the arcs that the print follows
RULES_ROOM = 0.8
RIBBON_ROOM = 0.68

PRINT_FILL = "#021E16"
PAYOUT_STYLE = TextStyle(Typeface.SERIF, 23, palette.GOLD, 0.1)
DEALER_RULE_STYLE = TextStyle(Typeface.STRONG, 11.5, palette.LABEL, 0.12)
INSURANCE_STYLE = TextStyle(Typeface.STRONG, 11.5, palette.GOLD, 0.16)


class TableShape(NamedTuple):
    """Where the felt begins and ends, in points."""

    header: float  # the leather strip along the top, if any
    rail: float  # where the felt ends, in the middle
    rise: float  # how much higher it ends at the sides


class Print(NamedTuple):
    """A line that is printed on the cloth."""

    text: str
    size: int  # pixels


class _RailCurve(NamedTuple):
    """The felt's edge, in points: it starts at the top left corner and is `rise` lower in the middle."""

    width: float
    rise: float

    def points(
        self, down: float, start: float = 0, end: float = RAIL_END, steps: int = 24
    ) -> list[tuple[float, float]]:
        """The curve moved `down`, from one share of the width to another."""
        points = []
        for step in range(steps + 1):
            share = start + (end - start) * step / steps
            from_middle = 2 * share - 1
            y = self.rise * (1 - from_middle**2)
            points.append((self.width * share, y + down))
        return points

    def band(self, top: float, bottom: float, fill: str, opacity: float = 1) -> str:
        outline = svg.polygon(self.points(top) + self.points(bottom)[::-1])
        return svg.path(outline, fill, opacity=opacity)


def _tile(surface: pygame.Surface, tile: pygame.Surface, flags: int = 0) -> None:
    columns = range(0, surface.width, tile.width)
    rows = range(0, surface.height, tile.height)
    surface.fblits([(tile, (x, y)) for x in columns for y in rows], flags)


def _fan(x: float, y: float) -> str:
    foot = (x, y + FAN_RADIUS)
    ribs = ""
    for rib in range(1, FAN_SECTORS):
        angle = rib * pi / FAN_SECTORS
        tip = (x - FAN_RADIUS * cos(angle), y - FAN_RADIUS * sin(angle))
        ribs += svg.line([foot, tip])
    disc = svg.ellipse(x, y, FAN_RADIUS, FAN_RADIUS, "#000", svg.stroke("#0E1812", 1.6))
    inner_ring = svg.ellipse(x, y, 39, 39, more=svg.stroke("#080F0B", 1))
    return disc + inner_ring + svg.path(ribs, stroke="#070D09")


def _fan_tile(size: int) -> pygame.Surface:
    """Overlapping fans in grey on black, to be added to the cloth."""
    units = 2 * FAN_RADIUS
    body = svg.rect(0, 0, units, units, "#000")
    for row in range(4):
        indent = units if row % 2 else FAN_RADIUS
        for column in range(-1, 2):
            body += _fan(indent + units * column, FAN_RADIUS * row)
    return svg.render(body, (size, size), (units, units)).convert()


def _light(size: Size, colours: palette.Gradient, radius: float) -> pygame.Surface:
    body = svg.radial("light", colours, *LIGHT_CENTRE, radius)
    body += svg.rect(0, 0, *LIGHT_SIZE, "url(#light)")
    small = svg.render(body, LIGHT_SIZE).convert()
    # Light changes so slowly across the cloth that the last threefold step needs no smoothing.
    width, height = size
    third = pygame.transform.smoothscale(small, (width // 3 + 1, height // 3 + 1))
    return pygame.transform.scale(third, size)


def _draw_cloth(scale: float, half: pygame.Surface, shape: TableShape) -> None:
    height = round((shape.rail + CLOTH_OVERLAP) * scale)
    cloth = half.subsurface(0, 0, half.width, height)
    _tile(cloth, _fan_tile(round(FAN_TILE_SIZE * scale)))
    cloth.blit(_light(cloth.size, FAN_FADE, radius=84), special_flags=pygame.BLEND_RGB_MULT)
    cloth.blit(_light(cloth.size, palette.FELT, radius=128), special_flags=pygame.BLEND_RGB_ADD)


def _felt_border(curve: _RailCurve) -> str:
    """The rail's shadow, and the line printed along it."""
    shadow = "".join(curve.band(-reach, 1, "#000000", 0.07) for reach in (10, 7, 4.5, 2.5, 1))
    return shadow + svg.path(svg.line(curve.points(-9)), stroke=palette.BRASS, width=0.6, opacity=0.45)


def _rail_leather(curve: _RailCurve, height: float) -> str:
    bottom_edge = [(curve.width * RAIL_END, height), (0, height)]
    body = svg.path(svg.polygon(curve.points(2) + bottom_edge), palette.LEATHER[1])
    for step in range(7):  # faint bands, each inside the last, add up to a sheen
        body += curve.band(15 + step * 0.9, 52 - step * 4, "#5A4034", 0.06)
    return body


def _rail_wood(curve: _RailCurve) -> str:
    gradient = svg.linear("wood", ("#3E2211", "#6B3E1F", "#8A5429", "#6B3E1F", "#3E2211"), 0, curve.width, across=True)
    wood = curve.band(0, WOOD_DEPTH, "url(#wood)")
    highlight = curve.band(1.5, 4.5, "#FFD9A0", 0.14)
    shade = curve.band(9, WOOD_DEPTH, "#000000", 0.3)
    return gradient + wood + highlight + shade


def _wood_grain(curve: _RailCurve) -> str:
    random = Random(7)  # seeded, so that the table looks the same every time
    body = ""
    for _ in range(26):
        start = random.uniform(-0.1, 0.48)
        down = random.uniform(2, 12)
        length = random.uniform(0.08, 0.3)
        colour = random.choice(palette.WALNUT)
        streak = svg.line(curve.points(down, start, start + length, steps=8))
        body += svg.path(streak, stroke=colour, width=0.45, opacity=0.5)
    return body


def _rail_brass(curve: _RailCurve) -> str:
    gradient = svg.linear("brass", ("#8C6426", "#F8E3A6", "#8C6426"), 0, curve.width, across=True)
    inner_strip = curve.band(-0.7, 0.8, "url(#brass)")
    outer_strip = curve.band(12.5, 13.2, "#C99A45", 0.6)
    shadow = curve.band(13.2, 15.5, "#000000", 0.6)
    return gradient + inner_strip + outer_strip + shadow


def _rail_stitches(curve: _RailCurve) -> str:
    count = round(curve.width / STITCH_SPACING)
    length = 0.55  # of the spacing
    stitches = ""
    for stitch in range(count // 2 + 1):
        start = stitch / count
        end = (stitch + length) / count
        stitches += svg.line(curve.points(STITCH_DEPTH, start, end, steps=1))
    return svg.path(stitches, stroke="#7A6048", width=0.6, opacity=0.6)


def _draw_rail(scale: float, half: pygame.Surface, shape: TableShape, table_width: float) -> None:
    curve = _RailCurve(table_width, shape.rise)
    height = shape.rise + RAIL_DEPTH
    body = _felt_border(curve)
    body += _rail_leather(curve, height)
    body += _rail_wood(curve)
    body += _wood_grain(curve)
    body += _rail_brass(curve)
    body += _rail_stitches(curve)
    body = f'<g transform="translate(0,{RAIL_MARGIN})">{body}</g>'
    rail = svg.render(body, (half.width, round(height * scale)), (table_width / 2, height))
    top = round((shape.rail - shape.rise - RAIL_MARGIN) * scale)
    half.blit(rail, (0, top))


def _draw_header(scale: float, image: pygame.Surface, edge: float) -> None:
    width = image.width / scale
    height = edge + HEADER_SHADOW
    body = svg.linear("leather", palette.LEATHER[::-1], 0, edge)
    body += svg.rect(0, 0, width, edge, "url(#leather)")
    body += svg.linear("shade", ("#00000080", "#00000000"), edge, height)
    body += svg.rect(0, edge, width, HEADER_SHADOW, "url(#shade)")
    body += svg.rect(0, edge - 1, width, 1.2, palette.BRASS)
    image.blit(svg.render(body, (image.width, round(height * scale)), (width, height)))


def _add_noise(image: pygame.Surface) -> None:
    """Noise reads as cloth and leather, and hides the banding of the gradients."""
    pixels = Random(3).randbytes(NOISE_SIZE * NOISE_SIZE)
    noise = pygame.image.frombytes(pixels, (NOISE_SIZE, NOISE_SIZE), "P")
    faint_greys = [byte // 40 for byte in range(256)]
    noise.set_palette([(grey, grey, grey) for grey in faint_greys])
    _tile(image, noise.convert(), pygame.BLEND_RGB_ADD)


@cache_long
def table(scale: float, size: Size, shape: TableShape) -> pygame.Surface:
    """Half is drawn and then mirrored, since this is the dearest picture at the start."""
    width, height = size
    image = pygame.Surface(size)
    left_half = image.subsurface(0, 0, (width + 1) // 2, height)
    left_half.fill(palette.LEATHER[1])
    _draw_cloth(scale, left_half, shape)
    _draw_rail(scale, left_half, shape, width / scale)
    right_half = pygame.transform.flip(left_half, True, False)
    image.blit(right_half, (width - right_half.width, 0))
    if shape.header:
        _draw_header(scale, image, shape.header)
    _add_noise(image)
    return image


def _insurance_ribbon(width: float) -> str:
    radius = width * PRINT_RADIUS
    half_length = width * 0.4

    def on_arc(x: float, y: float) -> tuple[float, float]:
        """`x` counts from the middle, where the arc is `y` down."""
        return width / 2 + x, y - radius + sqrt(radius**2 - x**2)

    steps = 16  # on each side of the middle
    along = [half_length * step / steps for step in range(-steps, steps + 1)]
    top_edge = [on_arc(x, RIBBON_TOP) for x in along]
    right_tip = on_arc(half_length + RIBBON_TIP, RIBBON_MIDDLE)
    bottom_edge = [on_arc(x, RIBBON_BOTTOM) for x in reversed(along)]
    left_tip = on_arc(-half_length - RIBBON_TIP, RIBBON_MIDDLE)
    outline = svg.polygon([*top_edge, right_tip, *bottom_edge, left_tip])
    body = svg.path(outline, PRINT_FILL, opacity=0.3)
    body += svg.path(outline, stroke=palette.BRASS, width=0.9)

    for side in (-1, 1):
        diamond_centre = on_arc(side * (half_length - 9), RIBBON_MIDDLE)
        body += svg.path(svg.diamond(*diamond_centre, 6, 3.5), palette.BRASS)
        for offset, reach in ((-5, 0.48), (0, 0.5), (5, 0.48)):
            y = RIBBON_MIDDLE + offset
            start = on_arc(side * (half_length + 20), y)
            end = on_arc(side * width * reach, y)
            body += svg.path(svg.line([start, end]), stroke=palette.BRASS, width=0.6, opacity=0.6)
    return body


@cache_long
def insurance_band(scale: float, width: int, words: Print) -> pygame.Surface:
    units = width / scale
    size = (width, round(PRINT_HEIGHT * scale))
    image = svg.render(_insurance_ribbon(units), size, (units, PRINT_HEIGHT))
    radius = units * PRINT_RADIUS * scale
    letter_arc(image, words.text, INSURANCE_STYLE, words.size, lowest=RIBBON_MIDDLE * scale, radius=radius)
    return image


@cache_long
def house_rules(scale: float, width: int, payout: Print, dealer: Print) -> pygame.Surface:
    image = svg.blank((width, round(PRINT_HEIGHT * scale)))
    radius = width * PRINT_RADIUS
    letter_arc(image, payout.text, PAYOUT_STYLE, payout.size, lowest=23 * scale, radius=radius)
    letter_arc(image, dealer.text, DEALER_RULE_STYLE, dealer.size, lowest=45 * scale, radius=radius)
    return image


@cache_long
def betting_spot(width: int) -> pygame.Surface:
    x, y = 110, 66
    rx, ry = 98, 62
    body = svg.ellipse(x, y, rx, ry, PRINT_FILL, 'opacity="0.3"')
    body += svg.ellipse(x, y, rx, ry, more=svg.stroke(palette.BRASS, 2.6))
    body += svg.ellipse(x, y, rx - 8, ry - 6, more=svg.stroke(palette.BRASS, 1, 0.7))
    diamonds = svg.diamond(x - rx, y, 8, 8) + svg.diamond(x + rx, y, 8, 8)
    body += svg.path(diamonds, palette.BRASS)
    return svg.render(body, (width, round(width * y / x)), (2 * x, 2 * y))


@cache_long
def card_place(width: int) -> pygame.Surface:
    outline = (2, 2, 246, 346)
    body = svg.rect(*outline, PRINT_FILL, cards.CORNER_RADIUS, 'opacity="0.18"')
    body += svg.rect(*outline, "none", cards.CORNER_RADIUS, svg.stroke(palette.BRASS, 2, 0.5))
    diamonds = svg.diamond(125, 175, 35, 52) + svg.diamond(125, 175, 22, 33)
    body += svg.path(diamonds, stroke=palette.BRASS, width=2, opacity=0.5)
    return svg.render(body, (width, round(width * cards.ASPECT)), cards.UNITS)
