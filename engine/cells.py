"""The cells of the chart as it is shown and practised, and hands that fall in them."""

from itertools import combinations

from engine.cards import ACE, TEN
from engine.strategy import UP_CARDS, Cell, Kind
from engine.typecheck import check_type

# Every chart plays hard 4 to 7 alike, and hard 17 and over alike, so each of these runs is one row.
ROWS = {
    Kind.HARD: tuple(range(7, 18)),
    Kind.SOFT: tuple(range(12, 21)),
    Kind.PAIR: (*range(2, 11), ACE),
}
CELLS = tuple(Cell(kind, row, up) for kind, rows in ROWS.items() for row in rows for up in UP_CARDS)
BY_NAME = {str(cell): cell for cell in CELLS}


def shown(cell: Cell) -> Cell:
    """The cell of the shown chart that stands for this one."""
    check_type("cell", cell, Cell)
    rows = ROWS[cell.kind]
    row = max(cell.row, min(rows))
    row = min(row, max(rows))
    return cell._replace(row=row)


def hands_in(cell: Cell) -> list[tuple[int, int]]:
    """The two-card hands of a cell, the most typical last. Soft 12 is two Aces that cannot be split."""
    check_type("cell", cell, Cell)
    if cell.kind is Kind.PAIR:
        return [(cell.row, cell.row)]
    if cell.kind is Kind.SOFT:
        return [(ACE, cell.row - 11)]
    unlike_values = combinations(range(2, TEN + 1), 2)
    hands = [(high, low) for low, high in unlike_values if low + high == cell.row]
    return hands[::-1]
