"""Parts of the pictures that a round may need in mid-movement."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits

from pygame import FRect

from engine.bet import DENOMINATIONS
from engine.box import empty_boxes
from engine.cards import parse_cards
from engine.hand import Hand, Outcome
from engine.odds import StandingChances
from engine.reasons import Odds
from engine.round import Phase
from engine.rules import Action
from engine.view import View
from game.art.chips import SPINS
from game.art.lettering import TextStyle
from game.art.themes import Theme
from game.i18n import Translator
from game.render.canvas import Canvas
from game.render.motion import Piece, Pieces, Pose
from game.render.renderer import Drawing
from game.scene import Game
from game.ui.buttons import Feedback
from game.ui.control import Control
from game.ui.text import SHRINK, draw_block, set_paragraph
from scenes.play.controls.bubble import ADVICE, STYLE, draw_bubble, lay_out_bubble
from scenes.play.layout.hands import Seating, lay_out_hands
from scenes.play.layout.one_hand import CHIP, SMALL_CHIP
from scenes.play.layout.window import WindowLayout
from scenes.play.pieces import hand_labels, seats, table_text
from scenes.play.pieces.banner import banner, celebration
from scenes.play.pieces.card_pieces import card_previews
from scenes.play.pieces.chip_pieces import BET_CHIP, INSURANCE_CHIP, chip_pieces, draw_chip
from scenes.play.pieces.shoe_and_stack import Levels, draw_table, draw_table_top, stack_chip_width
from scenes.play.usual_parts import draw_control
from scenes.table.odds_panel import drawings_to_come
from scenes.wording import words

ADVICE_SIZES = 4  # that a long piece of advice tries until it fits
ENDLESS = FRect(0, 0, 10_000, 10_000)


def _samples(view: View, seating: Seating) -> list[View]:
    """Made-up views that between them have every kind of lettering and banner."""
    cards = tuple(parse_cards("AS KH"))
    lost = Hand(cards[1:] * 2, 100, outcome=Outcome.LOSS)
    empty = empty_boxes([100] * seating.spots, seating.others)
    first_own = next(number for number, box in enumerate(empty) if box.is_own)

    def sample(phase: Phase, *hands: Hand) -> View:
        boxes = tuple(box._replace(hands=hands if box.is_own else hands[:1]) for box in empty)
        return replace(view, phase=phase, boxes=boxes, dealer=Hand(cards), hole_down=False, active=first_own)

    playing = lost._replace(outcome=None)
    samples = [
        sample(Phase.INSURANCE, Hand(cards, 100)),
        *(sample(Phase.PLAYING, *[playing] * hands) for hands in ((2, 3, 4) if len(empty) == 1 else (1, 2))),
        sample(Phase.RESULT, lost),
        sample(Phase.RESULT, Hand(cards, 100, outcome=Outcome.BLACKJACK)),
    ]
    signals = (Action.HIT, Action.STAND, Action.DOUBLE) if seating.others else ()
    return samples + [replace(sample(Phase.DEALING, playing), active=0, signal=move) for move in signals]


def _pieces(tr: Translator, window: WindowLayout, view: View, theme: Theme) -> Pieces:
    layout = lay_out_hands(window, view, odds_shown=False)
    pieces = table_text.rules_or_question(
        tr, window, view, view.rules, words.table_and_decks(tr, view.rules), theme.ink
    )
    pieces |= hand_labels.totals(tr, layout, view, lambda hand: True)
    pieces |= (seats.box_labels if layout.boxes else hand_labels.tags)(tr, layout, view)
    pieces |= seats.other_players(tr, layout, view)
    pieces |= chip_pieces(window, layout, view, (), theme.ink)
    pieces |= banner(tr, window, view)
    pieces |= celebration(window, layout, view)
    return pieces


def _sample_odds(view: View) -> Odds:
    return Odds(view.box_in_play, {Action.HIT: -0.5, Action.STAND: 0.5}, standing=StandingChances(0.5, 0.1, 0.4))


def _draw_sample_bubble(window: WindowLayout, text: str, why: str, canvas: Canvas) -> None:
    draw_bubble(canvas, lay_out_bubble(window.viewport, text, window.bubble, None, why))


def _draw_letters(letters: str, style: TextStyle, canvas: Canvas) -> None:
    """A font takes several times as long over a letter that it has not had before."""
    draw_block(canvas, set_paragraph(canvas.viewport, letters, style, ENDLESS))


def _draw_at_rest(piece: Piece, canvas: Canvas) -> None:
    piece.draw(canvas, piece.pose)


def previews(tr: Translator, window: WindowLayout, view: View, game: Game, buttons: list[Control]) -> Iterator[Drawing]:
    theme = game.theme
    feedback = Feedback(game.glyphs)
    pose = Pose(0, 0, window.card)
    yield partial(draw_table_top, window, theme)  # a table chosen in mid-round shows as that round ends
    for control in buttons:
        for look in (
            replace(control, refusal=None),
            replace(control, refusal=""),
            replace(control, refusal=None, lit=True),
        ):
            yield partial(draw_control, control=look, feedback=feedback)
    for levels in (Levels.of(view), Levels.of(view)._replace(tray=0.5)):
        yield partial(draw_table, window=window, levels=levels, theme=theme, penetration=view.rules.penetration)
    styles = [STYLE, *(ADVICE.replace(ADVICE.size * SHRINK**step) for step in range(ADVICE_SIZES))]
    for style, letters in product(styles, (ascii_lowercase, ascii_uppercase, digits)):
        yield partial(_draw_letters, letters, style)
    for said in (tr("There is no bet yet."), f"{ascii_letters} {digits} " * 2):  # in one line, and in two
        for why in ("", tr("Why?")):
            yield partial(_draw_sample_bubble, window, said, why)
    yield from card_previews(theme.back, window.card)
    for sample in _samples(view, Seating(game.settings.hands, game.settings.others)):
        if sample.phase is Phase.PLAYING:
            yield from drawings_to_come(tr, window, sample, _sample_odds(sample))
        for piece in _pieces(tr, window, sample, theme).values():
            yield partial(_draw_at_rest, piece)
    widths = (BET_CHIP, CHIP, stack_chip_width(window), INSURANCE_CHIP, SMALL_CHIP)
    for width, value, level in product(widths, DENOMINATIONS, range(SPINS)):
        yield partial(draw_chip, width, value, level, pose=pose)
