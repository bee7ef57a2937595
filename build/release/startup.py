"""Time the Linux executable from its launch to the table on screen, beside an empty pygame window. Needs Xvfb."""

import argparse
import json
import mmap
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from build.release.bundle import build
from build.release.targets import LINUX, MIB

WIDTH, HEIGHT = 1280, 800
MIDDLE_PIXEL = -4 * (HEIGHT // 2 * WIDTH + WIDTH // 2)  # in bytes from the end, as the file starts with a header
PATIENCE = 30  # seconds


def build_empty_window() -> Path:
    """With the release's Python and wheels, and PyInstaller's own choice of what goes in."""
    work = LINUX.work / "empty"
    script = Path(__file__).with_name("empty_window.py")
    folders = [f"--{kind}path={work / kind}" for kind in ("work", "dist", "spec")]
    options = ["--onefile", "--log-level", "WARN", *folders]
    subprocess.run([LINUX.environment / LINUX.python, "-I", "-m", "PyInstaller", *options, script], check=True)
    return work / "dist" / script.stem


class VirtualScreen:
    """An X server whose pixels lie in a file, so that looking at them costs the race next to nothing."""

    def __init__(self, display: str, pixels: mmap.mmap) -> None:
        self._pixels = pixels
        # Without a GPU, SDL would otherwise present through a software OpenGL.
        self._variables = os.environ | {"DISPLAY": display, "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self._variables |= {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

    def _wait_until(self, lit: bool) -> None:
        deadline = time.perf_counter() + PATIENCE
        while any(self._pixels[MIDDLE_PIXEL : MIDDLE_PIXEL + 3]) != lit:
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
def virtual_screen(folder: Path) -> Iterator[VirtualScreen]:
    options = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder), "-br", "-nocursor", "-noreset"]
    with subprocess.Popen(["Xvfb", "-displayfd", "1", *options], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            display = f":{server.stdout.readline().strip()}"
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield VirtualScreen(display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        finally:
            server.terminate()


def report(name: str, executable: Path, seconds: list[float]) -> None:
    size = executable.stat().st_size / MIB
    spread = f"{min(seconds):.2f} to {max(seconds):.2f} in {len(seconds)} runs"
    print(f"{name}: {size:.1f} MiB, {median(seconds):.2f} s ({spread})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=11)
    runs = parser.parse_args().runs
    game = build(LINUX)
    empty = build_empty_window()
    game_seconds = []
    empty_seconds = []
    with tempfile.TemporaryDirectory() as folder, virtual_screen(Path(folder)) as screen:
        Path(folder, "settings.json").write_text(json.dumps({"welcomed": True}))
        game_command = [str(game), "--data-dir", folder, "--size", f"{WIDTH}x{HEIGHT}"]
        for _ in range(runs):  # in turns, so that a busy moment falls on both
            game_seconds.append(screen.seconds_to_picture(game_command))
            empty_seconds.append(screen.seconds_to_picture([str(empty)]))
    report("Blackjack", game, game_seconds)
    report("Empty window", empty, empty_seconds)
    print(f"Ratio of the medians: {median(game_seconds) / median(empty_seconds):.2f}")


if __name__ == "__main__":
    main()
