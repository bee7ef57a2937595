"""The save folder on a disk."""

import errno
import os
import shutil
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from game.platform import AlreadyRunning, FileHeld

T = TypeVar("T")

# Windows reports a file that another program has open as one without permission.
HELD_ERRORS = (errno.EACCES, errno.EPERM, errno.EBUSY, errno.ETXTBSY, errno.EAGAIN)
# Seconds between tries.
BRIEF_PAUSES = (0.001, 0.001, 0.002, 0.004)  # half a frame in all
LONG_PAUSES = (0.05,) * 50


class DesktopFolder:
    """The `Folder` of a computer. A file that is a symbolic link stands for its target."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path / "lock", timeout=0)
        self.background = ThreadPoolExecutor(1)  # waiting for the drive takes longer than a frame
        self._waiting: dict[str, Future[None]] = {}
        self._failures: Counter[str] = Counter()

    @property
    def location(self) -> str:
        return str(self.path)

    @property
    def locked(self) -> bool:
        return self._lock.is_locked and os.path.lexists(self._lock.lock_file)

    def lock(self) -> None:
        self._lock.release()  # its file may have been deleted
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except Timeout:
            raise AlreadyRunning from None

    def exists(self, name: str) -> bool:
        return os.path.lexists(self._target(name))

    def names(self) -> list[str]:
        return [path.name for path in self.path.glob("*")]

    def read(self, name: str, most_bytes: int) -> bytes:
        def attempt() -> bytes:
            with (self.path / name).open("rb") as file:
                size = os.fstat(file.fileno()).st_size or most_bytes  # a device has none
                return file.read(min(size, most_bytes))  # Python sets aside room for all that is asked for

        return self._retried(attempt, BRIEF_PAUSES)

    def write(self, name: str, data: bytes) -> None:
        self._retried(partial(self._replace, name, data, wait_for_drive=False), BRIEF_PAUSES)

    def write_durably(self, name: str, data: bytes) -> None:
        if name in self._waiting:
            self._waiting[name].cancel()
        self._waiting[name] = self.background.submit(self._write_in_background, name, data)

    def failures(self, name: str) -> int:
        return self._failures[name]

    def rename(self, name: str, new_name: str) -> None:
        path = self.path / name
        new_path = self.path / new_name
        if path.is_symlink() and path.is_file():
            # The link stays for the next write. Its target may be on another drive.
            self._retried(partial(shutil.move, self._target(name), new_path), BRIEF_PAUSES)
        else:
            self._retried(partial(path.replace, new_path), BRIEF_PAUSES)

    def patiently(self, attempt: Callable[[], T]) -> T:
        return self._retried(attempt, LONG_PAUSES)

    def close(self) -> None:
        self.background.shutdown()
        with suppress(OSError):
            self._lock.release()

    def _target(self, name: str) -> Path:
        path = self.path / name
        return Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114 (is_symlink may raise)

    def _write_in_background(self, name: str, data: bytes) -> None:
        try:
            self.patiently(partial(self._replace, name, data, wait_for_drive=True))
        except OSError:
            self._failures[name] += 1
        else:
            self._failures[name] = 0

    def _replace(self, name: str, data: bytes, wait_for_drive: bool) -> None:
        path = self._target(name)
        draft = path.with_suffix(".tmp")
        with draft.open("wb") as file:
            file.write(data)
            if wait_for_drive:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)

    def _retried(self, attempt: Callable[[], T], pauses: Sequence[float]) -> T:
        pauses_left = list(pauses)
        while True:
            try:
                return attempt()
            except OSError as error:
                if not self._may_be_held(error):
                    raise
                if not pauses_left:
                    raise FileHeld(error.errno, str(error)) from error
            time.sleep(pauses_left.pop(0))

    def _may_be_held(self, error: OSError) -> bool:
        """A folder in a file's place, and a folder without permission, give the same errors but do not pass."""
        if error.errno not in HELD_ERRORS:
            return False
        is_folder = os.path.isdir(error.filename or "")  # noqa: PTH112 (Path.is_dir raises without permission)
        return not is_folder and os.access(self.path, os.W_OK)
