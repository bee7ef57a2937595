"""The places that depend on the window alone, in points. hand_layout.py adds those that depend on the cards."""

from dataclasses import dataclass

from pygame import FRect

from engine.bet import RACK
from game.art.cards import ASPECT
from game.art.felt import PRINT_HEIGHT, TableShape
from game.art.furniture import SHOE_UNITS, TRAY_UNITS
from game.render.viewport import WIDE, Viewport
from game.ui.boxes import box, columns

GAP = 7  # between buttons
UNDER_CARDS = 76  # for a hand's bet and its labels

# The wide layout
EDGE = 12
TOP = 14
BUTTON_HEIGHT = 58
BUTTON_ROW = 568
EDIT_BUTTON = 78
DEAL_BUTTON = 146
RACK_SIZE = (313, 74)
RAIL_FROM_BOTTOM = 94
WIDE_RAIL_RISE = 88
USUAL_CARD = 85  # in a window of the least height
LARGEST_CARD = 102
FARTHEST_REACH = 640  # from the middle: on an ultrawide screen the controls stay within reach of the eye
BAND_WIDTH = 510
ODDS_SIZE = (208, 214)
BUBBLE_SIZE = (620, 58)

# The tall layout
TALL_EDGE = 8
HEADER = 62
WIDEST_BUTTONS = 480
SIDE_COLUMN = 0.29  # of the buttons' width: Hint and Deal keep it to themselves
TALL_BUBBLE = 88
TALL_RAIL_RISE = 13


@dataclass(frozen=True, eq=False)
class WindowLayout:
    """Where the parts of the table are in a window."""

    viewport: Viewport
    shape: TableShape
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

    @classmethod
    def of(cls, viewport: Viewport) -> "WindowLayout":
        return _tall(viewport) if viewport.tall else _wide(viewport)

    @property
    def tall(self) -> bool:
        return self.viewport.tall

    @property
    def middle(self) -> float:
        return self.viewport.width / 2

    def rise_at(self, x: float) -> float:
        """How much higher the rail runs there than in the middle."""
        return self.shape.rise * (x / self.middle - 1) ** 2


def _side_by_side(names: tuple[str, ...], area: FRect, gap: float) -> dict[str, FRect]:
    return dict(zip(names, columns(area, len(names), gap), strict=True))


def _chips(rack: FRect) -> dict[str, FRect]:
    slots = columns(rack.inflate(-12, 0), len(RACK), 0)
    return {f"chip {value}": slot.inflate(-1, 0) for value, slot in zip(RACK, slots, strict=True)}


def _answers(band: FRect, width: float, height: float) -> dict[str, FRect]:
    area = FRect(0, 0, width, height)
    area.midbottom = (band.centerx, band.bottom + 2)
    return _side_by_side(("insure", "decline"), area, 12)


def _wide(viewport: Viewport) -> WindowLayout:
    middle = viewport.width / 2
    side = viewport.target
    reach = min(middle, FARTHEST_REACH) - EDGE
    rail = viewport.height - RAIL_FROM_BOTTOM
    card = min(USUAL_CARD * rail / (WIDE[1] - RAIL_FROM_BOTTOM), LARGEST_CARD)
    card_height = card * ASPECT
    # A window that is larger than it has to be spreads its parts out.
    spare_height = rail - 2 * card_height - PRINT_HEIGHT - UNDER_CARDS - 52
    spare_width = min(viewport.width - WIDE[0], 400)
    to_shoe = 320 + spare_width * 0.3
    dealer_reach = to_shoe - 86
    dealer = FRect(middle - dealer_reach, TOP + spare_height * 0.2, 2 * dealer_reach, card_height)
    band = FRect(middle - BAND_WIDTH / 2, dealer.bottom + 10 + spare_height * 0.25, BAND_WIDTH, PRINT_HEIGHT)
    hands_reach = reach - 20
    hands_top = band.bottom + 19 + spare_height * 0.3
    hands = FRect(middle - hands_reach, hands_top, 2 * hands_reach, card_height + UNDER_CARDS)

    row = FRect(middle - BUTTON_ROW / 2, viewport.height - BUTTON_HEIGHT - 9, BUTTON_ROW, BUTTON_HEIGHT)
    undo = FRect(row.topleft, (EDIT_BUTTON, row.h))
    clear = undo.move(EDIT_BUTTON + GAP, 0)
    rack = FRect((clear.right + GAP, row.y - 14), RACK_SIZE)
    deal = FRect(middle + reach - DEAL_BUTTON, row.y, DEAL_BUTTON, row.h)
    controls = {
        **_side_by_side(("hit", "stand", "double", "split", "hint"), row, GAP),
        **_chips(rack),
        **_answers(band, 350, side),
        "undo": undo,
        "clear": clear,
        "double bet": undo.move(row.w - EDIT_BUTTON, 0),
        "deal": deal,
        "change bet": deal.move(0, -row.h - GAP),
        "menu": FRect(middle + reach - side, TOP, side, side),
        "odds": FRect(middle - reach, TOP, side, side),
    }
    shoe_y = dealer.y + 52
    return WindowLayout(
        viewport,
        TableShape(0, rail, WIDE_RAIL_RISE),
        card,
        dealer,
        band,
        hands,
        tray=box(middle - to_shoe + 8, shoe_y, *TRAY_UNITS),
        shoe=box(middle + to_shoe, shoe_y, *SHOE_UNITS),
        stack=FRect(middle - reach, row.y, 176, row.h),
        odds=FRect((middle - reach, band.y + 4), ODDS_SIZE),
        bubble=FRect((middle - BUBBLE_SIZE[0] / 2, row.y - 10 - BUBBLE_SIZE[1]), BUBBLE_SIZE),
        rack=rack,
        controls=controls,
    )


def _tall(viewport: Viewport) -> WindowLayout:
    width = viewport.width
    side = viewport.target
    across = min(width, WIDEST_BUTTONS) - 2 * TALL_EDGE
    lower_row = FRect((width - across) / 2, viewport.height - side - TALL_EDGE, across, side)
    upper_row = lower_row.move(0, -side - GAP)
    felt = FRect(TALL_EDGE, HEADER + TALL_EDGE, width - 2 * TALL_EDGE, 0)
    felt.h = upper_row.y - side - 10 - felt.y
    spare_height = max(0, felt.h - 440)

    shoe_scale = min(1.3, width / 360) * 0.42
    top = felt.y + spare_height * 0.05
    tray = FRect(12, top + 6, TRAY_UNITS[0] * shoe_scale, TRAY_UNITS[1] * shoe_scale)
    shoe = FRect(0, 0, SHOE_UNITS[0] * shoe_scale, SHOE_UNITS[1] * shoe_scale)
    shoe.topright = (felt.right, tray.y)
    dealer_card = min(80, felt.h * 0.155)
    dealer = FRect(tray.right + 8, top, shoe.left - tray.right - 16, dealer_card * ASPECT)
    band = FRect(0, 0, min(width - 8, 440), PRINT_HEIGHT)
    band.midtop = (width / 2, dealer.bottom + 6 + spare_height * 0.1)
    hands = FRect(felt.x, band.bottom + 7 + spare_height * 0.1, felt.w, 0)
    hands.h = felt.bottom - hands.y

    column = across * SIDE_COLUMN
    lower_moves = FRect(lower_row.topleft, (across - column - 12, side))
    upper_moves = lower_moves.move(0, -side - GAP)
    deal = FRect(lower_row.right - column, lower_row.y, column, side)
    hint = deal.move(0, -side - GAP)
    menu = FRect(width - side - 6, 4, side, side)
    rack = upper_row.inflate(0, 7).move(0, -2.5)
    controls = {
        **_side_by_side(("hit", "stand"), lower_moves, GAP),
        **_side_by_side(("double", "split"), upper_moves, GAP),
        **_side_by_side(("undo", "clear", "double bet"), lower_moves, 5),
        **_chips(rack),
        **_answers(band, 300, side),
        "hint": hint,
        "deal": deal,
        "change bet": hint.move(0, -side - GAP),
        "menu": menu,
        "odds": menu.move(-side - 6, 0),
    }
    return WindowLayout(
        viewport,
        TableShape(HEADER, upper_row.y - 24, TALL_RAIL_RISE),
        min(100, (hands.h - 66) / ASPECT),
        dealer,
        band,
        hands,
        tray,
        shoe,
        stack=FRect(6, 4, 146, 54),
        odds=FRect(lower_row.x, band.y - 2, across, band.h + 2),
        bubble=FRect(lower_row.x, upper_row.y - 8 - TALL_BUBBLE, across, TALL_BUBBLE),
        rack=rack,
        controls=controls,
    )
