"""The ornaments of a result: banner, rays and sparkles."""

from math import cos, pi, sin

import pygame

from game.art import palette, svg
from game.art.studio import Studio, kept
from game.art.svg import Size

RAYS = 36


@kept
def rays(studio: Studio, size: Size, strength: float) -> pygame.Surface:
    wedges = ""
    for ray in range(RAYS):
        edges = [2 * pi * (ray + part) / RAYS for part in (-0.22, 0.22)]
        wedges += svg.line([(100, 100), *((100 + 100 * cos(a), 100 + 100 * sin(a)) for a in edges)]) + "Z"
    fade = tuple(f"#F5D88A{round(opacity * strength):02X}" for opacity in (170, 110, 56, 20, 0))
    body = svg.radial("fade", fade, 100, 100, 100)
    # Soft light loses nothing by being drawn small, and it is the same in all four quarters.
    half = (size[0] // 2, size[1] // 2)
    small = svg.render(body + svg.path(wedges, "url(#fade)"), (half[0] // 2, half[1] // 2), (100, 100))
    quarter, image = pygame.transform.smoothscale(small, half), svg.blank((half[0] * 2, half[1] * 2))
    image.blits([(pygame.transform.flip(quarter, x > 0, y > 0), (x, y)) for x in (0, half[0]) for y in (0, half[1])])
    return image


@kept
def sparkle(studio: Studio, size: int) -> pygame.Surface:
    star = "M10,0Q11.500,8.500 20,10Q11.500,11.500 10,20Q8.500,11.500 0,10Q8.500,8.500 10,0Z"
    return svg.render(svg.path(star, "#FFF1C4"), (size, size), (20, 20))


@kept
def banner(studio: Studio, size: Size, brass: bool) -> pygame.Surface:
    """Brass is for a win. Any other result has a plain edge and no wings."""
    width, height = size[0] / studio.scale, size[1] / studio.scale
    wing, middle = width * 0.08, height / 2

    def hexagon(inset: float) -> str:
        left, right, tip = wing + inset * 1.25, width - wing - inset * 1.25, (middle - inset) * 0.7
        top = [(left, middle), (left + tip, inset), (right - tip, inset), (right, middle)]
        return svg.line([*top, (right - tip, height - inset), (left + tip, height - inset)]) + "Z"

    body = svg.linear("fill", ("#14302A", palette.PANEL[1]), 0, height)
    body += svg.linear("edge", palette.BRASS_LINE if brass else palette.PEWTER, 0, height)
    for offset, start in ((-11, 0.5), (0, 0), (11, 0.5)) if brass else ():
        wings = f"M{wing * start},{middle + offset}H{width - wing * start}"
        body += svg.path(wings, stroke=palette.BRASS, width=1)
    body += svg.path(hexagon(1), "url(#fill)", "url(#edge)", 1.8)
    return svg.render(body + svg.path(hexagon(5), stroke="url(#edge)", width=0.6, opacity=0.5), size, (width, height))
