"""The banner that tells a round's result, and the celebration of a big win."""

from functools import partial

import pytweening

from engine.round import Phase
from engine.view import View
from game.art import effects, palette
from game.art.cards import ASPECT
from game.art.lettering import GILDED, STRONG, TITLE
from game.i18n import Translator
from game.render.canvas import Canvas
from game.render.motion import Exit, Piece, Pieces, Pose
from game.ui.boxes import box, cut_right, cut_top
from game.ui.text import draw_text, measure
from scenes.play.layout.fan import extent
from scenes.play.layout.hands import HandLayout
from scenes.play.layout.one_hand import HandPlace
from scenes.play.layout.window import WindowLayout
from scenes.play.pieces import layers
from scenes.play.pieces.table_text import draw_rays
from scenes.wording import results, words

WIDEST, HEIGHT = 490, 78
HEADLINE = TITLE._replace(tracking=0.04)
NET_SIZE = 46  # larger than any other number on the table, at any text size
NET_GAP = 16
TITLE_SIZE = 32
DETAIL_HEIGHT = 17
LARGEST_RAYS = (460, 240)
RAYS_TO_RAIL = 0.85  # how far towards the rail they reach
# Around a big win: offsets in card widths from the corners of its cards, and a size in points.
SPARKLES = ((-0.3, -0.68, 16), (0.3, -0.7, 18), (-0.72, 0.56, 11), (0.26, 0.72, 10), (-0.64, -0.46, 8))


def _draw_banner(lines: list[str], net: str, colour: str, width: float, canvas: Canvas, pose: Pose) -> None:
    """Draw the banner, with the title and the reason on the left, and the round's net on the right."""
    rect = box(pose.x, pose.y, width, HEIGHT)
    brass = colour == GILDED
    canvas.image(effects.banner(canvas.scale, canvas.px_size(rect), brass), pose.x, pose.y)
    area = box(pose.x, pose.y, width * 0.84 - 44, HEIGHT - 16)
    if net:
        style = TITLE.replace(NET_SIZE / canvas.viewport.text_scale, colour)
        room = cut_right(area, measure(canvas.viewport, net, style), NET_GAP)
        draw_text(canvas, net, style, room)
    title, *details = lines
    detail_height = DETAIL_HEIGHT if len(details) < 2 else DETAIL_HEIGHT - 2
    title_height = min(TITLE_SIZE, area.h - detail_height * len(details) - 6)
    area.inflate_ip(0, title_height + 3 + detail_height * len(details) - area.h)
    draw_text(
        canvas, title, HEADLINE.replace(TITLE_SIZE, GILDED if brass else palette.IVORY), cut_top(area, title_height, 3)
    )
    for detail in details:
        draw_text(canvas, detail, STRONG, cut_top(area, detail_height, 0).inflate(0, -2))


def _draw_sparkle(canvas: Canvas, pose: Pose) -> None:
    canvas.image(effects.sparkle(canvas.px(pose.width)), pose.x, pose.y)


def banner(tr: Translator, window: WindowLayout, view: View) -> Pieces:
    """The banner with the round's result. A blackjack is announced before that, as soon as it has landed."""
    if view.phase is Phase.RESULT:
        colour = GILDED if view.net > 0 else results.net_colour(view.net)
        return {"banner": _banner(window, results.headline(tr, view), words.net(tr, view.net), colour)}
    if view.phase is Phase.DEALING and results.has_blackjack(view):
        return {"blackjack": _banner(window, [tr("Blackjack")], "", GILDED)}
    return {}


def celebration(window: WindowLayout, layout: HandLayout, view: View) -> Pieces:
    """Rays and sparkles around a blackjack or another big win."""
    is_due = results.is_big_win(view) if view.phase is Phase.RESULT else results.has_blackjack(view)
    if not is_due:
        return {}
    placed = enumerate(zip(view.hands, layout.hands, strict=False))
    own = [(hand, place) for index, (hand, place) in placed if view.box_of(index).is_own]
    places = [place for hand, place in own if hand.net_under(view.rules) >= 0]
    return _celebration(window, places) if places else {}


def _banner(window: WindowLayout, lines: list[str], net: str, colour: str) -> Piece:
    # In the tall layout its wings may leave the window, to give the words more room.
    width = min(window.band.w * 1.16, WIDEST)
    pose = Pose(*window.band.center)
    above = pose._replace(y=pose.y - 10)
    draw = partial(_draw_banner, lines, net, colour, width)
    return Piece(draw, pose, layers.BANNER, 0.26, above, delay=0.07, ease=pytweening.easeOutBack)


def _celebration(window: WindowLayout, places: list[HandPlace]) -> Pieces:
    cards = extent(places[0].cards).unionall([extent(place.cards) for place in places])
    middle = Pose(*cards.center)
    to_rail = window.shape.rail - window.hands.y - window.card * ASPECT / 2
    size = (min(window.viewport.width, LARGEST_RAYS[0]), min(RAYS_TO_RAIL * 2 * to_rail, LARGEST_RAYS[1]))
    rays = Piece(partial(draw_rays, size, 1), middle, layers.GLOW, 0.4, leave=Exit(middle, 0), fades_in_steps=True)
    pieces: Pieces = {"rays": rays}
    card_width = places[0].cards[0].width
    for index, (across, down, width) in enumerate(SPARKLES):
        side = cards.left if across < 0 else cards.right
        at = Pose(side + across * card_width, middle.y + down * card_width, width)
        enter = middle._replace(width=width)
        pieces[f"sparkle {index}"] = Piece(_draw_sparkle, at, layers.FRAME, 0.7, enter, delay=index * 0.06)
    return pieces
