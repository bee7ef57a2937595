"""The index plays: decisions that turn on the true count."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from engine.cards import ACE, TEN
from engine.counting.hi_lo import Count
from engine.hand import Hand
from engine.rules import Action, Rules
from engine.strategy import Cell, Kind, basic_strategy, cell_of, chart_move, chart_play
from engine.table import Table

# For shoes with S17 these are the Illustrious 18 and the Fab 4, from Don Schlesinger's Blackjack Attack. They stay for
# H17 where that hardly moves them. All the others are our own break-even counts, rounded.
#                         1 deck    2 decks   6 or 8
#                         S17  H17  S17  H17  S17  H17
EVERYWHERE = """
any        A  insure       +2   +2   +2   +2   +3   +3
16        10  stand        +2   +2   +1   +1    0    0
15        10  stand        +3   +3   +4   +4   +4   +4
10,10      5  split        +4   +4   +5   +5   +5   +5
10,10      6  split        +5   +5   +5   +4   +4   +4
12         3  stand        +4   +3   +2   +2   +2   +1
12         2  stand        +5   +5   +4   +4   +3   +3
9          2  double       +1   +1   +1   +1   +1   +1
9          7  double       +3   +3   +3   +3   +3   +3
16         9  stand        +8   +8   +6   +6   +5   +5
13         2  stand        +1    0    0   -1   -1   -1
12         4  stand        +2   +1   +1    0    0    0
12         5  stand        -1   -1   -1   -1   -2   -2
12         6  stand        +1   -2    0   -3   -1   -4
13         3  stand        -1   -1   -2   -2   -2   -2
"""
WITH_HOLE_CARD = """
10        10  double       +3   +3   +3   +3   +4   +4
11         A  double       -2   -4    0   -2   +1   -1
10         A  double       +2   +1   +3   +2   +4   +3
"""
WITHOUT_HOLE_CARD = """
11        10  double       +6   +6   +4   +4   +3   +3
"""
WITH_SURRENDER = """
14        10  surrender    +4   +4   +3   +3   +3   +3
15        10  surrender    -1   -1    0    0    0    0
15         9  surrender    +3   +3   +2   +2   +2   +2
15         A  surrender     0   -3   +1   -2   +1   -1
16         9  surrender    +2   +2   +1   +1    .    .
"""
FIRST_COLUMN = {1: 0, 2: 2, 6: 4, 8: 4}  # by decks
NO_INDEX = "."
BELOW_THE_INDEX = {Action.INSURE: Action.DECLINE, Action.SPLIT: Action.STAND}  # and otherwise a hit


@dataclass(frozen=True)
class IndexPlay:
    """One move from a true count up, and another below it."""

    cell: Cell | None  # insurance has none
    above: Action  # or at the index
    below: Action
    index: int

    @property
    def name(self) -> str:
        """Such as "hard 16 v 10 stand". Saves keep these names."""
        return f"{self.cell} {self.above.value}" if self.cell else "insurance"

    def move_at(self, true_count: int) -> Action:
        return self.above if true_count >= self.index else self.below


def _read_play(line: str, rules: Rules) -> IndexPlay | None:
    hand, up, move, *indices = line.split()
    index = indices[FIRST_COLUMN[rules.decks] + rules.dealer_hits_soft_17]
    if index == NO_INDEX:
        return None
    above = Action(move)
    up_value = ACE if up == "A" else int(up)
    cell = None
    if above is Action.SPLIT:
        cell = Cell(Kind.PAIR, TEN, up_value)
    elif above is not Action.INSURE:
        cell = Cell(Kind.HARD, int(hand), up_value)
    if cell and above is Action.DOUBLE and not rules.may_double_on((2, cell.row - 2)):
        return None
    return IndexPlay(cell, above, BELOW_THE_INDEX.get(above, Action.HIT), int(index))


@lru_cache(maxsize=16)
def index_plays(rules: Rules) -> tuple[IndexPlay, ...]:
    """Those that these rules allow."""
    lines = EVERYWHERE + (WITH_HOLE_CARD if rules.hole_card else WITHOUT_HOLE_CARD)
    if rules.surrender:
        lines += WITH_SURRENDER
    plays = (_read_play(line, rules) for line in lines.splitlines() if line)
    return tuple(play for play in plays if play)


@lru_cache(maxsize=16)
def _by_cell(rules: Rules) -> dict[Cell | None, list[IndexPlay]]:
    """Surrender comes first, as it does at the table."""
    plays: dict[Cell | None, list[IndexPlay]] = {}
    for play in sorted(index_plays(rules), key=lambda play: play.above is not Action.SURRENDER):
        plays.setdefault(play.cell, []).append(play)
    return plays


def index_play(rules: Rules, hand: Hand, up: int, legal: Collection[Action]) -> IndexPlay | None:
    """The one that decides this hand, if any does."""
    plays = _by_cell(rules)
    if Action.INSURE in legal:
        return plays[None][0]
    splitting_tens = Action.SPLIT in legal and hand.cards[0].value == TEN
    cell = cell_of(hand, up, can_split=splitting_tens)
    play = next((play for play in plays.get(cell, ()) if play.above in legal), None)
    if play is None:
        return None
    by_the_row = chart_play(rules, cell).move(Action.DOUBLE in legal, Action.SURRENDER in legal)
    # A pair may have a better move than its total has, and a surrender beats both sides of an index for standing.
    is_usual = chart_move(rules, hand, up, legal) is by_the_row and by_the_row in (play.above, play.below)
    return play if is_usual else None


def counting_strategy(table: Table) -> Action:
    """Basic strategy with the index plays, by the exact true count rounded down. Always one of the legal actions."""
    by_the_chart = basic_strategy(table)
    assert table.round
    play = index_play(table.rules, table.round.hand, table.round.up, table.legal_actions)
    return play.move_at(Count.at(table).true) if play else by_the_chart
