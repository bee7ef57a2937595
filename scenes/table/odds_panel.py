"""The odds panel: beside the felt when the window is wide, and across the band when it is tall."""

from pygame import FRect

from engine.coach import advise, better_than_chart
from engine.round import Phase
from game.art import palette, plates
from game.art.lettering import BODY, NOTE, NUMBER, STRONG
from game.i18n import Translator
from game.render.canvas import Canvas
from game.ui.boxes import box, columns, cut_right, cut_top, rows
from game.ui.shapes import draw_bar, draw_plate
from game.ui.text import draw_block, draw_text, set_paragraph
from scenes.play import words
from scenes.play.bars import NUMBER_WIDTH, draw_values
from scenes.play.hand_layout import ODDS_STRIP
from scenes.play.odds_task import Odds
from scenes.play.window_layout import WindowLayout

DEVIATION = BODY.replace(12, palette.GOLD)
PLATE = plates.Plate(palette.PANEL, cut=10)
RULE_COLOUR = "#4B4A33"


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
        number_room = cut_right(place, NUMBER_WIDTH, 2)
        draw_text(canvas, label, NOTE.replace(13), place, "left")
        draw_text(canvas, chance, NUMBER.replace(13), number_room, "right")


def _deviation(tr: Translator, odds: Odds) -> str:
    move = better_than_chart(odds.view, odds.values)
    return tr("With these cards, “{move}” beats the chart.", move=tr(words.MOVES[move])) if move else ""


def _row_height(tr: Translator, odds: Odds) -> float:
    return 21 if _deviation(tr, odds) and len(odds.values) == 4 else 23


def odds_rect(tr: Translator, window: WindowLayout, odds: Odds) -> FRect:
    """The panel is as tall as what it has to say."""
    rect = window.odds.copy()
    if not window.tall:
        rect.h = 52 + _row_height(tr, odds) * (len(odds.values) + 2) + (42 if _deviation(tr, odds) else 12)
    elif odds.view.phase is Phase.INSURANCE:
        rect.y = window.hands.y
        rect.h = ODDS_STRIP - 4
    return rect


def draw_odds(canvas: Canvas, tr: Translator, window: WindowLayout, odds: Odds) -> None:
    rect = odds_rect(tr, window, odds)
    if window.tall:
        _draw_strip(canvas, tr, rect, odds)
    else:
        _draw_panel(canvas, tr, rect, odds)


def _draw_panel(canvas: Canvas, tr: Translator, rect: FRect, odds: Odds) -> None:
    view = odds.view
    cell = advise(view).cell
    row = _row_height(tr, odds)
    draw_plate(canvas, rect, PLATE)
    area = rect.inflate(-28, -24)
    title = words.situation(tr, cell) if cell else tr("Insurance")
    draw_text(canvas, title, STRONG.replace(16, palette.BRASS), cut_top(area, 22, 0), "left")
    draw_text(canvas, tr("Average result of your {bet} bet", bet=view.bet), NOTE, cut_top(area, 16, 4), "left")
    bars = cut_top(area, row * len(odds.values), 6)
    draw_values(canvas, tr, odds.values, view.bet, rows(bars, len(odds.values), 0))
    draw_bar(canvas, box(bars.centerx, bars.bottom + 3, bars.w, 0.5), RULE_COLOUR)
    _draw_chances(canvas, tr, odds, rows(cut_top(area, 2 * (row - 4), 2), 2, 0))
    if deviation := _deviation(tr, odds):
        draw_block(canvas, set_paragraph(canvas.viewport, deviation, DEVIATION, cut_top(area, 32), "centre"))


def _draw_strip(canvas: Canvas, tr: Translator, rect: FRect, odds: Odds) -> None:
    deviation = _deviation(tr, odds)
    draw_plate(canvas, rect, plates.TAG, shadow=True)
    value_lines = (len(odds.values) + 1) // 2
    lines = rows(rect.inflate(-20, -8), value_lines + (2 if deviation else 1), 0)
    places = [half for line in lines[:value_lines] for half in columns(line, 2, 14)]
    draw_values(canvas, tr, odds.values, odds.view.bet, places)
    _draw_chances(canvas, tr, odds, columns(lines[value_lines], 2, 14))
    if deviation:
        draw_text(canvas, deviation, DEVIATION, lines[-1])
