"""X servers with a window manager. Each picks a free display number, and is stopped afterwards."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from waiting import PATIENCE, wait_for

SIZE = (1280, 800)


@dataclass
class Desktop:
    display: str
    folder: Path

    @property
    def environment(self) -> dict[str, str]:
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "XDG_"))}
        return inherited | {"DISPLAY": self.display, "HOME": str(self.folder)}

    def ask(self, *command: object) -> str:
        """What an X tool prints. Nothing if it fails, as it does until a window is there."""
        words = [str(word) for word in command]
        done = subprocess.run(words, env=self.environment, capture_output=True, text=True, timeout=PATIENCE)
        return done.stdout.strip() if done.returncode == 0 else ""

    def do(self, *command: object) -> None:
        subprocess.run([str(word) for word in command], env=self.environment, check=True, timeout=PATIENCE)


@contextmanager
def process(command: list[str], log: Path, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with log.open("ab") as output, subprocess.Popen(command, stdout=output, stderr=output, **options) as child:
        try:
            yield child
        finally:
            child.terminate()
            try:
                child.wait(10)
            except subprocess.TimeoutExpired:
                child.kill()


@contextmanager
def desktop(folder: Path, server: list[str]) -> Iterator[Desktop]:
    number = folder / "display"
    with number.open("wb") as file:
        command = [*server, "-displayfd", str(file.fileno()), "-nolisten", "tcp", "-noreset"]
        with process(command, folder / "server.log", pass_fds=[file.fileno()]):
            wait_for("the X server", lambda: number.read_text().endswith("\n"))
            started = Desktop(f":{number.read_text().strip()}", folder)
            # Openbox announces itself before it is ready for windows, but runs this only afterwards.
            ready = folder / "openbox-ready"
            with process(["openbox", "--startup", f"touch '{ready}'"], folder / "openbox.log", env=started.environment):
                wait_for("the window manager", ready.exists)
                yield started


def xvfb() -> list[str]:
    return ["Xvfb", "-screen", "0", f"{SIZE[0]}x{SIZE[1]}x24"]
