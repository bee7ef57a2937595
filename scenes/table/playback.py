"""Plays events out over time. `staged` has those that have set off, and `view` those that have landed."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from engine import events as ev
from engine.round import Phase
from engine.view import View

FLIGHT, HOLE_FLIGHT, FLIP, SHUFFLE = 0.42, 0.36, 0.3, 1.1
SQUARE_UP, SWEEP = 0.14, 0.34
PACE = {"relaxed": 0.66, "normal": 1, "fast": 1.8}


class Beat(NamedTuple):
    """Seconds at normal speed until an event lands, and until the next one sets off."""

    lands: float
    next: float


BEATS: dict[type[ev.Event], Beat] = {
    ev.Swept: Beat(0, 0.4),
    ev.Shuffled: Beat(SHUFFLE, SHUFFLE),
    ev.RanDry: Beat(SHUFFLE, SHUFFLE),
    ev.BetPlaced: Beat(0, 0.16),
    ev.PlayerCard: Beat(FLIGHT, FLIGHT),
    ev.DealerCard: Beat(FLIGHT, 0.75),
    ev.HoleCard: Beat(HOLE_FLIGHT, HOLE_FLIGHT),
    ev.InsuranceChanged: Beat(0, 0.4),
    ev.Peeked: Beat(0, 0.75),
    ev.Stood: Beat(0, 0.14),
    ev.Doubled: Beat(0, 0.28),
    ev.Split: Beat(0, 0.32),
    ev.HoleTurned: Beat(FLIP, 0.6),
    ev.Settled: Beat(0, 0.7),
}
OPENING = Beat(FLIGHT, 0.16)  # the first cards overlap in the air


def _beat(event: ev.Event, later: list[ev.Event]) -> Beat:
    if isinstance(event, ev.PlayerCard | ev.DealerCard) and ev.HoleCard() in later:
        return OPENING
    if isinstance(event, ev.Settled) and isinstance(later[0], ev.Settled):
        return Beat(0, 0.18)
    if isinstance(event, ev.Swept) and later == [ev.FreshStack()]:
        return Beat(0, 0)
    return BEATS.get(type(event), Beat(0, 0))


class Playback:
    def __init__(self, view: View, on_cue: Callable[[ev.Event, bool], None]) -> None:
        """`on_cue` hears of each event twice: as it sets off, and (with True) as it lands."""
        self.view = self.staged = view
        self._on_cue = on_cue
        self._cues: deque[tuple[float, bool, ev.Event]] = deque()
        self._now = 0.0

    @property
    def playing(self) -> bool:
        return bool(self._cues)

    def jump(self, view: View) -> None:
        self._cues.clear()
        self.view = self.staged = view

    def play(self, events: list[ev.Event]) -> None:
        self.finish()
        cues, sets_off, lands = [], 0.0, 0.0
        for index, event in enumerate(events):
            beat = _beat(event, events[index + 1 :])
            lands = max(lands, sets_off + beat.lands)
            cues += [(sets_off, False, event), (lands, True, event)]
            sets_off += beat.next
        self._cues, self._now = deque(sorted(cues, key=lambda cue: cue[0])), 0
        self.update(0)

    def update(self, seconds: float) -> None:
        self._now += seconds
        while self._cues and self._cues[0][0] <= self._now:
            _, landing, event = self._cues.popleft()
            if landing:
                self.view = self.view.after(event)
            else:
                self.staged = self.staged.after(event)
            self._on_cue(event, landing)
        if self._cues and (self.view.phase, self.staged.phase) != (Phase.DEALING, Phase.DEALING):
            # Until the last event lands there is nothing to decide.
            self.view, self.staged = (replace(each, phase=Phase.DEALING) for each in (self.view, self.staged))

    def finish(self) -> None:
        self.update(3600)
