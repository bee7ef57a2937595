"""Practice: picks hands to ask, and brings missed cells back until they are learnt."""

from dataclasses import dataclass, field, replace
from enum import Enum
from functools import lru_cache
from random import Random

from engine import events as ev
from engine.cards import DECK, Card
from engine.cells import CELLS, hands_in, shown
from engine.coach import Verdict
from engine.rules import MAX_BET, MAX_HANDS, STANDARD, Rules
from engine.strategy import Cell, Kind, chart_play
from engine.typecheck import check_flag, check_type
from engine.view import View

LEARNT_AFTER = 3  # right answers in a row
MISSED_SHARE = 0.4  # of the questions, while any cell in the topic is unlearnt
PRACTICE_BET = 100  # never staked: it gives values a scale

# Soft 12 is a pair of Aces, so a first two cards never ask it.
ASKED = tuple(cell for cell in CELLS if (cell.kind, cell.row) != (Kind.SOFT, 12))


class Topic(Enum):
    """The part of the chart that practice asks about."""

    ALL = "all"
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pair"
    MISTAKES = "mistakes"
    DIFFERENCES = "differences"  # from Classic


@lru_cache(maxsize=16)
def unlike_classic(rules: Rules) -> frozenset[Cell]:
    """The cells of the shown chart that these rules play otherwise than the standard ones."""
    return frozenset(cell for cell in CELLS if chart_play(rules, cell) is not chart_play(STANDARD, cell))


def differences(rules: Rules) -> list[Cell]:
    """Those of them that practice can ask."""
    return [cell for cell in ASKED if cell in unlike_classic(rules)]


@dataclass
class Progress:
    """The score in practice, and the cells still to be learnt."""

    asked: int = 0
    right: int = 0
    owed: dict[str, int] = field(default_factory=dict)  # missed cells: right answers still to give

    def note(self, verdict: Verdict, practising: bool) -> None:
        """Mistakes at the table join those made in practice, but only right answers in practice clear them."""
        check_type("verdict", verdict, Verdict)
        check_flag("practising", practising)
        if verdict.advice.cell is None:
            return
        name = str(shown(verdict.advice.cell))
        if practising:
            self.asked += 1
        if verdict.mistake:
            self.owed[name] = LEARNT_AFTER
        elif practising:
            self.right += 1
            left = self.owed.pop(name, 1) - 1
            if left > 0:
                self.owed[name] = left

    def missed(self) -> list[Cell]:
        return [cell for cell in ASKED if str(cell) in self.owed]

    def choose(self, topic: Topic, random: Random, last: Cell | None, rules: Rules = STANDARD) -> Cell | None:
        """The next cell to ask, or None when the topic has none, as when no mistake is left to work on."""
        check_type("topic", topic, Topic)
        check_type("rules", rules, Rules)
        if topic is Topic.MISTAKES:
            missed = self.missed()
            cells = missed
        else:
            cells = _cells_of(topic, rules)
            missed = [cell for cell in self.missed() if cell in cells and cell != last]
        if missed and random.random() < MISSED_SHARE:
            cells = missed
        if not cells:
            return None
        others = [cell for cell in cells if cell != last]
        return random.choice(others or cells)


def _cells_of(topic: Topic, rules: Rules) -> list[Cell]:
    if topic is Topic.DIFFERENCES:
        return differences(rules)
    return [cell for cell in ASKED if topic in (Topic.ALL, Topic(cell.kind.value))]


def question(cell: Cell, random: Random, rules: Rules = STANDARD) -> list[ev.Event]:
    """The deal of a hand in this cell, onto the empty table."""
    return _deal(cell, random.choice(hands_in(cell)), random, rules)


def example(cell: Cell, rules: Rules) -> View:
    """The cell's most typical hand, waiting for a move."""
    typical = hands_in(cell)[-1]
    view = empty_table(rules)
    for event in _deal(cell, typical, Random(0), rules):
        view = view.after(event)
    # Printed charts give soft 12 for two Aces that may be doubled but not split. Four hands pose that question.
    return view if cell in ASKED else replace(view, hands=view.hands * MAX_HANDS)


def empty_table(rules: Rules) -> View:
    check_type("rules", rules, Rules)
    return View(rules, MAX_BET, rules.full_shoe)


def _deal(cell: Cell, values: tuple[int, int], random: Random, rules: Rules) -> list[ev.Event]:
    deck = random.sample(DECK, len(DECK))

    def take(value: int) -> Card:
        place = next(place for place, card in enumerate(deck) if card.value == value)
        return deck.pop(place)

    first, second = random.sample(values, 2)
    return [
        ev.BetPlaced(PRACTICE_BET),
        ev.PlayerCard(0, take(first)),
        ev.DealerCard(take(cell.up)),
        ev.PlayerCard(0, take(second)),
        *([ev.HoleCard()] if rules.hole_card else []),
        ev.Turn(0),
    ]
