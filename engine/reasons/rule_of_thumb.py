"""The part of the chart that a hand lies in: a rule that is short enough to remember, and true in every cell."""

from collections.abc import Collection
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from engine.hand import Hand
from engine.rules import Action, Rules
from engine.strategy import UP_CARDS, Cell, Kind, chart_entry, deciding_cell

TOTALS = {Kind.HARD: range(4, 21), Kind.SOFT: range(13, 21)}  # soft 12 is two Aces, and has a rule of its own


class RuleOfThumb(NamedTuple):
    """Rows of the chart that make a move against exactly these up-cards."""

    kind: Kind
    rows: tuple[int, ...]
    move: Action
    ups: tuple[int, ...]
    lacking: tuple[Action, ...] = ()  # it holds only for a hand that cannot make these moves


@lru_cache(64)  # advice on show is put into words again at every card
def ups_for(rules: Rules, kind: Kind, row: int, move: Action, lacking: tuple[Action, ...] = ()) -> tuple[int, ...]:
    """The up-cards against which a row makes the move, with two cards unless some moves are `lacking`."""
    able = (Action.DOUBLE not in lacking, Action.SURRENDER not in lacking)
    return tuple(up for up in UP_CARDS if chart_entry(rules, Cell(kind, row, up)).move(*able) is move)


def rule_for(rules: Rules, hand: Hand, up: int, legal: Collection[Action]) -> RuleOfThumb:
    """The rule behind the chart's move for a hand that may hit. It takes in the neighbouring totals that agree."""
    cell = deciding_cell(rules, hand, up, can_split=Action.SPLIT in legal)
    entry = chart_entry(rules, cell)
    move = entry.move(Action.DOUBLE in legal, Action.SURRENDER in legal)
    lacking: tuple[Action, ...] = (Action.SPLIT,) if hand.is_pair and cell.kind is not Kind.PAIR else ()
    if entry.move() is not move:
        lacking += (entry.move(),)
    ups = ups_for(rules, cell.kind, cell.row, move, lacking)
    totals = TOTALS.get(cell.kind, ())
    # "Cannot split" is about this one pair, and says nothing of other totals.
    takes_neighbours = cell.row in totals and Action.SPLIT not in lacking

    def agrees(row: int) -> bool:
        return takes_neighbours and row in totals and ups_for(rules, cell.kind, row, move, lacking) == ups

    below = list(takewhile(agrees, range(cell.row - 1, 0, -1)))
    above = list(takewhile(agrees, range(cell.row + 1, 22)))
    return RuleOfThumb(cell.kind, (*reversed(below), cell.row, *above), move, ups, lacking)
