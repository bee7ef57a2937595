"""The cards on the felt, as pieces that know where they come from and where they go."""

from collections.abc import Hashable, Iterator
from functools import partial

from engine.cards import DECK, Card
from engine.view import View
from game.art import felt, furniture
from game.art.cards import Back, index_tile, posed_card
from game.art.discards import WALL
from game.art.felt import Ink
from game.art.themes import Theme
from game.render.canvas import Canvas
from game.render.motion import Exit, Piece, Pieces, Pose
from game.render.renderer import Drawing
from scenes.play.layout.hands import HandLayout
from scenes.play.layout.window import WindowLayout
from scenes.play.pieces import layers
from scenes.play.pieces.playback import FLIGHT, FLIP, HOLE_FLIGHT, SQUARE_UP, SWEEP

DEALER = -1  # in a key, in place of a hand's index
HOLE = ("card", DEALER, 1)
SHOE_ANGLE = -16
BLACKJACK_ANGLE = 4  # its two cards lean apart
PLAYER_ARC, DEALER_ARC = 0.09, -0.06


def draw_card(card: Card | None, back: Back, full_width: float, canvas: Canvas, pose: Pose) -> None:
    full = canvas.px(full_width)
    image, warp = posed_card(card, back, full, canvas.px(pose.width), pose.turn, pose.angle, pose.passing)
    canvas.image(image, pose.x, pose.y, warp)


def _draw_tile(card: Card | None, back: Back, full_width: float, canvas: Canvas, pose: Pose) -> None:
    """Draw just a card's corner, once it has stopped shrinking."""
    if card and not pose.passing:
        canvas.image(index_tile(card, canvas.px(pose.width)), pose.x, pose.y)
    else:
        draw_card(card, back, full_width, canvas, pose)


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
    return Pose(*window.tray.center, window.tray.w - 2 * WALL, turn=0)


def card_pieces(window: WindowLayout, layout: HandLayout, view: View, theme: Theme) -> Pieces:
    pieces: Pieces = {}
    for index, (hand, place) in enumerate(zip(view.hands, layout.hands, strict=True)):
        poses = place.cards
        if hand.is_blackjack and not layout.boxes:
            poses = [poses[0]._replace(angle=BLACKJACK_ANGLE), poses[1]._replace(angle=-BLACKJACK_ANGLE)]
        pieces |= _hand(window, index, list(hand.cards), poses, theme.back, as_tiles=place.as_tiles)
    face_down = [None] if view.hole_down else []
    pieces |= _hand(
        window, DEALER, [*view.dealer.cards, *face_down], layout.dealer, theme.back, hole=view.rules.hole_card
    )
    if not view.hands:
        for index, pose in enumerate(layout.dealer):
            draw = partial(_draw_card_place, theme.ink)
            pieces["place", index] = Piece(draw, pose, layers.PRINT, fades_in_steps=True)
    return pieces


def _hand(
    window: WindowLayout,
    hand: int,
    cards: list[Card | None],
    poses: list[Pose],
    back: Back,
    hole: bool = False,
    as_tiles: bool = False,
) -> Pieces:
    pieces: Pieces = {}
    top = poses[len(cards) - 1]
    enter = in_shoe(window)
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
            leave = Exit(pose._replace(x=top.x, y=top.y), SQUARE_UP)
        draw = partial(_draw_tile if as_tiles else draw_card, card, back, window.card)
        arc = DEALER_ARC if hand == DEALER else PLAYER_ARC
        pieces[key] = Piece(draw, pose, layers.CARDS + index, seconds, enter, leave, arc=arc)
    return pieces


def after_split(split: int, key: Hashable) -> Hashable:
    """The key that a piece has once this hand is split."""
    match key:
        case ("card", hand, 1) if hand == split:
            return ("card", split + 1, 0)
        case (str(kind), int(hand), *rest) if hand > split:
            return (kind, hand + 1, *rest)
    return key
