"""The help page that lists the controls of the device in use."""

from pygame import FRect

from game.art.lettering import BODY, HEADING
from game.i18n import N_
from game.input.intents import Device, Intent
from game.ui.boxes import cut_left, cut_top, grid
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas

HEADINGS = {
    Device.MOUSE: N_("Playing with the mouse"),
    Device.TOUCH: N_("Playing by touch"),
    Device.KEYBOARD: N_("Playing with the keyboard"),
    Device.PAD: N_("Playing with a gamepad"),
}
POINTING = {
    Device.MOUSE: (
        N_("Click chips to add them to your bet. A right click takes one back."),
        N_("Click a dimmed button to learn why it is dimmed. A click while cards are moving hurries them."),
        N_("The button with the bars shows the odds. Every button also has a key, which it shows."),
    ),
    Device.TOUCH: (
        N_("Tap chips to add them to your bet. Undo takes one back."),
        N_("A button acts when you lift your finger. Slide off it to change your mind."),
        N_("Tap a dimmed button to learn why it is dimmed. The button with the bars shows the odds."),
    ),
}
CHIPS = {
    Device.KEYBOARD: (Intent.CHIP_5, Intent.CHIP_10, Intent.CHIP_25, Intent.CHIP_100, Intent.CHIP_500),
    Device.PAD: (Intent.LEFT, Intent.RIGHT, Intent.CONFIRM),
}
BUTTONS = (
    (N_("Undo"), Intent.UNDO),
    (N_("Bet ×2"), Intent.DOUBLE_BET),
    (N_("Clear"), Intent.CLEAR),
    (N_("Deal"), Intent.DEAL),
    (N_("Change bet"), Intent.CHANGE_BET),
    (N_("Insure"), Intent.INSURE),
    (N_("No insurance"), Intent.DECLINE),
    (N_("Hit"), Intent.HIT),
    (N_("Stand"), Intent.STAND),
    (N_("Double"), Intent.DOUBLE),
    (N_("Split"), Intent.SPLIT),
    (N_("Hint"), Intent.HINT),
    (N_("Odds panel"), Intent.ODDS),
    (N_("Menu"), Intent.MENU),
    (N_("Back"), Intent.BACK),
    (N_("Fullscreen"), Intent.FULLSCREEN),
)


def draw_controls(canvas: Canvas, buttons: Buttons, device: Device, area: FRect) -> None:
    tr, tall = buttons.tr, canvas.viewport.tall
    canvas.text(tr(HEADINGS[device]), HEADING.but(22 if tall else 27), cut_top(area, 36), "left")
    if device in POINTING:
        canvas.paragraph("\n\n".join(map(tr, POINTING[device])), BODY.but(17 if tall else 21), area)
        return
    style, row = BODY.but(14 if tall else 17), cut_top(area, 34, 4)
    for intent in CHIPS[device]:
        buttons.glyph(intent, *cut_left(row, 22, 2).center)
    cut_left(row, 8)
    canvas.text(tr("Add a chip"), style, row, "left")
    listed = [(label, intent) for label, intent in BUTTONS if buttons.glyph_for(intent)]
    for (label, intent), place in zip(listed, grid(area, 2, 8, 4) if tall else grid(area, 3, 6, 4), strict=False):
        buttons.glyph(intent, *cut_left(place, 46, 4).center)
        canvas.text(tr(label), style, place, "left")
