"""The chips on the felt, as pieces that know where they come from and where they go."""

from functools import partial

import pytweening
from pygame import FRect

from engine.bet import RACK, Chips, chips_for
from engine.hand import Outcome
from engine.round import Insurance, Phase
from engine.view import View
from game.art import chips as chip_art
from game.art import felt
from game.art.felt import Ink
from game.render.canvas import Canvas
from game.render.motion import Exit, Piece, Pieces, Pose
from scenes.play import layers
from scenes.play.card_pieces import DEALER
from scenes.play.hand_layout import BETTING_SPOT_SIZE, CHIP, HandLayout, HandPlace
from scenes.play.window_layout import WindowLayout

BET_CHIP, INSURANCE_CHIP = 52, 33  # widths
# Seconds.
SLIDE = 0.4
FROM_RACK = 0.22
STAGGER = 0.04  # between the first chips of a payout
STAGGERED = 4  # chips
FRESH_CHIPS = (500, 100, 100, 100, 100, 25, 25, 25, 25)


def draw_chip(width: float, value: float, level: int, canvas: Canvas, pose: Pose) -> None:
    """A chip keeps one size in flight: drawing each size on the way would cost more than it shows."""
    pixels = canvas.px(width)
    if level == 0:
        shadow = chip_art.chip_halo(pixels, chip_art.ON_FELT, False)
        canvas.image(shadow, pose.x, pose.y + width * chip_art.THICKNESS)
    canvas.image(chip_art.chip(value, pixels, level % chip_art.SPINS), pose.x, pose.y)


def _draw_spot(width: float, ink: Ink, canvas: Canvas, pose: Pose) -> None:
    canvas.image(felt.betting_spot(canvas.px(width), ink), pose.x, pose.y)


def _spot(rect: FRect, seconds: float, ink: Ink) -> Piece:
    return Piece(partial(_draw_spot, rect.w, ink), Pose(*rect.center), layers.PRINT, seconds)


def _players_stack(window: WindowLayout) -> Pose:
    return Pose(window.stack.x + 34, window.stack.centery)


def _dealers_chips(window: WindowLayout) -> Pose:
    return Pose(*window.chip_tray.center)


def _pile(window: WindowLayout, name: tuple[str, int], chips: Chips, at: Pose, columns: int, paid: bool) -> Pieces:
    """Chips that the player has put down, or that the dealer has `paid`. Both go to the player in the end."""
    pieces: Pieces = {}
    stack = _players_stack(window)
    enter = _dealers_chips(window) if paid else stack
    places = chip_art.arrange(chips, columns)
    for index, (value, (x, y, level, depth)) in enumerate(zip(chips, places, strict=True)):
        pieces[*name, index, value] = Piece(
            partial(draw_chip, at.width, value, level),
            at._replace(x=at.x + x * at.width, y=at.y + y * at.width),
            layers.CHIPS + depth,
            SLIDE,
            enter,
            Exit(stack, SLIDE),
            delay=STAGGER * min(index, STAGGERED) if paid else 0,
            ease=pytweening.easeInOutQuad,
        )
    return pieces


def fresh_stack(window: WindowLayout) -> list[Piece]:
    """Chips on their way from the dealer to a player who had run out."""
    tray = _dealers_chips(window)
    return [
        Piece(
            partial(draw_chip, CHIP, value, 1),
            tray,
            layers.CHIPS,
            leave=Exit(_players_stack(window), SLIDE, index * STAGGER),
        )
        for index, value in enumerate(FRESH_CHIPS)
    ]


def _taken(window: WindowLayout, width: float) -> Pose:
    return _dealers_chips(window)._replace(width=width, alpha=0)


def chip_pieces(window: WindowLayout, layout: HandLayout, view: View, stake: Chips, ink: Ink) -> Pieces:
    """`stake` is the first bet in the chips that the player made it of."""
    if not view.hands:
        return _bet_being_built(window, layout.betting_spot, view, stake, ink)
    if sum(stake) != view.bet:
        stake = chips_for(view.bet)
    over = view.phase is Phase.RESULT
    pieces: Pieces = {}
    for index, place in enumerate(layout.hands):
        if place.roomy and not over:
            pieces["spot", index] = _spot(place.spot, 0.36, ink)
        if not over:
            pieces |= _hands_chips(window, view, index, place, stake)
    if view.insurance.stake(view.bet) and not over:
        pieces |= _insurance(window, view)
    return pieces


def _hands_chips(window: WindowLayout, view: View, index: int, place: HandPlace, stake: Chips) -> Pieces:
    hand = view.hands[index]
    net = hand.net_under(view.rules)
    bet = stake + stake if hand.doubled else stake
    sunk = min(len(bet) - 1, 3)  # a taller pile stands a little lower, to look centred
    at = Pose(place.spot.centerx, place.spot.centery + sunk, place.chip)
    if net < 0:
        at = _taken(window, place.chip)
    pieces = _pile(window, ("bet", index), bet, at, columns=2 if place.roomy else 1, paid=False)
    paid: Chips = ()
    if net > 0:
        paid = bet + chips_for(net - hand.bet)
    elif hand.outcome is Outcome.SURRENDER:  # the dealer takes the bet, and gives change
        paid = chips_for(hand.bet + net)
    if paid:
        beside = Pose(*place.winnings, place.chip)
        pieces |= _pile(window, ("won", index), paid, beside, columns=2 if len(view.hands) == 1 else 1, paid=True)
    return pieces


def _insurance(window: WindowLayout, view: View) -> Pieces:
    band = window.band
    at = Pose(band.x + band.w * 0.08, band.y + 38, INSURANCE_CHIP)
    goal = _taken(window, INSURANCE_CHIP) if view.insurance is Insurance.LOST else at
    pieces = _pile(window, ("insurance", DEALER), chips_for(view.bet / 2), goal, columns=1, paid=False)
    if view.insurance is Insurance.WON:
        beside = at._replace(x=at.x + INSURANCE_CHIP)
        pieces |= _pile(window, ("insured", DEALER), chips_for(view.bet), beside, columns=1, paid=True)
    return pieces


def _bet_being_built(window: WindowLayout, spot: FRect, view: View, stake: Chips, ink: Ink) -> Pieces:
    at = Pose(spot.centerx, spot.centery + 2, BET_CHIP * spot.w / BETTING_SPOT_SIZE[0])
    pieces = _pile(window, ("bet", 0), stake, at, columns=3, paid=False)
    if view.phase is Phase.BETTING:
        for key, value in zip(list(pieces), stake, strict=True):
            rack = Pose(*window.controls[f"chip {value}"].center) if value in RACK else _players_stack(window)
            leave = Exit(rack, FROM_RACK)
            pieces[key] = pieces[key]._replace(enter=rack, leave=leave, seconds=FROM_RACK, ease=pytweening.easeOutQuad)
    pieces["betting spot"] = _spot(spot, 0.2, ink)
    return pieces
