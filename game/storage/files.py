"""A JSON file that is read within limits, replaced atomically and never overwritten when damaged."""

import json
import os
from enum import Enum
from itertools import count
from pathlib import Path
from typing import Any

from game.i18n import N_, Translator

SIZE_LIMIT = 1024 * 1024


class Fault(Enum):
    UNREADABLE = N_("it could not be opened")
    EMPTY = N_("it is empty")
    TOO_LARGE = N_("it is larger than 1 MiB")
    NOT_TEXT = N_("it is not readable text")
    BROKEN = N_("it is cut short or mistyped at line {line}")
    TOO_DEEP = N_("it is nested too deeply")
    WRONG_SHAPE = N_("it does not hold what the game writes")
    IMPOSSIBLE = N_("its cards or chips are impossible")


class Damaged(Exception):
    def __init__(self, fault: Fault, line: int = 0) -> None:
        super().__init__(fault.name)
        self.fault, self.line = fault, line

    def cause(self, tr: Translator) -> str:
        return tr(self.fault.value, line=self.line)


class JsonFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._kept_as: Path | None = None
        self._known: bytes | None = None  # as it was last read or written

    @property
    def changed(self) -> bool:
        """Whether there is a file that this run has neither read nor written."""
        return os.path.isfile(self.path) and self._bytes() != self._known  # noqa: PTH113 (Path's can raise)

    def read(self) -> dict[str, Any] | None:
        """None if there is no such file."""
        try:
            self._known = data = self._bytes()
        except OSError as error:
            if not os.path.lexists(self.path):  # which is also so in a folder that cannot be entered
                return None
            raise Damaged(Fault.UNREADABLE) from error
        if len(data) > SIZE_LIMIT:
            raise Damaged(Fault.TOO_LARGE)
        if not data.strip():
            raise Damaged(Fault.EMPTY)
        try:
            # Given bytes, json reads a byte-order mark and UTF-16 by itself.
            content = json.loads(data)
        except json.JSONDecodeError as error:
            raise Damaged(Fault.BROKEN, error.lineno) from error
        except RecursionError as error:
            raise Damaged(Fault.TOO_DEEP) from error
        except ValueError as error:
            raise Damaged(Fault.NOT_TEXT) from error
        if not isinstance(content, dict):
            raise Damaged(Fault.WRONG_SHAPE)
        return content

    def keep_aside(self) -> str:
        """Have the next write move the present file to a free name first, and return that name."""
        names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
        self._kept_as = next(name for name in names if not os.path.lexists(name))
        return self._kept_as.name

    def write(self, data: bytes, to_disk: bool = False) -> None:
        """`to_disk` waits for the drive, so that the file outlasts a power cut too."""
        draft = self.path.with_suffix(".tmp")
        with draft.open("wb") as file:
            file.write(data)
            if to_disk:
                file.flush()
                os.fsync(file.fileno())
        if self._kept_as and os.path.lexists(self.path):
            self.path.replace(self._kept_as)
        self._kept_as = None
        draft.replace(self.path)
        self._known = data

    def _bytes(self) -> bytes:
        with self.path.open("rb") as file:
            return file.read(SIZE_LIMIT + 1)
