"""Wraps a built game in what players download: an archive on Linux, a disk image on macOS."""

import shutil
import subprocess
import tarfile
import tempfile
import time
from pathlib import Path

from build.release.targets import DIST, Target
from game import __version__

HERE = Path(__file__).parent
TRIES = 5
PAUSE = 10  # seconds


def _unowned(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    return entry.replace(uid=0, gid=0, uname="", gname="", deep=False)


def linux_archive(target: Target) -> Path:
    folder = f"blackjack-{__version__}"
    path = DIST / f"{folder}-{target.name}.tar.gz"
    files = {
        "blackjack": DIST / target.product,
        "blackjack.png": target.work / "icon.png",
        "blackjack.desktop": HERE / "blackjack.desktop",
        "install.sh": HERE / "install.sh",
    }
    with tarfile.open(path, "w:gz") as archive:
        for name, source in files.items():
            archive.add(source, f"{folder}/{name}", filter=_unowned)
    return path


def disk_image(target: Target) -> Path:
    path = DIST / f"Blackjack-{__version__}-{target.name}.dmg"
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(DIST / target.product, Path(folder, target.product), symlinks=True)
        Path(folder, "Applications").symlink_to("/Applications")
        options = ["-volname", "Blackjack", "-srcfolder", folder, "-format", "UDZO", "-ov"]
        run_patiently(["hdiutil", "create", *options, str(path)])
    return path


def run_patiently(command: list[str]) -> None:
    """hdiutil fails with "Resource busy" while macOS is still scanning the new files."""
    for _ in range(TRIES - 1):
        if subprocess.run(command, check=False).returncode == 0:
            return
        time.sleep(PAUSE)
    subprocess.run(command, check=True)
