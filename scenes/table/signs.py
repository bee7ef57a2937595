"""The words and numbers on the felt, as figures. They stand where the staged view puts them,
and say only what the landed view has shown."""

from functools import partial

import pytweening
from pygame import FRect

from engine.hand import Hand, Outcome
from engine.round import Phase
from engine.rules import MAX_BET, MIN_BET, Rules
from engine.view import View
from game.art import effects, felt, palette, plates
from game.art.lettering import BODY, CAPITALS, FIGURE, GILDED, STRONG, TITLE
from game.art.plates import Plate
from game.i18n import Translator
from game.motion import Figure, Pose
from game.ui.boxes import box
from game.ui.canvas import Canvas
from scenes import words
from scenes.table import results
from scenes.table.layout import Layout, Place, card_rect
from scenes.table.pieces import BANNER, CLOTH, DEALER, FRAME, SIGNS, Figures
from scenes.table.playback import FLIGHT
from scenes.table.room import Room

# Around a blackjack: offsets in card widths, and a size in points.
SPARKLES = ((-1.08, -0.68, 16), (1.08, -0.7, 18), (-1.5, 0.56, 11), (1.04, 0.72, 10), (-1.42, -0.46, 8))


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
    canvas.text(tr.signed(hand.net) if hand.net else "±0", TITLE.but(rect.h * (0.58 if won else 0.48), colour), amount)


def _paint_banner(lines: tuple[str, str], won: bool, width: float, canvas: Canvas, pose: Pose) -> None:
    rect = box(pose.x, pose.y, width, 72)
    canvas.image(effects.banner(canvas.studio, canvas.size(rect), won), pose.x, pose.y)
    inner = width * 0.84 - 48
    title = TITLE.but(38 if won else 32, GILDED if won else palette.IVORY)._replace(tracking=0.04)
    canvas.text(lines[0], title, box(pose.x, pose.y - 9, inner, 38))
    canvas.text(lines[1], STRONG, box(pose.x, pose.y + 20, inner, 17))


def _paint_frame(size: tuple[float, float], canvas: Canvas, pose: Pose) -> None:
    canvas.plate(box(pose.x, pose.y, *size), plates.TURN)


def _paint_rays(size: tuple[float, float], strength: float, canvas: Canvas, pose: Pose) -> None:
    # Each step of their fade repaints half the table, so there are only a few.
    canvas.alpha = round(pose.alpha * 5) / 5
    canvas.image(effects.rays(canvas.studio, (canvas.px(size[0]), canvas.px(size[1])), strength), pose.x, pose.y)


def _paint_sparkle(canvas: Canvas, pose: Pose) -> None:
    canvas.image(effects.sparkle(canvas.studio, canvas.px(pose.width)), pose.x, pose.y)


def _paint_rules(tr: Translator, rules: Rules, canvas: Canvas, pose: Pose) -> None:
    lines = tr("Blackjack pays 3 to 2").upper(), words.dealer_rule(tr, rules).upper()
    canvas.image(felt.house_rules(canvas.studio, canvas.px(pose.width), *lines), pose.x, pose.y)


def _paint_band(text: str, canvas: Canvas, pose: Pose) -> None:
    canvas.image(felt.insurance_band(canvas.studio, canvas.px(pose.width), text.upper()), pose.x, pose.y)


def _paint_bet(tr: Translator, amount: int, spot: FRect, canvas: Canvas, pose: Pose) -> None:
    x = spot.centerx
    canvas.text(tr("Your bet") if amount else tr("Choose your chips"), CAPITALS.but(13), box(x, spot.y - 72, 300, 18))
    canvas.text(tr.number(amount), TITLE.but(66), box(x, spot.y - 32, 200, 66))
    for side, label, limit in ((-1, tr("Min"), MIN_BET), (1, tr("Max"), MAX_BET)):
        canvas.text(label, CAPITALS, box(x + side * 124, spot.centery - 12, 70, 16))
        canvas.text(tr.number(limit), TITLE.but(22, palette.GOLD), box(x + side * 124, spot.centery + 10, 70, 28))


def printing(tr: Translator, room: Room, view: View, rules: Rules) -> Figures:
    """The rules on the cloth, which give way to the insurance question and the result."""
    at = Pose(*room.band.center, room.band.w)
    if view.phase is Phase.RESULT:
        return {}
    if view.phase is Phase.INSURANCE:
        return {"bare band": Figure(partial(_paint_band, " "), at, CLOTH)}
    return {
        "rules": Figure(partial(_paint_rules, tr, rules), at, CLOTH),
        "band": Figure(partial(_paint_band, tr("Insurance pays 2 to 1")), at, CLOTH),
    }


def bet(tr: Translator, layout: Layout, amount: int) -> Figures:
    spot = layout.betting_spot
    return {
        "glow": Figure(partial(_paint_rays, (420, 190), 0.5), Pose(spot.centerx, spot.centery - 16), CLOTH - 1, 0.14),
        "your bet": Figure(partial(_paint_bet, tr, amount, spot), Pose(*spot.center), SIGNS, 0.14),
    }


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
            figures["result", index] = Figure(paint, pose, BANNER, 0.3, pose._replace(y=pose.y + 8))
            if place.result.colliderect(place.spot):
                continue
            state = ""
        elif hand.outcome:
            amount = (
                tr.signed(hand.net) if hand.net else "±0",
                palette.GOLD if hand.net > 0 else palette.IVORY,
            )
        lines = [(state, palette.GOLD if index == view.active else palette.IVORY)] * bool(state) + [amount]
        paint = partial(_paint_tag, lines, place, view.phase is Phase.RESULT)
        figures["tag", index] = Figure(paint, Pose(*place.tag.center), SIGNS, FLIGHT * 0.7)
    return figures


def verdict(tr: Translator, room: Room, layout: Layout, view: View) -> Figures:
    pose = Pose(*room.band.center)
    paint = partial(_paint_banner, results.headline(tr, view), view.net > 0, min(room.band.w, 440))
    figures: Figures = {
        "banner": Figure(paint, pose, BANNER, 0.26, pose._replace(y=pose.y - 10), ease=pytweening.easeOutBack)
    }
    if view.hands[0].outcome is Outcome.BLACKJACK:
        first, second = layout.hands[0].cards
        x, y = card_rect(first).union(card_rect(second)).center
        size = (min(room.viewport.width, 640), 2 * min(170, room.shape.rail - room.hands.y - room.card * 0.7))
        figures["rays"] = Figure(partial(_paint_rays, size, 1), Pose(x, y), CLOTH - 1, 0.4)
        for index, (dx, dy, width) in enumerate(SPARKLES):
            at = Pose(x + dx * first.width, y + dy * first.width, width)
            figures[f"sparkle {index}"] = Figure(
                partial(_paint_sparkle), at, FRAME, 0.7, Pose(x, y, width), delay=index * 0.06
            )
    return figures
