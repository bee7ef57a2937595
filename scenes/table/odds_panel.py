"""The odds panel: beside the felt when the window is wide, and across the band when it is tall."""

from pygame import FRect

from engine.coach import advise, better_than_chart
from engine.round import Phase
from game.art import palette, plates
from game.art.lettering import BODY, FIGURE, NOTE, STRONG
from game.i18n import Translator
from game.ui.boxes import box, columns, rows
from game.ui.canvas import Canvas
from scenes import words
from scenes.bars import draw_values
from scenes.table.adviser import Odds
from scenes.table.layout import ODDS_STRIP
from scenes.table.room import Room

DEVIATION = BODY.but(12, palette.GOLD)._replace(quick=True)
PLATE = plates.Plate(palette.PANEL, cut=10)


def _chances(tr: Translator, odds: Odds) -> list[tuple[str, str]]:
    if odds.view.phase is Phase.INSURANCE:
        return [
            (tr("Chance of a ten"), tr.percent(odds.hole_is_ten, 1)),
            (tr("Break-even"), tr.percent(1 / 3, 1)),
        ]
    return [
        (tr("A hit busts"), tr.percent(odds.hit_busts)),
        (tr("Dealer busts"), tr.percent(odds.dealer_busts)),
    ]


def _draw_chances(canvas: Canvas, tr: Translator, odds: Odds, places: list[FRect]) -> None:
    for (label, chance), place in zip(_chances(tr, odds), places, strict=True):
        canvas.text(label, NOTE.but(13), FRect(place.topleft, (place.w - 42, place.h)), "left")
        canvas.text(chance, FIGURE.but(13), FRect(place.right - 40, place.y, 40, place.h), "right")


def _deviation(tr: Translator, odds: Odds) -> str:
    move = better_than_chart(odds.view, odds.values)
    return tr("With these cards, “{move}” beats the chart.", move=tr(words.MOVES[move])) if move else ""


def _row_height(moves: int, deviation: bool) -> float:
    return 21 if deviation and moves == 4 else 23


def plate_of(room: Room, moves: int, deviation: bool) -> FRect:
    """The panel is as tall as what it has to say."""
    row = _row_height(moves, deviation)
    return FRect(room.odds.topleft, (room.odds.w, 52 + row * (moves + 2) + (42 if deviation else 12)))


def draw_odds(canvas: Canvas, tr: Translator, room: Room, odds: Odds) -> None:
    if room.tall:
        _draw_strip(canvas, tr, room, odds)
    else:
        _draw_panel(canvas, tr, room, odds)


def _draw_panel(canvas: Canvas, tr: Translator, room: Room, odds: Odds) -> None:
    inner = room.odds.inflate(-28, -24)
    title = FRect(inner.topleft, (inner.w, 22))
    view, deviation, cell = odds.view, _deviation(tr, odds), advise(odds.view).cell
    row = _row_height(len(odds.values), bool(deviation))
    bars = FRect(inner.x, inner.y + 42, inner.w, row * len(odds.values))
    chances = FRect(inner.x, bars.bottom + 6, inner.w, 2 * (row - 4))
    canvas.plate(plate_of(room, len(odds.values), bool(deviation)), PLATE)
    canvas.text(words.situation(tr, cell) if cell else tr("Insurance"), STRONG.but(16, palette.BRASS), title, "left")
    subtitle = tr("Average result of your {bet} bet", bet=view.bet)
    canvas.text(subtitle, NOTE, FRect(inner.x, title.bottom, inner.w, 16), "left")
    draw_values(canvas, tr, odds.values, view.bet, rows(bars, len(odds.values), 0))
    canvas.plate(box(inner.centerx, bars.bottom + 3, inner.w, 0.5), plates.flat("#4B4A33", 0))
    _draw_chances(canvas, tr, odds, rows(chances, 2, 0))
    if deviation:
        canvas.paragraph(deviation, DEVIATION, FRect(inner.x, chances.bottom + 2, inner.w, 32))


def _draw_strip(canvas: Canvas, tr: Translator, room: Room, odds: Odds) -> None:
    rect, deviation = room.odds, _deviation(tr, odds)
    if odds.view.phase is Phase.INSURANCE:
        rect = FRect(rect.x, room.hands.y, rect.w, ODDS_STRIP - 4)
    canvas.plate(rect, plates.TAG, shadow=True)
    inner = rect.inflate(-20, -8)
    pairs = (len(odds.values) + 1) // 2
    lines = rows(inner, pairs + 1 + bool(deviation), 0)
    values = lines[:pairs]
    draw_values(canvas, tr, odds.values, odds.view.bet, [half for line in values for half in columns(line, 2, 14)])
    _draw_chances(canvas, tr, odds, columns(lines[len(values)], 2, 14))
    if deviation:
        canvas.text(deviation, DEVIATION, lines[-1])
