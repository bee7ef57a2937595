"""How the chart's cells look. Each colour comes with a letter or a mark."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine.statistics import Score
from engine.strategy import Play
from game.art import palette, plates
from game.art.lettering import BODY, NUMBER
from game.i18n import N_, Translator
from game.render.canvas import Canvas
from game.ui.boxes import box, cut_left, rows
from game.ui.page import Page
from game.ui.shapes import draw_icon, draw_plate
from game.ui.text import draw_text, measure

LEGEND = BODY.replace(13)
SWATCH, SWATCH_GAP, KEYS_APART = 20, 4, 10  # points
CHOSEN = plates.Plate(plates.CLEAR, ("#FFFFFF", "#FFFFFF"), cut=3, line=2.2, inlay=False)
IN_HAND = plates.Plate(plates.CLEAR, palette.LIT, cut=7, line=3, inlay=False)


class CellLook(NamedTuple):
    """One kind of cell, and its line in the legend."""

    mark: str  # a letter, or the name of an icon
    fill: str
    ink: str
    meaning: str


PLAYS = {
    # Translators: the chart's letters for hit, stand, split, double or hit, and double or stand.
    Play.HIT: CellLook(N_("H"), "#14513F", palette.IVORY, N_("Hit")),
    Play.STAND: CellLook(N_("S"), "#B0343F", palette.IVORY, N_("Stand")),
    Play.SPLIT: CellLook(N_("P"), "#8DB8F0", palette.DARK, N_("Split")),
    Play.DOUBLE_OR_HIT: CellLook(N_("D"), "#E6B957", palette.DARK, N_("Double, or else hit")),
    Play.DOUBLE_OR_STAND: CellLook(N_("Ds"), "#F6E8C0", palette.DARK, N_("Double, or else stand")),
}
UNPLAYED, MASTERED, SHAKY, WEAK = ACCURACY = [
    CellLook("", "#1B2B27", palette.MUTED, N_("Not seen yet")),
    CellLook("check", "#14513F", palette.IVORY, N_("9 in 10 or better")),
    CellLook("triangle", "#E6B957", palette.DARK, N_("Half or better")),
    CellLook("cross", "#B0343F", palette.IVORY, N_("Under half")),
]


def accuracy_look(score: Score) -> CellLook:
    if not score.decisions:
        return UNPLAYED
    if score.mistakes * 10 <= score.decisions:
        return MASTERED
    return SHAKY if score.mistakes * 2 <= score.decisions else WEAK


def draw_cell(tr: Translator, look: CellLook, rect: FRect, canvas: Canvas, size: float = 12) -> None:
    draw_plate(canvas, rect, plates.flat(look.fill, 1.5))
    if look.mark.islower():
        draw_icon(canvas, look.mark, rect.centerx, rect.centery, size, look.ink)
    elif look.mark:
        draw_text(canvas, tr(look.mark), NUMBER.replace(size, look.ink), rect.inflate(-2, -2))


def _legend_lines(page: Page, looks: list[CellLook]) -> list[list[CellLook]]:
    if page.viewport.low:
        return [looks[:-2], [looks[-2]], [looks[-1]]]
    return [looks[:-2], looks[-2:]] if page.viewport.tall else [looks]


def add_legend(page: Page, tr: Translator, looks: list[CellLook], area: FRect) -> None:
    lines = _legend_lines(page, looks)
    widths = {look: measure(page.viewport, tr(look.meaning), LEGEND) for look in looks}
    squeeze = 1.0
    for line in lines:
        room = area.w - len(line) * (SWATCH + SWATCH_GAP + KEYS_APART) + KEYS_APART
        squeeze = min(squeeze, room / sum(widths[look] for look in line))
    pixels = int(LEGEND.size * page.viewport.text_scale * squeeze * page.viewport.scale)
    style = LEGEND.replace(pixels / page.viewport.scale / page.viewport.text_scale)
    for line, row in zip(lines, rows(area, len(lines), 2), strict=True):
        for look in line:
            swatch = box(*cut_left(row, SWATCH, SWATCH_GAP).center, SWATCH, min(18, row.h))
            page.illustration(swatch, partial(draw_cell, tr, look, swatch))
            width = measure(page.viewport, tr(look.meaning), style)
            page.label(tr(look.meaning), style, cut_left(row, width, KEYS_APART), "left")
