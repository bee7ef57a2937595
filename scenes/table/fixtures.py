"""What stands around the play: the table top, the shoe, the tray and the player's stack."""

from math import ceil

from pygame import FRect

from engine.bet import Chips, chips_for
from engine.shoe import CUT_CARD
from engine.view import View
from game.art import chips, felt, furniture, palette, plates
from game.art.lettering import BODY, CAPITALS, TITLE
from game.i18n import Translator
from game.stage import Sprite
from game.ui.boxes import box
from game.ui.canvas import Canvas
from scenes.table.room import Room

# A real stack keeps some change, and looks better for it.
CHANGE: Chips = (100, 100, 100, 25, 25, 25, 25, 25, 25, 10, 10, 10, 10, 5, 5)


def stack_chips(amount: float) -> Chips:
    amount = min(amount, 50_000 + amount % 500)  # the pile is full long before, and each chip takes memory
    return CHANGE + chips_for(amount - sum(CHANGE)) if amount >= sum(CHANGE) else chips_for(amount)


def draw_table(canvas: Canvas, room: Room, view: View) -> None:
    studio, full = canvas.studio, sum(view.rules.full_shoe)
    canvas.sprites.append(Sprite(felt.table(studio, room.viewport.pixels, room.shape), 0, 0))
    shoe_level, tray_level = (ceil(furniture.STEPS * count / full) for count in (view.in_shoe, view.discards))
    canvas.image(furniture.shoe(studio, canvas.px(room.shoe.w), shoe_level), *room.shoe.center)
    canvas.image(furniture.tray(studio, canvas.px(room.tray.w), tray_level), *room.tray.center)


def draw_counts(canvas: Canvas, tr: Translator, room: Room, view: View) -> None:
    for rect, label, count in (
        (room.tray, tr("Discards"), view.discards),
        (room.shoe, tr("Shoe"), view.in_shoe),
    ):
        if room.tall:
            for line, text in enumerate((label, tr.number(count))):
                canvas.text(
                    text,
                    BODY.but(11, palette.LABEL),
                    box(rect.centerx, rect.bottom + 6 + 12 * line, rect.w + 14, 12),
                )
        else:
            canvas.text(f"{label} {tr.number(count)}", CAPITALS, box(rect.centerx, rect.bottom + 9, 150, 15))
    bar = box(room.shoe.centerx, room.shoe.bottom + (29 if room.tall else 24), room.shoe.w * 0.7, 3)
    canvas.plate(bar, plates.flat("#021A12", 1))
    left = round(bar.w * view.in_shoe / sum(view.rules.full_shoe))
    if left > 1:
        canvas.plate(FRect(bar.topleft, (left, bar.h)), plates.flat(palette.BRASS, 1))
    canvas.plate(box(bar.x + bar.w * CUT_CARD, bar.centery, 2, 8), plates.flat("#FF7B72", 0))


def draw_stakes(canvas: Canvas, tr: Translator, room: Room, view: View) -> None:
    """All the bets together, in the tall layout's header."""
    left = room.stack.right + 16
    area = FRect(left, room.stack.y, room.controls["odds"].x - left - 6, room.stack.h)
    draw_figure(canvas, area, tr("Bet"), tr.number(sum(hand.bet for hand in view.hands)), palette.IVORY)


def draw_figure(canvas: Canvas, area: FRect, label: str, figure: str, colour: str = TITLE.colour) -> None:
    """A label with a large number under it."""
    canvas.text(label, CAPITALS.but(colour=palette.MUTED), FRect(area.x, area.y + 6, area.w, 15), "left")
    canvas.text(figure, TITLE.but(area.h * 0.54, colour), FRect(area.x, area.y + 21, area.w, area.h - 23), "left")


def chip_width(room: Room) -> float:
    return 24 if room.tall else 33


def draw_stack(canvas: Canvas, tr: Translator, room: Room, amount: float, counted: float) -> None:
    """`counted` is the number shown, on its way to `amount`."""
    area, chip = room.stack, chip_width(room)
    pile = chips.pile(canvas.studio, stack_chips(amount), canvas.px(chip))
    canvas.image(pile, area.x + chip * 1.05, area.bottom - chip * 0.6)
    beside = FRect(area.x + chip * 2.35, area.y, area.w - chip * 2.35, area.h)
    draw_figure(canvas, beside, tr("Chips") if room.tall else tr("Your chips"), tr.number(counted))
