"""Everything the game reads from disk, listed by name so that a missing file is noticed, and loaded."""

import json
from collections.abc import Callable
from pathlib import Path

import pygame

from game import ASSETS
from game.art.fonts import Typeface
from game.i18n import LOCALE, SOURCE_LANGUAGE, Translator
from game.licences import BUNDLED, DISTRIBUTIONS, INDEX, licences
from game.platform.desktop.system import IS_EXECUTABLE

LANGUAGES = (SOURCE_LANGUAGE, "de")
SUITS = ("clubs", "diamonds", "hearts", "spades")
CARDS = ("back", *(f"{kind}_{suit}" for kind in ("suit", "ace", "jack", "queen", "king") for suit in SUITS))
ICONS = """
    about again backspace book chart check circle clear corner cross deal double down export graph half hint hit import
    install left max menu odds pad play print quit right settings shield space split square stand surrender target
    table transfer triangle undo up
    code count exam match school
"""
TAKES = {"chip": 4, "slide": 4, "chips": 3, "flip": 3} | dict.fromkeys(
    ("big_win", "blackjack", "bust", "lose", "push", "shuffle", "tap", "win"), 2
)


def _words(path: Path) -> None:
    if not path.read_text("utf-8").strip():
        raise ValueError("it is empty")


LOADERS: dict[str, Callable[[Path], object]] = {
    ".svg": lambda path: pygame.image.load_sized_svg(path, (32, 32)),
    ".wav": lambda path: pygame.mixer.Sound(path),
    ".ttf": lambda path: pygame.Font(path, 16).render("Überkauft", True, "white"),
    ".json": lambda path: json.loads(path.read_bytes()),
    ".po": lambda path: Translator(path.stem),
    ".txt": _words,
}


def expected() -> list[Path]:
    return [
        ASSETS / "icon.svg",
        ASSETS / "theme.json",
        *(ASSETS / "cards" / f"{name}.svg" for name in CARDS),
        *(ASSETS / "icons" / f"{name}.svg" for name in ICONS.split()),
        *(ASSETS / "sounds" / f"{name}_{take + 1}.wav" for name, takes in TAKES.items() for take in range(takes)),
        *(LOCALE / f"{language}.po" for language in LANGUAGES[1:]),
        *(face.value for face in Typeface),
    ]


def load_assets() -> list[str]:
    """What is wrong, a line for each file. The display and the mixer have to be started already."""
    paths = expected()
    if IS_EXECUTABLE:
        paths += [BUNDLED / f"{name}.txt" for name in INDEX.read_text("utf-8").splitlines()]
    faults = [fault for path in paths if (fault := _fault(path))]
    texts = licences()
    return faults + [f"the licence of {name} is missing" for name in DISTRIBUTIONS if not texts.get(name)]


def _fault(path: Path) -> str | None:
    if not path.is_file():
        return f"{path} is missing"
    try:
        LOADERS[path.suffix](path)
    except (OSError, ValueError, pygame.error) as error:
        return f"{path} cannot be loaded: {error}"
    return None
