"""Parts of the pictures that a round may need in mid-movement."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from engine.bet import DENOMINATIONS
from engine.cards import parse_cards
from engine.hand import Hand, Outcome
from engine.odds import StandingChances
from engine.reasons import Odds
from engine.round import Phase
from engine.rules import Action
from engine.view import View
from game.art.chips import SPINS
from game.art.themes import Theme
from game.i18n import Translator
from game.render.canvas import Canvas
from game.render.motion import Piece, Pieces, Pose
from game.render.renderer import Drawing
from game.ui.buttons import Feedback, draw_button
from game.ui.control import Control
from scenes.play import hand_labels, table_text
from scenes.play.banner import banner
from scenes.play.card_pieces import card_previews
from scenes.play.chip_pieces import BET_CHIP, INSURANCE_CHIP, chip_pieces, draw_chip
from scenes.play.hand_layout import CHIP, SMALL_CHIP, lay_out_hands
from scenes.play.shoe_and_stack import draw_table_top, stack_chip_width
from scenes.play.window_layout import WindowLayout
from scenes.table.odds_panel import draw_odds, place_odds


def _samples(view: View) -> list[View]:
    """Between them they have every kind of lettering and banner."""
    cards = tuple(parse_cards("AS KH"))
    dealt = replace(view, hands=(Hand(cards, 100),), dealer=Hand(cards), bet=100, hole_down=False, active=0)
    won = Hand(cards, 100, outcome=Outcome.BLACKJACK)
    lost = Hand(cards[1:] * 2, 100, outcome=Outcome.LOSS)
    return [
        replace(dealt, phase=Phase.INSURANCE),
        replace(dealt, phase=Phase.PLAYING, hands=(lost._replace(outcome=None),) * 2),
        replace(dealt, phase=Phase.RESULT, hands=(lost,)),
        replace(dealt, phase=Phase.RESULT, hands=(won,)),
    ]


def _pieces(tr: Translator, window: WindowLayout, view: View, theme: Theme) -> Pieces:
    layout = lay_out_hands(window, view, odds_shown=False)
    pieces = table_text.rules_or_question(tr, window, view, view.rules, theme.ink)
    pieces |= hand_labels.totals(tr, layout, view)
    pieces |= hand_labels.tags(tr, layout, view)
    pieces |= chip_pieces(window, layout, view, (), theme.ink)
    pieces |= banner(tr, window, layout, view)
    return pieces


def _draw_sample_odds(tr: Translator, window: WindowLayout, view: View, canvas: Canvas) -> None:
    values = {Action.HIT: -0.5, Action.STAND: 0.5}
    odds = Odds(view, values, standing=StandingChances(0.5, 0.1, 0.4))
    draw_odds(canvas, tr, place_odds(tr, window, lay_out_hands(window, view, odds_shown=True), odds), odds)


def _draw_at_rest(piece: Piece, canvas: Canvas) -> None:
    piece.draw(canvas, piece.pose)


def previews(
    tr: Translator, window: WindowLayout, view: View, theme: Theme, buttons: list[Control], feedback: Feedback
) -> Iterator[Drawing]:
    pose = Pose(0, 0, window.card)
    yield partial(draw_table_top, window, theme)  # a table chosen in mid-round shows as that round ends
    for control in buttons:
        for look in (
            replace(control, refusal=None),
            replace(control, refusal=""),
            replace(control, refusal=None, lit=True),
        ):
            yield partial(draw_button, control=look, feedback=feedback)
    yield from card_previews(theme.back, window.card)
    for sample in _samples(view):
        if sample.phase is Phase.PLAYING:
            yield partial(_draw_sample_odds, tr, window, sample)
        for piece in _pieces(tr, window, sample, theme).values():
            yield partial(_draw_at_rest, piece)
    widths = (BET_CHIP, CHIP, stack_chip_width(window), INSURANCE_CHIP, SMALL_CHIP)
    for width, value, level in product(widths, DENOMINATIONS, range(SPINS)):
        yield partial(draw_chip, width, value, level, pose=pose)
