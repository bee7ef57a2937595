"""The places that depend on the window alone, in points. hand_layout.py adds those that depend on the cards."""

from dataclasses import dataclass

from pygame import FRect

from engine.bet import RACK
from game.art.cards import ASPECT
from game.art.felt import PRINT_HEIGHT, TableShape
from game.art.furniture import SHOE_UNITS, TRAY_UNITS
from game.render.viewport import LOW, WIDE, Viewport
from game.ui.boxes import box, columns, rows

GAP = 7  # between buttons
UNDER_CARDS = 64  # for a hand's bet and its labels
GAUGE_ROOM = 34  # under the shoe, for its count and its gauge

# The wide layout
EDGE = 12
TOP = 14
BUTTON_HEIGHT = 58
BUTTON_ROW = 568
ROW_WITH_SURRENDER = 683  # at most
STACK_WIDTH = 174
EDIT_GAP = 4
DEAL_BUTTON = 136
RACK_SIZE = (309, 72)
RAIL_FROM_BOTTOM = 94
WIDE_RAIL_RISE = 88
USUAL_CARD = 85  # in a window of the least height
LARGEST_CARD = 102
FARTHEST_REACH = 640  # from the middle: on an ultrawide screen the controls stay within reach of the eye
HANDS_REACH = 0.385  # of the width: further out, the rail runs too high for a hand's labels
BAND_WIDTH = 510
ODDS_WIDTH = 204
WIDE_BUBBLE = 43  # high
WIDE_CHIP_TRAY = (132, 44)

# The tall layout
TALL_EDGE = 8
HEADER = 62
WIDEST_BUTTONS = 480
SIDE_COLUMN = 0.28  # of the buttons' width: Hint and Deal keep it to themselves
TALL_BUBBLE = 60  # high, at least
TALL_RAIL_RISE = 13
TALL_CHIP_TRAY = (108, 21)
LEAST_TALL_FELT = 439  # from the dealer's cards to the buttons

# The low layout
LOW_EDGE = 5
LOW_GAP = 3  # between the buttons that edit a bet
THUMB_COLUMN = (86, 112)  # its least and its largest width
THUMB_REACH = 232  # how far up its column the moves go
LOW_DEAL = 54  # high
LOW_RACK = (68, 282)
LOW_STACK = (140, 50)
LOW_DEALER_CARD = 59
LOW_SHOE = 0.44  # of its size in the wide layout
WIDEST_LOW_BAND = 440
LOW_BUBBLE = 45  # high
LOW_RAIL_FROM_BOTTOM = 24
LOW_RAIL_RISE = 42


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
    chip_tray: FRect  # the dealer's
    odds_panel: FRect | None  # beside the felt, at its largest
    odds_strip: FRect  # over the band, where there is no room for that
    bubble: FRect  # all that it may take: nothing else lies there
    rack: FRect
    controls: dict[str, FRect]

    @classmethod
    def of(cls, viewport: Viewport, surrender: bool = False) -> "WindowLayout":
        """With `surrender` there is a button for it."""
        if viewport.low:
            return _low(viewport, surrender)
        return _tall(viewport, surrender) if viewport.tall else _wide(viewport, surrender)

    @property
    def has_surrender(self) -> bool:
        return "surrender" in self.controls

    @property
    def tall(self) -> bool:
        return self.viewport.tall

    @property
    def low(self) -> bool:
        return self.viewport.low

    @property
    def wide(self) -> bool:
        return self.viewport.wide

    @property
    def middle(self) -> float:
        return self.viewport.width / 2


def _side_by_side(names: tuple[str, ...], area: FRect, gap: float) -> dict[str, FRect]:
    return dict(zip(names, columns(area, len(names), gap), strict=True))


def _stacked(names: tuple[str, ...], area: FRect, gap: float) -> dict[str, FRect]:
    return dict(zip(names, rows(area, len(names), gap), strict=True))


def _chips(rack: FRect) -> dict[str, FRect]:
    if rack.h > rack.w:
        return _stacked(tuple(f"chip {value}" for value in reversed(RACK)), rack.inflate(0, -12), 0)
    slots = columns(rack.inflate(-12, 0), len(RACK), 0)
    return {f"chip {value}": slot.inflate(-1, 0) for value, slot in zip(RACK, slots, strict=True)}


def _answers(band: FRect, width: float, height: float) -> dict[str, FRect]:
    area = FRect(0, 0, width, height)
    area.midbottom = (band.centerx, band.bottom + 2)
    return _side_by_side(("insure", "decline"), area, 12)


def _wide(viewport: Viewport, surrender: bool) -> WindowLayout:
    middle = viewport.width / 2
    side = viewport.target
    reach = min(middle, FARTHEST_REACH) - EDGE
    rail = viewport.height - RAIL_FROM_BOTTOM
    card = min(USUAL_CARD * rail / (WIDE[1] - RAIL_FROM_BOTTOM), LARGEST_CARD)
    card_height = card * ASPECT
    # A window that is larger than it has to be spreads its parts out.
    spare_height = rail - 2 * card_height - PRINT_HEIGHT - UNDER_CARDS - 64
    spare_width = min(viewport.width - WIDE[0], 400)
    to_shoe = 320 + spare_width * 0.3
    dealer_reach = to_shoe - 86
    dealer = FRect(middle - dealer_reach, TOP + spare_height * 0.2, 2 * dealer_reach, card_height)
    band = FRect(middle - BAND_WIDTH / 2, dealer.bottom + 10 + spare_height * 0.25, BAND_WIDTH, PRINT_HEIGHT)
    hands_reach = min(viewport.width * HANDS_REACH, reach)
    hands_top = band.bottom + 14 + spare_height * 0.3
    hands = FRect(middle - hands_reach, hands_top, 2 * hands_reach, card_height + UNDER_CARDS)

    row = FRect(middle - BUTTON_ROW / 2, viewport.height - BUTTON_HEIGHT - 9, BUTTON_ROW, BUTTON_HEIGHT)
    deal = FRect(middle + reach - DEAL_BUTTON, row.y, DEAL_BUTTON, row.h)
    edit = side + EDIT_GAP
    rack = FRect((0, row.y - 10), RACK_SIZE)
    rack.right = min(middle + rack.w / 2, deal.left - 3 * edit - GAP)
    before_rack = FRect(rack.left - 2 * edit, row.y, 2 * edit - EDIT_GAP, row.h)
    after_rack = FRect(rack.right + EDIT_GAP, row.y, 3 * edit - EDIT_GAP, row.h)
    controls = {
        **_side_by_side(("hit", "stand", "double", "split", "hint"), row, GAP),
        **_side_by_side(("undo", "clear"), before_rack, EDIT_GAP),
        **_side_by_side(("half", "double bet", "max"), after_rack, EDIT_GAP),
        **_chips(rack),
        **_answers(band, 350, side),
        "deal": deal,
        "menu": FRect(middle + reach - side, TOP, side, side),
        "odds": FRect(middle - reach, TOP, side, side),
    }
    stack = FRect(middle - reach, row.y, STACK_WIDTH, row.h)
    if surrender:
        room = FRect(stack.right + GAP, row.y, deal.left - stack.right - 3 * GAP, row.h)
        longer_row = row.inflate(ROW_WITH_SURRENDER - row.w, 0).clip(room)
        controls |= _side_by_side(("hit", "stand", "double", "split", "surrender", "hint"), longer_row, GAP)
    bubble = FRect(middle - reach, 0, 2 * reach, WIDE_BUBBLE + min(spare_height * 0.25, 20))
    bubble.bottom = row.y - 9
    chip_tray = FRect((0, 0), WIDE_CHIP_TRAY)
    chip_tray.midtop = (middle + to_shoe + 6, dealer.y + SHOE_UNITS[1] + GAUGE_ROOM + 6)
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
        stack=stack,
        chip_tray=chip_tray,
        odds_panel=FRect(middle - reach, band.y - 3, ODDS_WIDTH, bubble.y - band.y),
        odds_strip=band.inflate(0, 8),
        bubble=bubble,
        rack=rack,
        controls=controls,
    )


def _tall(viewport: Viewport, surrender: bool) -> WindowLayout:
    width = viewport.width
    side = viewport.target
    across = min(width, WIDEST_BUTTONS) - 2 * TALL_EDGE
    lower_row = FRect((width - across) / 2, viewport.height - side - TALL_EDGE, across, side)
    upper_row = lower_row.move(0, -side - GAP)
    chip_tray = box(width / 2, HEADER + 4, *TALL_CHIP_TRAY)
    top = chip_tray.bottom + 3.5
    spare_height = max(0, upper_row.y - top - LEAST_TALL_FELT)
    bubble = FRect(lower_row.x, 0, across, TALL_BUBBLE + min(spare_height * 0.2, 30))
    bubble.bottom = upper_row.y - 8

    shoe_scale = min(1.3, width / 360) * 0.42
    top += spare_height * 0.05
    tray = FRect(12, top - 4, TRAY_UNITS[0] * shoe_scale, TRAY_UNITS[1] * shoe_scale)
    shoe = FRect(0, 0, SHOE_UNITS[0] * shoe_scale, SHOE_UNITS[1] * shoe_scale)
    shoe.topright = (width - TALL_EDGE, tray.y)
    dealer_card = min(80, 58 + spare_height * 0.14)
    dealer = FRect(tray.right + 8, top, shoe.left - tray.right - 16, dealer_card * ASPECT)
    strip_top = max(dealer.bottom + 4, shoe.bottom + GAUGE_ROOM + 4) + spare_height * 0.05
    odds_strip = FRect(lower_row.x, strip_top, across, PRINT_HEIGHT + 4 + min(spare_height * 0.15, 26))
    band = box(*odds_strip.center, min(width - 8, 440), PRINT_HEIGHT)
    hands = FRect(TALL_EDGE, odds_strip.bottom + 4, width - 2 * TALL_EDGE, 0)
    hands.h = bubble.y - 2 - hands.y

    column = across * SIDE_COLUMN
    lower_moves = FRect(lower_row.topleft, (across - column - 12, side))
    upper_moves = lower_moves.move(0, -side - GAP)
    edits = FRect(lower_row.topleft, (across - column - 4, side))
    deal = FRect(lower_row.right - column, lower_row.y, column, side)
    hint = deal.move(0, -side - GAP)
    menu = FRect(width - side - 6, 4, side, side)
    rack = upper_row.inflate(0, 7).move(0, -2.5)
    controls = {
        **_side_by_side(("hit", "stand"), lower_moves, GAP),
        **_side_by_side(("double", "split"), upper_moves, GAP),
        **_side_by_side(("undo", "clear", "half", "double bet", "max"), edits, 2),
        **_chips(rack),
        **_answers(band, 300, side),
        "hint": hint,
        "deal": deal,
        "menu": menu,
        "odds": menu.move(-side - 6, 0),
    }
    if surrender:
        controls |= _side_by_side(("double", "split", "surrender", "hint"), upper_row, GAP - 2)
    return WindowLayout(
        viewport,
        TableShape(HEADER, upper_row.y - 24, TALL_RAIL_RISE),
        min(100, (hands.h - UNDER_CARDS) / ASPECT),
        dealer,
        band,
        hands,
        tray,
        shoe,
        stack=FRect(6, 4, 146, 54),
        chip_tray=chip_tray,
        odds_panel=None,
        odds_strip=odds_strip,
        bubble=bubble,
        rack=rack,
        controls=controls,
    )


def _low_controls(viewport: Viewport, left: FRect, right: FRect, surrender: bool) -> dict[str, FRect]:
    """A column under each thumb."""
    side = viewport.target
    menu = FRect(right.right - side, right.y, side, side)
    deal = FRect(right.x, right.bottom - LOW_DEAL, right.w, LOW_DEAL)
    rare_moves = FRect(left.x, left.bottom - THUMB_REACH, left.w, THUMB_REACH)
    rare_names = ("hint", "surrender", "split", "double") if surrender else ("hint", "split", "double")
    usual_moves = FRect(right.x, rare_moves.y, right.w, deal.y - GAP - rare_moves.y)
    edit_names = ("max", "double bet", "half", "clear", "undo")
    edits = FRect(right.x, 0, right.w, len(edit_names) * (side + LOW_GAP) - LOW_GAP)
    edits.bottom = deal.y - 4
    return {
        **_stacked(rare_names, rare_moves, GAP),
        **_stacked(("hit", "stand"), usual_moves, GAP),
        **_stacked(edit_names, edits, LOW_GAP),
        "deal": deal,
        "menu": menu,
        "odds": menu.move(-side - LOW_GAP, 0),
    }


def _low(viewport: Viewport, surrender: bool) -> WindowLayout:
    middle = viewport.width / 2
    spare_width = viewport.width - LOW[0]
    spare_height = viewport.height - LOW[1]
    column = min(THUMB_COLUMN[0] + spare_width * 0.14, THUMB_COLUMN[1])
    left = FRect(LOW_EDGE, LOW_EDGE, column, viewport.height - 2 * LOW_EDGE)
    right = left.move(viewport.width - column - 2 * LOW_EDGE, 0)
    between = right.x - left.right - 2 * LOW_EDGE

    to_shoe = 168 + min(spare_width, 200) * 0.25
    dealer_reach = to_shoe - 42
    dealer_card = min(LOW_DEALER_CARD + spare_height * 0.15, USUAL_CARD)
    dealer = FRect(middle - dealer_reach, LOW_EDGE + spare_height * 0.05, 2 * dealer_reach, dealer_card * ASPECT)
    shoe_y = dealer.y + SHOE_UNITS[1] * LOW_SHOE / 2
    strip_width = min(between, WIDEST_LOW_BAND)
    odds_strip = FRect(middle - strip_width / 2, dealer.bottom + 4 + spare_height * 0.1, strip_width, PRINT_HEIGHT + 4)
    band = box(*odds_strip.center, strip_width, PRINT_HEIGHT)
    bubble = FRect(middle - between / 2, 0, between, LOW_BUBBLE + spare_height * 0.1)
    bubble.bottom = viewport.height - 2
    hands = FRect(bubble.x, odds_strip.bottom + 3 + spare_height * 0.1, between, 0)
    hands.h = bubble.y - 2 - hands.y
    rack = FRect((0, 0), LOW_RACK)
    rack.midbottom = left.midbottom
    return WindowLayout(
        viewport,
        TableShape(0, viewport.height - LOW_RAIL_FROM_BOTTOM, LOW_RAIL_RISE),
        USUAL_CARD,
        dealer,
        band,
        hands,
        tray=box(middle - to_shoe + 12, shoe_y, TRAY_UNITS[0] * LOW_SHOE, TRAY_UNITS[1] * LOW_SHOE),
        shoe=box(middle + to_shoe, shoe_y, SHOE_UNITS[0] * LOW_SHOE, SHOE_UNITS[1] * LOW_SHOE),
        stack=FRect(left.topleft, LOW_STACK),
        chip_tray=box(middle, -TALL_CHIP_TRAY[1], *TALL_CHIP_TRAY),  # out of sight: chips slide over the top edge
        odds_panel=None,
        odds_strip=odds_strip,
        bubble=bubble,
        rack=rack,
        controls=_low_controls(viewport, left, right, surrender)
        | _chips(rack)
        | _answers(band, 320, viewport.target + 6),
    )
