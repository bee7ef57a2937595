"""Plays on and on, with resizes, and compares the game late in the sitting with the game early in it."""

import gc
import sys
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from build.trials import checks, expect
from build.trials.ledger import Ledger
from engine.rules import MIN_BET
from engine.strategy import basic_strategy
from game.app import STEP
from selftest.driver import Driver

RESIZE_EVERY = 50  # rounds
SIZES = ((960, 540), (360, 540), (1280, 800), (480, 800), (800, 600))
ANIMATED = 10  # one round in this many plays out; the others are hurried, as by an impatient player
GROWTH = 0.1
TIMED, PEAK = "ms a frame", "peak memory"  # the latter in KiB on Linux, and in bytes on macOS


class TimedDriver(Driver):
    frames, seconds = 0, 0.0

    def frame(self, *events: pygame.Event, elapsed: float = STEP) -> None:
        started = time.thread_time()
        super().frame(*events, elapsed=elapsed)
        self.frames, self.seconds = self.frames + 1, self.seconds + time.thread_time() - started


def _play_round(driver: Driver, hurried: bool) -> None:
    if driver.table_scene.bet.amount < MIN_BET:
        driver.bet(25)
        driver.settle()
    name = "deal"
    while name:
        driver.click(name)
        if hurried:
            driver.key(pygame.K_DOWN)
        driver.settle()
        name = basic_strategy(driver.table).value if driver.table.in_play else ""


def _figures(driver: TimedDriver) -> dict[str, float]:
    gc.collect()
    figures = {
        "Python blocks": sys.getallocatedblocks(),
        "save bytes": (driver.folder.path / "save.json").stat().st_size,
        TIMED: 1000 * driver.seconds / driver.frames,
    }
    if sys.platform != "win32":
        import resource

        figures[PEAK] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return figures


def soak(count: int, seed: int, early: int | None = None, timed: bool = True) -> dict[str, str]:
    """Compares round `count` with round `early`, a tenth of it by default."""
    early, sizes, marks = early or max(1, count // 10), cycle(SIZES), []
    with TemporaryDirectory() as folder, closing(TimedDriver(Path(folder), next(sizes), seed)) as driver:
        ledger = Ledger(driver.table)
        for number in range(1, count + 1):
            if number - 1 in (early // 2, count - (early - early // 2)):  # two stretches of one length are timed
                driver.frames, driver.seconds = 0, 0
            _play_round(driver, hurried=number % ANIMATED > 0)
            ledger.check(driver.table)
            if number in (early, count):
                marks.append(_figures(driver))
            if number % RESIZE_EVERY == 0:
                checks.check_picture(driver)
                driver.resize(next(sizes))
                driver.settle()
        expect(ledger.rounds == count, f"{ledger.rounds} rounds were played, not {count}")
        checks.check_save(driver)
    first, last = marks[0], marks[-1]
    report = {name: f"{first[name]:,.2f} to {last[name]:,.2f} ({last[name] / first[name] - 1:+.1%})" for name in first}
    for name in [name for name in first if timed or name not in (TIMED, PEAK)]:
        expect(last[name] <= first[name] * (1 + GROWTH), f"{name} grew: {report}")
    return {"rounds": f"{early:,} and {count:,}", "resizes": str(count // RESIZE_EVERY), **report}
