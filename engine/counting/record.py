"""What the save keeps of the player's counting."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from engine.counting.shoe_log import ShoeLog
from engine.snapshot import LARGEST, require

KEPT_RUNS = 20  # of each drill
KEPT_MISSED_PLAYS = 30
LONGEST_PLAY_NAME = 30


class CountingDrill(Enum):
    """In the order that they are best taken."""

    TAGS = "tags"
    DECK = "deck"
    ROUNDS = "rounds"
    TRUE_COUNT = "true_count"
    BETS = "bets"
    INDICES = "indices"


class DrillRun(NamedTuple):
    """A drill that was finished."""

    date: int
    right: int
    asked: int
    seconds: float  # for an answer; for a whole deck in DECK, and for a card in ROUNDS


@dataclass
class CountingRecord:
    """The drills' results, the index plays to work on, and the shoe in hand."""

    runs: dict[CountingDrill, list[DrillRun]] = field(default_factory=dict)  # the newest last
    missed_plays: list[str] = field(default_factory=list)  # by name
    shoe: ShoeLog = field(default_factory=ShoeLog)

    def note_run(self, drill: CountingDrill, run: DrillRun) -> None:
        self.runs[drill] = [*self.runs.get(drill, []), run][-KEPT_RUNS:]

    def note_play(self, name: str, right: bool) -> None:
        self.missed_plays = [missed for missed in self.missed_plays if missed != name]
        if not right:
            self.missed_plays = [*self.missed_plays, name][-KEPT_MISSED_PLAYS:]

    def check(self) -> None:
        self.shoe.check()
        require(len(self.missed_plays) <= KEPT_MISSED_PLAYS, "too many index plays are missed")
        require(all(len(name) <= LONGEST_PLAY_NAME for name in self.missed_plays), "an index play's name is too long")
        for runs in self.runs.values():
            require(len(runs) <= KEPT_RUNS, "a counting drill has too many results")
            for date, right, asked, seconds in runs:
                require(0 <= right <= asked and 0 < asked <= LARGEST, "a counting drill is miscounted")
                require(0 <= date <= LARGEST and 0 <= seconds <= LARGEST, "a counting drill's time is out of range")
