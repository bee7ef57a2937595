"""The save folder: held by one running copy, and written to whenever the disk allows."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.i18n import Translator
from game.storage.files import JsonFile

Notice = Callable[[Translator], str]  # put into the player's language when it is shown


class AlreadyRunning(Exception):
    pass


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[Notice] = []
        self._lock = FileLock(path / "lock", timeout=0)
        self._unwritten: dict[JsonFile, bytes] = {}
        self._told = False
        self._copier = ThreadPoolExecutor(1)
        self._copy: Future[None] | None = None
        try:
            self._hold()
        except Timeout:
            raise AlreadyRunning from None
        except OSError:
            pass  # the first write tries again, and tells the player

    def write(self, file: JsonFile, data: bytes) -> bool:
        self._unwritten[file] = data
        return self.catch_up()

    def catch_up(self) -> bool:
        """Write whatever is waiting. Play goes on if that fails, and the player is told once."""
        try:
            for file, data in list(self._unwritten.items()):
                self._hold()
                file.write(data)
                del self._unwritten[file]
        except OSError as error:
            if not self._told:
                logging.getLogger(__name__).warning("cannot save: %s", error)
                self.notices.append(self._cannot_save)
            self._told = True
        return not self._unwritten

    def write_behind(self, file: JsonFile, data: bytes) -> None:
        """Write right through to the drive, which is too slow to wait for inside a frame."""
        if self._copy:
            self._copy.cancel()
        self._copy = self._copier.submit(file.write, data, to_disk=True)

    def close(self) -> None:
        self.catch_up()
        self._copier.shutdown()
        with suppress(OSError):
            self._lock.release()

    def _hold(self) -> None:
        if not self._lock.is_locked:
            self.path.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()

    def _cannot_save(self, tr: Translator) -> str:
        return tr(
            "The game cannot save in {folder}: the disk may be full, or the folder read-only. "
            "You can play on, and saving resumes as soon as it can.",
            folder=str(self.path),
        )
