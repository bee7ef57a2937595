"""The banner that tells a round's result, and the celebration of a blackjack."""

from functools import partial

import pytweening

from engine.hand import Outcome
from engine.view import View
from game.art import effects, palette
from game.art.lettering import GILDED, STRONG, TITLE
from game.i18n import Translator
from game.motion import Exit, Figure, Pose
from game.ui.boxes import box
from game.ui.canvas import Canvas
from scenes.table import results
from scenes.table.cloth import paint_rays
from scenes.table.layout import Layout, card_rect
from scenes.table.pieces import BANNER, CLOTH, FRAME, Figures
from scenes.table.room import Room

# Around a blackjack: offsets in card widths, and a size in points.
SPARKLES = ((-1.08, -0.68, 16), (1.08, -0.7, 18), (-1.5, 0.56, 11), (1.04, 0.72, 10), (-1.42, -0.46, 8))


def _paint_banner(lines: tuple[str, str], won: bool, width: float, canvas: Canvas, pose: Pose) -> None:
    rect = box(pose.x, pose.y, width, 72)
    canvas.image(effects.banner(canvas.studio, canvas.size(rect), won), pose.x, pose.y)
    inner = width * 0.84 - 48
    title = TITLE.but(38 if won else 32, GILDED if won else palette.IVORY)._replace(tracking=0.04)
    canvas.text(lines[0], title, box(pose.x, pose.y - 9, inner, 38))
    canvas.text(lines[1], STRONG, box(pose.x, pose.y + 20, inner, 17))


def _paint_sparkle(canvas: Canvas, pose: Pose) -> None:
    canvas.image(effects.sparkle(canvas.studio, canvas.px(pose.width)), pose.x, pose.y)


def banner(tr: Translator, room: Room, layout: Layout, view: View) -> Figures:
    pose = Pose(*room.band.center)
    paint = partial(_paint_banner, results.headline(tr, view), view.net > 0, min(room.band.w, 440))
    figures: Figures = {
        "banner": Figure(
            paint, pose, BANNER, 0.26, pose._replace(y=pose.y - 10), delay=0.07, ease=pytweening.easeOutBack
        )
    }
    if view.hands[0].outcome is Outcome.BLACKJACK:
        first, second = layout.hands[0].cards
        x, y = card_rect(first).union(card_rect(second)).center
        size = (min(room.viewport.width, 640), 2 * min(170, room.shape.rail - room.hands.y - room.card * 0.7))
        figures["rays"] = Figure(partial(paint_rays, size, 1), Pose(x, y), CLOTH - 1, 0.4, leave=Exit(Pose(x, y), 0))
        for index, (dx, dy, width) in enumerate(SPARKLES):
            at = Pose(x + dx * first.width, y + dy * first.width, width)
            figures[f"sparkle {index}"] = Figure(
                partial(_paint_sparkle), at, FRAME, 0.7, Pose(x, y, width), delay=index * 0.06
            )
    return figures
