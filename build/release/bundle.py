"""Build the executable for this system into dist/."""

import os
import subprocess
import sys
from pathlib import Path

from build.release import environment, licence_texts
from build.release.downloads import disk_image, linux_archive
from build.release.glibc import check_glibc
from build.release.icons import draw_icons
from build.release.targets import DIST, LINUX, MIB, WINDOWS, Target, this_system
from game import ROOT

HERE = Path(__file__).parent
# A change to any of these makes the environment anew.
RECIPE = (
    ROOT / "pyproject.toml",
    environment.CONSTRAINTS,
    *(HERE / f"{name}.py" for name in ("environment", "libraries", "licence_texts", "targets")),
)


def prepare(target: Target) -> None:
    wanted = b"".join(path.read_bytes() for path in RECIPE)
    stamp = target.environment / "prepared"
    if not (stamp.exists() and stamp.read_bytes() == wanted):
        print(f"Setting up Python for {target.name}.", flush=True)
        environment.install(target)
        licence_texts.fetch(target)
        stamp.write_bytes(wanted)
    draw_icons(target.work)


def pyinstaller(target: Target) -> list[str]:
    """Arguments for the target's Python. Paths start from the project's root, so that they hold under Wine."""
    work = target.work.relative_to(ROOT).as_posix()
    options = ["--noconfirm", "--clean", "--log-level", "WARN", "--workpath", work, "--distpath", DIST.name]
    return ["-I", "-m", "PyInstaller", *options, "build/blackjack.spec"]


def library_folders(target: Target) -> list[Path]:
    """Where conda keeps the DLLs that its Python needs on Windows."""
    return [target.environment, target.environment / "Library" / "bin"]


def check_size(target: Target, executable: Path) -> None:
    size = executable.stat().st_size / MIB
    if target.most_mib and size > target.most_mib:
        sys.exit(f"{executable} is {size:.1f} MiB, and may be {target.most_mib} at most.")
    print(f"{executable}: {size:.1f} MiB")


def build(target: Target) -> Path:
    prepare(target)
    path = os.pathsep.join([*map(str, library_folders(target)), os.environ["PATH"]])
    command = [str(target.environment / target.python), *pyinstaller(target)]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"PATH": path}, check=True)
    return DIST / target.product


def main() -> None:
    target = this_system()
    product = build(target)
    if target is LINUX:
        check_size(target, product)
        check_glibc(product)
        print(linux_archive(target))
    elif target is WINDOWS:
        check_size(target, product)
    else:
        print(disk_image(target))


if __name__ == "__main__":
    main()
