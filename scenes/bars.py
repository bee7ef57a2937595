"""The values of moves as bars, for the odds panel and the chart."""

from pygame import FRect

from engine.coach import Values
from engine.rules import Action
from game.art import palette, plates
from game.art.lettering import FIGURE, STRONG
from game.i18n import Translator
from game.ui.boxes import box
from game.ui.canvas import Canvas
from scenes import words


def draw_values(canvas: Canvas, tr: Translator, values: Values, bet: float, places: list[FRect]) -> None:
    """Each move's value in chips, best first, as a bar to either side of nought."""
    ranked = sorted(values, key=lambda move: -values[move])
    low, high = min(0, *values.values()), max(0, *values.values())
    for move, place in zip(ranked, places, strict=False):
        value, best = values[move], move is ranked[0]
        colour = palette.GOLD if best else palette.IVORY
        name, figure = tr(words.MOVES[move]), tr.signed(value * bet, 0 if abs(value * bet) >= 100 else 1)
        name_width = min(place.w * (0.56 if Action.DECLINE in values else 0.42), 130)
        canvas.text(name, STRONG.but(13, colour), FRect(place.topleft, (name_width, place.h)), "left")
        canvas.text(figure, FIGURE.but(13, colour), FRect(place.right - 40, place.y, 40, place.h), "right")
        track = FRect(place.x + name_width + 4, place.y, place.w - name_width - 48, place.h)
        unit = track.w / max(high - low, 0.1)
        nought, length = track.x - low * unit, max(1, round(abs(value) * unit))
        bar = FRect(nought if value >= 0 else nought - length, track.centery - 4.5, length, 9)
        canvas.plate(bar, plates.flat(palette.GOLD if best else palette.GAIN if value >= 0 else "#F07F7A", 0))
        canvas.plate(box(nought, track.centery, 1, place.h), plates.flat(palette.MUTED, 0))
