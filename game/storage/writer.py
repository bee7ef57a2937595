"""Writes the player's files whenever the folder allows, and has the player told when it does not."""

import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.i18n import Translator
from game.platform import AlreadyRunning, FileHeld, Folder, StorageBlocked, StorageFull
from game.storage import notices, replaced
from game.storage.files import JsonFile

# In seconds.
RETRY_EVERY = 5
RETRY_HELD_EVERY = 0.25
LONGEST_HOLD = 3  # before the player is told

BACKUP_TRIES = 2  # before the player is told

Notice = Callable[[Translator], str]  # put into the player's language when it is shown


class Writer:
    """Holds the folder's lock, and whatever could not be written yet."""

    def __init__(self, folder: Folder) -> None:
        """Lock the folder. Raises AlreadyRunning if another copy of the game has it."""
        self.folder = folder
        self.save_file = JsonFile(folder, "save.json")
        self.backup_file = JsonFile(folder, "save.backup.json", durable=True)
        self.notices: list[Notice] = []
        self._unwritten: dict[JsonFile, bytes] = {}
        self._failures: Counter[JsonFile] = Counter()  # in a row
        self._held_since: dict[JsonFile, float] = {}
        self._clock = 0.0
        self._last_retry = 0.0
        self._told: set[Callable[..., str]] = set()
        self._replaced = notices.Replaced()
        self._latest_save: bytes | None = None
        self._stopped = False
        self._next: JsonFile | None = None  # to be written as the next frame begins
        try:
            folder.lock()
        except AlreadyRunning:
            raise
        except OSError:
            pass  # the first write tries again, and tells the player

    @property
    def stopped(self) -> bool:
        return self._stopped

    def write(self, file: JsonFile, data: bytes, at_once: bool = True) -> None:
        """Write a file, or try again later if that fails, while play goes on. The save's backup follows the save."""
        self._unwritten[file] = data
        if file is self.save_file:
            self._latest_save = data
        if at_once:
            self._try(file)
        else:
            self._next = file

    def update(self, seconds: float) -> bool:
        """Write what has been left for this frame, and retry what has failed. Returns True if anything was left."""
        self._clock += seconds
        backup = self.backup_file
        due, self._next = self._next, None
        if due:
            self._try(due)
        if self._failures[backup] + self.folder.failures(backup.name) >= BACKUP_TRIES:
            self._tell_once(notices.cannot_back_up, backup.name)
        held_briefly = self._held_since and any(not self._failures[file] for file in self._held_since)
        if self._clock - self._last_retry > (RETRY_HELD_EVERY if held_briefly else RETRY_EVERY):
            self._last_retry = self._clock
            if self.folder.failures(backup.name):
                self._renew_backup()
            for file in list(self._unwritten):
                self._try(file)
        return due is not None

    def close(self) -> None:
        """Try one last time to write what is left, as the game closes.

        No frame is waiting, so a file that another program holds is waited for.
        """
        with suppress(OSError):
            self.folder.patiently(self._give_way_if_replaced)
        for file in [*self._unwritten, self.backup_file]:
            with suppress(OSError):
                self.folder.patiently(partial(self._write, file))

    def stop(self, why: Notice) -> None:
        """Leave the files alone in this run. Waiting notices go, as they speak of files being set aside or saved."""
        self._stopped = True
        self.notices[:] = [why]

    def _try(self, file: JsonFile) -> None:
        try:
            self._write(file)
        except OSError as error:
            self._note_failure(file, error)

    def _write(self, file: JsonFile) -> None:
        if file not in self._unwritten:  # a backup that has just gone with its save
            return
        data = self._unwritten[file]
        if not self._stopped:
            if not self.folder.locked:  # it was out of reach, or has been deleted
                self.folder.lock()
            self._keep_if_replaced(file)
            file.write(data)
        del self._unwritten[file]
        del self._failures[file]
        self._held_since.pop(file, None)
        if file is self.save_file:
            self._unwritten[self.backup_file] = data
            self._next = self.backup_file  # one file is enough for a frame

    def _keep_if_replaced(self, file: JsonFile) -> None:
        if not file.changed:
            return
        name = replaced.next_name(self.folder, file.name)
        self.folder.rename(file.name, name)
        if self._replaced not in self.notices:  # a sync client brings several files at once, and one notice names all
            self._replaced = notices.Replaced()
            self.notices.append(self._replaced)
        self._replaced.kept[name] = file.name

    def _give_way_if_replaced(self) -> None:
        """Leave a save that another program has put here since the last move, and keep this game beside it.

        The next start then goes on with the newcomer.
        """
        if self._stopped or not self._latest_save:
            return
        if self.save_file.changed:
            replaced.keep_until_told(self.folder, self._latest_save)
            self._unwritten.pop(self.save_file, None)
        elif self.backup_file.changed:
            self._renew_backup()

    def _renew_backup(self) -> None:
        if self._latest_save and self.save_file not in self._unwritten:
            self._unwritten[self.backup_file] = self._latest_save

    def _note_failure(self, file: JsonFile, error: OSError) -> None:
        if isinstance(error, FileHeld):
            since = self._held_since.setdefault(file, self._clock)
            if self._clock - since < LONGEST_HOLD:
                return
        self._failures[file] += 1
        if self._failures[file] == 1:
            logging.getLogger(__name__).warning("cannot write %s: %s", file.name, error)
        if file is self.backup_file:
            return
        if isinstance(error, FileHeld):
            self._tell_once(notices.still_held, file.name)
        elif isinstance(error, StorageFull):
            self._tell_once(notices.storage_full)
        elif isinstance(error, StorageBlocked):
            self._tell_once(notices.storage_blocked)
        else:
            self._tell_once(notices.cannot_save, self.folder.location)

    def _tell_once(self, notice: Callable[..., str], *about: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(partial(notice, *about))
