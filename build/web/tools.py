"""The compiler, and a Python of the version that Pyodide has."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from build.web import WORK

TOOLS = WORK / "tools"
PACKAGES = ("emscripten=4.0.9", "python=3.13.16")  # Pyodide 0.29 loads only what this Emscripten has compiled
EMSCRIPTEN = TOOLS / "lib" / "emscripten-4.0.9"
HOW_TO_GET = {
    "micromamba": "micromamba. Its manual has a one-line install, and conda-forge has it as a package.",
    "npm": "npm. On Debian: apt-get install npm",
    "apt-get": "Debian's apt, which fetches SDL's sources. On another system, build in a Debian container.",
    "patch": "patch. On Debian: apt-get install patch",
}


def need(*programs: str) -> None:
    missing = [f"Building the site needs {HOW_TO_GET[name]}" for name in programs if not shutil.which(name)]
    if missing:
        sys.exit("\n".join(missing))


def run(program: str, *arguments: str | Path, cwd: Path | None = None) -> str:
    """One of the tools. Returns what it printed."""
    environment = os.environ | {"PATH": f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run([program, *arguments], cwd=cwd, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{program} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()


def is_current(folder: Path, recipe: str) -> bool:
    stamp = folder / "made-from"
    return stamp.exists() and stamp.read_text() == recipe


@contextmanager
def remaking(folder: Path, recipe: str) -> Iterator[None]:
    """The folder starts out missing, and counts as current only if the work comes to its end."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    yield
    (folder / "made-from").write_text(recipe)


def install() -> None:
    recipe = " ".join(PACKAGES)
    if not is_current(TOOLS, recipe):
        need(*HOW_TO_GET)
        print("Fetching the compiler, which takes 2 GB.", flush=True)
        with remaking(TOOLS, recipe):
            options = ("--yes", "--override-channels", "--channel", "conda-forge")
            run("micromamba", "create", *options, "--prefix", TOOLS, *PACKAGES)
