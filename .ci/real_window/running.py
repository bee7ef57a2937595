"""main.py as a process, seen only from outside: through its window and its files."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from desktop import Desktop, process
from waiting import PATIENCE, wait_for

from engine.cards import parse_cards
from engine.player import Player
from engine.table import Table
from game.storage.folder import Folder
from game.storage.save import Save
from game.window import Viewport
from scenes.table.room import room_for


def stack_the_shoe(path: Path, cards: str) -> None:
    table = Table(seed=1)
    table.shoe.put_on_top(parse_cards(cards))
    with closing(Folder(path)) as folder:
        Save(folder).write(table, Player())


class Running:
    def __init__(self, desktop: Desktop, child: subprocess.Popen[bytes]) -> None:
        self._desktop, self._child = desktop, child
        self.window = wait_for("the window", self._active_window)

    def _active_window(self) -> str | None:
        assert self._child.poll() is None, "the game stopped"
        window = self._desktop.ask("xdotool", "getactivewindow")
        return window if window and self._desktop.ask("xdotool", "getwindowname", window) == "Blackjack" else None

    def _read(self, name: str) -> Any:
        path = self._desktop.folder / "data" / name
        wait_for(name, path.exists)
        return json.loads(path.read_text())

    @property
    def settings(self) -> Any:
        return self._read("settings.json")

    @property
    def table(self) -> Any:
        return self._read("save.json")["table"]

    def round_has(self, **expected: object) -> bool:
        saved = self.table["round"]
        return saved is not None and all(saved[name] == value for name, value in expected.items())

    def _measure(self, *names: str) -> tuple[int, int]:
        report = self._desktop.ask("xwininfo", "-id", self.window)
        first, second = (int(re.findall(rf"{name}: +(-?\d+)", report)[0]) for name in names)
        return first, second

    @property
    def size(self) -> tuple[int, int]:
        return self._measure("Width", "Height")

    def place(self, name: str) -> tuple[int, int]:
        """Where a control of the table is on the desktop. "dealer" is bare felt."""
        left, top = self._measure("Absolute upper-left X", "Absolute upper-left Y")
        viewport = Viewport.of(self.size)
        room = room_for(viewport)
        x, y = (room.dealer if name == "dealer" else room.controls[name]).center
        return left + round(x * viewport.scale), top + round(y * viewport.scale)

    def click(self, name: str, button: int = 1) -> None:
        self._desktop.do("xdotool", "mousemove", *self.place(name), "click", button)

    def key(self, *keys: str) -> None:
        self._desktop.do("xdotool", "key", *keys)

    def close(self) -> None:
        """As the window's close button does."""
        self._desktop.do("wmctrl", "-i", "-c", self.window)
        assert self._child.wait(PATIENCE) == 0, "the game failed as it closed"
        wait_for("the window to go", lambda: not self._desktop.ask("wmctrl", "-l"))


@contextmanager
def running(desktop: Desktop, *flags: str) -> Iterator[Running]:
    command = [sys.executable, "main.py", "--data-dir", str(desktop.folder / "data"), *flags]
    # With no GPU, presenting through OpenGL would take most of each frame.
    environment = desktop.environment | {"SDL_AUDIODRIVER": "dummy", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    with process(command, desktop.folder / "game.log", env=environment) as child:
        yield Running(desktop, child)
