"""The 52 faces and the back."""

from math import cos, pi

import pygame

from engine.cards import Card
from game.art import palette, svg
from game.art.fonts import Face
from game.art.studio import Studio, kept, passing

UNITS = (250, 350)
ASPECT = UNITS[1] / UNITS[0]
INDEX = (0.26, 0.36)  # the share of a card's width and height that its rank and suit take
MARGIN = 0.08  # of the width, all round, for the shadow

SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
PICTURES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}

# Pips as (column, row), each from -1 to 1.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [(x, y) for x in (-1, 1) for y in (-1, -1 / 3, 1 / 3, 1)]
PIPS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": [*_CORNERS],
    "5": [*_CORNERS, (0, 0)],
    "6": [*_SIX],
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def _ink(card: Card) -> str:
    return palette.RED if card.suit in "HD" else palette.INK


def _paper(width: float, height: float, radius: float) -> str:
    edge = svg.stroke("#A89B7C", 1.2)
    return svg.linear("paper", palette.PAPER, 0, height) + svg.rect(
        0.6, 0.6, width - 1.2, height - 1.2, "url(#paper)", radius, edge
    )


def _pip(suit: str, x: float, y: float, scale: float, upside_down: bool = False) -> str:
    place = f"translate({x},{y}) rotate({180 * upside_down}) scale({scale}) translate(-52,-52)"
    return f'<g transform="{place}">{suit}</g>'


def _number_card(card: Card) -> str:
    suit, pips = svg.asset(f"cards/suit_{SUIT_NAMES[card.suit]}"), PIPS[card.rank]
    scale = 0.66 if len(pips) <= 3 else 0.5 if len(pips) <= 8 else 0.45
    body = _paper(*UNITS, 16) + _pip(suit, 35, 103, 0.39) + _pip(suit, 215, 247, 0.39, True)
    return body + "".join(_pip(suit, 125 + 33 * x, 175 + 108 * y, scale, y > 0) for x, y in pips)


@kept
def _rank(studio: Studio, rank: str, colour: str, room: svg.Size) -> pygame.Surface:
    """Drawn large, thickened and then fitted, since the serif's hairlines vanish on a small card."""
    height = room[1] * 2
    glyph = studio.font(Face.SERIF, round(height * 1.45)).render({"T": "10", "Q": "O"}.get(rank, rank), True, colour)
    glyph = glyph.subsurface(glyph.get_bounding_rect(32))
    spread = max(1, height // 28)
    thick = svg.blank((glyph.width + spread, glyph.height + spread))
    thick.fill(colour + "00")
    thick.blits([(glyph, (x, y)) for x in (0, spread) for y in (0, spread)])
    if rank == "Q":  # the typeface's own tail would reach the suit
        tail = svg.path("M36,62C58,56 66,80 99,88L97,99C62,102 58,72 36,70Z", colour)
        thick.blit(svg.render(tail, thick.size, (100, 100)))
    return pygame.transform.smoothscale(thick, (min(room[0], thick.width * room[1] // thick.height), room[1]))


@kept
def _shadow(studio: Studio, size: svg.Size) -> pygame.Surface:
    margin = round(size[0] * MARGIN)
    shape = svg.render(svg.rect(0, 0, *UNITS, "#000", 16), size, UNITS)
    image = svg.blank((size[0] + 2 * margin, size[1] + 2 * margin))
    image.blit(svg.halo(shape, margin * 3 // 4 + 1, "#000000", 0.5), (margin // 4, margin // 2))
    tight = max(2, margin // 3)
    image.blit(svg.halo(shape, tight, "#000000", 0.45), (margin - tight, margin - tight))
    return image


@kept
def card_image(studio: Studio, card: Card | None, width: int) -> pygame.Surface:
    """A face, or for None the back, with its shadow."""
    size, unit = (width, round(width * ASPECT)), width / UNITS[0]
    if card is None:
        body = svg.asset("cards/back")
    elif card.rank in PICTURES:
        body = svg.asset(f"cards/{PICTURES[card.rank]}_{SUIT_NAMES[card.suit]}")
    else:
        body = _number_card(card)
    face = svg.render(body, size, UNITS)
    if card:
        rank = _rank(studio, card.rank, _ink(card), (round(55 * unit), round(59 * unit)))
        place = rank.get_rect(midtop=(round(36 * unit), round(17 * unit)))
        face.blit(rank, place)
        face.blit(pygame.transform.flip(rank, True, True), (size[0] - place.right, size[1] - place.bottom))
    image = _shadow(studio, size).copy()
    image.blit(face, face.get_rect(center=image.get_rect().center))
    return image


def posed_card(studio: Studio, card: Card | None, full: int, width: int, turn: float, angle: float) -> pygame.Surface:
    """A card drawn `full` wide, then shrunk to `width`, turned over by `turn` and rotated."""
    image = card_image(studio, card if turn > 0.5 else None, full)
    squeeze = round(abs(cos(pi * turn)), 2)
    if abs(angle) < 5:  # rotation is the dearest step, and a card that is turning over hides so small a one
        angle = round(angle / 2) * 2 if (squeeze, turn) == (1, 1) else 0
    if (width, squeeze, round(angle)) == (full, 1, 0):
        return image
    if turn == 0 and angle < -4:  # every card leaves the shoe through the same few poses
        return _leaving_shoe(studio, image, round(width / full * 20) / 20, round(angle / 2) * 2)
    return _bent(studio, image, width / full, squeeze, round(angle))


@kept
def _leaving_shoe(studio: Studio, back: pygame.Surface, zoom: float, angle: int) -> pygame.Surface:
    return pygame.transform.rotozoom(back, angle, zoom)


@passing
def _bent(studio: Studio, image: pygame.Surface, zoom: float, squeeze: float, angle: int) -> pygame.Surface:
    if squeeze == 1 and angle % 90:
        return pygame.transform.rotozoom(image, angle, zoom)
    lift = 1 + 0.07 * (1 - squeeze)  # the edge that rises comes closer
    size = (max(1, round(image.width * zoom * squeeze)), round(image.height * zoom * lift))
    # A card that shrinks as it turns is in flight, and too fast for smoothing to show.
    image = (pygame.transform.scale if zoom < 0.95 and squeeze < 1 else pygame.transform.smoothscale)(image, size)
    if angle % 90:
        return pygame.transform.rotozoom(image, angle, 1)
    return pygame.transform.rotate(image, angle) if angle else image


@kept
def index_tile(studio: Studio, card: Card, width: int) -> pygame.Surface:
    """Just a card's corner, for lists of cards."""
    unit = width / 72
    suit = _pip(svg.asset(f"cards/suit_{SUIT_NAMES[card.suit]}"), 36, 91, 0.39)
    image = svg.render(_paper(72, 120, 10) + suit, (width, round(120 * unit)), (72, 120))
    rank = _rank(studio, card.rank, _ink(card), (round(56 * unit), round(52 * unit)))
    image.blit(rank, rank.get_rect(midtop=(width // 2, round(10 * unit))))
    return image
