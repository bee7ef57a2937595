"""Chips, singly and in piles."""

from functools import cache
from itertools import groupby
from math import ceil, cos, radians, sin

import pygame

from engine.bet import Chips
from game.art import palette, svg
from game.art.fonts import Face
from game.art.studio import Studio, kept, recent

# The clay, then the figure on the inlay.
COLOURS = {
    0.5: ("#D9779F", "#7A2347"),
    1: ("#8D949C", "#30353B"),
    5: ("#C22B35", "#7E1620"),
    10: ("#2563B8", "#163E78"),
    25: ("#25A05F", "#11603A"),
    100: ("#23252C", "#161C2B"),
    500: ("#7238A8", "#4A2173"),
}
ON_FELT, IN_RACK = 0.62, 0.9  # how round a chip looks from the player's seat
THICKNESS = 0.11  # of the width
SPINS = 3
FEET = ((), ((0, 0),), ((-0.5, -0.1), (0.5, 0.1)), ((-0.45, -0.24), (0.54, -0.06), (-0.16, 0.34)))
FULL_HEIGHT = 7  # chips; a taller column is drawn closer together
TALLEST = 20  # chips in a column; more would be no more than a stripe


def _on_rim(angle: float, radius: float = 50) -> tuple[float, float]:
    return radius * cos(radians(angle)), radius * sin(radians(angle))


@cache
def _face(clay: str, spot: str, spin: float) -> str:
    body = svg.ellipse(0, 0, 50, 50, clay)
    for start in range(6):
        angle = spin + start * 60
        for low, high in ((-11, -2.5), (2.5, 11)):
            corners = [(low, 49.8), (high, 49.8), (high, 39.5), (low, 39.5)]
            body += svg.path(svg.line(_on_rim(angle + a, r) for a, r in corners) + "Z", spot)
        body += svg.path(svg.diamond(*_on_rim(angle + 30, 44), 2.6, 2.6), spot)
    dashes = "".join(svg.line([_on_rim(a, 35.5), _on_rim(a + 6, 35.5)]) for a in range(0, 360, 12))
    body += svg.path(dashes, stroke=spot, opacity=0.8) + svg.ellipse(0, 0, 32, 32, "#000", 'opacity="0.3"')
    body += svg.ellipse(0, 0, 30.5, 30.5, palette.IVORY, svg.stroke("#DDAA48", 1.8))
    return body + svg.ellipse(0, 0, 49.3, 49.3, more=svg.stroke("#FFFFFF", 1.2, 0.28))


def _rim(clay: str, spot: str, spin: float, squash: float) -> str:
    depth, ry = THICKNESS * 100, 50 * squash
    side = f"M-50,0v{depth}A50,{ry} 0 0 0 50,{depth}v-{depth}Z"
    body = svg.path(side, clay)
    for start in range(-1, 4):
        for low, high in ((-11, -2.5), (2.5, 11)):
            ends = [_on_rim(min(180, max(0, spin + start * 60 + a))) for a in (low, high)]
            top = [(x, y * squash) for x, y in ends]
            body += svg.path(svg.line([*top, *((x, y + depth) for x, y in top[::-1])]) + "Z", spot)
    body += svg.linear("shade", ("#00000099", "#0000001A", "#00000040", "#000000B0"), -50, 50, across=True)
    lower_edge = svg.path(f"M-50,{depth}A50,{ry} 0 0 0 50,{depth}", stroke="#000000", width=1.3, opacity=0.6)
    return body + svg.path(side, "url(#shade)") + lower_edge


@kept
def chip(studio: Studio, value: float, width: int, spin: int = 0, squash: float = ON_FELT) -> pygame.Surface:
    clay, ink = COLOURS[value]
    spot, angle = palette.GOLD if value == 100 else palette.IVORY, 30 + spin * 60 / SPINS
    units, unit = (102, 102 * squash + 12), width / 102
    top = 51 * squash
    body = _rim(clay, spot, angle, squash) + f'<g transform="scale(1,{squash})">{_face(clay, spot, angle)}</g>'
    image = svg.render(f'<g transform="translate(51,{top})">{body}</g>', (width, round(units[1] * unit)), units)
    text = "½" if value < 1 else str(int(value))
    figure = studio.font(Face.BOLD, round((31 if len(text) > 2 else 40) * unit * 2)).render(text, True, ink)
    figure = figure.subsurface(figure.get_bounding_rect())
    figure = pygame.transform.smoothscale_by(figure, (0.5, 0.5 * (squash + 1) / 2))
    image.blit(figure, figure.get_rect(center=(width // 2, round(top * unit))))
    return image


@kept
def chip_halo(studio: Studio, width: int, squash: float, glowing: bool) -> pygame.Surface:
    shape = svg.render(svg.ellipse(50, 50, 50, 50, "#000"), (width, round(width * squash)), (100, 100))
    return svg.halo(shape, max(2, width // 5), "#F5C865" if glowing else "#000000", 0.9 if glowing else 0.55)


def _columns(chips: Chips, most: int) -> list[list[int]]:
    """Indices, each column from the bottom up: one column a value where that works, else largest on top."""
    order = sorted(range(len(chips)), key=lambda index: -chips[index])
    by_value = [list(group) for _, group in groupby(order, chips.__getitem__)]
    if len(by_value) <= most and all(len(column) <= FULL_HEIGHT for column in by_value):
        return by_value
    height = ceil(len(chips) / most)
    return [order[start : start + height][::-1] for start in range(0, len(chips), height)]


def arrange(chips: Chips, most_columns: int) -> list[tuple[float, float, int, int]]:
    """Each chip's offset in chip widths, its level and its turn to be drawn. Large values stand at the back."""
    columns, places = _columns(chips, most_columns), dict[int, tuple[float, float, int, int]]()
    for column, (x, y) in zip(columns, FEET[len(columns)], strict=True):
        step = THICKNESS * min(1, FULL_HEIGHT / len(column))
        for level, index in enumerate(column):
            places[index] = (x + (level * 7 % 3 - 1) * 0.015, y - level * step, level, len(places))
    return [places[index] for index in range(len(chips))]


@recent
def pile(studio: Studio, chips: Chips, width: int) -> pygame.Surface:
    """Up to three columns, centred on their feet."""
    chips = tuple(sorted(chips, reverse=True))[-3 * TALLEST :]
    image = svg.blank((round(width * 2.6), round(width * 3)))
    for value, (x, y, level, _) in sorted(zip(chips, arrange(chips, 3), strict=True), key=lambda each: each[1][3]):
        middle = (image.width / 2 + x * width, image.height / 2 + y * width)
        if level == 0:
            shadow = chip_halo(studio, width, ON_FELT, False)
            image.blit(shadow, shadow.get_rect(center=(middle[0], middle[1] + width * THICKNESS)))
        one = chip(studio, value, width, level % SPINS)
        image.blit(one, one.get_rect(center=middle))
    return image
