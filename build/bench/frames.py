"""Frame times, the delay after a press, and memory, from the real table scene at 60 frames a second."""

import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

import pygame

from engine import basic_strategy
from game.app import STEP, calm_the_collector
from game.window import start_display
from selftest.driver import Driver

FOUR_SPLITS = "8S 6H 8D TC 8H 8C 3S KH QS 2D 5C 4H JD 9S"
ROUNDS = (
    (FOUR_SPLITS, "split split split double stand hint hit hit stand stand"),
    ("AS 9H KD 7C", ""),
    ("2S AH 2D 7C TS KC", "decline hit hit"),
)
PAUSE = 0.1  # seconds that the player takes once a move is allowed


def _timed(work: Callable[[], object]) -> float:
    """Milliseconds of work, followed by the rest of a frame's sleep."""
    started = time.perf_counter()
    work()
    took = time.perf_counter() - started
    time.sleep(max(0, STEP - took))
    return took * 1000


class _Stopwatch(Driver):
    """Times every frame, and apart from the rest those that put a new picture on the screen."""

    def __init__(self, path: Path, size: tuple[int, int]) -> None:
        self.all: list[float] = []
        self.painted: list[float] = []
        self._picture: object = None
        super().__init__(path, size, timer=time.perf_counter, odds=True, coach="after")

    def frame(self, *events: pygame.Event, elapsed: float = STEP) -> None:
        for event in events:
            pygame.event.post(event)
        took = _timed(lambda: self.app.frame(pygame.event.get(), STEP))
        picture = self.app.screen.canvas.sprites
        if self._picture is not None:  # the very first picture belongs to the start-up time
            self.all.append(took)
            self.painted += [took] * (picture != self._picture)
        self._picture = picture

    def press_and_count(self, name: str) -> int:
        """Frames from the button going down to a new picture, the press's own frame included."""
        place = self.place(name)
        self.frame(self.mouse_event(pygame.MOUSEMOTION, place))
        self.wait(PAUSE)
        before, frames = len(self.painted), 1
        self.frame(self.mouse_event(pygame.MOUSEBUTTONDOWN, place))
        while len(self.painted) == before:
            self.frame()
            frames += 1
        self.frame(self.mouse_event(pygame.MOUSEBUTTONUP, place))
        self.settle()
        return frames


def _floor(driver: Driver, count: int) -> list[float]:
    window = driver.app.window
    picture = driver.canvas.sprites[0].image

    def blit_and_flip() -> None:
        window.surface.blit(picture)
        window.native.flip()

    times = [_timed(blit_and_flip) for _ in range(count)]
    driver.app.screen.repaint()
    driver.app.screen.paint()
    return times


def _peak_memory() -> float:
    if sys.platform == "win32":
        return float("nan")
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def measure(size: tuple[int, int], repeats: int) -> dict[str, float]:
    start_display()
    floors: list[float] = []
    delays = []
    with tempfile.TemporaryDirectory() as folder, closing(_Stopwatch(Path(folder), size)) as driver:
        calm_the_collector()  # as App.run does
        driver.wait(3)  # a player choosing a first bet
        for _ in range(repeats):
            for cards, moves in ROUNDS:
                betting = ("clear", "chip 25", "chip 25", "chip 10") if "clear" in driver.names else ()
                driver.stack(cards)
                delays += [driver.press_and_count(name) for name in (*betting, "deal", *moves.split())]
                floors += _floor(driver, 20)
            driver.table.shoe.ran_dry = True  # so that the next deal shuffles, and the cards are all there
            driver.press_and_count("deal")
            while driver.table.in_play:
                driver.press_and_count(basic_strategy(driver.table).value)
            driver.press_and_count("change bet")
    return {
        "floor": median(floors),
        "median": median(driver.painted),
        "p99": quantiles(driver.painted, n=100)[98],
        "worst": max(driver.all),
        "frames": len(driver.painted),
        "delay": max(delays),
        "memory": _peak_memory(),
    }
