"""A small picture of a table, to choose it by."""

import pygame

from engine.cards import parse_cards
from game.art import cards, chips, felt, svg
from game.art.felt import TableShape
from game.art.themes import Theme
from game.platform import Size
from game.render.cache import cache_long

# In the points of the table that is pictured.
HEIGHT = 130
SHAPE = TableShape(header=0, rail=102, rise=18)
CARD = 60  # wide
(FACE,) = parse_cards("AS")
FACE_POSE, BACK_POSE = (-22, 9), (18, -7)  # the way from the middle, and the angle
CARDS_DOWN = 53
SPOT, SPOT_APART, SPOT_DOWN = 58, 102, 62
CHIP = 30
BET = (25, 25, 25)
EMBLEM = ((17, 22), (10, 13))  # its radii, twice over
CUT = 9  # of the upper corners


def _emblem(theme: Theme, x: float) -> str:
    outlines = "".join(theme.ink.emblem(x, SPOT_DOWN - 6, *radii) for radii in EMBLEM)
    return svg.path(outlines, stroke=theme.ink.line, width=1.2, opacity=0.8)


@cache_long
def table_picture(size: Size, theme: Theme) -> pygame.Surface:
    scale = size[1] / HEIGHT
    width = size[0] / scale
    image = felt.draw_table_top(scale, size, SHAPE, theme.cloth, theme.rail, theme.ink).convert_alpha()

    def put(part: pygame.Surface, across: float, down: float) -> None:
        image.blit(part, part.get_rect(center=((width / 2 + across) * scale, down * scale)))

    image.blit(svg.render(_emblem(theme, width / 2 - SPOT_APART), size, (width, HEIGHT)))
    put(felt.betting_spot(round(SPOT * scale), theme.ink), SPOT_APART, SPOT_DOWN)
    for level, value in enumerate(BET):
        put(chips.chip(value, round(CHIP * scale), level), SPOT_APART, SPOT_DOWN - level * CHIP * chips.THICKNESS)
    for card, (across, angle) in ((FACE, FACE_POSE), (theme.back, BACK_POSE)):
        large = cards.card_image(card, round(2 * CARD * scale))  # rotating blurs it less
        put(pygame.transform.smoothscale_by(pygame.transform.rotozoom(large, angle, 1), 0.5), across, CARDS_DOWN)
    outline = svg.path(svg.cut_box(0, 0, width, HEIGHT + CUT, CUT), "#FFF")
    image.blit(svg.render(outline, size, (width, HEIGHT)), special_flags=pygame.BLEND_RGBA_MULT)
    return image
