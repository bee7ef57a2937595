"""What is lettered on the cloth: the rules, the insurance question and the bet being built."""

from functools import partial

from pygame import FRect

from engine.round import Phase
from engine.rules import MAX_BET, MIN_BET, Rules
from engine.view import View
from game.art import effects, felt, palette
from game.art.lettering import CAPITALS, STRONG, TITLE
from game.i18n import Translator
from game.motion import FADE, Figure, Pose
from game.ui.boxes import box
from game.ui.canvas import Canvas
from scenes import words
from scenes.table.layout import Layout
from scenes.table.pieces import CLOTH, SIGNS, Figures
from scenes.table.room import Room


def paint_rays(size: tuple[float, float], strength: float, canvas: Canvas, pose: Pose) -> None:
    # Each step of their fade repaints half the table, so there are only a few.
    canvas.alpha = round(pose.alpha * 5) / 5
    canvas.image(effects.rays(canvas.studio, (canvas.px(size[0]), canvas.px(size[1])), strength), pose.x, pose.y)


def _paint_rules(tr: Translator, rules: Rules, canvas: Canvas, pose: Pose) -> None:
    lines = tr("Blackjack pays 3 to 2").upper(), words.dealer_rule(tr, rules).upper()
    canvas.image(felt.house_rules(canvas.studio, canvas.px(pose.width), *lines), pose.x, pose.y)


def _paint_band(text: str, canvas: Canvas, pose: Pose) -> None:
    canvas.image(felt.insurance_band(canvas.studio, canvas.px(pose.width), text.upper()), pose.x, pose.y)


def _paint_question(text: str, canvas: Canvas, pose: Pose) -> None:
    _paint_band(" ", canvas, pose)
    canvas.text(text, STRONG.but(16, palette.GOLD), box(pose.x, pose.y - 32, pose.width - 20, 20))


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
        question = tr("Insurance costs {cost} and pays 2 to 1", cost=view.bet / 2)
        return {"question": Figure(partial(_paint_question, question), at, CLOTH)}
    return {
        "rules": Figure(partial(_paint_rules, tr, rules), at, CLOTH, delay=FADE),
        "band": Figure(partial(_paint_band, tr("Insurance pays 2 to 1")), at, CLOTH, delay=FADE),
    }


def bet(tr: Translator, layout: Layout, amount: int) -> Figures:
    spot = layout.betting_spot
    return {
        "glow": Figure(partial(paint_rays, (420, 190), 0.5), Pose(spot.centerx, spot.centery - 16), CLOTH - 1, 0.14),
        "your bet": Figure(partial(_paint_bet, tr, amount, spot), Pose(*spot.center), SIGNS, 0.14),
    }
