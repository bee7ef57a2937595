"""What the school counts as one thing to learn: a move in a cell, or in several that go together.

A skill's name depends on no table, so what is learnt counts wherever the chart has that move.
"""

from functools import cache
from itertools import groupby

from engine.cells import CELLS, shown
from engine.decisions import INSURANCE
from engine.rules import STANDARD, Action
from engine.strategy import UP_CARDS, Cell, chart_play

WEAK_UP_CARDS = range(2, 7)


@cache
def _group(cell: Cell) -> str:
    """In Classic's chart, a cell beside another play stands alone. The rest of a run goes together, weak or strong."""
    plays = [chart_play(STANDARD, cell._replace(up=up)) for up in UP_CARDS]

    def group_of(up: int) -> object:
        column = UP_CARDS.index(up)
        at_a_border = len(set(plays[max(0, column - 1) : column + 2])) > 1
        return up if at_a_border else (plays[column], up in WEAK_UP_CARDS)

    groups = (list(ups) for _, ups in groupby(UP_CARDS, group_of))
    first, *others = next(ups for ups in groups if cell.up in ups)
    name = str(cell._replace(up=first))
    return f"{name}-{others[-1]}" if others else name


@cache
def skill_name(cell: Cell | None, move: Action) -> str:
    """Such as "hard 16 v 8-1 hit". Saves keep these names. Insurance has no cell."""
    if cell is None:
        return INSURANCE
    cell = shown(cell)
    classic = chart_play(STANDARD, cell)
    if move is classic.move():
        return f"{_group(cell)} {move.value}"
    if move is classic.move(can_double=False):
        return f"{cell.kind.value} {cell.row} else {move.value}"
    return f"{cell} {move.value}"


@cache
def all_skill_names() -> frozenset[str]:
    moves = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
    return frozenset({INSURANCE, *(skill_name(cell, move) for cell in CELLS for move in moves)})
