"""The cards and chips on the felt, as figures that know where they come from and where they go."""

from collections.abc import Hashable
from functools import partial

import pytweening

from engine.bet import RACK, Chips, chips_for
from engine.cards import Card
from engine.hand import Outcome
from engine.round import Insurance, Phase
from engine.view import View
from game.art import chips as chip_art
from game.art import felt, furniture
from game.art.cards import posed_card
from game.motion import Exit, Figure, Pose
from game.ui.canvas import Canvas
from scenes.table.layout import Layout
from scenes.table.playback import FLIGHT, FLIP, HOLE_FLIGHT, SQUARE_UP, SWEEP
from scenes.table.room import Room

Figures = dict[Hashable, Figure]
CLOTH, FRAME, CARDS, SIGNS, CHIPS, BANNER = 0, 10, 20, 60, 100, 300  # layers
BET_CHIP, INSURANCE_CHIP = 52, 33  # widths
DEALER = -1  # in a key, in place of a hand's index
HOLE = ("card", DEALER, 1)


def paint_card(card: Card | None, full: float, canvas: Canvas, pose: Pose) -> None:
    image = posed_card(canvas.studio, card, canvas.px(full), canvas.px(pose.width), pose.turn, pose.angle)
    canvas.image(image, pose.x, pose.y)


def _paint_chip(width: float, value: float, level: int, canvas: Canvas, pose: Pose) -> None:
    """A chip keeps one size in flight: drawing each size on the way would cost more than it shows."""
    pixels = canvas.px(width)
    if level == 0:
        shadow = chip_art.chip_halo(canvas.studio, pixels, chip_art.ON_FELT, False)
        canvas.image(shadow, pose.x, pose.y + width * chip_art.THICKNESS)
    canvas.image(chip_art.chip(canvas.studio, value, pixels, level % chip_art.SPINS), pose.x, pose.y)


def _paint_spot(width: float, canvas: Canvas, pose: Pose) -> None:
    canvas.image(felt.betting_spot(canvas.studio, canvas.px(width)), pose.x, pose.y)


def _paint_card_place(canvas: Canvas, pose: Pose) -> None:
    canvas.image(felt.card_place(canvas.studio, canvas.px(pose.width)), pose.x, pose.y)


def cards(room: Room, layout: Layout, view: View) -> Figures:
    x, y, width = (part * room.shoe.w / furniture.SHOE_UNITS[0] for part in furniture.SHOE_CARD)
    shoe = Pose(room.shoe.x + x, room.shoe.y + y, width, angle=-16, turn=0)
    tray = Pose(*room.tray.center, furniture.TRAY_CARD[2] * room.tray.w / furniture.TRAY_UNITS[0], turn=0)
    dealt: list[tuple[int, list[Card | None], list[Pose]]] = [
        (index, list(hand.cards), place.cards)
        for index, (hand, place) in enumerate(zip(view.hands, layout.hands, strict=True))
    ]
    dealt.append((DEALER, [*view.dealer.cards, *[None] * view.hole_down], layout.dealer))
    figures: Figures = {}
    for hand, held, poses in dealt:
        for index, (card, pose) in enumerate(zip(held, poses, strict=False)):
            key = ("card", hand, index)
            seconds = FLIGHT if key != HOLE else FLIP if card else HOLE_FLIGHT
            paint, pose = partial(paint_card, card, room.card), pose._replace(turn=card is not None)
            if hand != DEALER and view.hands[hand].outcome is Outcome.BLACKJACK:
                pose = pose._replace(angle=-4 if index else 4)
            # The dealer squares each hand up under its top card, and takes them to the tray as one.
            top = poses[len(held) - 1]
            leave = Exit(pose._replace(x=top.x), SQUARE_UP)
            if index == len(held) - 1:
                leave = Exit(tray._replace(angle=top.angle), SWEEP, SQUARE_UP)
            figures[key] = Figure(
                paint, pose, CARDS + index, seconds, shoe, leave, arc=-0.06 if hand == DEALER else 0.09
            )
    if not view.hands:
        figures |= {
            ("place", n): Figure(partial(_paint_card_place), pose, CLOTH) for n, pose in enumerate(layout.dealer)
        }
    return figures


def _pile(
    name: tuple[str, int], chips: Chips, at: Pose, columns: int, enter: Pose, leave: Pose, stagger: float = 0
) -> Figures:
    figures: Figures = {}
    places = chip_art.arrange(chips, columns)
    for index, (value, (x, y, level, depth)) in enumerate(zip(chips, places, strict=True)):
        pose = at._replace(x=at.x + x * at.width, y=at.y + y * at.width)
        paint, delay = partial(_paint_chip, at.width, value, level), stagger * min(index, 4)
        figures[*name, index, value] = Figure(
            paint, pose, CHIPS + depth, 0.4, enter, Exit(leave, 0.4), delay, ease=pytweening.easeInOutQuad
        )
    return figures


def chips(room: Room, layout: Layout, view: View, stake: Chips) -> Figures:
    """`stake` is the first bet in the chips that the player made it of."""
    home = Pose(room.stack.x + 34, room.stack.centery)
    house = Pose(room.middle + room.dealer.w * 0.45, room.dealer.centery)  # beside the dealer's cards
    if not view.hands:
        return _bet_being_built(room, layout, view, stake, home)
    figures: Figures = {}
    stake = stake if sum(stake) == view.bet else chips_for(view.bet)
    over = view.phase is Phase.RESULT
    for index, (hand, place) in enumerate(zip(view.hands, layout.hands, strict=True)):
        if place.result and not (over and place.result.colliderect(place.spot)):
            figures["spot", index] = Figure(partial(_paint_spot, place.spot.w), Pose(*place.spot.center), CLOTH, 0.36)
        if over:
            continue
        bet, columns = stake * (1 + hand.doubled), 2 if place.roomy else 1
        at = Pose(place.spot.centerx, place.spot.centery + min(len(bet) - 1, 3), place.chip)
        if hand.net < 0:
            at = house._replace(width=place.chip, alpha=0)
        figures |= _pile(("bet", index), bet, at, columns, home, home)
        if hand.net > 0:
            paid = bet + chips_for(hand.net - hand.bet)
            figures |= _pile(
                ("won", index),
                paid,
                Pose(*place.winnings, place.chip),
                2 if len(view.hands) == 1 else 1,
                house,
                home,
                0.04,
            )
    if view.insurance.stake(view.bet) and not over:
        at = Pose(room.band.x + room.band.w * 0.08, room.band.y + 38, INSURANCE_CHIP)
        lost = house._replace(width=INSURANCE_CHIP, alpha=0)
        figures |= _pile(
            ("insurance", DEALER),
            chips_for(view.bet / 2),
            lost if view.insurance is Insurance.LOST else at,
            1,
            home,
            home,
        )
        if view.insurance is Insurance.WON:
            figures |= _pile(
                ("insured", DEALER), chips_for(view.bet), at._replace(x=at.x + INSURANCE_CHIP), 1, house, home, 0.04
            )
    return figures


def _bet_being_built(room: Room, layout: Layout, view: View, stake: Chips, home: Pose) -> Figures:
    spot = layout.betting_spot
    figures = _pile(("bet", 0), stake, Pose(spot.centerx, spot.centery + 2, BET_CHIP), 3, home, home)
    if view.phase is Phase.BETTING:
        for key, value in zip(list(figures), stake, strict=True):
            rack = Pose(*room.controls[f"chip {value}"].center) if value in RACK else home
            figures[key] = figures[key]._replace(
                enter=rack, leave=Exit(rack, 0.22), seconds=0.22, ease=pytweening.easeOutQuad
            )
    return figures | {"betting spot": Figure(partial(_paint_spot, spot.w), Pose(*spot.center), CLOTH)}


def after_split(split: int, key: Hashable) -> Hashable:
    """The key that a figure has once this hand is split."""
    match key:
        case ("card", hand, 1) if hand == split:
            return ("card", split + 1, 0)
        case (str(kind), int(hand), *rest) if hand > split:
            return (kind, hand + 1, *rest)
    return key
