"""The chip rack and the buttons that build a bet."""

from collections.abc import Callable
from functools import partial

from engine.bet import RACK, Bet
from engine.rules import MAX_BET
from game.art import chips, furniture
from game.i18n import Translator
from game.input.intents import Intent
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from game.ui.control import Control
from scenes.table.room import Room

CHIP_INTENTS = {Intent[f"CHIP_{value}"]: value for value in RACK}


def too_much(tr: Translator, bet: Bet, more: float, stack: float) -> str | None:
    if bet.has_room_for(more):
        return None
    if bet.amount + more > MAX_BET:
        return tr("The largest bet is {limit}.", limit=MAX_BET)
    return tr("You have only {chips} chips.", chips=stack)


def draw_betting(
    canvas: Canvas,
    buttons: Buttons,
    room: Room,
    bet: Bet,
    stack: float,
    change: Callable[[Callable[[], None]], None],
) -> None:
    """`change` carries out an edit of the bet."""
    tr, no_bet = buttons.tr, buttons.tr("There is no bet yet.")
    canvas.image(furniture.rack(canvas.studio, canvas.size(room.rack), len(RACK)), *room.rack.center)
    for intent, value in CHIP_INTENTS.items():
        name, add = f"chip {value}", partial(change, partial(bet.add, value))
        control = Control(name, room.controls[name], add, intent=intent, refusal=too_much(tr, bet, value, stack))
        _draw_chip(canvas, buttons, control, value, intent)
    for name, edit, label, icon, intent, refusal in (
        ("undo", bet.undo, tr("Undo"), "undo", Intent.UNDO, None if bet.can_undo else no_bet),
        ("clear", bet.clear, tr("Clear"), "clear", Intent.CLEAR, None if bet.amount else no_bet),
        (
            "double bet",
            bet.double,
            tr("Bet ×2"),
            "double",
            Intent.DOUBLE_BET,
            too_much(tr, bet, bet.amount, stack) if bet.amount else no_bet,
        ),
    ):
        action = partial(change, edit)
        buttons.button(
            Control(name, room.controls[name], action, label, icon, intent, refusal=refusal, focusable=False)
        )


def _draw_chip(canvas: Canvas, buttons: Buttons, control: Control, value: int, intent: Intent) -> None:
    buttons.add(control)
    rect, name = control.rect, control.name
    width = canvas.px(min(rect.w - 7, rect.h - 14))
    raised = control.enabled and name in (buttons.hovered, buttons.focused)
    y = rect.centery - 4 + (2 if name in buttons.pressed else -3 if raised else 0)
    if raised:
        canvas.image(chips.chip_halo(canvas.studio, width, 1, True), rect.centerx, y + 2)
    chip = chips.chip(canvas.studio, value, width, 0, chips.IN_RACK)
    if control.enabled:
        canvas.image(chip, rect.centerx, rect.centery + 1)
    canvas.alpha = 1 if control.enabled else 0.4
    canvas.image(chip, rect.centerx, y + 4 * (not control.enabled))
    canvas.alpha = 1
    buttons.focus_ring(control, 0)
    buttons.glyph(
        Intent.CONFIRM if name == buttons.focused else intent,
        rect.centerx,
        rect.bottom - 6,
        control.enabled,
    )
