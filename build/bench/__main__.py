"""Measure the game against its targets. It opens real windows, so it needs a display of 3840x2160."""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from build.bench import frames, odds, resting, start

Figure = tuple[str, float, str, float | None]  # name, value, unit, and the most it may be


def _apart(measure: Callable[..., dict[str, float]], *arguments: object) -> dict[str, float]:
    """In a process of its own, so that nothing is warm and its memory is its own."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, *arguments).result()


def _frames(size: tuple[int, int], floors: int, repeats: int) -> list[Figure]:
    found, full_hd = _apart(frames.measure, size, repeats), size[1] == 1080
    return [
        ("floor", found["floor"], "ms", None),
        (f"median of {found['frames']:.0f} painted frames", found["median"], "ms", None),
        ("99th percentile", found["p99"], "ms", None),
        ("99th percentile", found["p99"] / found["floor"], "x floor", floors),
        ("worst frame", found["worst"], "ms", 16 if full_hd else None),
        ("press to new picture, at most", found["delay"], "frames", 1),
        ("peak memory", found["memory"], "MiB", 120 if full_hd else None),
    ]


def _resting() -> list[Figure]:
    found = _apart(resting.measure, 15)
    return [
        ("CPU", found["waiting"], "% of a core", 1.5),
        ("painted when minimised", found["painted when minimised"], "", 0),
    ]


def _start() -> list[Figure]:
    found = start.measure(9)
    times: list[Figure] = [(name, seconds, "s", None) for name, seconds in found.items()]
    return [*times, ("game", found["game"] / found["bare"], "x bare", 2.5)]


def _odds() -> list[Figure]:
    found = _apart(odds.measure, 3000)
    return [(name, found[name], "ms", most) for name, most in (("median", 1), ("p99", 100), ("worst", 350))]


PARTS: dict[str, Callable[[], list[Figure]]] = {
    "1080p": lambda: _frames((1920, 1080), 3, 3),
    "4k": lambda: _frames((3840, 2160), 2, 3),
    "resting": _resting,
    "start": _start,
    "odds": _odds,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    missed = 0
    for part in parser.parse_args().only or PARTS:
        print(part, flush=True)
        for name, value, unit, most in PARTS[part]():
            over = most is not None and value > most
            target = "" if most is None else f"at most {most}: {'MISSED' if over else 'ok'}"
            print(f"  {name:36}{value:8.2f} {unit:12}{target}", flush=True)
            missed += over
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
