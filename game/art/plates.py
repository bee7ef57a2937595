"""Plates with cut corners and a brass edge: buttons, badges, panels and their glows."""

from math import ceil
from typing import NamedTuple

import pygame

from game.art import palette, svg
from game.art.fonts import Typeface
from game.art.lettering import lettering
from game.input.intents import Glyph
from game.platform import Size
from game.render.cache import cache_long, cache_short

# In points.
SHADOW = 8
GLOW = 18
END_MARGIN = 11  # past a cut corner, until the glow no longer bends round it
INLAY_GAP = 3.5
MIDDLE_LENGTH = 2  # times a narrow plate's width
DIVIDER_HEIGHT = 10

ICON_UNITS = (44, 44)
KEY_FILL = "#120D0B"  # of a key, a pad button or a switch that is off


class Plate(NamedTuple):
    """The colours and shape of a box with cut corners."""

    fill: palette.Gradient
    edge: palette.Gradient = palette.BRASS_LINE
    cut: float = 7  # points
    line: float = 1.25
    inlay: bool = True  # a second, fine line inside the edge


CLEAR = ("#00000000", "#00000000")
PANEL = Plate(palette.PANEL, cut=14)
TAG = Plate(palette.PANEL, cut=6, line=1, inlay=False)
WELL = Plate(palette.WELL, ("#3C4E3E", "#3C4E3E"), line=0.75, inlay=False)
BUBBLE = Plate(palette.PAPER, cut=6, inlay=False)
DIMMED = Plate(palette.OFF, ("#4A3E30", "#3A3026"), line=0.75, inlay=False)
HOVERED = Plate(("#FFFFFF26", "#FFFFFF10"), CLEAR, inlay=False)
PRESSED = Plate(("#00000050", "#00000020"), CLEAR, inlay=False)
FOCUS_GAP = Plate(CLEAR, ("#050302", "#050302"), cut=8, line=3, inlay=False)  # sets the ring off from gold
FOCUS = Plate(CLEAR, ("#FFFFFF", "#FFFFFF"), cut=9, line=2.5, inlay=False)
TURN = Plate(("#F8E3A614", "#F8E3A608"), ("#F8E3A6", "#E3BE6E"), cut=10, line=1.5, inlay=False)


def flat(colour: str, cut: float = 2) -> Plate:
    return Plate((colour, colour), CLEAR, cut, line=0, inlay=False)


def _widened(image: pygame.Surface, width: int) -> pygame.Surface:
    """Widen a narrow plate by stretching its middle, which works since plates shade only from top to bottom."""
    if width == image.width:
        return image
    half = image.width // 2
    height = image.height
    wide = svg.blank((width, height))
    middle = wide.subsurface(half, 0, width - 2 * half, height)
    middle_column = image.subsurface(half, 0, 1, height)
    pygame.transform.scale(middle_column, middle.size, middle)
    left_area = (0, 0, half, height)
    right_area = (image.width - half, 0, half, height)
    wide.blit(image, (0, 0), left_area)
    wide.blit(image, (width - half, 0), right_area)
    return wide


def _beside_its_mirror_image(left: pygame.Surface) -> pygame.Surface:
    image = svg.blank((2 * left.width, left.height))
    image.blit(left)
    image.blit(pygame.transform.flip(left, flip_x=True, flip_y=False), (left.width, 0))
    return image


def end_width(scale: float, style: Plate) -> int:
    """Pixels from a plate's side to where it and its glow stop changing."""
    return round((style.cut + END_MARGIN) * scale)


def narrowed(scale: float, size: Size, style: Plate) -> Size:
    """The size of a plate without the part in its middle where nothing changes."""
    width, height = size
    return min(width, 2 * end_width(scale, style)), height


@cache_short
def narrow_plate(scale: float, size: Size, style: Plate) -> pygame.Surface:
    width, height = size
    line = style.line * scale
    cut = min(style.cut * scale, height / 2, width / 2)
    body = svg.linear("fill", style.fill, 0, height)
    body += svg.linear("edge", style.edge, 0, height)
    outline = svg.cut_box(line / 2, line / 2, width - line, height - line, cut)
    body += svg.path(outline, "url(#fill)", "url(#edge)", line)
    if style.inlay:
        gap = INLAY_GAP * scale
        inner = svg.cut_box(gap, gap, width - 2 * gap, height - 2 * gap, max(0, cut - gap * 0.5))
        colour = "#7A5216" if style.fill == palette.LIT else palette.BRASS
        body += svg.path(inner, stroke=colour, width=max(1, scale / 2), opacity=0.35)
    # Drawing costs far more than copying, and past its corners a plate only repeats itself.
    end = ceil(cut + line + INLAY_GAP * scale) + 2
    if 2 * end > width:
        return svg.render(body, size)
    return _widened(_beside_its_mirror_image(svg.render(body, (end, height))), width)


@cache_short
def plate(scale: float, size: Size, style: Plate) -> pygame.Surface:
    colour = style.fill[0]
    if style == flat(colour, cut=0):  # bars and lines, which come in every length
        image = svg.blank(size)
        image.fill(colour)
        return image
    narrow = narrow_plate(scale, narrowed(scale, size, style), style)
    return _widened(narrow, size[0])


@cache_long
def narrow_halo(scale: float, size: Size, cut: float, glowing: bool) -> pygame.Surface:
    """The shadow or the glow around a narrow plate."""
    fitted_cut = min(cut * scale, min(size) / 2)
    outline = svg.cut_box(0, 0, *size, fitted_cut)
    shape = svg.render(svg.path(outline, "#000"), size)
    margin = GLOW if glowing else SHADOW
    colour = palette.GLOW if glowing else "#000000"
    return svg.halo(shape, round(margin * scale), colour, 0.7)


@cache_short
def middle_of(narrow: pygame.Surface, opaque: bool) -> pygame.Surface:
    """A length of what lies between the halves of a narrow plate or halo. One that is `opaque` is painted faster."""
    column = narrow.subsurface(narrow.width // 2, 0, 1, narrow.height)
    middle = pygame.transform.scale(column, (MIDDLE_LENGTH * narrow.width, narrow.height))
    if not opaque:
        return middle
    solid = svg.opaque(middle.size)
    solid.blit(middle)
    return solid


@cache_long
def icon(name: str, size: int, colour: str) -> pygame.Surface:
    body = svg.asset(f"icons/{name}").replace(palette.IVORY, colour)
    return svg.render(body, (size, size), ICON_UNITS)


def ink_on(style: Plate) -> str:
    if style is DIMMED:
        return palette.DIMMED
    if style.fill == palette.LIT:
        return palette.DARK
    return palette.IVORY


def _glyph_label(shown: Glyph, height: int, text_size: int, colour: str) -> pygame.Surface:
    if shown.icon:
        share = 0.58 if shown.round else 0.72
        return icon(shown.icon, round(height * share), colour)
    return lettering(shown.text, Typeface.BOLD, text_size, colour)


def _glyph_edge_colour(shown: Glyph, dimmed: bool) -> str:
    if dimmed:
        return "#4A3E30"
    if shown.round:
        return shown.colour
    return "#B89A5A"


@cache_long
def glyph(shown: Glyph, height: int, text_size: int, dimmed: bool) -> pygame.Surface:
    colour = palette.DIMMED if dimmed else shown.colour
    label = _glyph_label(shown, height, text_size, colour)
    width = height
    if len(shown.text) > 1:
        width = max(height, label.width + height // 2)
    line = max(1, height / 22)
    edge = svg.stroke(_glyph_edge_colour(shown, dimmed), line)
    radius = height / 2 if shown.round else height / 5
    body = svg.rect(line, line, width - 2 * line, height - 2 * line, KEY_FILL, radius - line, edge)
    image = svg.render(body, (width, height))
    image.blit(label, label.get_rect(center=image.get_rect().center))
    return image


@cache_long
def switch(width: int, on: bool) -> pygame.Surface:
    track_colour = palette.BRASS if on else KEY_FILL
    knob_colour = palette.DARK if on else palette.DIMMED
    knob_x = 29 if on else 11
    track = svg.rect(1, 1, 38, 20, track_colour, 10, svg.stroke(palette.BRASS, 1))
    knob = svg.ellipse(knob_x, 11, 7.5, 7.5, knob_colour)
    return svg.render(track + knob, (width, round(width * 0.55)), (40, 22))


@cache_short
def divider(scale: float, width: int) -> pygame.Surface:
    """A fine line with three diamonds in its middle."""
    units = width / scale
    middle = units / 2
    y = DIVIDER_HEIGHT / 2
    gap = 13  # on each side of the middle, for the diamonds
    lines = f"M0,{y}H{middle - gap}M{middle + gap},{y}H{units}"
    body = svg.path(lines, stroke=palette.BRASS, width=0.7, opacity=0.5)
    for offset, radius in ((-8, 2), (0, 4.5), (8, 2)):
        body += svg.path(svg.diamond(middle + offset, y, radius, radius), palette.BRASS)
    return svg.render(body, (width, round(DIVIDER_HEIGHT * scale)), (units, DIVIDER_HEIGHT))


@cache_long
def bubble_tip(scale: float) -> pygame.Surface:
    """The tip of a speech bubble."""
    width, height = 16, 9
    size = (round(width * scale), round(height * scale))
    fill = svg.path("M0,0H16V1.500L8,8.500L0,1.500Z", palette.PAPER[1])
    edge = svg.path("M0,1.700L8,8.300L16,1.700", stroke="#8C6426", width=1)
    return svg.render(fill + edge, size, (width, height))


@cache_long
def shade(size: Size) -> pygame.Surface:
    image = svg.blank(size)
    image.fill((2, 8, 6, 170))
    return image


SHADE = flat("#02140E99", 5)  # behind words on the felt, which have to stay readable over a win's rays
