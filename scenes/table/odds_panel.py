"""The odds: a panel beside the felt where the hands leave room for it, and otherwise a strip across the band."""

from typing import NamedTuple

from pygame import FRect

from engine.coach import advise, better_than_chart
from engine.reasons import Odds
from engine.reasons.claims import BREAK_EVEN
from engine.round import Phase
from game.art import palette, plates
from game.art.lettering import BODY, NOTE, NUMBER, STRONG
from game.i18n import Translator
from game.render.canvas import Canvas
from game.ui.boxes import box, columns, cut_left, cut_right, cut_top, rows
from game.ui.shapes import draw_bar, draw_plate
from game.ui.text import Align, draw_block, draw_text, set_paragraph
from scenes.play import figures, words
from scenes.play.bars import LOSING_BAR, NUMBER_WIDTH, draw_values, values_in_words
from scenes.play.hand_layout import INSURANCE_ODDS, HandLayout
from scenes.play.window_layout import WindowLayout

DEVIATION = BODY.replace(12, palette.GOLD)
PLATE = plates.Plate(palette.PANEL, cut=10)
RULE_COLOUR = "#4B4A33"
CHANCE_COLOURS = (palette.GAIN, palette.MUTED, LOSING_BAR)
# The panel's parts, in points.
SIDE_PADDING, TOP_PADDING = 13, 10
TITLE_HEIGHT = 20
TWO_LINES = 30
VALUE_ROW = 19
LINE = 16
RULE_GAP = 7
STANDING_BAR = 5
STANDING_HEIGHT = LINE + STANDING_BAR + LINE + 6


class OddsPlace(NamedTuple):
    """Where the odds are shown."""

    rect: FRect
    is_strip: bool


def _is_insurance(odds: Odds) -> bool:
    return odds.view.phase is Phase.INSURANCE


def _meaning(tr: Translator, odds: Odds) -> str:
    if _is_insurance(odds):
        return tr("Chips that the side bet of {stake} wins or loses, on average", stake=odds.view.bet / 2)
    return tr("Chips that your bet of {bet} wins or loses, on average", bet=odds.view.bet)


def _risks(tr: Translator, odds: Odds) -> dict[str, str]:
    if _is_insurance(odds):
        blackjack = figures.fine_percent(tr, odds.dealer_blackjack)
        return {tr("Dealer has blackjack"): blackjack, tr("Break-even"): figures.fine_percent(tr, BREAK_EVEN)}
    return {tr("A hit busts"): tr.percent(odds.hit_busts), tr("Dealer busts"): tr.percent(odds.dealer_busts)}


def _standing(tr: Translator, odds: Odds) -> list[str]:
    win, push, lose = figures.percents(tr, odds.standing)
    return [tr("Win {chance}", chance=win), tr("Push {chance}", chance=push), tr("Lose {chance}", chance=lose)]


def _deviation(tr: Translator, odds: Odds) -> str:
    move = better_than_chart(odds.view, odds.values)
    if move is None:
        return ""
    name = words.move_name(tr, odds.view, move)
    if advise(odds.view).play:
        return tr("With these cards, “{move}” beats the count.", move=name)
    return tr("With these cards, “{move}” beats the chart.", move=name)


def odds_in_words(tr: Translator, odds: Odds) -> str:
    sentences = [f"{_meaning(tr, odds)}: {values_in_words(tr, odds.view, odds.values)}"]
    if not _is_insurance(odds):
        sentences.append(f"{tr('If you stand now')}: {', '.join(_standing(tr, odds))}")
    sentences += [f"{label}: {chance}" for label, chance in _risks(tr, odds).items()]
    return ". ".join([*sentences, _deviation(tr, odds)]).strip()


def place_odds(tr: Translator, window: WindowLayout, hands: HandLayout, odds: Odds) -> OddsPlace:
    if window.odds_panel:
        panel = window.odds_panel.copy()
        panel.h = 2 * TOP_PADDING + TITLE_HEIGHT + TWO_LINES + VALUE_ROW * len(odds.values) + RULE_GAP + 2 * LINE
        panel.h += 0 if _is_insurance(odds) else STANDING_HEIGHT
        panel.h += TWO_LINES if _deviation(tr, odds) else 0
        taken = [rect for place in hands.hands for rect in (place.frame, place.tag)]
        if panel.collidelist(taken) < 0:
            return OddsPlace(panel, is_strip=False)
    strip = window.odds_strip.copy()
    if _is_insurance(odds):  # the question has the band
        strip.y = window.hands.y
        strip.h = INSURANCE_ODDS
    return OddsPlace(strip, is_strip=True)


def draw_odds(canvas: Canvas, tr: Translator, place: OddsPlace, odds: Odds) -> None:
    if place.is_strip:
        _draw_strip(canvas, tr, place.rect, odds)
    else:
        _draw_panel(canvas, tr, place.rect, odds)


def _draw_risks(canvas: Canvas, tr: Translator, odds: Odds, places: list[FRect]) -> None:
    for (label, chance), place in zip(_risks(tr, odds).items(), places, strict=True):
        number_room = cut_right(place, NUMBER_WIDTH, 5)
        draw_text(canvas, label, NOTE.replace(13), place, "left")
        draw_text(canvas, chance, NUMBER.replace(13), number_room, "right")


def _draw_panel(canvas: Canvas, tr: Translator, rect: FRect, odds: Odds) -> None:
    cell = advise(odds.view).cell
    draw_plate(canvas, rect, PLATE)
    area = rect.inflate(-2 * SIDE_PADDING, -2 * TOP_PADDING)
    title = words.situation(tr, cell) if cell else tr("Insurance")
    draw_text(canvas, title, STRONG.replace(16, palette.BRASS), cut_top(area, TITLE_HEIGHT - 2, 2), "left")
    draw_block(canvas, set_paragraph(canvas.viewport, _meaning(tr, odds), NOTE, cut_top(area, TWO_LINES, 0)))
    bars = cut_top(area, VALUE_ROW * len(odds.values), RULE_GAP)
    draw_values(canvas, tr, odds.view, odds.values, rows(bars, len(odds.values), 0))
    draw_bar(canvas, box(bars.centerx, bars.bottom + RULE_GAP / 2, bars.w, 0.5), RULE_COLOUR)
    if not _is_insurance(odds):
        _draw_standing(canvas, tr, odds, cut_top(area, STANDING_HEIGHT, 0))
    _draw_risks(canvas, tr, odds, rows(cut_top(area, 2 * LINE, 0), 2, 0))
    if deviation := _deviation(tr, odds):
        draw_block(canvas, set_paragraph(canvas.viewport, deviation, DEVIATION, area, middle=True))


def _draw_standing(canvas: Canvas, tr: Translator, odds: Odds, area: FRect) -> None:
    draw_text(canvas, tr("If you stand now"), NOTE.replace(13), cut_top(area, LINE, 1), "left")
    bar = cut_top(area, STANDING_BAR, 1)
    width = bar.w
    for chance, colour in zip(odds.standing, CHANCE_COLOURS, strict=True):
        part = cut_left(bar, round(width * chance), 0)
        if part.w:
            draw_bar(canvas, part, colour)
    _draw_chances(canvas, tr, odds, cut_top(area, LINE))


def _draw_chances(canvas: Canvas, tr: Translator, odds: Odds, line: FRect) -> None:
    texts = _standing(tr, odds)
    letters = sum(len(text) + 1 for text in texts)
    width = line.w
    aligns: tuple[Align, ...] = ("left", "centre", "right")
    for text, colour, align in zip(texts, CHANCE_COLOURS, aligns, strict=True):
        room = cut_left(line, width * (len(text) + 1) / letters, 0)
        draw_text(canvas, text, STRONG.replace(11.5 / canvas.viewport.text_scale, colour), room, align)


def _draw_strip(canvas: Canvas, tr: Translator, rect: FRect, odds: Odds) -> None:
    deviation = _deviation(tr, odds)
    draw_plate(canvas, rect, plates.TAG, shadow=True)
    value_lines = (len(odds.values) + 1) // 2
    other_lines = 2 if _is_insurance(odds) else 3
    if deviation:
        other_lines += 1
    area = rect.inflate(-20, -8)
    height = area.h / (value_lines + other_lines)
    draw_text(canvas, _meaning(tr, odds), NOTE, cut_top(area, height, 0), "left")
    places = [half for _ in range(value_lines) for half in columns(cut_top(area, height, 0), 2, 14)]
    draw_values(canvas, tr, odds.view, odds.values, places)
    if not _is_insurance(odds):
        line = cut_top(area, height, 0)
        draw_text(canvas, tr("If you stand now"), NOTE.replace(13), cut_left(line, line.w * 0.36), "left")
        _draw_chances(canvas, tr, odds, line)
    _draw_risks(canvas, tr, odds, columns(cut_top(area, height, 0), 2, 14))
    if deviation:
        draw_text(canvas, deviation, DEVIATION, area)
