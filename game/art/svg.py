"""Small helpers for writing SVG and turning it into surfaces."""

import io
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import pygame

from game import ASSETS
from game.art.palette import Gradient
from game.platform import Size
from game.render.cache import deadline

PARTS = 3
RGB_LENGTH = len("#RRGGBB")


def render_rows(body: str, size: Size, units: tuple[float, float], top: int, bottom: int) -> pygame.Surface:
    """Draw only these rows of what `render` would."""
    width, height = size
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom - top}">'
        f'<g transform="translate(0,{-top}) scale({width / units[0]},{height / units[1]})">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(document.encode()), "svg").convert_alpha()


@lru_cache(PARTS)
def _kept_rows(body: str, size: Size, units: tuple[float, float], top: int, bottom: int) -> pygame.Surface:
    deadline.enforce()
    return render_rows(body, size, units, top, bottom)


def render(body: str, size: Size, units: tuple[float, float] | None = None) -> pygame.Surface:
    """Draw `body`, written in `units` (pixels by default), at exactly `size`."""
    return render_rows(body, size, units or size, 0, size[1])


def render_in_parts(body: str, size: Size, units: tuple[float, float]) -> pygame.Surface:
    """As `render`, for a drawing that takes most of a frame. Each part is kept, so several frames can share it."""
    edges = [size[1] * part // PARTS for part in range(PARTS + 1)]
    parts = [(_kept_rows(body, size, units, top, bottom), (0, top)) for top, bottom in pairwise(edges)]
    image = blank(size)
    image.blits(parts)
    return image


def asset(name: str) -> str:
    """What stands inside the root element of a file in assets/."""
    document = (ASSETS / f"{name}.svg").read_text("utf-8")
    _, _, after_opening_tag = document.partition(">")
    body, _, _ = after_opening_tag.rpartition("</svg>")
    return body


def blank(size: Size) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)


def opaque(size: Size) -> pygame.Surface:
    """A surface without alpha, for an image that others are painted on.

    SDL copies rows that lie a multiple of 16 bytes apart past the processor's cache, so that whatever is laid on them
    next has to fetch them back. An odd number of pixels from row to row prevents that.
    """
    width, height = size
    return pygame.Surface((width | 1, height), depth=32).subsurface(0, 0, width, height)


def _stops(colours: Gradient) -> str:
    """The stops of an SVG gradient. A colour may end in two more digits, for its opacity."""
    stops = ""
    for index, colour in enumerate(colours):
        offset = index / (len(colours) - 1)
        rgb = colour[:RGB_LENGTH]
        alpha = colour[RGB_LENGTH:] or "ff"
        opacity = int(alpha, 16) / 255
        stops += f'<stop offset="{offset:.3f}" stop-color="{rgb}" stop-opacity="{opacity:.3f}"/>'
    return stops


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


def polygon(points: Iterable[tuple[float, float]]) -> str:
    return line(points) + "Z"


def cut_box(x: float, y: float, width: float, height: float, cut: float) -> str:
    """The outline of a box with its corners cut."""
    right = x + width
    bottom = y + height
    top_half = [(x, y + cut), (x + cut, y), (right - cut, y), (right, y + cut)]
    bottom_half = [(right, bottom - cut), (right - cut, bottom), (x + cut, bottom), (x, bottom - cut)]
    return polygon(top_half + bottom_half)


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
    return polygon([(x - rx, y), (x, y - ry), (x + rx, y), (x, y + ry)])


def halo(image: pygame.Surface, margin: int, colour: str, opacity: float = 1) -> pygame.Surface:
    """The image's silhouette, blurred out into a margin: a shadow or a glow. Blurring is done small."""
    size = (image.width + 2 * margin, image.height + 2 * margin)
    shape = blank(size)
    shape.blit(image, (margin, margin))
    shrink = max(1, margin // 4)
    small_size = (max(1, shape.width // shrink), max(1, shape.height // shrink))
    blur_radius = max(1, margin // shrink // 2)
    small = pygame.transform.smoothscale(shape, small_size)
    small = pygame.transform.gaussian_blur(small, blur_radius, repeat_edge_pixels=False)
    small.fill((0, 0, 0, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    small.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale(small, size)
