"""Small helpers for writing SVG and turning it into surfaces."""

import io
from collections.abc import Iterable

import pygame

from game import ASSETS
from game.art.palette import Gradient

Size = tuple[int, int]


def render(body: str, size: Size, units: tuple[float, float] | None = None) -> pygame.Surface:
    """Draw `body`, written in `units` (pixels by default), at exactly `size`."""
    width, height = units or size
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="scale({size[0] / width},{size[1] / height})">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(document.encode()), "svg").convert_alpha()


def asset(name: str) -> str:
    """What stands inside the root element of a file in assets/."""
    return (ASSETS / f"{name}.svg").read_text("utf-8").partition(">")[2].rpartition("</svg>")[0]


def blank(size: Size) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)


def _stops(colours: Gradient) -> str:
    """A colour may end in two more digits, for its opacity."""
    return "".join(
        f'<stop offset="{index / (len(colours) - 1):.3f}" stop-color="{colour[:7]}" '
        f'stop-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"/>'
        for index, colour in enumerate(colours)
    )


def linear(name: str, colours: Gradient, start: float, end: float, across: bool = False) -> str:
    ends = f'x1="{start}" y1="0" x2="{end}" y2="0"' if across else f'x1="0" y1="{start}" x2="0" y2="{end}"'
    tag = f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {ends}>'
    return f"<defs>{tag}{_stops(colours)}</linearGradient></defs>"


def radial(name: str, colours: Gradient, x: float, y: float, radius: float) -> str:
    circle = f'cx="{x}" cy="{y}" fx="{x}" fy="{y}" r="{radius}"'
    tag = f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" {circle}>'
    return f"<defs>{tag}{_stops(colours)}</radialGradient></defs>"


def line(points: Iterable[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.2f},{y:.2f}" for x, y in points)


def cut_box(x: float, y: float, width: float, height: float, cut: float) -> str:
    """The outline of a box with its corners cut."""
    right, bottom = x + width, y + height
    top_half = [(x, y + cut), (x + cut, y), (right - cut, y), (right, y + cut)]
    return line([*top_half, (right, bottom - cut), (right - cut, bottom), (x + cut, bottom), (x, bottom - cut)]) + "Z"


def path(outline: str, fill: str = "none", stroke: str = "none", width: float = 1, opacity: float = 1) -> str:
    return (
        f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{width}" '
        f'opacity="{opacity}" stroke-linejoin="round"/>'
    )


def rect(x: float, y: float, width: float, height: float, fill: str, radius: float = 0, more: str = "") -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" {more}/>'


def ellipse(x: float, y: float, rx: float, ry: float, fill: str = "none", more: str = "") -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="{fill}" {more}/>'


def stroke(colour: str, width: float, opacity: float = 1) -> str:
    return f'stroke="{colour}" stroke-width="{width}" opacity="{opacity}"'


def diamond(x: float, y: float, rx: float, ry: float) -> str:
    return line([(x - rx, y), (x, y - ry), (x + rx, y), (x, y + ry)]) + "Z"


def halo(image: pygame.Surface, margin: int, colour: str, opacity: float = 1) -> pygame.Surface:
    """The image's silhouette, blurred out into a margin: a shadow or a glow. Blurring is done small."""
    size = (image.width + 2 * margin, image.height + 2 * margin)
    shrink = max(1, margin // 4)
    shape = blank(size)
    shape.blit(image, (margin, margin))
    small = pygame.transform.smoothscale(shape, (max(1, size[0] // shrink), max(1, size[1] // shrink)))
    small = pygame.transform.gaussian_blur(small, max(1, margin // shrink // 2), False)
    small.fill((0, 0, 0, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    small.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale(small, size)
