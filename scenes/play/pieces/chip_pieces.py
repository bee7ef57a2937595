"""The chips on the felt, as pieces that know where they come from and where they go."""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import NamedTuple

import pytweening
from pygame import FRect

from engine.bet import RACK, Chips, Piles, chips_for
from engine.box import Insurance
from engine.hand import Hand, Outcome
from engine.round import Phase
from engine.view import View
from game.art import chips as chip_art
from game.art import felt
from game.art.felt import Ink
from game.render.canvas import Canvas
from game.render.motion import Exit, Piece, Pieces, Pose
from scenes.play.layout.hands import BETTING_SPOT_SIZE, HandLayout
from scenes.play.layout.one_hand import CHIP, SMALL_CHIP, HandPlace
from scenes.play.layout.window import WindowLayout
from scenes.play.pieces import layers

BET_CHIP, INSURANCE_CHIP = 52, 33  # widths
# Seconds.
SLIDE = 0.4
FROM_RACK = 0.22
STAGGER = 0.04  # between the first chips of a payout
STAGGERED = 4  # chips
FRESH_CHIPS = (500, 100, 100, 100, 100, 25, 25, 25, 25)


def draw_chip(width: float, value: float, level: int, canvas: Canvas, pose: Pose) -> None:
    """Draw a chip at `width`, even in flight: drawing each size on the way would cost more than it shows."""
    pixels = canvas.px(width)
    if level == 0:
        shadow = chip_art.chip_halo(pixels, chip_art.ON_FELT, False)
        canvas.image(shadow, pose.x, pose.y + width * chip_art.THICKNESS)
    canvas.image(chip_art.chip(value, pixels, level % chip_art.SPINS), pose.x, pose.y)


def _draw_spot(width: float, ink: Ink, canvas: Canvas, pose: Pose) -> None:
    canvas.image(felt.betting_spot(canvas.px(width), ink), pose.x, pose.y)


def _spot(rect: FRect, seconds: float, ink: Ink) -> Piece:
    return Piece(partial(_draw_spot, rect.w, ink), Pose(*rect.center), layers.PRINT, seconds, fades_in_steps=True)


def _players_stack(window: WindowLayout) -> Pose:
    return Pose(window.stack.x + 34, window.stack.centery)


def _dealers_chips(window: WindowLayout) -> Pose:
    return Pose(*window.chip_tray.center)


def _pile(
    name: tuple[Hashable, ...], chips: Chips, at: Pose, columns: int, owner: Pose, payer: Pose | None = None
) -> Pieces:
    """Chips that their `owner` has put down, or that the dealer has paid. Both go to the owner in the end."""
    pieces: Pieces = {}
    places = chip_art.arrange(chips, columns)
    leave = Exit(owner, SLIDE)
    for index, (value, (x, y, level, depth)) in enumerate(zip(chips, places, strict=True)):
        pieces[name, index, value] = Piece(
            partial(draw_chip, at.width, value, level),
            at._replace(x=at.x + x * at.width, y=at.y + y * at.width),
            layers.CHIPS + depth,
            SLIDE,
            payer or owner,
            leave,
            delay=STAGGER * min(index, STAGGERED) if payer else 0,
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


class _Stake(NamedTuple):
    """A box's first bet, as chips."""

    seat: Hashable  # the player's spot, or the other player
    chips: Chips
    owner: Pose


def _stakes(window: WindowLayout, layout: HandLayout, view: View, piles: Piles) -> Iterator[_Stake]:
    """Each box's stake. The player's are in the chips that they were made of, if `piles` still has those."""
    placed = [(spot, pile) for spot, pile in enumerate(piles) if pile]
    bets = [box.bet for box in view.own_boxes]
    own = iter(placed if [sum(pile) for _, pile in placed] == bets else enumerate(map(chips_for, bets)))
    for number, box in enumerate(view.boxes):
        if box.character:
            yield _Stake(box.character, chips_for(box.bet), Pose(*layout.boxes[number].caption.center))
        else:
            yield _Stake(*next(own), _players_stack(window))


def chip_pieces(window: WindowLayout, layout: HandLayout, view: View, piles: Piles, ink: Ink) -> Pieces:
    """The pieces for all the chips on the felt. `piles` are the player's first bets."""
    pieces: Pieces = {}
    if not view.boxes:
        for number, (spot, pile) in enumerate(zip(layout.betting_spots, piles, strict=False)):
            pieces |= _bet_being_built(window, number, spot, view, pile, ink)
        return pieces
    if view.phase is Phase.RESULT:
        return pieces
    places = iter(enumerate(layout.hands))
    for box, stake in zip(view.boxes, _stakes(window, layout, view, piles), strict=True):
        for in_box, hand in enumerate(box.hands):
            index, place = next(places)
            if place.roomy:
                pieces["spot", index] = _spot(place.spot, 0.36, ink)
            if place.spot:
                pieces |= _hands_chips(window, view, hand, in_box, place, stake)
    return pieces | _insurance(window, view)


def _hands_chips(window: WindowLayout, view: View, hand: Hand, in_box: int, place: HandPlace, stake: _Stake) -> Pieces:
    net = hand.net_under(view.rules)
    bet = stake.chips + stake.chips if hand.doubled else stake.chips
    sunk = min(len(bet) - 1, 3)  # a taller pile stands a little lower, to look centred
    at = Pose(place.spot.centerx, place.spot.centery + sunk, place.chip)
    if net < 0:
        at = _taken(window, place.chip)
    pieces = _pile(("bet", stake.seat, in_box), bet, at, 2 if place.roomy else 1, stake.owner)
    paid: Chips = ()
    if net > 0:
        paid = bet + chips_for(net - hand.bet)
    elif hand.outcome is Outcome.SURRENDER:  # the dealer takes the bet, and gives change
        paid = chips_for(hand.bet + net)
    if paid:
        beside = Pose(*place.winnings, place.chip)
        columns = 2 if len(view.hands) == 1 else 1
        pieces |= _pile(("won", stake.seat, in_box), paid, beside, columns, stake.owner, _dealers_chips(window))
    return pieces


def _insurance(window: WindowLayout, view: View) -> Pieces:
    """The player's insurance, for all boxes in one pile on the band. The dealer settles it all alike."""
    insured = [box for box in view.own_boxes if box.is_insured]
    if not insured:
        return {}
    state = insured[0].insurance
    bets = sum(box.bet for box in insured)
    stack = _players_stack(window)
    band = window.band
    at = Pose(band.x + band.w * 0.08, band.y + 38, INSURANCE_CHIP)
    goal = _taken(window, INSURANCE_CHIP) if state is Insurance.LOST else at
    pieces = _pile(("insurance",), chips_for(bets / 2), goal, 1, stack)
    if state is Insurance.WON:
        beside = at._replace(x=at.x + INSURANCE_CHIP)
        pieces |= _pile(("insured",), chips_for(bets), beside, 1, stack, _dealers_chips(window))
    return pieces


def _bet_being_built(window: WindowLayout, number: int, spot: FRect, view: View, pile: Chips, ink: Ink) -> Pieces:
    at = Pose(spot.centerx, spot.centery + 2, max(SMALL_CHIP, BET_CHIP * spot.w / BETTING_SPOT_SIZE[0]))
    pieces = _pile(("bet", number, 0), pile, at, 3, _players_stack(window))
    if view.phase is Phase.BETTING:
        for key, value in zip(list(pieces), pile, strict=True):
            rack = Pose(*window.controls[f"chip {value}"].center) if value in RACK else _players_stack(window)
            leave = Exit(rack, FROM_RACK)
            pieces[key] = pieces[key]._replace(enter=rack, leave=leave, seconds=FROM_RACK, ease=pytweening.easeOutQuad)
    pieces[f"betting spot {number}"] = _spot(spot, 0.2, ink)
    return pieces
