"""The buttons for the moves, and why one is dimmed."""

from collections.abc import Callable
from functools import partial

from engine.round import Phase
from engine.rules import MAX_HANDS, Action
from engine.view import View
from game.art import palette
from game.i18n import Translator
from game.input.intents import Intent
from game.ui.control import Control
from scenes.table.room import Room
from scenes.words import MOVES

FILLS = {
    Action.HIT: palette.HIT,
    Action.STAND: palette.STAND,
    Action.DOUBLE: palette.DOUBLE,
    Action.SPLIT: palette.SPLIT,
}
ANSWERS = {Action.INSURE: "shield", Action.DECLINE: "clear"}


def no_decision(tr: Translator, view: View) -> str:
    return tr("Answer the insurance question first.") if view.phase is Phase.INSURANCE else tr("Deal a new hand first.")


def refusal(tr: Translator, view: View, move: Action) -> str | None:
    if move in view.legal_actions:
        return None
    if view.phase is not Phase.PLAYING:
        return no_decision(tr, view)
    hand = view.hand
    if move is Action.DOUBLE and len(hand.cards) > 2:
        return tr("You can only double on your first two cards.")
    if move is Action.SPLIT and not hand.is_pair:
        return tr("You can only split two cards of the same value.")
    if move is Action.SPLIT and len(view.hands) == MAX_HANDS:
        return tr("Four hands is the limit.")
    return tr("That takes {bet} more chips, and you have {chips}.", bet=hand.bet, chips=view.chips)


def move_controls(
    tr: Translator, room: Room, view: View, lit: Action | None, make: Callable[[Action], None]
) -> list[Control]:
    offered = [*FILLS, *(ANSWERS if view.phase is Phase.INSURANCE else ())]
    return [
        Control(
            move.value,
            room.controls[move.value],
            partial(make, move),
            tr(MOVES[move]),
            ANSWERS.get(move, move.value),
            Intent[move.name],
            FILLS.get(move, palette.PLAIN),
            lit=move is lit,
            refusal=refusal(tr, view, move),
            careful=True,
            focusable=False,
        )
        for move in offered
    ]
