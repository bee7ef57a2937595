"""Basic strategy: finds a hand's cell in the chart, and the move that the cell calls for."""

from collections.abc import Collection, Iterable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from engine.cards import ACE
from engine.hand import Hand
from engine.rules import Action, IllegalMove, Rules
from engine.solved import chart_rows
from engine.table import Table
from engine.typecheck import check_type

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, ACE)


class Kind(Enum):
    """The section of the chart that a hand belongs to."""

    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


class Play(Enum):
    """What a cell of the chart says to do. The values are the chart's letters."""

    HIT = "H"
    STAND = "S"
    SPLIT = "P"
    DOUBLE_OR_HIT = "D"
    DOUBLE_OR_STAND = "Ds"
    SURRENDER_OR_HIT = "Rh"
    SURRENDER_OR_STAND = "Rs"
    SURRENDER_OR_SPLIT = "Rp"

    def move(self, can_double: bool = True, can_surrender: bool = True) -> Action:
        if self.name.startswith("SURRENDER"):
            return Action.SURRENDER if can_surrender else Action[self.name.removeprefix("SURRENDER_OR_")]
        if self is Play.DOUBLE_OR_HIT:
            return Action.DOUBLE if can_double else Action.HIT
        if self is Play.DOUBLE_OR_STAND:
            return Action.DOUBLE if can_double else Action.STAND
        return Action[self.name]


class Cell(NamedTuple):
    """A place in the chart: the player's hand against the dealer's up-card."""

    kind: Kind
    row: int  # the total, or for a pair the value of one card
    up: int  # the up-card's value, 1 for an Ace

    def __str__(self) -> str:
        return f"{self.kind.value} {self.row} v {self.up}"


def read_rows(rows: Iterable[str]) -> dict[Cell, Play]:
    """A row is its kind, its label and a play for each up-card. A later one replaces an earlier one."""
    plays = {}
    for line in rows:
        kind, label, *letters = line.split()
        row = ACE if label == "A" else int(label)
        for up, letter in zip(UP_CARDS, letters, strict=True):
            plays[Cell(Kind(kind), row, up)] = Play(letter)
    return plays


@lru_cache(maxsize=16)  # someone who tries out the options meets hundreds
def chart(rules: Rules) -> dict[Cell, Play]:
    check_type("rules", rules, Rules)
    return read_rows(chart_rows(rules))


def chart_play(rules: Rules, cell: Cell) -> Play:
    check_type("cell", cell, tuple)
    return chart(rules)[cell]


def cell_of(hand: Hand, up: int, can_split: bool) -> Cell:
    """The hand's cell as a pair, or else by its total."""
    check_type("hand", hand, Hand)
    if can_split:
        return Cell(Kind.PAIR, hand.cards[0].value, up)
    total, soft = hand.score
    return Cell(Kind.SOFT if soft else Kind.HARD, total, up)


def deciding_cell(rules: Rules, hand: Hand, up: int, can_split: bool) -> Cell:
    """A pair is played from its own row, unless that calls for a split which is out of reach."""
    if hand.is_pair:
        as_pair = cell_of(hand, up, can_split=True)
        move = chart_play(rules, as_pair).move(can_surrender=not hand.from_split)
        if can_split or move is not Action.SPLIT:
            return as_pair
    return cell_of(hand, up, can_split=False)


def chart_move(rules: Rules, hand: Hand, up: int, legal: Collection[Action]) -> Action:
    check_type("hand", hand, Hand)
    if Action.DECLINE in legal:
        return Action.DECLINE
    if Action.HIT not in legal and Action.STAND in legal:
        # A split Ace. Even where the chart would sooner hit two Aces, a split beats standing on 12.
        return Action.SPLIT if Action.SPLIT in legal else Action.STAND
    cell = deciding_cell(rules, hand, up, can_split=Action.SPLIT in legal)
    play = chart_play(rules, cell)
    return play.move(can_double=Action.DOUBLE in legal, can_surrender=Action.SURRENDER in legal)


def basic_strategy(table: Table) -> Action:
    """The hint: always one of the table's legal actions."""
    check_type("table", table, Table)
    legal = table.legal_actions
    if table.round is None or not legal:
        raise IllegalMove("no hand is waiting for a move")
    return chart_move(table.rules, table.round.hand, table.round.up, legal)
