"""The save folder: held by one running copy, and written to whenever the disk allows."""

import logging
import os
import time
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


def _write_after_this_frame(file: JsonFile, data: bytes) -> None:
    time.sleep(0.01)  # a second thread at work would take the interpreter from the frame that answers the press
    file.write(data, to_disk=True)


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[Notice] = []
        self.save_file = JsonFile(path / "save.json")
        self._lock = FileLock(path / "lock", timeout=0)
        self._unwritten: dict[JsonFile, bytes] = {}
        self._told = self._hands_off = False
        self._copier = ThreadPoolExecutor(1)
        self._copy: Future[None] | None = None
        try:
            self._lock_up()
        except Timeout:
            raise AlreadyRunning from None
        except OSError:
            pass  # the first write tries again, and tells the player

    def write(self, file: JsonFile, data: bytes) -> bool:
        """False if it could not be done now. Play goes on then, and the player is told once."""
        self._unwritten[file] = data
        try:
            self._hold()
            if self._hands_off:
                return False
            file.write(data)
        except OSError as error:
            if not self._told:
                logging.getLogger(__name__).warning("cannot save: %s", error)
                self.notices.append(self._cannot_save)
            self._told = True
            return False
        del self._unwritten[file]
        return True

    def catch_up(self) -> None:
        for file, data in list(self._unwritten.items()):
            self.write(file, data)

    def leave_alone(self, notice: Notice) -> None:
        """Write nothing more in this run. Waiting notices go, as they speak of files being set aside or saved later."""
        self._hands_off = True
        self.notices[:] = [notice]

    def write_behind(self, file: JsonFile, data: bytes) -> None:
        """Write right through to the drive, which is too slow to wait for inside a frame."""
        if self._copy:
            self._copy.cancel()
        self._copy = self._copier.submit(_write_after_this_frame, file, data)

    def close(self) -> None:
        self.catch_up()
        self._copier.shutdown()
        with suppress(OSError):
            self._lock.release()

    def _lock_up(self) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        self._lock.acquire()

    def _hold(self) -> None:
        """Take a folder that was out of reach or deleted. A save that has turned up in it is not ours to replace."""
        if self._hands_off or (self._lock.is_locked and os.path.lexists(self._lock.lock_file)):
            return
        self._lock.release()
        changed = self.save_file.changed
        self._lock_up()
        if changed:
            self.leave_alone(self._another_save)

    def _another_save(self, tr: Translator) -> str:
        return tr(
            "Another save has turned up in {folder}, and has been left as it is. "
            "Start Blackjack again to go on with it. Until then, nothing will be saved.",
            folder=str(self.path),
        )

    def _cannot_save(self, tr: Translator) -> str:
        return tr(
            "The game cannot save in {folder}: the disk may be full, or the folder read-only. "
            "You can play on, and saving resumes as soon as it can.",
            folder=str(self.path),
        )
