"""The save folder on a disk."""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.platform import AlreadyRunning


class DesktopFolder:
    """The `Folder` of a computer."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path / "lock", timeout=0)
        self._background = ThreadPoolExecutor(1)  # waiting for the drive takes longer than a frame
        self._waiting: dict[str, Future[None]] = {}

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
        return os.path.lexists(self.path / name)

    def read(self, name: str, most_bytes: int) -> bytes:
        with (self.path / name).open("rb") as file:
            return file.read(most_bytes)

    def write(self, name: str, data: bytes) -> None:
        self._replace(name, data, wait_for_drive=False)

    def write_durably(self, name: str, data: bytes) -> None:
        if name in self._waiting:
            self._waiting[name].cancel()
        self._waiting[name] = self._background.submit(self._replace, name, data, wait_for_drive=True)

    def rename(self, name: str, new_name: str) -> None:
        (self.path / name).replace(self.path / new_name)

    def close(self) -> None:
        self._background.shutdown()
        with suppress(OSError):
            self._lock.release()

    def _replace(self, name: str, data: bytes, wait_for_drive: bool) -> None:
        path = self.path / name
        draft = path.with_suffix(".tmp")
        with draft.open("wb") as file:
            file.write(data)
            if wait_for_drive:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
