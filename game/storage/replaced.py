"""The saves that imports have replaced, numbered in their order."""

from game.platform import Folder

NAME = "save.replaced-{}.json"
LONGEST_GAP = 100  # a Folder cannot be listed, and the player may have deleted the older ones


def keep(folder: Folder, data: bytes) -> None:
    """Raises OSError."""
    if not folder.locked:
        folder.lock()
    name = NAME.format(_last_number(folder) + 1)
    folder.write(name, data)
    folder.write_durably(name, data)  # it has to outlast a power cut before the backup is replaced


def last_name(folder: Folder) -> str | None:
    number = _last_number(folder)
    return NAME.format(number) if number else None


def _last_number(folder: Folder) -> int:
    last = 0
    number = 1
    while number <= last + LONGEST_GAP:
        if folder.exists(NAME.format(number)):
            last = number
        number += 1
    return last
