"""The dealer's chip tray."""

import pygame

from game.art import palette, svg
from game.art.chips import COLOURS
from game.platform import Size
from game.render.cache import cache_long

ROLLS = (500, 100, 100, 25, 25, 10, 5)  # of chips on edge, from the left
MISSING = (2, 0, 1, 0, 3, 1, 2)  # chips, so that the rolls end unevenly
# In points.
WALL = 3
CHIP_EDGE = 2.3
SPOT_PLACES = ((0.2, 0.66), (0.38, 0.84), (0.08, 0.52))  # across a roll, for one chip after another


@cache_long
def chip_tray(scale: float, size: Size) -> pygame.Surface:
    width, height = size[0] / scale, size[1] / scale
    body = svg.linear("wood", palette.WALNUT, 0, height) + svg.linear("brass", palette.BRASS_LINE, 0, height)
    body += svg.path(svg.cut_box(0.6, 0.6, width - 1.2, height - 1.2, 4), "url(#wood)", "url(#brass)", 1.1)
    body += svg.rect(WALL, WALL, width - 2 * WALL, height - 2 * WALL, "#0B0705", 1.5)
    slot = (width - 2 * WALL - 1) / len(ROLLS)
    fit = int((height - 2 * WALL - 1) / CHIP_EDGE)
    for index, (value, missing) in enumerate(zip(ROLLS, MISSING, strict=True)):
        count = fit - missing * fit // 14
        body += _roll(f"shade{index}", value, WALL + 1 + index * slot, height - WALL - 0.5, slot - 1, count)
    return svg.render(body, size, (width, height))


def _roll(name: str, value: int, left: float, bottom: float, width: float, count: int) -> str:
    clay = COLOURS[value][0]
    spot = palette.GOLD if value == 100 else palette.IVORY
    body = ""
    for chip in range(count):
        top = bottom - (chip + 1) * CHIP_EDGE
        body += svg.rect(left, top, width, CHIP_EDGE - 0.35, clay, 0.5)
        for share in SPOT_PLACES[(chip * chip + value) % len(SPOT_PLACES)]:
            body += svg.rect(left + share * width, top, width * 0.13, CHIP_EDGE - 0.35, spot)
    roundness = ("#000000B0", "#FFFFFF14", "#00000020", "#000000C0")
    body += svg.linear(name, roundness, left, left + width, across=True)
    return body + svg.rect(left, bottom - count * CHIP_EDGE, width, count * CHIP_EDGE, f"url(#{name})")
