"""The table itself: lit felt, the rail, and what is printed on the cloth."""

from math import cos, pi, sin, sqrt
from random import Random
from typing import NamedTuple

import pygame

from game.art import palette, svg
from game.art.fonts import Face
from game.art.lettering import Type, letter_arc
from game.art.studio import Studio, kept
from game.art.svg import Size


class Shape(NamedTuple):
    """In points."""

    header: float  # the leather strip along the top, if any
    rail: float  # where the felt ends, in the middle
    rise: float  # how much higher it ends at the sides


def _tile(surface: pygame.Surface, tile: pygame.Surface, flags: int = 0) -> None:
    places = [(x, y) for x in range(0, surface.width, tile.width) for y in range(0, surface.height, tile.height)]
    surface.fblits([(tile, place) for place in places], flags)


def _fan_tile(size: int) -> pygame.Surface:
    """Overlapping fans in grey on black, to be added to the cloth."""
    body = svg.rect(0, 0, 96, 96, "#000")
    for row in range(4):
        for column in range(-1, 2):
            x, y = 96 * column + 48 * (row % 2) + 48, 48 * row
            ribs = "".join(
                svg.line([(x, y + 48), (x - 48 * cos(a * pi / 6), y - 48 * sin(a * pi / 6))]) for a in range(1, 6)
            )
            body += svg.ellipse(x, y, 48, 48, "#000", svg.stroke("#0E1812", 1.6))
            body += svg.ellipse(x, y, 39, 39, more=svg.stroke("#080F0B", 1)) + svg.path(ribs, stroke="#070D09")
    return svg.render(body, (size, size), (96, 96)).convert()


def _lay_cloth(studio: Studio, cloth: pygame.Surface) -> None:
    """The left half."""

    def pool(colours: palette.Gradient, radius: float) -> pygame.Surface:
        body = svg.radial("light", colours, 80, 76, radius) + svg.rect(0, 0, 80, 160, "url(#light)")
        # Light changes so slowly across the cloth that the last threefold step needs no smoothing.
        third = (cloth.width // 3 + 1, cloth.height // 3 + 1)
        return pygame.transform.scale(
            pygame.transform.smoothscale(svg.render(body, (80, 160)).convert(), third), cloth.size
        )

    _tile(cloth, _fan_tile(round(48 * studio.scale)))
    cloth.blit(pool(("#000000", "#000000", "#000000", "#707070", "#B0B0B0"), 84), special_flags=pygame.BLEND_RGB_MULT)
    cloth.blit(pool(palette.FELT, 128), special_flags=pygame.BLEND_RGB_ADD)


def _rail(width: float, height: float, rise: float) -> str:
    """The left half of a rail `width` wide. `rise` points down is the felt's edge in the middle."""

    def curve(down: float, start: float = 0, end: float = 0.52, steps: int = 24) -> list[tuple[float, float]]:
        shares = [start + (end - start) * step / steps for step in range(steps + 1)]
        return [(width * share, rise * (1 - (2 * share - 1) ** 2) + down) for share in shares]

    def band(top: float, bottom: float, fill: str, opacity: float = 1) -> str:
        return svg.path(svg.line(curve(top) + curve(bottom)[::-1]) + "Z", fill, opacity=opacity)

    body = "".join(band(-reach, 1, "#000000", 0.07) for reach in (10, 7, 4.5, 2.5, 1))
    body += svg.path(svg.line(curve(-9)), stroke=palette.BRASS, width=0.6, opacity=0.45)
    body += svg.path(svg.line([*curve(2), (width * 0.52, height), (0, height)]) + "Z", palette.LEATHER[1])
    body += "".join(band(15 + step * 0.9, 52 - step * 4, "#5A4034", 0.06) for step in range(7))
    body += svg.linear("wood", ("#3E2211", "#6B3E1F", "#8A5429", "#6B3E1F", "#3E2211"), 0, width, across=True)
    body += band(0, 13, "url(#wood)") + band(1.5, 4.5, "#FFD9A0", 0.14) + band(9, 13, "#000000", 0.3)
    grain = Random(7)
    for _ in range(26):
        start = grain.uniform(-0.1, 0.48)
        stroke = svg.line(curve(grain.uniform(2, 12), start, start + grain.uniform(0.08, 0.3), 8))
        body += svg.path(stroke, stroke=grain.choice(palette.WALNUT), width=0.45, opacity=0.5)
    body += svg.linear("brass", ("#8C6426", "#F8E3A6", "#8C6426"), 0, width, across=True)
    body += band(-0.7, 0.8, "url(#brass)") + band(12.5, 13.2, "#C99A45", 0.6) + band(13.2, 15.5, "#000000", 0.6)
    count = round(width / 7)
    stitches = "".join(svg.line(curve(21, n / count, (n + 0.55) / count, 1)) for n in range(count // 2 + 1))
    return body + svg.path(stitches, stroke="#7A6048", width=0.6, opacity=0.6)


@kept
def table(studio: Studio, size: Size, shape: Shape) -> pygame.Surface:
    """Half is drawn and then mirrored, since this is the dearest picture at the start."""
    scale, image = studio.scale, pygame.Surface(size)
    half = image.subsurface(0, 0, (size[0] + 1) // 2, size[1])
    half.fill(palette.LEATHER[1])
    _lay_cloth(studio, half.subsurface(0, 0, half.width, round((shape.rail + 4) * scale)))
    width, height = size[0] / scale, shape.rise + 68
    rail = f'<g transform="translate(0,12)">{_rail(width, height, shape.rise)}</g>'
    top = round((shape.rail - shape.rise - 12) * scale)
    half.blit(svg.render(rail, (half.width, round(height * scale)), (width / 2, height)), (0, top))
    image.blit(pygame.transform.flip(half, True, False), (size[0] - half.width, 0))
    if shape.header:
        edge = shape.header
        body = svg.linear("hide", palette.LEATHER[::-1], 0, edge) + svg.rect(0, 0, width, edge, "url(#hide)")
        body += svg.linear("shade", ("#00000080", "#00000000"), edge, edge + 10)
        body += svg.rect(0, edge, width, 10, "url(#shade)") + svg.rect(0, edge - 1, width, 1.2, palette.BRASS)
        image.blit(svg.render(body, (size[0], round((edge + 10) * scale)), (width, edge + 10)))
    # Grain reads as cloth and leather, and hides the banding of the gradients.
    noise = pygame.image.frombytes(Random(3).randbytes(256 * 256), (256, 256), "P")
    noise.set_palette([(shade // 40,) * 3 for shade in range(256)])
    _tile(image, noise.convert(), pygame.BLEND_RGB_ADD)
    return image


PRINT_HEIGHT = 80


@kept
def insurance_band(studio: Studio, width: int, words: str) -> pygame.Surface:
    scale = studio.scale
    units, radius = width / scale, width / scale * 2.1

    def on_arc(x: float, y: float) -> tuple[float, float]:
        return units / 2 + x, y - radius + sqrt(radius**2 - x**2)

    half = units * 0.4
    along = [half * (step / 16 - 1) for step in range(33)]
    ribbon = [*(on_arc(x, 56) for x in along), on_arc(half + 14, 67), *(on_arc(-x, 78) for x in along)]
    outline = svg.line([*ribbon, on_arc(-half - 14, 67)]) + "Z"
    body = svg.path(outline, "#021E16", opacity=0.3) + svg.path(outline, stroke=palette.BRASS, width=0.9)
    for side in (-1, 1):
        body += svg.path(svg.diamond(*on_arc(side * (half - 9), 67), 6, 3.5), palette.BRASS)
        for y, reach in ((62, 0.48), (67, 0.5), (72, 0.48)):
            flourish = svg.line([on_arc(side * (half + 20), y), on_arc(side * units * reach, y)])
            body += svg.path(flourish, stroke=palette.BRASS, width=0.6, opacity=0.6)
    image = svg.render(body, (width, round(PRINT_HEIGHT * scale)), (units, PRINT_HEIGHT))
    style = Type(Face.STRONG, 11.5, palette.GOLD, 0.16)
    letter_arc(studio, image, words, style, 67 * scale, radius * scale, width * 0.68)
    return image


@kept
def house_rules(studio: Studio, width: int, payout: str, dealer: str) -> pygame.Surface:
    scale, image = studio.scale, svg.blank((width, round(PRINT_HEIGHT * studio.scale)))
    letter_arc(studio, image, payout, Type(Face.SERIF, 23, palette.GOLD, 0.1), 23 * scale, width * 2.1, width * 0.8)
    letter_arc(
        studio,
        image,
        dealer,
        Type(Face.STRONG, 11.5, palette.LABEL, 0.12),
        45 * scale,
        width * 2.1,
        width * 0.8,
    )
    return image


@kept
def betting_spot(studio: Studio, width: int) -> pygame.Surface:
    body = svg.ellipse(110, 66, 98, 62, "#021E16", 'opacity="0.3"')
    body += svg.ellipse(110, 66, 98, 62, more=svg.stroke(palette.BRASS, 2.6))
    body += svg.ellipse(110, 66, 90, 56, more=svg.stroke(palette.BRASS, 1, 0.7))
    body += svg.path(svg.diamond(12, 66, 8, 8) + svg.diamond(208, 66, 8, 8), palette.BRASS)
    return svg.render(body, (width, round(width * 0.6)), (220, 132))


@kept
def card_place(studio: Studio, width: int) -> pygame.Surface:
    body = svg.rect(2, 2, 246, 346, "#021E16", 16, 'opacity="0.18"')
    body += svg.rect(2, 2, 246, 346, "none", 16, svg.stroke(palette.BRASS, 2, 0.5))
    diamonds = svg.diamond(125, 175, 35, 52) + svg.diamond(125, 175, 22, 33)
    body += svg.path(diamonds, stroke=palette.BRASS, width=2, opacity=0.5)
    return svg.render(body, (width, round(width * 1.4)), (250, 350))
