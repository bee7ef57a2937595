"""Runs one trial in its long form, and prints its figures."""

import argparse
import logging
import os
import time
from collections.abc import Callable, Mapping

from build.trials.fuzz import fuzz
from build.trials.kills import kills
from build.trials.monkey import monkey
from build.trials.soak import soak
from game.platform.desktop.window import start_display
from scenes.selftest.virtual_pad import allow_background_pads

TRIALS: dict[str, tuple[Callable[[int, int], Mapping[str, object]], int]] = {
    "kills": (kills, 520),
    "monkey": (monkey, 1_000_000),
    "fuzz": (fuzz, 1500),
    "soak": (soak, 10_000),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="trials", description="Try to break the game. No display is needed.")
    parser.add_argument("trial", choices=TRIALS)
    parser.add_argument("--count", type=int, help="how many kills, events, damaged files or rounds")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    trial, usual_count = TRIALS[options.trial]
    if options.count is not None and options.count < 1:
        parser.error("--count has to be 1 or more")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    logging.disable()  # or each damaged file would get a line
    allow_background_pads()
    start_display()
    started = time.monotonic()
    figures = trial(options.count or usual_count, options.seed)
    for name, figure in sorted(figures.items()):
        print(f"{name}: {figure}")
    print(f"passed in {time.monotonic() - started:.0f} s")


if __name__ == "__main__":
    main()
