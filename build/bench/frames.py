"""Frame times, the delay after a press, and memory, from the real table scene at 60 frames a second."""

import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

import pygame

from build.bench.stopwatch import Stopwatch, peak_memory, timed
from engine import basic_strategy
from game.platform.desktop.window import start_display

FOUR_SPLITS = "8S 6H 8D TC 8H 8C 3S KH QS 2D 5C 4H JD 9S"
ROUNDS = (
    (FOUR_SPLITS, "split split split double stand hint hit hit stand stand"),
    ("AS 9H KD 7C", ""),
    ("2S AH 2D 7C TS KC", "decline hit hit"),
)
PAUSE = 0.1  # seconds that the player takes once a move is allowed


def _press(driver: Stopwatch, name: str) -> int:
    """Returns the frames from the release, which is when a control acts, to a new picture. Its own frame is 1."""
    place = driver.place(name)
    driver.frame(driver.mouse_event(pygame.MOUSEMOTION, place))
    driver.wait(PAUSE)
    driver.frame(driver.mouse_event(pygame.MOUSEBUTTONDOWN, place))
    driver.frame(driver.mouse_event(pygame.MOUSEBUTTONUP, place))
    frames = 1
    while not driver.frames[-1].painted:
        driver.frame()
        frames += 1
    driver.settle()
    return frames


def _floor(driver: Stopwatch, count: int) -> list[float]:
    window = driver.window
    picture = window.surface.copy()

    def blit_and_flip() -> None:
        window.surface.blit(picture)
        window.native.flip()

    return [timed(blit_and_flip) for _ in range(count)]


def measure(size: tuple[int, int], repeats: int) -> dict[str, float]:
    start_display()
    floors: list[float] = []
    delays = []
    with tempfile.TemporaryDirectory() as folder, closing(Stopwatch(Path(folder), size)) as driver:
        driver.wait(3)  # a player choosing a first bet
        for _ in range(repeats):
            for cards, moves in ROUNDS:
                betting = ("clear", "chip 25", "chip 25", "chip 10")
                driver.stack(cards)
                delays += [_press(driver, name) for name in (*betting, "deal", *moves.split())]
                floors += _floor(driver, 20)
            driver.table.shoe.ran_dry = True  # so that the next deal shuffles, and the cards are all there
            _press(driver, "deal")
            while driver.table.in_play:
                _press(driver, basic_strategy(driver.table).value)
    frames = driver.frames[1:]  # the very first picture belongs to the start-up time
    painted = [frame.took for frame in frames if frame.painted]
    return {
        "floor": median(floors),
        "median": median(painted),
        "p99": quantiles(painted, n=100)[98],
        "worst": max(frame.took for frame in frames if not frame.drew_art),
        "worst new": max(frame.took for frame in frames if frame.drew_art),
        "frames": len(painted),
        "delay": max(delays),
        "memory": peak_memory(),
    }
