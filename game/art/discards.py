"""A discard tray seen from the side, as a counter sees it."""

from math import ceil

from pygame import Surface

from game.art import palette, svg
from game.platform import Size
from game.render.cache import cache_long, cache_short

# In points.
FOOT = 9  # high
WALL = 7
EDGES_APART = 1.6
TOP_CARD = 1.2


@cache_short
def side_tray(scale: float, size: Size, share: float) -> Surface:
    """The discard tray seen from the side, with `share` of its height filled with cards.

    Its level changes with every sweep, so only the top of the pile is drawn anew. Above is an empty tray, and below a
    full one.
    """
    if not share:
        return whole_tray(scale, size, 0)
    width, height = size
    top = (height - FOOT * scale) * (1 - share)
    start = max(0, int(top) - 1)
    end = ceil(top + TOP_CARD * scale) + 1
    level = svg.render_rows(_drawing(scale, size, share), size, (width / scale, height / scale), start, end)
    image = svg.blank(size)
    image.blit(whole_tray(scale, size, 0), area=(0, 0, width, start))
    image.blit(level, (0, start))
    image.blit(whole_tray(scale, size, 1), (0, end), (0, end, width, height))
    return image


@cache_long
def whole_tray(scale: float, size: Size, share: float) -> Surface:
    return svg.render(_drawing(scale, size, share), size, (size[0] / scale, size[1] / scale))


def _drawing(scale: float, size: Size, share: float) -> str:
    width = size[0] / scale
    height = size[1] / scale
    floor = height - FOOT
    top = floor * (1 - share)
    inside = width - 2 * WALL
    body = svg.rect(2, 0, width - 4, floor, "#04140F", 0, 'opacity="0.45"')
    body += svg.linear("edges", ("#B5AC94", "#FFFDF5", "#EFE6CF", "#9C937A"), WALL, width - WALL, across=True)
    body += svg.rect(WALL, top, inside, floor - top, "url(#edges)")
    edges = (floor - number * EDGES_APART for number in range(round((floor - top) / EDGES_APART)))
    body += svg.path("".join(f"M{WALL},{y}h{inside}" for y in edges), stroke="#6E6650", width=0.4, opacity=0.55)
    if share:
        body += svg.rect(WALL, top, inside, TOP_CARD, palette.RED)
    for x in (1, width - WALL + 2):
        body += svg.rect(x, 0.5, WALL - 3, floor, "#FFFFFF", 0, 'opacity="0.28"')
    body += svg.path(f"M1,0.6H{width - 1}", stroke=palette.BRASS, width=1.2)
    body += svg.linear("wood", palette.WALNUT, floor, height)
    body += svg.path(svg.cut_box(0.5, floor, width - 1, FOOT - 0.5, 2), "url(#wood)", palette.BRASS, 0.8)
    return body
