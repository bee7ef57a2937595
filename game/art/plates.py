"""Plates with cut corners and a brass edge: buttons, badges, panels and their glows."""

from typing import NamedTuple

import pygame

from game.art import palette, svg
from game.art.fonts import Face
from game.art.lettering import lettering
from game.art.studio import Studio, kept, recent
from game.art.svg import Size
from game.input.intents import Glyph

SHADOW, GLOW = 8, 18  # points


class Plate(NamedTuple):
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
    return Plate((colour, colour), CLEAR, cut, 0, False)


def _widened(image: pygame.Surface, width: int) -> pygame.Surface:
    """Plates shade only from top to bottom, so a narrow one can be stretched in the middle."""
    if width == image.width:
        return image
    half, height = image.width // 2, image.height
    wide = svg.blank((width, height))
    middle = wide.subsurface(half, 0, width - 2 * half, height)
    pygame.transform.scale(image.subsurface(half, 0, 1, height), middle.size, middle)
    wide.blit(image, (0, 0), (0, 0, half, height))
    wide.blit(image, (width - half, 0), (image.width - half, 0, half, height))
    return wide


def end_width(studio: Studio, style: Plate) -> int:
    """Pixels from a plate's side to where it and its glow stop changing."""
    return round((style.cut + 11) * studio.scale)


def _narrowed(studio: Studio, size: Size, style: Plate) -> Size:
    return min(size[0], 2 * end_width(studio, style)), size[1]


@kept
def _narrow_plate(studio: Studio, size: Size, style: Plate) -> pygame.Surface:
    width, height = size
    line, cut = style.line * studio.scale, min(style.cut * studio.scale, height / 2, size[0] / 2)
    body = svg.linear("fill", style.fill, 0, height) + svg.linear("edge", style.edge, 0, height)
    outline = svg.cut_box(line / 2, line / 2, width - line, height - line, cut)
    body += svg.path(outline, "url(#fill)", "url(#edge)", line)
    if style.inlay:
        gap = 3.5 * studio.scale
        inner = svg.cut_box(gap, gap, width - 2 * gap, height - 2 * gap, max(0, cut - gap * 0.5))
        colour = "#7A5216" if style.fill == palette.LIT else palette.BRASS
        body += svg.path(inner, stroke=colour, width=max(1, studio.scale / 2), opacity=0.35)
    return svg.render(body, size)


@recent
def plate(studio: Studio, size: Size, style: Plate) -> pygame.Surface:
    if style == flat(style.fill[0], 0):  # bars and lines, which come in every length
        image = svg.blank(size)
        image.fill(style.fill[0])
        return image
    return _widened(_narrow_plate(studio, _narrowed(studio, size, style), style), size[0])


@kept
def _narrow_aura(studio: Studio, size: Size, cut: float, glowing: bool) -> pygame.Surface:
    shape = svg.render(svg.path(svg.cut_box(0, 0, *size, min(cut * studio.scale, min(size) / 2)), "#000"), size)
    return svg.halo(
        shape, round((GLOW if glowing else SHADOW) * studio.scale), "#F5C865" if glowing else "#000000", 0.7
    )


@recent
def aura(studio: Studio, size: Size, style: Plate, glowing: bool) -> pygame.Surface:
    """The shadow or the glow around a plate."""
    narrow = _narrowed(studio, size, style)
    image = _narrow_aura(studio, narrow, style.cut, glowing)
    return _widened(image, image.width + size[0] - narrow[0])


@kept
def panel_piece(studio: Studio, height: int, piece: int) -> pygame.Surface:
    """The left end (0), a length of the middle (1) or the right end (2): a whole panel would be huge."""
    end = end_width(studio, PANEL)
    narrow = _narrow_plate(studio, (2 * end, height), PANEL)
    if piece == 1:
        return pygame.transform.scale(narrow.subsurface(end, 0, 1, height), (4 * end, height))
    return narrow.subsurface(end if piece else 0, 0, end, height)


@kept
def icon(studio: Studio, name: str, size: int, colour: str) -> pygame.Surface:
    return svg.render(svg.asset(f"icons/{name}").replace(palette.IVORY, colour), (size, size), (44, 44))


class ButtonFace(NamedTuple):
    """In pixels."""

    label: str
    label_size: int
    label_y: int
    icon: str
    icon_size: int
    icon_at: tuple[int, int]


def ink_on(style: Plate) -> str:
    return palette.DIMMED if style is DIMMED else palette.DARK if style.fill == palette.LIT else palette.IVORY


@kept
def button(studio: Studio, size: Size, style: Plate, face: ButtonFace) -> pygame.Surface:
    skin, ink = plate(studio, size, style).copy(), ink_on(style)
    if face.icon:
        picture = icon(studio, face.icon, face.icon_size, ink)
        skin.blit(picture, picture.get_rect(center=face.icon_at))
    theme = {palette.DARK: "@lit", palette.DIMMED: "@dimmed"}.get(ink, "@plain")
    return studio.widgets.button(skin, face.label, face.label_size, face.label_y, theme)


@kept
def glyph(studio: Studio, shown: Glyph, height: int, dimmed: bool) -> pygame.Surface:
    colour = palette.DIMMED if dimmed else shown.colour
    if shown.icon:
        mark = icon(studio, shown.icon, round(height * (0.58 if shown.round else 0.72)), colour)
    else:
        mark = lettering(studio, shown.text, Face.BOLD, round(height * 0.62), colour)
    width = max(height, mark.width + height // 2) if len(shown.text) > 1 else height
    line = max(1, height / 22)
    edge = svg.stroke("#4A3E30" if dimmed else colour if shown.round else "#B89A5A", line)
    radius = height / 2 if shown.round else height / 5
    image = svg.render(
        svg.rect(line, line, width - 2 * line, height - 2 * line, "#120D0B", radius - line, edge),
        (width, height),
    )
    image.blit(mark, mark.get_rect(center=image.get_rect().center))
    return image


@kept
def switch(studio: Studio, width: int, on: bool) -> pygame.Surface:
    body = svg.rect(1, 1, 38, 20, palette.BRASS if on else "#120D0B", 10, svg.stroke(palette.BRASS, 1))
    body += svg.ellipse(29 if on else 11, 11, 7.5, 7.5, palette.DARK if on else palette.DIMMED)
    return svg.render(body, (width, round(width * 0.55)), (40, 22))


@recent
def rule(studio: Studio, width: int) -> pygame.Surface:
    """A fine line with three diamonds in its middle."""
    units = width / studio.scale
    middle = units / 2
    body = svg.path(f"M0,5H{middle - 13}M{middle + 13},5H{units}", stroke=palette.BRASS, width=0.7, opacity=0.5)
    for offset, radius in ((-8, 2), (0, 4.5), (8, 2)):
        body += svg.path(svg.diamond(middle + offset, 5, radius, radius), palette.BRASS)
    return svg.render(body, (width, round(10 * studio.scale)), (units, 10))


@kept
def pointer(studio: Studio) -> pygame.Surface:
    """The tip of a speech bubble."""
    size = (round(16 * studio.scale), round(9 * studio.scale))
    body = svg.path("M0,0H16V1.500L8,8.500L0,1.500Z", palette.PAPER[1])
    return svg.render(body + svg.path("M0,1.700L8,8.300L16,1.700", stroke="#8C6426", width=1), size, (16, 9))


@kept
def veil(studio: Studio, size: Size) -> pygame.Surface:
    image = svg.blank(size)
    image.fill((2, 8, 6, 170))
    return image
