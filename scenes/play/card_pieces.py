"""The cards on the felt, as pieces that know where they come from and where they go."""

from collections.abc import Hashable, Iterator
from functools import partial

from engine.cards import DECK, Card
from engine.view import View
from game.art import felt, furniture
from game.art.cards import Back, posed_card
from game.art.felt import Ink
from game.art.themes import Theme
from game.render.canvas import Canvas
from game.render.motion import Exit, Piece, Pieces, Pose
from game.render.renderer import Drawing
from scenes.play import layers
from scenes.play.hand_layout import HandLayout
from scenes.play.playback import FLIGHT, FLIP, HOLE_FLIGHT, SQUARE_UP, SWEEP
from scenes.play.window_layout import WindowLayout

DEALER = -1  # in a key, in place of a hand's index
HOLE = ("card", DEALER, 1)
SHOE_ANGLE = -16
BLACKJACK_ANGLE = 4  # its two cards lean apart
PLAYER_ARC, DEALER_ARC = 0.09, -0.06


def draw_card(card: Card | None, back: Back, full_width: float, canvas: Canvas, pose: Pose) -> None:
    image = posed_card(card, back, canvas.px(full_width), canvas.px(pose.width), pose.turn, pose.angle)
    canvas.image(image, pose.x, pose.y)


def card_previews(back: Back, width: float) -> Iterator[Drawing]:
    for card in (None, *DECK):
        yield partial(draw_card, card, back, width, pose=Pose(0, 0, width))


def _draw_card_place(ink: Ink, canvas: Canvas, pose: Pose) -> None:
    canvas.image(felt.card_place(canvas.px(pose.width), ink), pose.x, pose.y)


def in_shoe(window: WindowLayout) -> Pose:
    unit = window.shoe.w / furniture.SHOE_UNITS[0]
    x, y, width = (part * unit for part in furniture.SHOE_CARD)
    return Pose(window.shoe.x + x, window.shoe.y + y, width, angle=SHOE_ANGLE, turn=0)


def _in_tray(window: WindowLayout) -> Pose:
    unit = window.tray.w / furniture.TRAY_UNITS[0]
    return Pose(*window.tray.center, furniture.TRAY_CARD[2] * unit, turn=0)


def card_pieces(window: WindowLayout, layout: HandLayout, view: View, theme: Theme) -> Pieces:
    pieces: Pieces = {}
    for index, (hand, place) in enumerate(zip(view.hands, layout.hands, strict=True)):
        poses = place.cards
        if hand.is_blackjack:
            poses = [poses[0]._replace(angle=BLACKJACK_ANGLE), poses[1]._replace(angle=-BLACKJACK_ANGLE)]
        pieces |= _hand(window, index, list(hand.cards), poses, theme.back, hole=False)
    face_down = [None] if view.hole_down else []
    pieces |= _hand(window, DEALER, [*view.dealer.cards, *face_down], layout.dealer, theme.back, view.rules.hole_card)
    if not view.hands:
        for index, pose in enumerate(layout.dealer):
            pieces["place", index] = Piece(partial(_draw_card_place, theme.ink), pose, layers.PRINT)
    return pieces


def _hand(
    window: WindowLayout, hand: int, cards: list[Card | None], poses: list[Pose], back: Back, hole: bool
) -> Pieces:
    pieces: Pieces = {}
    top = poses[len(cards) - 1]
    for index, card in enumerate(cards):
        key = ("card", hand, index)
        pose = poses[index]._replace(turn=1 if card else 0)
        seconds = FLIGHT
        if hole and key == HOLE:
            seconds = FLIP if card else HOLE_FLIGHT
        # The dealer squares each hand up under its top card, and takes them to the tray as one.
        if index == len(cards) - 1:
            leave = Exit(_in_tray(window)._replace(angle=top.angle), SWEEP, delay=SQUARE_UP)
        else:
            leave = Exit(pose._replace(x=top.x), SQUARE_UP)
        draw = partial(draw_card, card, back, window.card)
        arc = DEALER_ARC if hand == DEALER else PLAYER_ARC
        pieces[key] = Piece(draw, pose, layers.CARDS + index, seconds, in_shoe(window), leave, arc=arc)
    return pieces


def after_split(split: int, key: Hashable) -> Hashable:
    """The key that a piece has once this hand is split."""
    match key:
        case ("card", hand, 1) if hand == split:
            return ("card", split + 1, 0)
        case (str(kind), int(hand), *rest) if hand > split:
            return (kind, hand + 1, *rest)
    return key
