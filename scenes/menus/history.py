"""The last rounds, newest first, each with its cards, moves and result."""

from functools import partial
from itertools import groupby

from pygame import FRect

from engine.cards import Card, parse_cards
from engine.history import History, PastRound
from game.art import palette, plates
from game.art.cards import index_tile
from game.art.lettering import BODY, NOTE, NUMBER, STRONG
from game.i18n import Translator
from game.render.canvas import Canvas
from game.ui.boxes import box, columns, cut_left, cut_right, cut_top, rows
from game.ui.page import Page
from game.ui.text import draw_text
from scenes.play import results, words

NET = NUMBER.replace(16)
# In points.
GAP = 5
SIDE_PADDING, TOP_PADDING = 10, 6
CARDS_HEIGHT = 38
DEALER_LABEL = 44
HANDS_APART = 8
TILE_WIDTHS = (20, 15, 10, 7, 4)  # to choose from
LEAST_ON_ONE_LINE, MOST_ON_TWO_LINES = 15, 10


def add_history(page: Page, tr: Translator, history: History) -> None:
    if not history.rounds:
        page.write(tr("None so far."), BODY.replace(16, palette.MUTED))
    newest_first = history.rounds[::-1]
    across = 1 if page.viewport.tall else 2
    text_width = columns(FRect(0, 0, page.width, 0), across, GAP)[0].w - 2 * SIDE_PADDING
    for first in range(0, len(newest_first), across):
        rounds = newest_first[first : first + across]
        moves_height = max(page.height_of(_moves(tr, past), NOTE, text_width) for past in rounds)
        row = page.row(page.line_height(NET) + CARDS_HEIGHT + moves_height + 2 * TOP_PADDING + 3, GAP)
        for past, place in zip(rounds, columns(row, across, GAP), strict=False):
            page.mark(place.y)
            page.plate(place, plates.WELL)
            _add_round(page, tr, past, place.inflate(-2 * SIDE_PADDING, -2 * TOP_PADDING))


def _moves(tr: Translator, past: PastRound) -> str:
    said = []
    for (move, mistake), run in groupby(past.moves):
        name = tr(words.MOVES[move])
        count = len(list(run))
        if count > 1:
            name += f"\N{NO-BREAK SPACE}×{count}"
        said.append(tr("{move} (mistake)", move=name) if mistake else name)
    if past.given_up:
        said.append(tr("Given up"))
    return ", ".join(said) or tr("No move")


def _add_round(page: Page, tr: Translator, past: PastRound, area: FRect) -> None:
    heading = cut_top(area, page.line_height(NET), 1)
    page.label(
        words.net(tr, past.net), NET.replace(colour=results.net_colour(past.net)), cut_right(heading, 70), "right"
    )
    page.label(tr("Round {number} · bet {bet}", number=past.number, bet=past.bet), STRONG.replace(13), heading, "left")
    cards = cut_top(area, CARDS_HEIGHT, 2)
    page.illustration(cards, partial(_draw_cards, tr, past, cards))
    page.paragraph(_moves(tr, past), NOTE, area)


def _draw_cards(tr: Translator, past: PastRound, area: FRect, canvas: Canvas) -> None:
    hands = [parse_cards(cards) for cards in past.hands]
    dealer = parse_cards(past.dealer)
    player_line = dealer_line = area.copy()
    width = _tile_width([*hands, dealer], area.w - DEALER_LABEL)
    if width < LEAST_ON_ONE_LINE:
        player_line, dealer_line = rows(area, 2, 1)
        width = min(MOST_ON_TWO_LINES, _tile_width(hands, area.w))
    for hand in hands:
        _draw_hand(canvas, hand, width, player_line)
    label = cut_left(dealer_line, DEALER_LABEL - 4, 4)
    draw_text(canvas, tr("Dealer"), NOTE, box(*label.center, label.w, 16), "left")
    _draw_hand(canvas, dealer, width, dealer_line)


def _draw_hand(canvas: Canvas, cards: list[Card], width: float, line: FRect) -> None:
    """At the start of the line, which shrinks."""
    for card in cards:
        canvas.image(index_tile(card, canvas.px(width)), *cut_left(line, width, 1).center)
    cut_left(line, HANDS_APART, 0)


def _tile_width(hands: list[list[Card]], room: float) -> int:
    cards = sum(len(hand) for hand in hands)
    each = (room - HANDS_APART * len(hands)) / cards - 1
    return next((width for width in TILE_WIDTHS if width <= each), TILE_WIDTHS[-1])
