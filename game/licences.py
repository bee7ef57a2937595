"""The licences of what the game is built with."""

from importlib import metadata

from game import ROOT

BUNDLED = ROOT / "licences"  # only an executable has this folder
DISTRIBUTIONS = (
    "pygame-ce",
    "pygame_gui",
    "python-i18n",
    "typing_extensions",
    "polib",
    "msgspec",
    "filelock",
    "pytweening",
    "fontpkg-barlow",
    "fontpkg-dm-serif-display",
)
LICENCE_FILES = ("LICENSE", "LICENCE", "COPYING", "LGPL")


def installed_licence(name: str) -> str:
    """The licence files that a distribution came with, or else what its metadata says."""
    distribution = metadata.distribution(name)
    files = [file for file in distribution.files or () if file.name.upper().startswith(LICENCE_FILES)]
    texts = dict.fromkeys(file.read_text("utf-8") for file in files)
    return "\n\n".join(texts) or str(distribution.metadata["License"])


def licences() -> dict[str, str]:
    if BUNDLED.is_dir():
        return {path.stem: path.read_text("utf-8") for path in sorted(BUNDLED.glob("*.txt"))}
    return {name: installed_licence(name) for name in DISTRIBUTIONS}
