"""The curves of the luck graph."""

from pygame import Surface

from engine.statistics import Point
from game.art import palette, svg
from game.platform import Size
from game.render.cache import cache_short

BAND, EXPECTED = "#2A5A4C", "#B9C4E0"


@cache_short
def luck_graph(scale: float, size: Size, graph: tuple[Point, ...], ticks: tuple[float, ...]) -> Surface:
    """`ticks` are the levels of its lines, from the bottom to the top."""
    width, height = size
    rounds = max(1, graph[-1].rounds)

    def level(chips: float) -> float:
        return height * (ticks[-1] - chips) / (ticks[-1] - ticks[0])

    def at(point: Point, chips: float) -> tuple[float, float]:
        return width * point.rounds / rounds, level(chips)

    upper = [at(point, point.expected + point.band) for point in graph]
    lower = [at(point, point.expected - point.band) for point in reversed(graph)]
    body = svg.path(svg.polygon(upper + lower), BAND, opacity=0.75)
    for tick in ticks:
        opacity = 0.15 if tick else 0.6
        body += svg.path(f"M0,{level(tick)}H{width}", stroke=palette.MUTED, width=scale * 0.6, opacity=opacity)
    if len(graph) > 1:
        expected = svg.line(at(point, point.expected) for point in graph)
        dashed = f'fill="none" stroke-dasharray="{5 * scale},{4 * scale}" {svg.stroke(EXPECTED, 1.3 * scale)}'
        body += f'<path d="{expected}" {dashed}/>'
        winnings = svg.line(at(point, point.net) for point in graph)
        body += svg.path(winnings, stroke=palette.GOLD, width=1.8 * scale)
    return svg.render(body, size)
