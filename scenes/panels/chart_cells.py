"""How the chart's cells look. Each colour comes with a letter or a mark."""

from typing import NamedTuple

from pygame import FRect

from engine.statistics import Score
from engine.strategy import Play
from game.art import palette, plates
from game.art.lettering import BODY, FIGURE
from game.i18n import N_, Translator
from game.ui.boxes import box, cut_left, rows
from game.ui.canvas import Canvas

CHOSEN = plates.Plate(plates.CLEAR, ("#FFFFFF", "#FFFFFF"), cut=3, line=2.2, inlay=False)
IN_HAND = plates.Plate(plates.CLEAR, palette.LIT, cut=7, line=3, inlay=False)


class Look(NamedTuple):
    mark: str  # a letter, or the name of an icon
    fill: str
    ink: str
    meaning: str


PLAYS = {
    # Translators: the chart's letters for hit, stand, split, double or hit, and double or stand.
    Play.HIT: Look(N_("H"), "#14513F", palette.IVORY, N_("Hit")),
    Play.STAND: Look(N_("S"), "#B0343F", palette.IVORY, N_("Stand")),
    Play.SPLIT: Look(N_("P"), "#8DB8F0", palette.DARK, N_("Split")),
    Play.DOUBLE_OR_HIT: Look(N_("D"), "#E6B957", palette.DARK, N_("Double, or else hit")),
    Play.DOUBLE_OR_STAND: Look(N_("Ds"), "#F6E8C0", palette.DARK, N_("Double, or else stand")),
}
UNPLAYED, MASTERED, SHAKY, WEAK = ACCURACY = [
    Look("", "#1B2B27", palette.MUTED, N_("Not seen yet")),
    Look("check", "#14513F", palette.IVORY, N_("9 in 10 or better")),
    Look("triangle", "#E6B957", palette.DARK, N_("Half or better")),
    Look("cross", "#B0343F", palette.IVORY, N_("Under half")),
]


def accuracy_look(score: Score) -> Look:
    if not score.decisions:
        return UNPLAYED
    if score.mistakes * 10 <= score.decisions:
        return MASTERED
    return SHAKY if score.mistakes * 2 <= score.decisions else WEAK


def draw_cell(canvas: Canvas, tr: Translator, look: Look, rect: FRect) -> None:
    canvas.plate(rect, plates.flat(look.fill, 1.5))
    if look.mark.islower():
        canvas.icon(look.mark, *rect.center, 12, look.ink)
    elif look.mark:
        canvas.text(tr(look.mark), FIGURE.but(12, look.ink), rect.inflate(-2, -2))


def draw_legend(canvas: Canvas, tr: Translator, looks: list[Look], area: FRect) -> None:
    split = len(looks) - 2 if canvas.viewport.tall else len(looks)
    lines = [line for line in (looks[:split], looks[split:]) if line]
    for line, row in zip(lines, rows(area, len(lines), 2), strict=True):
        widths = [canvas.measure(tr(look.meaning), BODY.but(13)) for look in line]
        squeeze = min(1, (row.w - 34 * len(line) + 10) / sum(widths))
        for look, width in zip(line, widths, strict=True):
            draw_cell(canvas, tr, look, box(*cut_left(row, 20, 4).center, 20, min(18, row.h)))
            canvas.text(tr(look.meaning), BODY.but(13), cut_left(row, width * squeeze, 10), "left")
