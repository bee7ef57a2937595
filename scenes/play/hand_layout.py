"""Where the cards, totals and chips of a view lie, in points."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from engine.hand import Hand
from engine.round import Phase
from engine.view import View
from game.art.cards import ASPECT
from game.render.motion import Pose
from game.ui.boxes import Position, box, cut_top, rows
from game.ui.text import Align
from scenes.play.fan import STEP, extent, fan, span
from scenes.play.window_layout import UNDER_CARDS, WindowLayout

# From one card to the next, in card widths.
FIRST_TWO_STEP = 0.56
DEALER_STEP = 1.09

BADGE, SMALL_BADGE = 46, 34  # a hand's total
BADGE_GAP = 8
CHIP, SMALL_CHIP = 43, 29
SPOT_SIZE = (96, 58)
BETTING_SPOT_SIZE = (160, 96)
TAG_SIZE = (86, 34)
RESULT_SIZE = (150, 30)
LEAST_ROOMY = 206  # the width of a hand with its labels around it
ROOMY_GAP = 44
TALL_MARGIN = 14
NEARLY = 0.9
INSURANCE_ODDS = 56  # high, in the tall layout, under the insurance question


class Labels(NamedTuple):
    """The room that a crowded hand needs under its cards."""

    width: float
    height: float


IN_A_ROW = Labels(146, SMALL_BADGE + 9)  # the total, the words and the chips
STACKED = Labels(80, SMALL_BADGE + TAG_SIZE[1] + 11)  # the total and the chips, and under them the words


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


def _crowded(hand: Hand, slot: FRect, widest: float, labels: Labels) -> HandPlace:
    """The total, the words and the chips under the cards."""
    area = FRect(slot.x + 4, slot.y + 3, slot.w - 8, widest * ASPECT)
    cards = fan(_places_needed(hand), area, widest, STEP, _ends_crosswise(hand))
    cards = [pose._replace(y=area.bottom - pose.width * ASPECT / 2) for pose in cards]
    row = box(slot.centerx, area.bottom + 4 + SMALL_BADGE / 2, labels.width - 8, SMALL_BADGE)
    badge = FRect(row.topleft, (SMALL_BADGE, SMALL_BADGE))
    spot = box(row.right - 15, row.centery + 5, 30, 20)
    align: Align
    if labels is STACKED:
        tag = FRect(row.x - 2, row.bottom + 2, row.w + 4, TAG_SIZE[1])
        align = "centre"
        winnings = (spot.centerx + 6, spot.centery - 16)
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


def _crowded_row(window: WindowLayout, hands: tuple[Hand, ...], area: FRect, labels: Labels) -> list[HandPlace]:
    """Empty if the labels alone are too wide for the area."""
    least_gap, most_gap = (4, 12) if window.tall else (14, 36)
    spare_width = area.w - len(hands) * (labels.width + least_gap) + least_gap
    if spare_width < 0:
        return []
    widest = min(window.card, (area.h - labels.height) / ASPECT)
    extra_wanted = [max(0, widest * _span_of(hand) + 8 - labels.width) for hand in hands]
    granted = min(1, spare_width / (sum(extra_wanted) or 1))
    widths = [labels.width + extra * granted for extra in extra_wanted]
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
    if odds_shown and window.tall and view.phase is Phase.INSURANCE:
        cut_top(area, INSURANCE_ODDS, 4)
    if len(view.hands) == 1:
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
    spot_y = min(window.hands.centery + 68, window.hands.bottom - 50) if window.tall else window.hands.bottom - 58
    betting_spot = box(window.middle, spot_y, *BETTING_SPOT_SIZE)
    return HandLayout(dealer, badge, _player_hands(window, view, odds_shown), betting_spot)
