"""Measure the game against its targets. It opens real windows, so it needs a display of 3840x2160."""

import argparse
import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from build.bench import frames, menus, odds, pace, resting, start
from build.bench.report import Measurement, report
from engine.tables import TABLES


def _apart(measure: Callable[..., dict[str, float]], *arguments: object) -> dict[str, float]:
    """In a process of its own, so that nothing is warm and its memory is its own."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, *arguments).result()


def _frames(size: tuple[int, int], floors: int, worst: int, worst_new: int, memory: int | None) -> list[Measurement]:
    found = _apart(frames.measure, size, 3)
    return [
        Measurement("floor", found["floor"], "ms"),
        Measurement(f"median of {found['frames']:.0f} painted frames", found["median"], "ms"),
        Measurement("99th percentile", found["p99"], "ms"),
        Measurement("99th percentile", found["p99"] / found["floor"], "x floor", floors),
        Measurement("worst frame with its art at hand", found["worst"], "ms", worst),
        Measurement("worst frame that draws new art", found["worst new"], "ms", worst_new),
        Measurement("press to new picture, at most", found["delay"], "frames", 1),
        Measurement("peak memory", found["memory"], "MiB", memory),
    ]


def _menus() -> list[Measurement]:
    found = _apart(menus.measure)
    memory = Measurement("peak memory", found.pop("memory"), "MiB")
    scrolling = Measurement("scrolling, median frame", found.pop("scrolling"), "ms")
    return [*(Measurement(f"opening {name}", took, "ms", 100) for name, took in found.items()), scrolling, memory]


def _pace() -> list[Measurement]:
    return [Measurement(name, rounds, "rounds a minute") for name, rounds in _apart(pace.measure).items()]


def _resting() -> list[Measurement]:
    found = _apart(resting.measure, 15)
    return [
        Measurement("CPU", found["waiting"], "% of a core", 2),
        Measurement("painted when minimised", found["painted when minimised"], "", 0),
    ]


def _start() -> list[Measurement]:
    found = start.measure(9)
    times = [Measurement(name, seconds, "s") for name, seconds in found.items()]
    return [*times, Measurement("game", found["game"] / found["bare"], "x bare", 3)]


def _odds() -> list[Measurement]:
    by_table = {table: _apart(odds.measure, 3000, rules) for table, rules in TABLES.items()}
    targets = {"median": 1, "p99": 100, "worst": 350}
    return [
        Measurement(f"{table}, {name}", found[name], "ms", most)
        for table, found in by_table.items()
        for name, most in targets.items()
    ]


PARTS: dict[str, Callable[[], list[Measurement]]] = {
    "1080p": lambda: _frames((1920, 1080), floors=3, worst=16, worst_new=16, memory=140),
    "4k": lambda: _frames((3840, 2160), floors=2, worst=33, worst_new=100, memory=None),
    "menus": _menus,
    "pace": _pace,
    "resting": _resting,
    "start": _start,
    "odds": _odds,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    os.environ["SDL_RENDER_VSYNC"] = "0"  # waiting for the screen is not work
    missed = False
    for part in parser.parse_args().only or PARTS:
        print(part, flush=True)
        missed |= not report(PARTS[part]())
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
