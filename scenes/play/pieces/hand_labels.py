"""Each hand's total, state and result.

They stand where the cards in flight will land, and say only what the cards that have landed show.
"""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine.hand import Hand
from engine.round import Phase
from engine.view import View
from game.art import palette, plates
from game.art.lettering import BODY, NUMBER, STRONG
from game.art.plates import Plate
from game.i18n import Translator
from game.render.canvas import Canvas
from game.render.motion import Piece, Pieces, Pose
from game.ui.boxes import box, cut_left, cut_right
from game.ui.shapes import draw_plate
from game.ui.text import draw_text, set_line
from scenes.play.layout.hands import HandLayout
from scenes.play.layout.one_hand import SMALL_BADGE, HandPlace
from scenes.play.pieces import layers
from scenes.play.pieces.card_pieces import DEALER
from scenes.play.pieces.playback import FLIGHT
from scenes.wording import results, words

MOVE_OVER = FLIGHT * 0.7  # seconds
TAG_LINE = 17  # points
RESULT_AMOUNT = 52  # points wide

ColouredText = tuple[str, str]


def draw_total(tr: Translator, hand: Hand, lit: bool, size: float, canvas: Canvas, pose: Pose) -> None:
    total, soft = hand.score
    soft = soft and total < 21 and size >= SMALL_BADGE  # a smaller one has no room for the word
    fill = palette.LIT if lit else palette.PANEL
    if total > 21:
        fill = palette.STAND
    style = Plate(fill, cut=size * 0.28, inlay=not soft)
    ink = plates.ink_on(style)
    draw_plate(canvas, box(pose.x, pose.y, size, size), style, shadow=True)
    if soft:
        upper = box(pose.x, pose.y - size * 0.15, size, size * 0.5)
        lower = box(pose.x, pose.y + size * 0.21, size * 0.9, 10)
        draw_text(canvas, str(total), NUMBER.replace(size * 0.48, ink), upper)
        draw_text(canvas, tr("soft").upper(), NUMBER.replace(10, ink), lower)
    else:
        draw_text(canvas, str(total), NUMBER.replace(size * 0.55, ink), box(pose.x, pose.y, size * 0.72, size * 0.66))


def _draw_tag(lines: list[ColouredText], place: HandPlace, over: bool, canvas: Canvas, pose: Pose) -> None:
    rect = box(pose.x, pose.y, place.tag.w, TAG_LINE * len(lines))
    if place.roomy:
        draw_plate(canvas, rect.inflate(0, 6), plates.TAG, shadow=True)
        rect.inflate_ip(-10, 0)
    elif over and place.tag_align == "left" and place.spot.left > place.tag.right:
        rect.w += place.spot.w  # the chips have gone
    for index, (text, colour) in enumerate(lines):
        room = FRect(rect.x, rect.y + index * TAG_LINE, rect.w, TAG_LINE)
        style = STRONG if index == 0 else BODY
        draw_text(canvas, text, style.replace(13, colour), room, place.tag_align)


def _draw_result(lines: list[ColouredText], won: bool, size: tuple[float, float], canvas: Canvas, pose: Pose) -> None:
    rect = box(pose.x, pose.y, *size)
    edge = palette.BRASS_LINE if won else palette.PEWTER
    draw_plate(canvas, rect, Plate(palette.PANEL, edge, cut=8, line=1, inlay=False), shadow=True)
    (state, state_colour), (amount, amount_colour) = lines
    inner = rect.inflate(-20, -12)
    state_style = STRONG.replace(14, state_colour)
    amount_room = cut_right(inner, RESULT_AMOUNT, 4)
    # A long word takes room from the amount beside it, which is then a short one.
    lacking = max(0, set_line(canvas.viewport, state, state_style, inner).rect.w - inner.w)
    inner.w += cut_left(amount_room, lacking, 0).w
    draw_text(canvas, state, state_style, inner, "left")
    draw_text(canvas, amount, NUMBER.replace(16, amount_colour), amount_room, "right")


def _draw_frame(size: tuple[float, float], canvas: Canvas, pose: Pose) -> None:
    draw_plate(canvas, box(pose.x, pose.y, *size), plates.TURN)


def _whose_turn(view: View) -> int | None:
    """The hand that is in play. Among several boxes, none is until the first cards are dealt."""
    if view.active >= len(view.hands):
        return None
    if len(view.boxes) == 1:
        return view.active
    last = view.hands[-1]
    is_dealt = last.from_split or len(last.cards) >= 2
    return view.active if is_dealt and (view.box.is_own or view.signal) else None


def totals(tr: Translator, layout: HandLayout, view: View, is_shown: Callable[[Hand], bool]) -> Pieces:
    """The pieces for each hand's total, and the frame around the player's hand in play, if there are other hands."""
    turn = _whose_turn(view)
    badges = [(DEALER, view.dealer, layout.dealer_badge)]
    for index, (hand, place) in enumerate(zip(view.hands, layout.hands, strict=False)):
        badges.append((index, hand, place.badge))
    pieces: Pieces = {}
    for index, hand, rect in badges:
        if hand.cards and rect and is_shown(hand):
            lit = index == turn or hand.net_under(view.rules) > 0
            draw = partial(draw_total, tr, hand, lit, rect.w)
            pieces["total", index] = Piece(draw, Pose(*rect.center), layers.LABELS, MOVE_OVER)
    if turn is not None and len(layout.hands) > 1 and view.box.is_own:
        pieces |= frame(layout.hands[turn].frame)
    return pieces


def frame(rect: FRect) -> Pieces:
    draw = partial(_draw_frame, rect.size)
    return {f"turn {rect}": Piece(draw, Pose(*rect.center), layers.FRAME, fades_in_steps=True)}


def tags(tr: Translator, layout: HandLayout, view: View) -> Pieces:
    """The state and bet of each hand of a lone box, and then its result."""
    over = view.phase is Phase.RESULT
    pieces: Pieces = {}
    for index, (hand, place) in enumerate(zip(view.hands, layout.hands, strict=False)):
        lines = _tag_lines(tr, view, index)
        if over and place.result:
            pose = Pose(*place.result.center)
            draw = partial(_draw_result, lines, hand.net_under(view.rules) > 0, place.result.size)
            enter = pose._replace(y=pose.y + 8)
            pieces["result", index] = Piece(draw, pose, layers.BANNER, 0.3, enter, delay=0.12 + 0.06 * index)
        else:
            draw = partial(_draw_tag, lines, place, over)
            pieces["tag", index] = Piece(draw, Pose(*place.tag.center), layers.LABELS, MOVE_OVER)
    return pieces


def _tag_lines(tr: Translator, view: View, index: int) -> list[ColouredText]:
    hand = view.hands[index]
    bet = (tr("Bet {amount}", amount=hand.bet), palette.LABEL)
    state = results.status(tr, view, index)
    if not state:
        return [bet]
    if hand.outcome:
        net = hand.net_under(view.rules)
        return [(state, palette.IVORY), (words.net(tr, net), results.net_colour(net))]
    return [(state, palette.GOLD if index == view.active else palette.IVORY), bet]
