"""Draws ahead, while the player is thinking, what a round would otherwise have to draw as it moves."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase, digits

from engine.bet import DENOMINATIONS
from engine.cards import DECK, parse_cards
from engine.round import Phase
from engine.rules import Action
from engine.table import Table
from engine.view import View
from game.art import cards, chips
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from game.ui.control import Control
from scenes.table import bubble, cloth, fixtures, odds_panel, pieces, signs
from scenes.table.adviser import Odds
from scenes.table.banner import banner
from scenes.table.layout import lay_out
from scenes.table.room import Room

# Between them these rounds show every kind of sign, button and chip.
ROUNDS = (
    ("8S AH 8D 6C 3S TS 8H 8C TD 9D 9S", "decline split double split split stand stand stand"),
    ("AS 9H KD 7C", ""),
    ("AS 9H 5D KC 6C KH", "hit hit"),
    ("8S 9H 8D KC KS 2H 4D", "split stand hit stand"),
)


def _views() -> Iterator[View]:
    for notation, moves in ROUNDS:
        table = Table(seed=0)
        yield View.of(table)
        table.shoe.put_on_top(parse_cards(notation))
        table.deal(100)
        for move in moves.split():
            yield View.of(table)
            table.act(Action(move))
        yield View.of(table)


class _Queue(Buttons):
    """Takes buttons without drawing them, so that each can have a frame of its own."""

    def button(self, control: Control) -> None:
        if control.label:
            self.add(control)


def rehearse(
    canvas: Canvas, buttons: Buttons, room: Room, draw_controls: Callable[[Canvas, Buttons, Room, View], None]
) -> Iterator[object]:
    """Yields after each thing. The likeliest come first."""
    tr, studio = buttons.tr, canvas.studio
    chip_widths = {fixtures.chip_width(room), pieces.BET_CHIP, pieces.INSURANCE_CHIP}
    yield cards.card_image(studio, None, canvas.px(room.card))
    for moves in (2, 3, 4):
        canvas.plate(odds_panel.plate_of(room, moves, False), odds_panel.PLATE)
        yield None
    for view in _views():
        canvas.controls, canvas.sprites = [], []
        draw_controls(canvas, _Queue(canvas, tr, buttons.glyph_for), room, view)
        yield None
        for control in [control for control in canvas.controls if control.label]:
            for lit, refusal in ((control.lit, None), (control.lit, ""), (control.careful, None)):
                buttons.button(replace(control, lit=lit, refusal=refusal))
                yield None
        layout = lay_out(room, view, False)
        chip_widths |= {place.chip for place in layout.hands}
        figures = cloth.printing(tr, room, view, view.rules) | signs.totals(tr, layout, view)
        figures |= signs.tags(tr, layout, view) | pieces.chips(room, layout, view, ())
        if view.phase is Phase.RESULT:
            figures |= banner(tr, room, layout, view)
        for figure in figures.values():
            figure.paint(canvas, figure.pose)
            yield None
        if view.legal_actions:
            odds_panel.draw_odds(canvas, tr, room, Odds(view, dict.fromkeys(view.legal_actions, 0)))
            yield None
        fixtures.draw_table(canvas, room, replace(view, discards=1))
        yield None
    for card in DECK:
        yield cards.card_image(studio, card, canvas.px(room.card))
    # A font is slow the first time it meets a letter.
    for letters in (ascii_lowercase, ascii_uppercase, digits + "“”„’.,:%"):
        bubble.draw_bubble(canvas, letters, room.bubble, None)
        yield None
    for width in sorted(chip_widths):
        for value in DENOMINATIONS:
            for spin in range(chips.SPINS):
                yield chips.chip(studio, value, canvas.px(width), spin)
