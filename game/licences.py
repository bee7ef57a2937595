"""The licences of what the game is built with."""

from game import ROOT

BUNDLED = ROOT / "licences"  # only an executable has this folder
INDEX = BUNDLED / "index"  # the names that the build put there, for the self-test
DISTRIBUTIONS = (
    "pygame-ce",
    "pygame_gui",
    "python-i18n",
    "cachetools",
    "polib",
    "msgspec",
    "filelock",
    "fsrs",
    "pytweening",
    "typing_extensions",
    "fontpkg-barlow",
    "fontpkg-dm-serif-display",
)
LICENCE_FILES = ("LICENSE", "LICENCE", "COPYING", "LGPL")


def installed_licence(name: str) -> str:
    """The licence files that a distribution came with."""
    from importlib import metadata  # only here, so that the site need not ship it and the email package

    distribution = metadata.distribution(name)
    files = [file for file in distribution.files or () if file.name.upper().startswith(LICENCE_FILES)]
    return "\n\n".join(dict.fromkeys(file.read_text("utf-8") for file in files))


def licences() -> dict[str, str]:
    if BUNDLED.is_dir():
        paths = sorted(BUNDLED.glob("*.txt"), key=lambda path: path.stem.lower())
        return {path.stem: path.read_text("utf-8") for path in paths}
    return {name: installed_licence(name) for name in DISTRIBUTIONS}
