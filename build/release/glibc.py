"""Reads, from the symbols of every binary in a Linux executable, which glibc it needs."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PyInstaller.archive.readers import CArchiveReader

OLDEST = (2, 17)
Version = tuple[int, ...]


def newest_version(symbols: str) -> Version:
    """`symbols` is what `objdump -T` prints."""
    found = re.findall(r"\bGLIBC_(\d+(?:\.\d+)+)", symbols)
    return max((tuple(map(int, version.split("."))) for version in found), default=())


def _needed_by(binary: bytes) -> Version:
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(binary)
        symbols = subprocess.check_output(["objdump", "-T", file.name], text=True)
    return newest_version(symbols)


def _dotted(version: Version) -> str:
    return ".".join(map(str, version))


def check_glibc(executable: Path) -> None:
    archive = CArchiveReader(str(executable))
    files = {name: archive.extract(name) for name in archive.toc}
    files["the bootloader"] = executable.read_bytes()
    needs = {name: _needed_by(data) for name, data in files.items() if data.startswith(b"\x7fELF")}
    too_new = [f"{name} needs {_dotted(version)}" for name, version in needs.items() if version > OLDEST]
    if too_new:
        sys.exit(f"A release has to run on glibc {_dotted(OLDEST)}, but {', '.join(too_new)}.")
    print(f"Its {len(needs)} binaries need glibc {_dotted(max(needs.values()))}")
