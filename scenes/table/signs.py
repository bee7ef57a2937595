"""Each hand's total, state and result, as figures. They stand where the staged view puts them,
and say only what the landed view has shown."""

from functools import partial

from pygame import FRect

from engine.hand import Hand, Outcome
from engine.round import Phase
from engine.view import View
from game.art import palette, plates
from game.art.lettering import BODY, CAPITALS, FIGURE, GILDED, STRONG, TITLE
from game.art.plates import Plate
from game.i18n import Translator
from game.motion import Figure, Pose
from game.ui.boxes import box
from game.ui.canvas import Canvas
from scenes import words
from scenes.table import results
from scenes.table.layout import Layout, Place
from scenes.table.pieces import BANNER, DEALER, FRAME, SIGNS, Figures
from scenes.table.playback import FLIGHT


def paint_badge(tr: Translator, hand: Hand, lit: bool, size: float, canvas: Canvas, pose: Pose) -> None:
    total, soft = hand.score
    soft = soft and total < 21
    fill = palette.STAND if total > 21 else palette.LIT if lit else palette.PANEL
    style = Plate(fill, cut=size * 0.28, inlay=not soft)
    ink = plates.ink_on(style)
    canvas.plate(box(pose.x, pose.y, size, size), style, shadow=True)
    if soft:
        canvas.text(str(total), FIGURE.but(size * 0.48, ink), box(pose.x, pose.y - size * 0.15, size, size * 0.5))
        canvas.text(tr("soft").upper(), FIGURE.but(10, ink), box(pose.x, pose.y + size * 0.21, size * 0.9, 10))
    else:
        canvas.text(str(total), FIGURE.but(size * 0.55, ink), box(pose.x, pose.y, size * 0.72, size * 0.66))


def _paint_tag(lines: list[tuple[str, str]], place: Place, over: bool, canvas: Canvas, pose: Pose) -> None:
    height = place.tag.h / 2 if not place.roomy else 17
    rect = box(pose.x, pose.y, place.tag.w, height * len(lines))
    if place.roomy:
        canvas.plate(rect.inflate(0, 6), plates.TAG, shadow=True)
        rect.inflate_ip(-10, 0)
    elif over:
        rect.w += place.spot.w  # the chips have gone
    for index, (text, colour) in enumerate(lines):
        room = FRect(rect.x, rect.y + index * height, rect.w, height)
        style = (STRONG if index == 0 else BODY).but(13, colour)
        canvas.text(text, style, room, "centre" if place.roomy else "left")


def _paint_result(tr: Translator, hand: Hand, size: tuple[float, float], canvas: Canvas, pose: Pose) -> None:
    rect = box(pose.x, pose.y, *size)
    won = hand.net > 0
    canvas.plate(rect, Plate(palette.PANEL, palette.BRASS_LINE if won else palette.PEWTER, cut=10), shadow=True)
    label = tr("You win") if won else tr("You lose") if hand.net else tr("Push")
    if hand.outcome is Outcome.BUST:
        label = tr("Bust")
    canvas.text(label, CAPITALS.but(colour=palette.IVORY), box(pose.x, rect.y + rect.h * 0.26, rect.w - 20, 14))
    colour = GILDED if won else palette.LOSS if hand.net else palette.IVORY
    amount = box(pose.x, rect.y + rect.h * 0.64, rect.w - 20, rect.h * 0.58)
    canvas.text(words.net(tr, hand.net), TITLE.but(rect.h * (0.58 if won else 0.48), colour), amount)


def _paint_frame(size: tuple[float, float], canvas: Canvas, pose: Pose) -> None:
    canvas.plate(box(pose.x, pose.y, *size), plates.TURN)


def totals(tr: Translator, layout: Layout, view: View) -> Figures:
    figures: Figures = {}
    badges = [(DEALER, view.dealer, layout.dealer_badge)]
    badges += (
        (index, hand, place.badge) for index, (hand, place) in enumerate(zip(view.hands, layout.hands, strict=False))
    )
    for index, hand, rect in badges:
        if hand.cards:
            paint = partial(paint_badge, tr, hand, index == view.active or hand.net > 0, rect.w)
            figures["total", index] = Figure(paint, Pose(*rect.center), SIGNS, FLIGHT * 0.7)
    if 1 < len(view.hands) > view.active:
        frame = layout.hands[view.active].frame
        figures[f"turn {frame}"] = Figure(partial(_paint_frame, frame.size), Pose(*frame.center), FRAME)
    return figures


def tags(tr: Translator, layout: Layout, view: View) -> Figures:
    """Each hand's state and bet, and then its result."""
    figures: Figures = {}
    for index, (hand, place) in enumerate(zip(view.hands, layout.hands, strict=False)):
        state, amount = results.status(tr, view, index), (tr("Bet {amount}", amount=hand.bet), palette.LABEL)
        if view.phase is Phase.RESULT and place.result:
            pose = Pose(*place.result.center)
            paint = partial(_paint_result, tr, hand, place.result.size)
            figures["result", index] = Figure(
                paint, pose, BANNER, 0.3, pose._replace(y=pose.y + 8), delay=0.12 + 0.06 * index
            )
            if place.result.colliderect(place.spot):
                continue
            state = ""
        elif hand.outcome:
            amount = (
                words.net(tr, hand.net),
                palette.GOLD if hand.net > 0 else palette.IVORY,
            )
        lines = [(state, palette.GOLD if index == view.active else palette.IVORY)] * bool(state) + [amount]
        paint = partial(_paint_tag, lines, place, view.phase is Phase.RESULT)
        figures["tag", index] = Figure(paint, Pose(*place.tag.center), SIGNS, FLIGHT * 0.7)
    return figures
