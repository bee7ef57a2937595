"""The places that depend on the window alone, in points. layout.py adds those that depend on the cards."""

from dataclasses import dataclass

from pygame import FRect

from engine.bet import RACK
from game.art.cards import ASPECT
from game.art.felt import PRINT_HEIGHT, Shape
from game.ui.boxes import box, columns
from game.window import Viewport

GAP = 7


@dataclass(frozen=True, eq=False)
class Room:
    viewport: Viewport
    shape: Shape
    card: float  # the width of a card at its largest
    dealer: FRect
    band: FRect  # the rules, the insurance question and the result take turns here
    hands: FRect
    tray: FRect
    shoe: FRect
    stack: FRect
    odds: FRect
    bubble: FRect
    rack: FRect
    controls: dict[str, FRect]

    @property
    def tall(self) -> bool:
        return self.viewport.tall

    @property
    def middle(self) -> float:
        return self.viewport.width / 2

    def rise_at(self, x: float) -> float:
        """How much higher the rail runs there than in the middle."""
        return self.shape.rise * (x / self.middle - 1) ** 2


def room_for(viewport: Viewport) -> Room:
    return _tall(viewport) if viewport.tall else _wide(viewport)


def _chips(rack: FRect) -> dict[str, FRect]:
    slots = columns(rack.inflate(-12, 0), len(RACK), 0)
    return {f"chip {value}": slot.inflate(-1, 0) for value, slot in zip(RACK, slots, strict=True)}


def _answers(band: FRect, width: float, height: float) -> dict[str, FRect]:
    places = columns(FRect(band.centerx - width / 2, band.bottom - height + 2, width, height), 2, 12)
    return dict(zip(("insure", "decline"), places, strict=True))


def _wide(viewport: Viewport) -> Room:
    width, height, side = viewport.width, viewport.height, viewport.target
    middle, rail, dock = width / 2, height - 94, height - 67
    card = 85 * min(rail / 446, 1.2)
    slack = rail - 208 - 2 * card * ASPECT
    spread = 320 + min(width - 960, 400) * 0.3
    reach = min(middle, 640) - 12  # on an ultrawide screen the controls stay within reach of the eye
    dealer = FRect(middle - spread + 86, 14 + slack * 0.2, 2 * spread - 172, card * ASPECT)
    band = FRect(middle - 255, dealer.bottom + 10 + slack * 0.25, 510, PRINT_HEIGHT)
    hands = FRect(middle - reach + 20, band.bottom + 19 + slack * 0.3, 2 * reach - 40, card * ASPECT + 76)
    row = FRect(middle - 284, dock, 568, 58)
    rack = FRect(row.x + 2 * (78 + GAP), dock - 14, 313, 74)
    deal = FRect(middle + reach - 146, dock, 146, 58)
    controls = {
        **dict(zip(("hit", "stand", "double", "split", "hint"), columns(row, 5, GAP), strict=True)),
        **_chips(rack),
        **_answers(band, 350, side),
        "undo": FRect(row.x, dock, 78, 58),
        "clear": FRect(row.x + 78 + GAP, dock, 78, 58),
        "double bet": FRect(row.right - 78, dock, 78, 58),
        "deal": deal,
        "change bet": deal.move(0, -58 - GAP),
        "menu": FRect(middle + reach - side, 14, side, side),
        "odds": FRect(middle - reach, 14, side, side),
    }
    return Room(
        viewport,
        Shape(0, rail, 88),
        card,
        dealer,
        band,
        hands,
        tray=box(middle - spread + 8, dealer.y + 52, 84, 100),
        shoe=box(middle + spread, dealer.y + 52, 150, 100),
        stack=FRect(middle - reach, dock, 176, 58),
        odds=FRect(middle - reach, band.y + 4, 208, 214),
        bubble=FRect(middle - 310, dock - 68, 620, 58),
        rack=rack,
        controls=controls,
    )


def _tall(viewport: Viewport) -> Room:
    width, height, side = viewport.width, viewport.height, viewport.target
    middle, across = width / 2, min(width, 480) - 16
    lower = FRect(middle - across / 2, height - side - 8, across, side)
    upper = lower.move(0, -side - GAP)
    bubble = FRect(lower.x, upper.y - 8 - 88, across, 88)
    felt = FRect(8, 70, width - 16, upper.y - side - 10 - 70)
    dealer_card = min(80, felt.h * 0.155)
    slack = max(0, felt.h - 440)
    pile = min(1.3, width / 360) * 42  # the height of the shoe and the tray
    dealer = FRect(pile * 0.84 + 20, felt.y + slack * 0.05, width - pile * 2.34 - 36, dealer_card * ASPECT)
    band = box(middle, dealer.bottom + 6 + slack * 0.1 + PRINT_HEIGHT / 2, min(width - 8, 440), PRINT_HEIGHT)
    hands = FRect(felt.x, band.bottom + 7 + slack * 0.1, felt.w, 0)
    hands.h = felt.bottom - hands.y
    apart = across * 0.29  # Hint and Deal keep a column to themselves
    moves = [columns(FRect(row.x, row.y, across - apart - 12, side), 2, GAP) for row in (lower, upper)]
    rack = upper.inflate(0, 7).move(0, -2.5)
    controls = {
        **dict(zip(("hit", "stand", "double", "split"), moves[0] + moves[1], strict=True)),
        **dict(zip(("undo", "clear", "double bet"), columns(moves[0][0].union(moves[0][1]), 3, 5), strict=True)),
        **_chips(rack),
        **_answers(band, 300, side),
        "hint": FRect(upper.right - apart, upper.y, apart, side),
        "deal": FRect(lower.right - apart, lower.y, apart, side),
        "change bet": FRect(upper.right - apart, upper.y - side - GAP, apart, side),
        "menu": FRect(width - side - 6, 4, side, side),
        "odds": FRect(width - 2 * side - 12, 4, side, side),
    }
    return Room(
        viewport,
        Shape(62, upper.y - 24, 13),
        min(100, (hands.h - 66) / ASPECT),
        dealer,
        band,
        hands,
        tray=FRect(12, dealer.y + 6, pile * 0.84, pile),
        shoe=FRect(width - 8 - pile * 1.5, dealer.y + 6, pile * 1.5, pile),
        stack=FRect(6, 4, 146, 54),
        odds=FRect(lower.x, band.y - 2, across, band.h + 2),
        bubble=bubble,
        rack=rack,
        controls=controls,
    )
