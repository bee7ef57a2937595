"""save.json and its last good copy."""

import logging
from dataclasses import dataclass
from functools import partial

import msgspec

from engine.player import Player
from engine.snapshot import Snapshot, restore, snapshot
from engine.table import Table
from game.i18n import Translator
from game.storage.files import Damaged, Fault, JsonFile
from game.storage.folder import Folder

VERSION = 1


@dataclass
class Contents:
    version: int
    table: Snapshot
    player: Player


class FromNewerRelease(Exception):
    pass


def read_save(file: JsonFile) -> tuple[Table, Player] | None:
    content = file.read()
    if content is None:
        return None
    version = content.get("version")
    if isinstance(version, int) and version > VERSION:
        raise FromNewerRelease
    if version != VERSION:
        raise Damaged(Fault.WRONG_SHAPE)
    try:
        contents = msgspec.convert(content, Contents)
        contents.player.check()
        return restore(contents.table), contents.player
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Damaged(Fault.WRONG_SHAPE) from error
    except (ValueError, OverflowError) as error:
        raise Damaged(Fault.IMPOSSIBLE) from error


class Save:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._file = folder.save_file
        self._copy = JsonFile(folder.path / "save.backup.json")

    def load(self) -> tuple[Table, Player] | None:
        """The save, else its copy, else None. The player is told of anything but a plain start."""
        damage: list[tuple[Damaged, str]] = []
        loaded = None
        try:
            for file in (self._file, self._copy):
                try:
                    loaded = read_save(file)
                except Damaged as error:
                    logging.getLogger(__name__).warning("%s: %s (%r)", file.path.name, error, error.__cause__)
                    damage.append((error, file.keep_aside()))
                if loaded and file is self._file:
                    return loaded
        except FromNewerRelease:
            self._folder.leave_alone(_newer_release)
            return None
        if damage or loaded:
            self._folder.notices.append(partial(_recovery, damage[:1], loaded is not None))
        return loaded

    def write(self, table: Table, player: Player) -> None:
        data = msgspec.json.encode(Contents(VERSION, snapshot(table), player))
        if self._folder.write(self._file, data):
            self._folder.write_behind(self._copy, data)


def _newer_release(tr: Translator) -> str:
    return tr(
        "Your save comes from a newer release of Blackjack, and has been left as it is. "
        "You can play here with a new stack, but nothing will be saved."
    )


def _recovery(damage: list[tuple[Damaged, str]], restored: bool, tr: Translator) -> str:
    found = tr("Your save was missing.")
    for error, name in damage:
        found = tr("Your save is damaged: {cause}. It is kept as {name}.", cause=error.cause(tr), name=name)
    if restored:
        return found + " " + tr("The game goes on from the last good copy.")
    return found + " " + tr("There is no good copy, so you start with a new stack.")
