"""--self-test: plays the game in a temporary folder."""

import tempfile
from contextlib import closing
from pathlib import Path

from game.window import start_display
from selftest.driver import Driver
from selftest.tour import tour


def self_test() -> int:
    start_display()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Driver(Path(folder), speed="instant", welcomed=False)) as driver,
    ):
        print(f"{len(list(tour(driver)))} screens opened")
    return 0
