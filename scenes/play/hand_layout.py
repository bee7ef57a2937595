"""Where the cards, totals and chips of a view lie, in points."""

from dataclasses import dataclass

from pygame import FRect

from engine.hand import Hand
from engine.round import Phase
from engine.view import View
from game.art.cards import ASPECT
from game.render.motion import Pose
from game.ui.boxes import Position, box
from scenes.play.fan import STEP, extent, fan, span
from scenes.play.window_layout import UNDER_CARDS, WindowLayout

# From one card to the next, in card widths.
FIRST_TWO_STEP = 0.56
DEALER_STEP = 1.09

BADGE, SMALL_BADGE = 46, 34  # a hand's total
BADGE_GAP = 8
CHIP, SMALL_CHIP = 43, 29
SPOT_SIZE = (100, 60)
BETTING_SPOT_SIZE = (160, 96)
TAG_SIZE = (86, 38)
RESULT_ON_SPOT_SIZE = (124, 54)
RESULT_BESIDE_SIZE = (150, 84)
LEAST_ROOMY = 230  # the width of a hand with its labels around it
ROOMY_GAP = 50
LEAST_CROWDED = 146  # the width of a hand's total, words and chips side by side
UNDER_CROWDED = SMALL_BADGE + 9
ODDS_STRIP = 48  # in the tall layout, under the insurance question


@dataclass(frozen=True)
class HandPlace:
    """Where one of the player's hands lies."""

    cards: list[Pose]
    badge: FRect
    tag: FRect
    spot: FRect
    winnings: Position
    chip: float  # width
    result: FRect | None  # without a plate of its own, the tag tells the result
    frame: FRect

    @property
    def roomy(self) -> bool:
        return self.result is not None

    @property
    def result_covers_spot(self) -> bool:
        return self.result is not None and self.result.colliderect(self.spot)


@dataclass(frozen=True)
class HandLayout:
    """Where all the hands lie."""

    dealer: list[Pose]
    dealer_badge: FRect
    hands: list[HandPlace]
    betting_spot: FRect


def _places_needed(hand: Hand) -> int:
    """At least two, so that the first card never has to move over for the second."""
    return max(2, len(hand.cards))


def _ends_crosswise(hand: Hand) -> bool:
    return hand.doubled and len(hand.cards) == 3


def _span_of(hand: Hand) -> float:
    return span(_places_needed(hand), _ends_crosswise(hand), STEP)


def _with_badge(poses: list[Pose], left: float, size: float) -> tuple[list[Pose], FRect]:
    """Put a badge to the left of the cards, moving them over if it would pass `left`."""
    shift = max(0, left + size + BADGE_GAP - extent(poses).x)
    poses = [pose._replace(x=pose.x + shift) for pose in poses]
    badge = box(extent(poses).x - BADGE_GAP - size / 2, poses[0].y, size, size)
    return poses, badge


def _roomy(window: WindowLayout, hand: Hand, slot: FRect, alone: bool) -> HandPlace:
    """The total beside the cards, and a betting spot under them."""
    height = min(window.card * ASPECT, slot.h - 66)
    spare_height = max(0, slot.h - height - UNDER_CARDS)
    badge_room = BADGE + BADGE_GAP
    area = FRect(slot.x + badge_room / 2, slot.y + spare_height * 0.4, slot.w - badge_room, height)
    count = _places_needed(hand)
    step = STEP if count > 2 else FIRST_TWO_STEP
    cards = fan(count, area, window.card, step, _ends_crosswise(hand))
    cards, badge = _with_badge(cards, slot.x, BADGE)
    covered = extent(cards)
    spot_x = slot.centerx if alone else covered.centerx
    spot = box(spot_x, area.bottom + (36 if window.tall else 40), *SPOT_SIZE)
    tag = FRect((0, 0), TAG_SIZE)
    tag.midright = (spot.left - 4, spot.centery)
    result = FRect((0, 0), RESULT_BESIDE_SIZE)
    result.midleft = (covered.right + 26, area.centery)
    if window.tall or not alone or result.right + 14 >= slot.right:
        result = box(*spot.center, *RESULT_ON_SPOT_SIZE)
    winnings = (spot.right + (46 if alone else 26), spot.centery)
    frame = covered.union(badge).inflate(20, 16)
    return HandPlace(cards, badge, tag, spot, winnings, CHIP, result, frame)


def _crowded(hand: Hand, slot: FRect, widest: float) -> HandPlace:
    """The total, the words and the chips in one row under the cards."""
    height = min(slot.h - UNDER_CROWDED, widest * ASPECT)
    area = FRect(slot.x + 4, slot.y + 3, slot.w - 8, height)
    cards = fan(_places_needed(hand), area, widest, STEP, _ends_crosswise(hand))
    cards = [pose._replace(y=area.bottom - pose.width * ASPECT / 2) for pose in cards]
    row = box(slot.centerx, area.bottom + 4 + SMALL_BADGE / 2, LEAST_CROWDED - 8, SMALL_BADGE)
    badge = FRect(row.topleft, (SMALL_BADGE, SMALL_BADGE))
    spot = box(row.right - 15, row.centery + 5, 30, 20)
    tag = FRect(badge.right + 4, row.y, spot.left - badge.right - 6, row.h)
    winnings = (spot.centerx + 22, spot.centery + 4)
    frame = extent(cards).union(row).inflate(10, 8)
    return HandPlace(cards, badge, tag, spot, winnings, SMALL_CHIP, None, frame)


def _slots(widths: list[float], area: FRect, gap: float, middle: float) -> list[FRect]:
    """Side by side, as near the middle as the area allows."""
    total = sum(widths) + gap * (len(widths) - 1)
    x = min(max(area.x, middle - total / 2), area.right - total)
    slots = []
    for width in widths:
        slots.append(FRect(x, area.y, width, area.h))
        x += width + gap
    return slots


def _crowded_row(window: WindowLayout, hands: tuple[Hand, ...], area: FRect) -> list[HandPlace]:
    least_gap, most_gap = (4, 12) if window.tall else (14, 36)
    widest = min(window.card, (area.h - UNDER_CROWDED) / ASPECT)
    extra_wanted = [max(0, widest * _span_of(hand) + 8 - LEAST_CROWDED) for hand in hands]
    spare = area.w - len(hands) * (LEAST_CROWDED + least_gap) + least_gap
    granted = min(1, spare / (sum(extra_wanted) or 1))
    widths = [LEAST_CROWDED + extra * granted for extra in extra_wanted]
    gap = min(most_gap, (area.w - sum(widths)) / max(1, len(hands) - 1))
    slots = _slots(widths, area, gap, window.middle)
    return [_crowded(hand, slot.move(0, -_lift(window, slot)), widest) for hand, slot in zip(hands, slots, strict=True)]


def _lift(window: WindowLayout, slot: FRect) -> float:
    """The outer hands follow the curve of the rail, as far as the band above them lets them."""
    if window.tall:
        return 0
    beside_band = abs(slot.centerx - window.middle) - slot.w / 2 > 200
    return min(window.rise_at(slot.centerx) * 0.8, 40 if beside_band else 14)


def _tall_hands(window: WindowLayout, hands: tuple[Hand, ...], area: FRect) -> list[HandPlace]:
    if len(hands) == 2 or area.w > len(hands) * (LEAST_CROWDED + 4):
        spare_height = max(0, area.h - window.card * ASPECT - 50)
        return _crowded_row(window, hands, area.move(0, spare_height * 0.3))
    upper = FRect(area.x, area.y, area.w, area.h / 2)
    lower = upper.move(0, upper.h)
    return _crowded_row(window, hands[:2], upper) + _crowded_row(window, hands[2:], lower)


def _wide_hands(window: WindowLayout, hands: tuple[Hand, ...], area: FRect) -> list[HandPlace]:
    widths = [max(LEAST_ROOMY, window.card * _span_of(hand) + BADGE + BADGE_GAP) for hand in hands]
    if len(hands) > 2 or sum(widths) + ROOMY_GAP > min(area.w, 640):
        return _crowded_row(window, hands, area)
    slots = _slots(widths, area.move(0, -6), ROOMY_GAP, window.middle)
    return [_roomy(window, hand, slot, alone=False) for hand, slot in zip(hands, slots, strict=True)]


def _player_hands(window: WindowLayout, view: View, odds_shown: bool) -> list[HandPlace]:
    if not view.hands:
        return []
    area = window.hands.copy()
    taken_left = 0.0
    if odds_shown and not window.tall:
        taken_left = window.odds.right + 10 - area.x
        area.x += taken_left
        area.w -= taken_left
    elif odds_shown and view.phase is Phase.INSURANCE:
        area.y += ODDS_STRIP
        area.h -= ODDS_STRIP
    if len(view.hands) == 1:
        area.w -= taken_left  # so that it stays in the middle
        return [_roomy(window, view.hands[0], area, alone=True)]
    if window.tall:
        return _tall_hands(window, view.hands, area)
    return _wide_hands(window, view.hands, area)


def lay_out_hands(window: WindowLayout, view: View, odds_shown: bool) -> HandLayout:
    badge_size = SMALL_BADGE + 2 if window.tall else BADGE - 2
    area = window.dealer
    leftmost = 0.0
    if view.hands:
        area = area.inflate(-badge_size - BADGE_GAP, 0)
        leftmost = window.dealer.x
    count = max(2, len(view.dealer.cards) + view.hole_down)
    dealer = fan(count, area, window.card, DEALER_STEP)
    dealer, badge = _with_badge(dealer, leftmost, badge_size)
    spot_y = window.hands.centery + 68 if window.tall else window.hands.bottom - 52
    betting_spot = box(window.middle, spot_y, *BETTING_SPOT_SIZE)
    return HandLayout(dealer, badge, _player_hands(window, view, odds_shown), betting_spot)
