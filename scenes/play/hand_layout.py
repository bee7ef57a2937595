"""Where the cards, totals and chips of a view lie, in points."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from engine.hand import Hand
from engine.round import Phase
from engine.view import View
from game.art.cards import ASPECT
from game.render.motion import Pose
from game.ui.boxes import Position, box, columns, cut_top, rows
from game.ui.text import Align
from scenes.play.fan import STEP, TIGHTEST, extent, fan, span
from scenes.play.window_layout import UNDER_CARDS, WindowLayout

# From one card to the next, in card widths.
FIRST_TWO_STEP = 0.56
DEALER_STEP = 1.09

BADGE, SMALL_BADGE = 46, 34  # a hand's total
BADGE_GAP = 8
CHIP, SMALL_CHIP = 43, 29
SPOT_SIZE = (96, 58)
BETTING_SPOT_SIZE = (160, 96)
LOW_BETTING_SPOT_SIZE = (115, 69)
TAG_SIZE = (86, 34)
RESULT_SIZE = (150, 30)
LEAST_ROOMY = 206  # the width of a hand with its labels around it
ROOMY_GAP = 44
TALL_MARGIN = 14
TUCK = 18
LEAST_CARD = 37  # its index is then as large as the smallest text
NEARLY = 0.9
INSURANCE_ODDS = 56  # high, where there is no odds panel, under the insurance question


class Labels(NamedTuple):
    """The room that a crowded hand needs under its cards."""

    width: float
    height: float


IN_A_ROW = Labels(146, SMALL_BADGE + 9)  # the total, the words and the chips
NARROW_ROW = Labels(120, IN_A_ROW.height)  # the same, with the chips on the foot of the cards
STACKED = Labels(80, SMALL_BADGE + TAG_SIZE[1] + 11)  # the total and the chips, and under them the words
TUCKED = Labels(88, STACKED.height - TUCK)  # the same, with the total and the chips over the foot of the cards


@dataclass(frozen=True)
class HandPlace:
    """Where one of the player's hands lies."""

    cards: list[Pose]
    badge: FRect
    tag: FRect
    tag_align: Align
    spot: FRect
    winnings: Position
    chip: float  # width
    result: FRect | None  # without a plate of its own, the tag tells the result
    frame: FRect

    @property
    def roomy(self) -> bool:
        return self.result is not None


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
    height = min(window.card * ASPECT, slot.h - UNDER_CARDS)
    spare_height = slot.h - height - UNDER_CARDS
    badge_room = BADGE + BADGE_GAP
    # Alone, the cards lie in the middle. Beside another hand, the cards and their total do together.
    indent = badge_room / 2 if alone else badge_room
    area = FRect(slot.x + indent, slot.y + spare_height * 0.4, slot.w - badge_room, height)
    count = _places_needed(hand)
    step = STEP if count > 2 else FIRST_TWO_STEP
    cards = fan(count, area, window.card, step, _ends_crosswise(hand))
    cards, badge = _with_badge(cards, slot.x, BADGE)
    covered = extent(cards)
    spot = FRect((0, 0), SPOT_SIZE)
    spot.midbottom = (slot.centerx if alone else covered.centerx, area.bottom + UNDER_CARDS)
    tag = FRect((0, 0), TAG_SIZE)
    tag.midright = (spot.left - 4, spot.centery)
    result = box(spot.centerx, spot.centery - 8, *RESULT_SIZE)
    winnings = (spot.right + (46 if alone else 26), spot.centery)
    frame = covered.union(badge).inflate(20, 12)
    return HandPlace(cards, badge, tag, "centre", spot, winnings, CHIP, result, frame)


def _beside(window: WindowLayout, hand: Hand, slot: FRect) -> HandPlace:
    """For a low window: the total to the left of the cards, and the betting spot to their right."""
    badge_room = BADGE + BADGE_GAP
    area = FRect(slot.x + badge_room, slot.y, slot.w - badge_room - RESULT_SIZE[0] - BADGE_GAP, slot.h).inflate(0, -6)
    count = _places_needed(hand)
    cards = fan(count, area, window.card, STEP if count > 2 else FIRST_TWO_STEP, _ends_crosswise(hand))
    shift = min(slot.centerx - extent(cards).centerx, area.right - extent(cards).right)
    cards, badge = _with_badge([pose._replace(x=pose.x + shift) for pose in cards], slot.x, BADGE)
    covered = extent(cards)
    result = FRect((0, 0), RESULT_SIZE)
    result.midleft = (covered.right + BADGE_GAP, area.centery)
    spot = FRect((0, 0), SPOT_SIZE)
    tag = FRect((0, 0), TAG_SIZE)
    if area.h >= spot.h + tag.h + BADGE_GAP:
        spot.midleft = (result.x + BADGE_GAP, area.centery - tag.h / 2 - 3)
        tag.midtop = (spot.centerx, spot.bottom + 6)
    else:
        spot.midleft = result.midleft
        tag.midright = (badge.left - BADGE_GAP, area.centery)
    winnings = (spot.right + 18, spot.centery)
    return HandPlace(cards, badge, tag, "centre", spot, winnings, CHIP, result, covered.union(badge))


def _crowded(hand: Hand, slot: FRect, widest: float, labels: Labels) -> HandPlace:
    """The total, the words and the chips under the cards."""
    area = FRect(slot.x + 4, slot.y + 3, slot.w - 8, widest * ASPECT)
    cards = fan(_places_needed(hand), area, widest, STEP, _ends_crosswise(hand))
    cards = [pose._replace(y=area.bottom - pose.width * ASPECT / 2) for pose in cards]
    row = box(slot.centerx, area.bottom + 4 + SMALL_BADGE / 2, labels.width - 8, SMALL_BADGE)
    if labels is TUCKED:
        row.y -= TUCK
        if _ends_crosswise(hand):  # that card's index is at its foot, so it moves up clear of the total
            last = cards[-1]
            cards[-1] = last._replace(y=last.y - last.width * (ASPECT - 1) / 2)
    badge = FRect(row.topleft, (SMALL_BADGE, SMALL_BADGE))
    spot = box(row.right - 15, row.centery + 5, 30, 20)
    align: Align
    if labels in (STACKED, TUCKED):
        tag = FRect(row.x - 2, row.bottom + 2, row.w + 4, TAG_SIZE[1])
        align = "centre"
        winnings = (spot.centerx + 6, spot.centery - 16)
    elif labels is NARROW_ROW:
        spot.midbottom = (extent(cards).right - 12, area.bottom - 2)
        tag = FRect(badge.right + 4, row.y, row.right - badge.right + 2, row.h)
        align = "left"
        winnings = (spot.centerx - 22, spot.centery)
    else:
        tag = FRect(badge.right + 4, row.y, spot.left - badge.right - 6, row.h)
        align = "left"
        winnings = (spot.centerx + 22, spot.centery + 4)
    frame = extent(cards).union(row).union(tag).inflate(8, 8)
    return HandPlace(cards, badge, tag, align, spot, winnings, SMALL_CHIP, None, frame)


def _slots(widths: list[float], area: FRect, gap: float) -> list[FRect]:
    """Side by side, in the middle of the area."""
    x = area.centerx - (sum(widths) + gap * (len(widths) - 1)) / 2
    slots = []
    for width in widths:
        slots.append(FRect(x, area.y, width, area.h))
        x += width + gap
    return slots


def _least_width(window: WindowLayout, hand: Hand, labels: Labels) -> float:
    """A low window has no second row to fall back on, so a long hand gets its room first."""
    if not window.low:
        return labels.width
    return max(labels.width, LEAST_CARD * span(_places_needed(hand), _ends_crosswise(hand), TIGHTEST) + 8)


def _crowded_row(window: WindowLayout, hands: tuple[Hand, ...], area: FRect, labels: Labels) -> list[HandPlace]:
    """Empty if the labels alone are too wide for the area."""
    least_gap, most_gap = (14, 36) if window.wide else (4, 12)
    least_widths = [_least_width(window, hand, labels) for hand in hands]
    spare_width = area.w - sum(least_widths) - least_gap * (len(hands) - 1)
    if spare_width < 0:
        return []
    widest = min(window.card, (area.h - labels.height) / ASPECT)
    extra_wanted = [
        max(0, widest * _span_of(hand) + 8 - least) for hand, least in zip(hands, least_widths, strict=True)
    ]
    granted = min(1, spare_width / (sum(extra_wanted) or 1))
    widths = [least + extra * granted for least, extra in zip(least_widths, extra_wanted, strict=True)]
    gap = min(most_gap, (area.w - sum(widths)) / max(1, len(hands) - 1))
    slots = _slots(widths, area, gap)
    # Narrow slots shrink every card, and the row then takes less height.
    widest = max(_card_width(hand, slot, widest) for hand, slot in zip(hands, slots, strict=True))
    drop = (area.h - labels.height - widest * ASPECT) * 0.3
    return [_crowded(hand, slot.move(0, drop), widest, labels) for hand, slot in zip(hands, slots, strict=True)]


def _card_width(hand: Hand, slot: FRect, widest: float) -> float:
    return fan(_places_needed(hand), slot.inflate(-8, 0), widest, STEP, _ends_crosswise(hand))[0].width


def _smallest_card(places: list[HandPlace]) -> float:
    return min((place.cards[0].width for place in places), default=0)


def _tall_hands(window: WindowLayout, hands: tuple[Hand, ...], area: FRect) -> list[HandPlace]:
    """In one row, unless narrower labels or a second row make the cards clearly larger."""
    plain = _crowded_row(window, hands, area.inflate(-2 * TALL_MARGIN, 0), IN_A_ROW)
    largest = _crowded_row(window, hands, area.inflate(-8, 0), STACKED)
    if len(hands) > 2:
        upper, lower = rows(area, 2, 0)
        two_rows = _crowded_row(window, hands[:2], upper, IN_A_ROW) + _crowded_row(window, hands[2:], lower, IN_A_ROW)
        largest = max(largest, two_rows, key=_smallest_card)
    return plain if _smallest_card(plain) >= NEARLY * _smallest_card(largest) else largest


def _evenly(hands: tuple[Hand, ...], area: FRect) -> list[HandPlace]:
    """When several hands are very long, their cards have to be smaller than `LEAST_CARD`."""
    slots = columns(area, len(hands), 4)
    return [_crowded(hand, slot, LEAST_CARD, TUCKED) for hand, slot in zip(hands, slots, strict=True)]


def _low_hands(window: WindowLayout, hands: tuple[Hand, ...], area: FRect) -> list[HandPlace]:
    """In one row, with the plainest labels that leave the cards nearly their largest."""
    choices = [_crowded_row(window, hands, area, labels) for labels in (IN_A_ROW, NARROW_ROW, TUCKED)]
    choices = [places for places in choices if places] or [_evenly(hands, area)]
    largest = max(_smallest_card(places) for places in choices)
    return next(places for places in choices if _smallest_card(places) >= NEARLY * largest)


def _wide_hands(window: WindowLayout, hands: tuple[Hand, ...], area: FRect) -> list[HandPlace]:
    widths = [max(LEAST_ROOMY, window.card * _span_of(hand) + BADGE + BADGE_GAP) for hand in hands]
    if len(hands) > 2 or sum(widths) + ROOMY_GAP > min(area.w, 640):
        return _crowded_row(window, hands, area, IN_A_ROW)
    slots = _slots(widths, area, ROOMY_GAP)
    return [_roomy(window, hand, slot, alone=False) for hand, slot in zip(hands, slots, strict=True)]


def _player_hands(window: WindowLayout, view: View, odds_shown: bool) -> list[HandPlace]:
    if not view.hands:
        return []
    area = window.hands.copy()
    if odds_shown and not window.wide and view.phase is Phase.INSURANCE:
        cut_top(area, INSURANCE_ODDS, 4)
    if window.low:
        return [_beside(window, view.hands[0], area)] if len(view.hands) == 1 else _low_hands(window, view.hands, area)
    if len(view.hands) == 1:
        return [_roomy(window, view.hands[0], area, alone=True)]
    if window.tall:
        return _tall_hands(window, view.hands, area)
    return _wide_hands(window, view.hands, area)


def _betting_spot(window: WindowLayout) -> FRect:
    area = window.hands
    if window.low:
        return box(window.middle, area.centery + 32, *LOW_BETTING_SPOT_SIZE)
    y = min(area.centery + 68, area.bottom - 50) if window.tall else area.bottom - 58
    return box(window.middle, y, *BETTING_SPOT_SIZE)


def lay_out_hands(window: WindowLayout, view: View, odds_shown: bool) -> HandLayout:
    badge_size = BADGE - 2 if window.wide else SMALL_BADGE + 2
    area = window.dealer
    leftmost = 0.0
    if view.hands:
        area = area.inflate(-badge_size - BADGE_GAP, 0)
        leftmost = window.dealer.x
    count = max(2, len(view.dealer.cards) + view.hole_down)
    dealer = fan(count, area, window.card, DEALER_STEP)
    dealer, badge = _with_badge(dealer, leftmost, badge_size)
    return HandLayout(dealer, badge, _player_hands(window, view, odds_shown), _betting_spot(window))
