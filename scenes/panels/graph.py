"""Net winnings against what the house edge predicts, and the result split into its three causes."""

from math import floor, log10

from pygame import FRect, Surface

from engine.statistics import Point, Statistics
from game.art import palette, plates, svg
from game.art.lettering import BODY, FIGURE, NOTE
from game.art.studio import Studio, recent
from game.i18n import Translator
from game.ui.boxes import box, columns, cut_bottom, cut_left, cut_top
from game.ui.canvas import Canvas

BAND, EXPECTED = "#2A5A4C", "#B9C4E0"


def _ticks(graph: list[Point]) -> list[float]:
    """Round numbers that take in the winnings and the band."""
    low = min(min(point.net, point.expected - point.band) for point in graph)
    high = max(max(point.net, point.expected + point.band) for point in graph)
    rough = max(high - low, 20) / 5
    step = next(size for size in (n * 10 ** floor(log10(rough)) for n in (1, 2, 5, 10)) if size >= rough)
    return [step * n for n in range(floor(low / step), floor(high / step) + 2)]


@recent
def _curves(studio: Studio, size: svg.Size, graph: tuple[Point, ...], ticks: tuple[float, ...]) -> Surface:
    width, height, scale = *size, studio.scale

    def at(point: Point, chips: float) -> tuple[float, float]:
        return width * point.rounds / max(1, graph[-1].rounds), height * (ticks[-1] - chips) / (ticks[-1] - ticks[0])

    band = [at(p, p.expected + p.band) for p in graph] + [at(p, p.expected - p.band) for p in graph[::-1]]
    body = svg.path(svg.line(band) + "Z", BAND, opacity=0.75)
    for tick in ticks:
        level = f"M0,{at(graph[0], tick)[1]}H{width}"
        body += svg.path(level, stroke=palette.MUTED, width=scale * 0.6, opacity=0.15 if tick else 0.6)
    expected = [at(point, point.expected) for point in graph]
    if len(graph) > 1:
        dashed = f'fill="none" stroke-dasharray="{5 * scale},{4 * scale}" {svg.stroke(EXPECTED, 1.3 * scale)}'
        body += f'<path d="{svg.line(expected)}" {dashed}/>'
        body += svg.path(svg.line(at(point, point.net) for point in graph), stroke=palette.GOLD, width=1.8 * scale)
    return svg.render(body, size)


def _verdict(tr: Translator, statistics: Statistics) -> str:
    if not statistics.rounds:
        return tr("Play a few rounds, and this shows how much of your result is luck.")
    if abs(statistics.luck) <= statistics.band:
        return tr("Your luck is within the normal range.")
    if statistics.luck > 0:
        return tr("You have been unusually lucky, as about 1 player in 40 is.")
    return tr("You have been unusually unlucky, as about 1 player in 40 is.")


def _draw_key(canvas: Canvas, tr: Translator, area: FRect) -> None:
    keys = (
        (tr("You"), palette.GOLD, 0.2),
        (tr("House edge"), EXPECTED, 0.34),
        (tr("Normal luck"), BAND, 0.46),
    )
    width = area.w
    for label, colour, share in keys:
        place = cut_left(area, width * share, 0)
        x, y = cut_left(place, 16, 5).center
        for offset, length in ((-5, 6), (5, 6)) if colour == EXPECTED else ((0, 16),):
            canvas.plate(box(x + offset, y, length, 11 if colour == BAND else 2), plates.flat(colour, 0))
        canvas.text(label, NOTE, place, "left")


def draw_luck(canvas: Canvas, tr: Translator, statistics: Statistics, area: FRect) -> None:
    canvas.paragraph(
        _verdict(tr, statistics),
        BODY,
        cut_bottom(area, 38 if canvas.viewport.tall else 26, 2),
        centred=True,
        middle=True,
    )
    # Luck takes the rounding, so that the three always add up to the result shown.
    edge, mistakes = round(statistics.house_edge), round(statistics.mistakes)
    parts = (
        (tr("House edge"), edge),
        (tr("Mistakes"), mistakes),
        (tr("Luck"), statistics.net - edge - mistakes),
        (tr("Result"), statistics.net),
    )
    for (label, chips), place in zip(parts, columns(cut_bottom(area, 54), len(parts), 5), strict=True):
        last = label == parts[-1][0]
        canvas.plate(place, plates.TAG if last else plates.WELL)
        place.inflate_ip(-8, -10)
        canvas.text(label, NOTE, cut_top(place, 17, 0))
        canvas.text(tr.signed(chips), FIGURE.but(20, palette.LOSS if chips < 0 else palette.GOLD), place)
    _draw_key(canvas, tr, cut_top(area, 18, 12))
    axis = cut_bottom(area, 16, 6)
    canvas.text(tr.plural("{n} round", "{n} rounds", statistics.rounds), NOTE, axis, "right")
    labels, ticks = cut_left(area, 48, 5), _ticks(statistics.graph)
    for index, tick in enumerate(ticks):
        y = area.bottom - area.h * index / (len(ticks) - 1)
        canvas.text(tr.signed(tick), NOTE.but(11), box(labels.centerx, y, labels.w, 13), "right")
    canvas.image(_curves(canvas.studio, canvas.size(area), tuple(statistics.graph), tuple(ticks)), *area.center)
