"""Time the Linux executable from its launch to the table on screen, beside an empty pygame window. Needs Xvfb."""

import argparse
import json
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from build.release.bundle import build
from build.release.targets import LINUX, MIB
from game.storage.preferences import VERSION

WIDTH, HEIGHT = 1280, 800
PATIENCE = 30  # seconds


def build_empty_window() -> Path:
    """With the release's Python and wheels, and PyInstaller's own choice of what goes in."""
    work, script = LINUX.work / "empty", Path(__file__).with_name("empty_window.py")
    folders = [f"--{kind}path={work / kind}" for kind in ("work", "dist", "spec")]
    options = ["--onefile", "--log-level", "WARN", *folders]
    subprocess.run([LINUX.environment / LINUX.python, "-I", "-m", "PyInstaller", *options, script], check=True)
    return work / "dist" / script.stem


class Screen:
    """An X server whose pixels lie in a file, so that looking at them costs the race next to nothing."""

    def __init__(self, display: str, pixels: mmap.mmap) -> None:
        self._pixels = pixels
        # Without a GPU, SDL would otherwise present through a software OpenGL.
        self._variables = os.environ | {"DISPLAY": display, "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self._variables |= {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

    def _wait_until(self, lit: bool) -> None:
        middle, deadline = -(HEIGHT // 2 * WIDTH + WIDTH // 2) * 4, time.perf_counter() + PATIENCE
        while any(self._pixels[middle : middle + 3]) != lit:
            if time.perf_counter() > deadline:
                sys.exit("The window did not appear." if lit else "The window did not close.")
            time.sleep(0.002)

    def seconds_to_picture(self, command: list[str]) -> float:
        self._wait_until(lit=False)
        started = time.perf_counter()
        with subprocess.Popen(command, env=self._variables) as program:
            try:
                self._wait_until(lit=True)
                return time.perf_counter() - started
            finally:
                program.terminate()


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    options = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder), "-br", "-nocursor", "-noreset"]
    with subprocess.Popen(["Xvfb", "-displayfd", "1", *options], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            display = f":{server.stdout.readline().strip()}"
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield Screen(display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=11)
    runs = parser.parse_args().runs
    game, empty = build(LINUX), build_empty_window()
    with tempfile.TemporaryDirectory() as folder, virtual_screen(Path(folder)) as screen:
        Path(folder, "settings.json").write_text(json.dumps({"version": VERSION, "welcomed": True}))
        commands = ([str(game), "--data-dir", folder, "--size", f"{WIDTH}x{HEIGHT}"], [str(empty)])
        # In turns, so that a busy moment falls on both.
        turns = [[screen.seconds_to_picture(command) for command in commands] for _ in range(runs)]
    medians = []
    for name, path, times in zip(("Blackjack", "Empty window"), (game, empty), zip(*turns, strict=True), strict=True):
        medians.append(statistics.median(times))
        size = path.stat().st_size / MIB
        print(f"{name}: {size:.1f} MiB, {medians[-1]:.2f} s ({min(times):.2f} to {max(times):.2f} in {runs} runs)")
    print(f"Ratio of the medians: {medians[0] / medians[1]:.2f}")


if __name__ == "__main__":
    main()
