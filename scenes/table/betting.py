"""The chip rack and the buttons that build a bet."""

from collections.abc import Callable
from functools import partial

from engine.bet import RACK, Bet
from engine.rules import MAX_BET
from game.art import chips, furniture
from game.i18n import Translator
from game.input.intents import Intent
from game.render.canvas import Canvas
from game.ui.buttons import Feedback, draw_focus_ring, draw_glyph
from game.ui.control import Control
from scenes.play.move_buttons import table_button
from scenes.play.window_layout import WindowLayout

CHIP_INTENTS = {Intent[f"CHIP_{value}"]: value for value in RACK}
# How far the top chip of a slot lies above its middle, in points.
RESTING, RAISED, PRESSED = 4, 7, 2
DIMMED_ALPHA = 0.4

Edit = Callable[[], None]


def too_much(tr: Translator, bet: Bet, more: float, stack: float) -> str | None:
    if bet.has_room_for(more):
        return None
    if bet.amount + more > MAX_BET:
        return tr("The largest bet is {limit}.", limit=MAX_BET)
    return tr("You have only {chips} chips.", chips=stack)


def betting_controls(
    tr: Translator, window: WindowLayout, bet: Bet, stack: float, carry_out: Callable[[Edit], None]
) -> list[Control]:
    controls = []
    for intent, value in CHIP_INTENTS.items():
        name = f"chip {value}"
        add = partial(carry_out, partial(bet.add, value))
        refusal = too_much(tr, bet, value, stack)
        controls.append(Control(name, window.controls[name], add, intent=intent, refusal=refusal))
    no_bet = tr("There is no bet yet.")
    undo = table_button(window, "undo", partial(carry_out, bet.undo), tr("Undo"), "undo", Intent.UNDO)
    undo.refusal = None if bet.can_undo else no_bet
    clear = table_button(window, "clear", partial(carry_out, bet.clear), tr("Clear"), "clear", Intent.CLEAR)
    clear.refusal = None if bet.amount else no_bet
    double = table_button(
        window, "double bet", partial(carry_out, bet.double), tr("Bet ×2"), "double", Intent.DOUBLE_BET
    )
    double.refusal = too_much(tr, bet, bet.amount, stack) if bet.amount else no_bet
    return [*controls, undo, clear, double]


def draw_rack(canvas: Canvas, window: WindowLayout) -> None:
    canvas.image(furniture.rack(canvas.scale, canvas.px_size(window.rack), len(RACK)), *window.rack.center)


def draw_rack_chip(canvas: Canvas, control: Control, intent: Intent, feedback: Feedback) -> None:
    rect = control.rect
    width = canvas.px(min(rect.w - 7, rect.h - 14))
    chip = chips.chip(CHIP_INTENTS[intent], width, 0, chips.IN_RACK)
    raised = control.enabled and control.name in (feedback.hovered, feedback.focused)
    lift = RAISED if raised else RESTING
    if control.name in feedback.pressed:
        lift = PRESSED
    if raised:
        canvas.image(chips.chip_halo(width, 1, True), rect.centerx, rect.centery - lift + 2)
    if control.enabled:
        canvas.image(chip, rect.centerx, rect.centery + 1)
        canvas.image(chip, rect.centerx, rect.centery - lift)
    else:
        with canvas.faded(DIMMED_ALPHA):
            canvas.image(chip, rect.centerx, rect.centery - lift + RESTING)
    draw_focus_ring(canvas, control, feedback, margin=0)
    glyph = feedback.glyph_for(Intent.CONFIRM if control.name == feedback.focused else intent)
    draw_glyph(canvas, glyph, rect.centerx, rect.bottom - 6, control.enabled)
