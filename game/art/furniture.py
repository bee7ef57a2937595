"""The shoe, the discard tray and the chip rack."""

import pygame

from engine.shoe import CUT_CARD
from game.art import palette, svg
from game.art.studio import Studio, kept, recent
from game.art.svg import Size

SHOE_UNITS, TRAY_UNITS = (150, 100), (84, 100)
SHOE_CARD, TRAY_CARD = (36, 43, 48), (42, 44, 46)  # the middle and width of the top card, in those units
FRONT, DEPTH = 60, 68  # of a full shoe's cards
STEPS = 48  # how finely the level of the cards is shown


def _box(width: float, height: float, wall: float) -> str:
    """An open walnut box, seen a little from the front."""
    top = height - 12
    body = "".join(
        svg.path(svg.cut_box(4 - n, 8 - n, width - 8 + 2 * n, height - 12 + 2 * n, 8 + n), "#000", opacity=0.1)
        for n in range(5)
    )
    body += svg.linear("front", ("#4A2913", "#1E0F07"), top - 8, height - 4)
    body += svg.path(svg.cut_box(3, 12, width - 6, top - 5, 6), "url(#front)", "#8C6426", 0.6)
    body += svg.linear("wood", ("#8A5429", "#5A3218"), 0, top) + svg.linear("brass", palette.BRASS_LINE, 0, top)
    body += svg.path(svg.cut_box(3, 1, width - 6, top - 2, 6), "url(#wood)", "url(#brass)", 1.2)
    body += svg.linear("well", ("#050302", "#1C110B"), wall, top)
    inside = svg.cut_box(3 + wall, 1 + wall, width - 6 - 2 * wall, top - 2 - 2 * wall, 2)
    return body + svg.path(inside, "url(#well)", "#2C170C", 1)


@kept
def _empty(studio: Studio, size: Size, units: Size) -> pygame.Surface:
    return svg.render(_box(*units, 5), size, units)


@kept
def _top_card(studio: Studio, width: int) -> pygame.Surface:
    return svg.render(svg.asset("cards/back"), (width, round(width * 1.4)), (250, 350))


def _shoe_size(width: int) -> Size:
    return width, round(width * SHOE_UNITS[1] / SHOE_UNITS[0])


@kept
def _shoe_part(studio: Studio, width: int, part: str) -> pygame.Surface:
    """The cards of a full shoe with the wedge behind them, the wedge's track, or the lid."""
    end = FRONT + DEPTH
    if part == "cards":
        body = svg.linear("edges", ("#A89F88", "#FFFDF5", "#EFE6CF", "#8E856E"), 10, 76)
        body += svg.rect(FRONT, 10, DEPTH, 66, "url(#edges)")
        edges = "".join(f"M{FRONT + n * 1.7},10v66" for n in range(41))
        body += svg.path(edges, stroke="#6E6650", width=0.45, opacity=0.6)
        body += svg.rect(end - DEPTH * CUT_CARD - 1, 8, 2, 70, "#E0303C")
        body += svg.linear("wedge", ("#F8E3A6", "#8C6426"), end, end + 11, across=True)
        body += svg.path(f"M{end},10l11,6v54l-11,6Z", "url(#wedge)")
    elif part == "track":
        body = svg.rect(FRONT, 42, 81, 2, "#8C6426")
    else:
        body = svg.linear("lid", ("#6B3E1F", "#2C170C"), 36, 62, across=True)
        body += svg.rect(62, 10, 3, 66, "#000", 0, 'opacity="0.3"')
        body += svg.path("M36,6H62V80H36V66C54,60 54,26 36,20Z", "url(#lid)", palette.BRASS, 0.9)
        body += svg.path(svg.diamond(56, 43, 2.4, 6), palette.BRASS)
    return svg.render(body, _shoe_size(width), SHOE_UNITS)


@recent
def shoe(studio: Studio, width: int, level: int) -> pygame.Surface:
    """`level` runs from 0, empty, to STEPS. The cards slide forward under the lid as they are dealt."""
    unit = width / SHOE_UNITS[0]
    image = _empty(studio, _shoe_size(width), SHOE_UNITS).copy()
    if level:
        card = _top_card(studio, round(SHOE_CARD[2] * unit))
        image.blit(card, card.get_rect(center=(SHOE_CARD[0] * unit, SHOE_CARD[1] * unit)))
    image.blit(_shoe_part(studio, width, "track"))
    front, dealt = round(FRONT * unit), round(DEPTH * unit * (1 - level / STEPS))
    image.blit(_shoe_part(studio, width, "cards"), (front, 0), (front + dealt, 0, width, image.height))
    image.blit(_shoe_part(studio, width, "lid"))
    return image


@recent
def tray(studio: Studio, width: int, level: int) -> pygame.Surface:
    unit = width / TRAY_UNITS[0]
    size = (width, round(TRAY_UNITS[1] * unit))
    image = _empty(studio, size, TRAY_UNITS).copy()
    x, y, card_width = TRAY_CARD
    if level == 0:
        mark = svg.path(svg.diamond(x, y, 9, 14), stroke=palette.BRASS, width=0.7, opacity=0.5)
        image.blit(svg.render(mark, size, TRAY_UNITS))
        return image
    card = _top_card(studio, round(card_width * unit))
    for layer in range(2 + level // 4):
        image.blit(card, card.get_rect(center=((x + 4 - layer * 0.45) * unit, (y + 5 - layer * 1.15) * unit)))
    return image


@kept
def rack(studio: Studio, size: Size, slots: int) -> pygame.Surface:
    width, height = size[0] / studio.scale, size[1] / studio.scale
    body = svg.linear("wood", palette.WALNUT, 0, height) + svg.linear("brass", palette.BRASS_LINE, 0, height)
    body += svg.path(svg.cut_box(1, 1, width - 2, height - 2, 8), "url(#wood)", "url(#brass)", 1.2)
    body += svg.path(svg.cut_box(5, 5, width - 10, height - 10, 6), "#0B0705")
    slot = (width - 12) / slots
    for index in range(slots):
        body += svg.rect(7 + index * slot, 7, slot - 2, height - 14, "#1A110D", 6, svg.stroke("#33241B", 0.6))
    return svg.render(body, size, (width, height))
