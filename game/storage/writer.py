"""Writes the player's files whenever the folder allows, and has the player told when it does not."""

import logging
from collections.abc import Callable

from game.i18n import Translator
from game.platform import AlreadyRunning, Folder
from game.storage.files import JsonFile

RETRY_EVERY = 5  # seconds

Notice = Callable[[Translator], str]  # put into the player's language when it is shown


class Writer:
    """Holds the folder's lock, and whatever could not be written yet."""

    def __init__(self, folder: Folder) -> None:
        """Raises AlreadyRunning."""
        self.folder = folder
        self.save_file = JsonFile(folder, "save.json")
        self.notices: list[Notice] = []
        self._unwritten: dict[JsonFile, bytes] = {}
        self._since_retry = 0.0
        self._failure_told = False
        self._stopped = False
        try:
            folder.lock()
        except AlreadyRunning:
            raise
        except OSError:
            pass  # the first write tries again, and tells the player

    def write(self, file: JsonFile, data: bytes) -> bool:
        """False if it could not be done now. Play goes on then, and the player is told once."""
        self._unwritten[file] = data
        try:
            self._keep_lock()
            if self._stopped:
                return False
            file.write(data)
        except OSError as error:
            self._tell_failure(error)
            return False
        del self._unwritten[file]
        return True

    def update(self, seconds: float) -> None:
        self._since_retry += seconds
        if self._since_retry > RETRY_EVERY:
            self.retry()

    def retry(self) -> None:
        self._since_retry = 0
        for file, data in list(self._unwritten.items()):
            self.write(file, data)

    def stop(self, why: Notice) -> None:
        """Write nothing more in this run. Waiting notices go, as they speak of files being set aside or saved later."""
        self._stopped = True
        self.notices[:] = [why]

    def _keep_lock(self) -> None:
        """Take a folder that was out of reach or deleted. A save that has turned up in it is not ours to replace."""
        if self._stopped or self.folder.locked:
            return
        another_save = self.save_file.changed
        self.folder.lock()
        if another_save:
            self.stop(self._another_save)

    def _tell_failure(self, error: OSError) -> None:
        if not self._failure_told:
            logging.getLogger(__name__).warning("cannot save: %s", error)
            self.notices.append(self._cannot_save)
        self._failure_told = True

    def _another_save(self, tr: Translator) -> str:
        return tr(
            "Another save has turned up in {folder}, and has been left as it is. "
            "Start Blackjack again to go on with it. Until then, nothing will be saved.",
            folder=self.folder.location,
        )

    def _cannot_save(self, tr: Translator) -> str:
        return tr(
            "The game cannot save in {folder}: the disk may be full, or the folder read-only. "
            "You can play on, and saving resumes as soon as it can.",
            folder=self.folder.location,
        )
