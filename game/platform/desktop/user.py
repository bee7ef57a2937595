"""What the system knows of the player: where the files go, and the languages."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

import pygame

FOLDER_NAME = "blackjack-arcade"
SAVES = ("save.json", "save.backup.json")
IS_UNIX = sys.platform not in ("win32", "darwin")
LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")
UNTRANSLATED = ("C", "POSIX")


def usual_folder() -> Path:
    data_home = os.environ.get("XDG_DATA_HOME")
    if not IS_UNIX or Path(data_home or "").is_absolute():
        return _system_folder()
    # An empty or relative value counts as unset. SDL takes it at its word, which has left saves in other places.
    os.environ.pop("XDG_DATA_HOME", None)
    folders = [_system_folder(), Path.home() / FOLDER_NAME]
    if data_home:
        folders.append(Path(data_home, FOLDER_NAME).absolute())
    return max(folders, key=_last_saved)


def _system_folder() -> Path:
    try:
        return Path(pygame.system.get_pref_path("", FOLDER_NAME))
    except pygame.error:  # a read-only home: the game will say that it cannot save
        return Path.home() / FOLDER_NAME


def _last_saved(folder: Path) -> float:
    for name in SAVES:
        with suppress(OSError):
            return (folder / name).stat().st_mtime
    return float("-inf")


def system_languages() -> list[str]:
    if IS_UNIX and (wanted := _gettext_languages()):
        return wanted
    locales = pygame.system.get_pref_locales()
    return [f"{each['language']}_{each['country']}" if each["country"] else each["language"] for each in locales]


def _gettext_languages() -> list[str]:
    """SDL puts LANG before LANGUAGE, and reads neither LC_ALL nor LC_MESSAGES."""
    locale = next(filter(None, map(os.environ.get, LOCALE_VARIABLES)), "")
    if locale in UNTRANSLATED:
        return [locale]
    names = os.environ.get("LANGUAGE") or locale
    return [re.split("[.@]", name)[0] for name in names.split(":") if name]
