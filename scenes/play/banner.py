"""The banner that tells a round's result, and the celebration of a blackjack."""

from functools import partial

import pytweening

from engine.hand import Outcome
from engine.view import View
from game.art import effects, palette
from game.art.cards import ASPECT
from game.art.lettering import GILDED, STRONG, TITLE
from game.i18n import Translator
from game.render.canvas import Canvas
from game.render.motion import Exit, Piece, Pieces, Pose
from game.ui.boxes import box
from game.ui.text import draw_text
from scenes.play import layers, results
from scenes.play.fan import extent
from scenes.play.hand_layout import HandLayout
from scenes.play.table_text import draw_rays
from scenes.play.window_layout import WindowLayout

WIDEST, HEIGHT = 440, 72
HEADLINE = TITLE._replace(tracking=0.04)
LARGEST_RAYS = (640, 340)
# Around a blackjack: offsets in card widths, and a size in points.
SPARKLES = ((-1.08, -0.68, 16), (1.08, -0.7, 18), (-1.5, 0.56, 11), (1.04, 0.72, 10), (-1.42, -0.46, 8))


def _draw_banner(title: str, detail: str, won: bool, width: float, canvas: Canvas, pose: Pose) -> None:
    rect = box(pose.x, pose.y, width, HEIGHT)
    canvas.image(effects.banner(canvas.scale, canvas.px_size(rect), won), pose.x, pose.y)
    inner_width = width * 0.84 - 48
    style = HEADLINE.replace(38, GILDED) if won else HEADLINE.replace(32, palette.IVORY)
    draw_text(canvas, title, style, box(pose.x, pose.y - 9, inner_width, 38))
    draw_text(canvas, detail, STRONG, box(pose.x, pose.y + 20, inner_width, 17))


def _draw_sparkle(canvas: Canvas, pose: Pose) -> None:
    canvas.image(effects.sparkle(canvas.px(pose.width)), pose.x, pose.y)


def banner(tr: Translator, window: WindowLayout, layout: HandLayout, view: View) -> Pieces:
    title, detail = results.headline(tr, view)
    draw = partial(_draw_banner, title, detail, view.net > 0, min(window.band.w, WIDEST))
    pose = Pose(*window.band.center)
    above = pose._replace(y=pose.y - 10)
    pieces: Pieces = {"banner": Piece(draw, pose, layers.BANNER, 0.26, above, delay=0.07, ease=pytweening.easeOutBack)}
    if view.hands[0].outcome is Outcome.BLACKJACK:
        pieces |= _celebration(window, layout.hands[0].cards)
    return pieces


def _celebration(window: WindowLayout, cards: list[Pose]) -> Pieces:
    middle = Pose(*extent(cards).center)
    to_rail = window.shape.rail - window.hands.y - window.card * ASPECT / 2
    size = (min(window.viewport.width, LARGEST_RAYS[0]), min(2 * to_rail, LARGEST_RAYS[1]))
    pieces: Pieces = {"rays": Piece(partial(draw_rays, size, 1), middle, layers.GLOW, 0.4, leave=Exit(middle, 0))}
    card_width = cards[0].width
    for index, (across, down, width) in enumerate(SPARKLES):
        at = Pose(middle.x + across * card_width, middle.y + down * card_width, width)
        enter = middle._replace(width=width)
        pieces[f"sparkle {index}"] = Piece(_draw_sparkle, at, layers.FRAME, 0.7, enter, delay=index * 0.06)
    return pieces
