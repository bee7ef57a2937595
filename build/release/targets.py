"""The systems that releases are built for, and where their files go."""

import platform
import sys
from dataclasses import dataclass
from pathlib import Path

from game import ROOT

DIST = ROOT / "dist"
MIB = 2**20


@dataclass(frozen=True)
class Target:
    """A system to build for."""

    name: str
    conda: str  # conda-forge's name for the system
    wheels: str  # the newest system that a wheel may ask for
    product: str  # what PyInstaller makes
    python: str = "bin/python"  # inside the environment
    site_packages: str = "lib/python3.11/site-packages"
    tools: tuple[str, ...] = ()  # pip would choose PyInstaller's helpers by the system that pip runs on
    most_mib: int | None = None

    @property
    def work(self) -> Path:
        return ROOT / ".work" / self.name

    @property
    def environment(self) -> Path:
        return self.work / "python"


LINUX = Target("linux-x86_64", "linux-64", "manylinux2014_x86_64", "blackjack", most_mib=26)
WINDOWS = Target(
    "windows-x86_64",
    "win-64",
    "win_amd64",
    "Blackjack.exe",
    python="python.exe",
    site_packages="Lib/site-packages",
    tools=("pefile", "pywin32-ctypes"),
    most_mib=20,
)
MAC_ARM = Target("macos-apple-silicon", "osx-arm64", "macosx_11_0_arm64", "Blackjack.app")
MAC_INTEL = Target("macos-intel", "osx-64", "macosx_11_0_x86_64", "Blackjack.app")
TARGETS = {
    ("linux", "x86_64"): LINUX,
    ("win32", "AMD64"): WINDOWS,
    ("darwin", "arm64"): MAC_ARM,
    ("darwin", "x86_64"): MAC_INTEL,
}


def this_system() -> Target:
    system = (sys.platform, platform.machine())
    if system not in TARGETS:
        sys.exit(f"There is no release build for {' on '.join(system)}. Install the game with pip instead.")
    return TARGETS[system]
