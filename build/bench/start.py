"""From a new process to its first picture: the game, and a bare pygame and pygame_gui window."""

import compileall
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from game import ROOT

BARE = """
import os, pygame, pygame_gui
pygame.init()
window = pygame.Window("bare", (1920, 1080), resizable=True, allow_high_dpi=True)
surface = window.get_surface()
pygame_gui.UIManager(surface.size).draw_ui(surface)
window.flip()
os._exit(0)
"""
GAME = """
import os, sys, main
from game.app import App
frame = App.frame
App.frame = lambda *arguments: (frame(*arguments), os._exit(0))
sys.exit(main.main(["--size", "1920x1080", "--lang", "de", "--data-dir", sys.argv[1]]) or 1)
"""


def _seconds(program: str, folder: str) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", program, folder], cwd=ROOT, check=True, capture_output=True)
    return time.perf_counter() - started


def measure(repeats: int) -> dict[str, float]:
    for package in ("engine", "game", "scenes"):  # compiled, as every start but the very first finds them
        compileall.compile_dir(ROOT / package, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.json").write_text('{"welcomed": true}', "utf-8")
        pairs = [(_seconds(BARE, folder), _seconds(GAME, folder)) for _ in range(repeats)]
    return {"bare": median(bare for bare, _ in pairs), "game": median(game for _, game in pairs)}
