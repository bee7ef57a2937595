"""Where the cards, totals and chips of a view lie, in points."""

from dataclasses import dataclass

from pygame import FRect

from engine.hand import Hand
from engine.round import Phase
from engine.view import View
from game.art.cards import ASPECT
from game.motion import Pose
from game.ui.boxes import box
from scenes.table.room import Room

STEP, TIGHTEST = 0.44, 0.29  # between overlapping cards, in widths; the index takes 0.26
PAIR, BESIDE = 0.56, 1.09  # for the first two cards, and for the dealer's
BADGE, SMALL_BADGE = 46, 34
ROW = 146  # the least width of a crowded hand: its total, its words and its chips side by side
ODDS_STRIP = 48  # in the tall layout, under the insurance question


@dataclass(frozen=True)
class Place:
    """One of the player's hands."""

    cards: list[Pose]
    badge: FRect
    tag: FRect
    spot: FRect
    winnings: tuple[float, float]
    chip: float  # width
    result: FRect | None  # without a plate of its own, the tag tells the result
    frame: FRect

    @property
    def roomy(self) -> bool:
        return self.result is not None


@dataclass(frozen=True)
class Layout:
    dealer: list[Pose]
    dealer_badge: FRect
    hands: list[Place]
    betting_spot: FRect


def card_rect(pose: Pose) -> FRect:
    size = (pose.width, pose.width * ASPECT)
    return box(pose.x, pose.y, *(size[::-1] if pose.angle == 90 else size))


def _span(count: int, crosswise: bool, step: float) -> float:
    return (count - 1) * step + (ASPECT if crosswise else 1)


def fan(count: int, area: FRect, widest: float, step: float = STEP, crosswise: bool = False) -> list[Pose]:
    """Cards in the middle of an area. They close up first, and shrink only when that is not enough."""
    width = min(widest, area.h / ASPECT, area.w / _span(count, crosswise, TIGHTEST))
    step = min(step, (area.w / width - _span(1, crosswise, 0)) / max(1, count - 1))
    left = area.centerx - width * _span(count, crosswise, step) / 2
    poses = [Pose(left + width * (0.5 + step * index), area.centery, width) for index in range(count)]
    if crosswise:
        poses[-1] = poses[-1]._replace(x=poses[-1].x + width * (ASPECT - 1) / 2, angle=90)
    return poses


def _shape(hand: Hand) -> tuple[int, bool]:
    """The cards to leave room for, so that the first two never have to move over."""
    return max(2, len(hand.cards)), hand.doubled and len(hand.cards) == 3


def _extent(poses: list[Pose]) -> FRect:
    return card_rect(poses[0]).union(card_rect(poses[-1]))


def _with_badge(poses: list[Pose], left: float, size: float) -> tuple[list[Pose], FRect]:
    """Put a badge to the left of the cards, moving them over if it would pass `left`."""
    shift = max(0, left + size + 8 - _extent(poses).x)
    poses = [pose._replace(x=pose.x + shift) for pose in poses]
    return poses, box(_extent(poses).x - 8 - size / 2, poses[0].y, size, size)


def _roomy(room: Room, hand: Hand, slot: FRect, alone: bool) -> Place:
    height = min(room.card * ASPECT, slot.h - 66)
    top = slot.y + max(0, slot.h - height - 76) * 0.4
    count, crosswise = _shape(hand)
    area = FRect(slot.x + (BADGE + 8) / 2, top, slot.w - BADGE - 8, height)
    cards, badge = _with_badge(fan(count, area, room.card, STEP if count > 2 else PAIR, crosswise), slot.x, BADGE)
    extent = _extent(cards)
    spot = box(slot.centerx if alone else extent.centerx, area.bottom + (36 if room.tall else 40), 100, 60)
    result = box(spot.centerx, spot.centery, 124, 54)
    if alone and not room.tall and extent.right + 190 < slot.right:
        result = FRect(extent.right + 26, area.centery - 42, 150, 84)
    tag = FRect(spot.x - 90, spot.centery - 19, 86, 38)
    frame = extent.union(badge).inflate(20, 16)
    return Place(cards, badge, tag, spot, (spot.right + (46 if alone else 26), spot.centery), 43, result, frame)


def _crowded(hand: Hand, slot: FRect, widest: float) -> Place:
    count, crosswise = _shape(hand)
    area = FRect(slot.x + 4, slot.y + 3, slot.w - 8, min(slot.h - SMALL_BADGE - 9, widest * ASPECT))
    cards = fan(count, area, widest, STEP, crosswise)
    cards = [pose._replace(y=area.bottom - pose.width * ASPECT / 2) for pose in cards]
    row = box(slot.centerx, area.bottom + 4 + SMALL_BADGE / 2, ROW - 8, SMALL_BADGE)
    badge = FRect(row.topleft, (SMALL_BADGE, SMALL_BADGE))
    spot = box(row.right - 15, row.centery + 5, 30, 20)
    tag = FRect(badge.right + 4, row.y, row.w - SMALL_BADGE - 36, row.h)
    frame = _extent(cards).union(row).inflate(10, 8)
    return Place(cards, badge, tag, spot, (spot.centerx + 22, spot.centery + 4), 29, None, frame)


def _slots(needs: list[float], area: FRect, gap: float, middle: float) -> list[FRect]:
    """Side by side, as near the middle as the area allows."""
    total = sum(needs) + gap * (len(needs) - 1)
    x = min(max(area.x, middle - total / 2), area.right - total)
    return [FRect(x + sum(needs[:index]) + gap * index, area.y, need, area.h) for index, need in enumerate(needs)]


def _crowded_row(room: Room, hands: tuple[Hand, ...], area: FRect) -> list[Place]:
    gap, widest = (4.0 if room.tall else 14.0), min(room.card, (area.h - SMALL_BADGE - 9) / ASPECT)
    wants = [max(0, widest * _span(*_shape(hand), STEP) + 8 - ROW) for hand in hands]
    spare = area.w - len(hands) * (ROW + gap) + gap
    share = min(1, spare / (sum(wants) or 1))
    needs = [ROW + want * share for want in wants]
    gap = min(12 if room.tall else 36, (area.w - sum(needs)) / max(1, len(hands) - 1))
    places = []
    for hand, slot in zip(hands, _slots(needs, area, gap, room.middle), strict=True):
        # The outer hands follow the curve of the rail, as far as the band above them lets them.
        beside_band = abs(slot.centerx - room.middle) - slot.w / 2 > 200
        lift = 0 if room.tall else min(room.rise_at(slot.centerx) * 0.8, 40 if beside_band else 14)
        places.append(_crowded(hand, slot.move(0, -lift), widest))
    return places


def _hands(room: Room, hands: tuple[Hand, ...], area: FRect) -> list[Place]:
    if len(hands) == 1:
        margin = 0 if room.tall else area.x - room.hands.x
        return [_roomy(room, hands[0], FRect(area.x, area.y, area.w - margin, area.h), alone=True)]
    if room.tall:
        if len(hands) == 2 or area.w > len(hands) * (ROW + 4):
            return _crowded_row(room, hands, area.move(0, max(0, area.h - room.card * ASPECT - 50) * 0.3))
        upper = FRect(area.x, area.y, area.w, area.h / 2)
        return _crowded_row(room, hands[:2], upper) + _crowded_row(room, hands[2:], upper.move(0, upper.h))
    needs = [max(230, room.card * _span(*_shape(hand), STEP) + BADGE + 8) for hand in hands]
    if len(hands) == 2 and sum(needs) + 50 <= min(area.w, 640):
        slots = _slots(needs, area, 50, room.middle)
        return [_roomy(room, hand, slot.move(0, -6), alone=False) for hand, slot in zip(hands, slots, strict=True)]
    return _crowded_row(room, hands, area)


def lay_out(room: Room, view: View, odds_shown: bool) -> Layout:
    area = room.hands.copy()
    if odds_shown and not room.tall:
        area.w, area.x = area.right - room.odds.right - 10, room.odds.right + 10
    elif odds_shown and view.phase is Phase.INSURANCE:
        area.y, area.h = area.y + ODDS_STRIP, area.h - ODDS_STRIP
    badge = SMALL_BADGE + 2 if room.tall else BADGE - 2
    space = room.dealer.inflate(-badge - 8, 0) if view.hands else room.dealer
    count = max(2, len(view.dealer.cards) + view.hole_down)
    dealer = fan(count, space, room.card, BESIDE)
    dealer, dealer_badge = _with_badge(dealer, room.dealer.x if view.hands else 0, badge)
    spot_y = room.hands.bottom - 52 if not room.tall else room.hands.centery + 68
    return Layout(
        dealer,
        dealer_badge,
        _hands(room, view.hands, area) if view.hands else [],
        box(room.middle, spot_y, 160, 96),
    )
