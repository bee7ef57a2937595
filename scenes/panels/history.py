"""The last rounds, newest first, each with its cards, moves and result."""

from itertools import groupby

from pygame import FRect

from engine.cards import Card, parse_cards
from engine.history import History, PastRound
from game.art import palette, plates
from game.art.cards import index_tile
from game.art.lettering import BODY, FIGURE, NOTE, STRONG
from game.i18n import Translator
from game.ui.boxes import box, cut_left, cut_right, cut_top, grid, rows
from game.ui.canvas import Canvas
from scenes import words

ROW = 94
LABEL, APART = 44, 8
TILES = (20, 15, 10, 7, 4)  # widths to choose from, in points


def _shape(canvas: Canvas, area: FRect) -> tuple[int, int]:
    return 1 if canvas.viewport.tall else 2, int((area.h + 5) // (ROW + 5))


def pages(canvas: Canvas, area: FRect, history: History) -> int:
    across, down = _shape(canvas, area)
    return max(1, -(-len(history.rounds) // (across * down)))


def draw_page(canvas: Canvas, tr: Translator, area: FRect, history: History, page: int) -> None:
    if not history.rounds:
        canvas.paragraph(tr("None so far."), BODY.but(16, palette.MUTED), area)
    places = grid(area, *_shape(canvas, area), 5)
    for past, place in zip(history.rounds[::-1][page * len(places) :], places, strict=False):
        canvas.plate(place, plates.WELL)
        _draw_round(canvas, tr, past, place.inflate(-20, -8))


def _moves(tr: Translator, past: PastRound) -> str:
    said = []
    for (move, mistake), run in groupby(past.moves):
        count = len(list(run))
        name = tr(words.MOVES[move]) + (f"\N{NO-BREAK SPACE}×{count}" if count > 1 else "")
        said.append(tr("{move} (mistake)", move=name) if mistake else name)
    return ", ".join(said) or tr("No move")


def _draw_round(canvas: Canvas, tr: Translator, past: PastRound, area: FRect) -> None:
    heading = cut_top(area, 20, 1)
    colour = palette.GOLD if past.net > 0 else palette.LOSS if past.net < 0 else palette.IVORY
    canvas.text(words.net(tr, past.net), FIGURE.but(16, colour), cut_right(heading, 70), "right")
    canvas.text(tr("Round {number} · bet {bet}", number=past.number, bet=past.bet), STRONG.but(13), heading, "left")
    row, hands = cut_top(area, 36, 0), [parse_cards(cards) for cards in (*past.hands, past.dealer)]
    # A crowded round gives the dealer a line of their own.
    lines = [row] if _tile_width(hands, row.w - LABEL) >= TILES[1] else rows(row, 2, 1)
    width = _tile_width(hands, row.w - LABEL) if len(lines) == 1 else min(TILES[2], _tile_width(hands[:-1], row.w))
    for hand in hands:
        line = lines[0]
        if hand is hands[-1]:
            line = lines[-1]
            canvas.text(tr("Dealer"), NOTE, box(*cut_left(line, LABEL - 4, 4).center, LABEL - 4, 16), "left")
        for card in hand:
            canvas.image(index_tile(canvas.studio, card, canvas.px(width)), *cut_left(line, width, 1).center)
        cut_left(line, APART, 0)
    canvas.paragraph(_moves(tr, past), NOTE, area, middle=True)


def _tile_width(hands: list[list[Card]], room: float) -> int:
    each = (room - APART * len(hands)) / sum(map(len, hands)) - 1
    return next((width for width in TILES if width <= each), TILES[-1])
