"""Draws ahead, while the player is thinking, what a round would otherwise have to draw as it moves."""

from collections.abc import Callable, Iterator

from engine.cards import DECK, parse_cards
from engine.round import Phase
from engine.rules import Action
from engine.table import Table
from engine.view import View
from game.art import cards
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from game.ui.control import Control
from scenes.table import pieces, signs
from scenes.table.layout import lay_out
from scenes.table.room import Room

# Between them these rounds show every kind of sign and button.
ROUNDS = (
    ("8S AH 8D 6C 3S TS 8H 8C TD 9D 9S", "decline split double split split stand stand stand"),
    ("AS 9H KD 7C", ""),
    ("TS 9H 6D KC 9C", "hit"),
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
        self.add(control)


def rehearse(
    canvas: Canvas, buttons: Buttons, room: Room, draw_controls: Callable[[Canvas, Buttons, Room, View], None]
) -> Iterator[object]:
    tr, studio = buttons.tr, canvas.studio
    drawn: set[object] = set()
    for view in _views():
        canvas.controls.clear()
        draw_controls(canvas, _Queue(canvas, tr, buttons.glyph_for), room, view)
        for control in list(canvas.controls):
            look = (control.name, control.label, control.enabled)
            if look not in drawn and control.label:
                drawn.add(look)
                buttons.button(control)
                yield look
        layout = lay_out(room, view, False)
        figures = signs.printing(tr, room, view, view.rules) | signs.totals(tr, layout, view)
        figures |= signs.tags(tr, layout, view) | pieces.chips(room, layout, view, ())
        if view.phase is Phase.RESULT:
            figures |= signs.verdict(tr, room, layout, view)
        for key, figure in figures.items():
            figure.paint(canvas, figure.pose)
            if (key, view.phase) not in drawn:
                drawn.add((key, view.phase))
                yield key
        canvas.sprites.clear()
    for card in (None, *DECK):
        yield cards.card_image(studio, card, canvas.px(room.card))
