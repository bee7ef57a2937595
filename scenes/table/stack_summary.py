"""When the chips have run out: how that stack fared, in place of the chip rack."""

from pygame import FRect

from game.art import palette, plates
from game.art.lettering import HEADING, NOTE, NUMBER
from game.i18n import Translator
from game.records import StackRecord
from game.render.canvas import Canvas
from game.ui.boxes import columns, cut_left, cut_top
from game.ui.shapes import draw_plate
from game.ui.text import draw_block, draw_text, set_paragraph
from scenes.play.window_layout import WindowLayout

PLATE = plates.Plate(palette.PANEL, cut=10)
WIDE_TITLE = 230  # points


def summary_rect(window: WindowLayout) -> FRect:
    controls = window.controls
    edits = controls["undo"].union(controls["max"])
    if window.tall:
        return FRect(edits.x, window.rack.y, edits.w, edits.bottom - window.rack.y)
    return edits.union(window.rack)


def draw_stack_summary(canvas: Canvas, tr: Translator, window: WindowLayout, record: StackRecord) -> None:
    rect = summary_rect(window)
    draw_plate(canvas, rect, PLATE, shadow=True)
    area = rect.inflate(-28, -18)
    title = cut_top(area, 50, 4) if window.tall else cut_left(area, WIDE_TITLE)
    draw_text(canvas, tr("Out of chips"), HEADING.replace(24), cut_top(title, 26, 2), "left")
    note = tr("This is how that stack went.") if record.complete else tr("Only its last rounds were counted.")
    draw_block(canvas, set_paragraph(canvas.viewport, note, NOTE.replace(13), title, middle=True))
    accuracy = tr.percent(1 - record.mistakes / record.decisions) if record.decisions else "–"
    figures = {tr("Rounds"): tr.number(record.rounds), tr("Peak"): tr.number(record.peak), tr("Accuracy"): accuracy}
    for (label, number), place in zip(figures.items(), columns(area, len(figures), 6), strict=True):
        draw_text(canvas, label, NOTE.replace(13), cut_top(place, 16, 2))
        draw_text(canvas, number, NUMBER.replace(24, palette.GOLD), cut_top(place, 26))
