"""The standings on the table: a panel beside the felt where the hands leave room, or else a strip across the band."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine.match.rivals import Seat
from game.art import palette, plates
from game.art.lettering import BODY, NOTE, NUMBER, STRONG, TextStyle
from game.i18n import Translator
from game.render.canvas import Canvas
from game.render.motion import Piece, Pieces, Pose
from game.ui.boxes import box, cut_left, cut_right, cut_top, rows
from game.ui.shapes import draw_plate
from game.ui.text import Align, draw_text, measure
from scenes.match import wording
from scenes.match.standings import SeatLine
from scenes.play import layers, results, words
from scenes.play.hand_layout import HandLayout
from scenes.play.move_buttons import FILLS
from scenes.play.window_layout import WindowLayout

PANEL = plates.Plate(palette.PANEL, cut=10)
OWN_LINE = plates.flat("#F0D28A24", 3)
CHANGE_PLACES = 0.4  # seconds
# In points.
PANEL_PADDING, STRIP_PADDING = (16, 14), (8, 4)
PANEL_TITLE, PANEL_LINE = 22, 37
LINE_INDENT = 4
APART = 4
RANK, NAME, BET, NET, CHIPS = 9, 76, 42, 42, 44  # the strip's columns; the move has the rest
PANEL_BET = 68
MOVE_PADDING = 4


class BoardPlace(NamedTuple):
    """Where the board is."""

    rect: FRect
    is_strip: bool


def place_board(window: WindowLayout, hands: HandLayout) -> BoardPlace:
    if window.odds_panel:
        panel = window.odds_panel.copy()
        panel.h = PANEL_PADDING[1] + PANEL_TITLE + len(Seat) * PANEL_LINE
        taken = [rect for place in hands.hands for rect in (place.frame, place.tag)]
        if panel.collidelist(taken) < 0:
            return BoardPlace(panel, is_strip=False)
    return BoardPlace(window.odds_strip, is_strip=True)


def board_pieces(tr: Translator, place: BoardPlace, title: str, lines: list[SeatLine]) -> Pieces:
    """Each line is a piece, so it glides when the places change."""
    across, down = STRIP_PADDING if place.is_strip else PANEL_PADDING
    area = place.rect.inflate(-across, -down)
    heading = cut_top(area, area.h / (len(lines) + 1) if place.is_strip else PANEL_TITLE, 0)
    draw_frame = partial(partial(_draw_strip, tr) if place.is_strip else _draw_panel, title, place.rect, heading)
    draw_line = _draw_strip_line if place.is_strip else _draw_panel_line
    pieces: Pieces = {("board", place.is_strip): Piece(draw_frame, Pose(*place.rect.center), layers.LABELS)}
    for line, room in zip(lines, rows(area, len(lines), 0), strict=True):
        piece = Piece(partial(draw_line, tr, line, room.size), Pose(*room.center), layers.LABELS + 1, CHANGE_PLACES)
        pieces[line.seat, place.is_strip] = piece
    return pieces


def _print(canvas: Canvas, text: str, style: TextStyle, room: FRect, align: Align) -> None:
    """There is no room to grow with the text size."""
    draw_text(canvas, text, style.replace(style.size / canvas.viewport.text_scale), room, align)


def _draw_panel(title: str, rect: FRect, heading: FRect, canvas: Canvas, _: Pose) -> None:
    draw_plate(canvas, rect, PANEL)
    _print(canvas, title, STRONG.replace(15, palette.BRASS), heading.inflate(-2 * LINE_INDENT, -2), "left")


def _draw_strip(tr: Translator, title: str, rect: FRect, heading: FRect, canvas: Canvas, _: Pose) -> None:
    draw_plate(canvas, rect, plates.TAG, shadow=True)
    area = heading.inflate(-2 * LINE_INDENT, 0)
    # Translators: a narrow column with the chips that a round won or lost.
    net = tr("Net")
    for label, width in ((tr("Chips"), CHIPS), (net, NET), (tr("Bet"), BET)):
        _print(canvas, label, NOTE, cut_right(area, width, 0), "right")
    _print(canvas, title, STRONG.replace(12.5, palette.BRASS), area, "left")


def _begin_line(canvas: Canvas, line: SeatLine, size: tuple[float, float], pose: Pose) -> FRect:
    area = box(pose.x, pose.y, *size)
    if line.seat is Seat.PLAYER:
        draw_plate(canvas, area, OWN_LINE)
    return area.inflate(-2 * LINE_INDENT, 0)


def _draw_name(canvas: Canvas, tr: Translator, line: SeatLine, size: float, area: FRect) -> None:
    _print(canvas, str(line.place), NUMBER.replace(size, palette.MUTED), cut_left(area, RANK, APART), "left")
    _print(canvas, tr(wording.NAMES[line.seat]), STRONG.replace(size, wording.COLOURS[line.seat]), area, "left")


def _draw_net(canvas: Canvas, tr: Translator, line: SeatLine, room: FRect) -> None:
    if line.net is not None:
        _print(canvas, words.net(tr, line.net), STRONG.replace(12, results.net_colour(line.net)), room, "right")


def _draw_difference(canvas: Canvas, tr: Translator, line: SeatLine, room: FRect, align: Align) -> None:
    """In the colour of the move's button."""
    if line.difference is None:
        if line.out:
            _print(canvas, tr("Out"), NOTE, room, "left")
        return
    text = wording.move(tr, line.difference)
    style = STRONG.replace(11 / canvas.viewport.text_scale)
    width = min(room.w, measure(canvas.viewport, text, style) + 2 * MOVE_PADDING)
    tag = (cut_left if align == "left" else cut_right)(room.inflate(0, -1), width)
    draw_plate(canvas, tag, plates.flat(FILLS.get(line.difference.move, palette.PLAIN)[0], 3))
    draw_text(canvas, text, style, tag)


def _draw_panel_line(tr: Translator, line: SeatLine, size: tuple[float, float], canvas: Canvas, pose: Pose) -> None:
    upper, lower = rows(_begin_line(canvas, line, size, pose).inflate(0, -3), 2, 0)
    _print(canvas, tr.number(line.chips), NUMBER.replace(15), cut_right(upper, CHIPS, 0), "right")
    _draw_net(canvas, tr, line, cut_right(upper, NET - APART, 0))
    _draw_name(canvas, tr, line, 14, upper)
    cut_left(lower, RANK, APART)
    if line.bet:
        bet = tr("Bet {bet}", bet=line.bet)
        _print(canvas, bet, BODY.replace(12, palette.MUTED), cut_left(lower, PANEL_BET, 0), "left")
    _draw_difference(canvas, tr, line, lower, "right")


def _draw_strip_line(tr: Translator, line: SeatLine, size: tuple[float, float], canvas: Canvas, pose: Pose) -> None:
    area = _begin_line(canvas, line, size, pose)
    _print(canvas, tr.number(line.chips), NUMBER.replace(13), cut_right(area, CHIPS, 0), "right")
    _draw_net(canvas, tr, line, cut_right(area, NET, 0))
    bet = cut_right(area, BET - 3 * APART, 0)
    if line.bet:
        _print(canvas, tr.number(line.bet), BODY.replace(12.5), bet, "right")
    _draw_name(canvas, tr, line, 12.5, cut_left(area, RANK + APART + NAME, APART))
    _draw_difference(canvas, tr, line, area, "left")
