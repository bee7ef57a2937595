"""Writes the player's files whenever the folder allows, and has the player told when it does not."""

import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.i18n import Translator
from game.platform import AlreadyRunning, FileHeld, Folder, StorageBlocked, StorageFull
from game.storage import notices
from game.storage.files import JsonFile

# In seconds.
RETRY_EVERY = 5
RETRY_HELD_EVERY = 0.25
LONGEST_HOLD = 3  # before the player is told

BACKUP_TRIES = 2  # before the player is told
DISPLACED = "save.displaced.json"  # waits under this name until the player has been told of it

Notice = Callable[[Translator], str]  # put into the player's language when it is shown


class Writer:
    """Holds the folder's lock, and whatever could not be written yet."""

    def __init__(self, folder: Folder) -> None:
        """Raises AlreadyRunning."""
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
        self._side_file: JsonFile | None = None  # takes the saves once another game's has turned up
        try:
            folder.lock()
        except AlreadyRunning:
            raise
        except OSError:
            pass  # the first write tries again, and tells the player

    @property
    def stopped(self) -> bool:
        return self._stopped

    def write(self, file: JsonFile, data: bytes) -> None:
        """If it cannot be done now, play goes on and it is tried again. The save's backup follows the save."""
        self._unwritten[file] = data
        if file is self.save_file:
            self._latest_save = data
        self._try(file)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        backup = self.backup_file
        if self._failures[backup] + self.folder.failures(backup.name) >= BACKUP_TRIES:
            self._tell_once(notices.cannot_back_up, backup.name)
        held_briefly = any(not self._failures[file] for file in self._held_since)
        if self._clock - self._last_retry > (RETRY_HELD_EVERY if held_briefly else RETRY_EVERY):
            self._last_retry = self._clock
            if self.folder.failures(backup.name):
                self._renew_backup()
            for file in list(self._unwritten):
                self._try(file)

    def close(self) -> None:
        """The last try, as the game closes. No frame is waiting, so a held file is waited for."""
        with suppress(OSError):
            self.folder.patiently(self._step_aside_if_replaced)
        for file in [*self._unwritten, self.backup_file]:
            with suppress(OSError):
                self.folder.patiently(partial(self._write, file))

    def stop(self, why: Notice) -> None:
        """Leave the files alone in this run. Waiting notices go, as they speak of files being set aside or saved."""
        self._stopped = True
        self.notices[:] = [why]

    def tell_of_displaced_save(self) -> None:
        """The last run found its save replaced only as it closed."""
        if self.folder.exists(DISPLACED):
            name = self.save_file.other_name()
            try:
                self.folder.rename(DISPLACED, name)
            except OSError:
                name = DISPLACED
            self.notices.append(partial(notices.displaced, name))

    def _try(self, file: JsonFile) -> None:
        try:
            self._write(file)
        except OSError as error:
            self._note_failure(file, error)

    def _write(self, file: JsonFile) -> None:
        if file not in self._unwritten:  # a backup that has just gone with its save
            return
        data = self._unwritten[file]
        self._keep_lock(file)
        if self._side_file and file is self.save_file:
            self._side_file.write(data)
        elif not self._stopped:
            self._keep_if_replaced(file)
            file.write(data)
        del self._unwritten[file]
        del self._failures[file]
        self._held_since.pop(file, None)
        if file is self.save_file:
            self.write(self.backup_file, data)

    def _keep_lock(self, file: JsonFile) -> None:
        """Take a folder that was out of reach or deleted. A save that has turned up in it is not ours to replace."""
        first_save = file is self.save_file and not file.seen
        if self._stopped or self._side_file or (self.folder.locked and not first_save):
            return
        another_save = self.save_file.changed
        if not self.folder.locked:
            self.folder.lock()
        if another_save:
            name = self.save_file.other_name()
            self._step_aside(name)
            self.stop(partial(notices.another_save, self.folder.location, name))

    def _keep_if_replaced(self, file: JsonFile) -> None:
        if not file.changed:
            return
        name = file.other_name()
        self.folder.rename(file.name, name)
        if self._replaced not in self.notices:  # a sync client brings several files at once, and one notice names all
            self._replaced = notices.Replaced()
            self.notices.append(self._replaced)
        self._replaced.kept[name] = file.name

    def _step_aside_if_replaced(self) -> None:
        """No move has followed the replacement, so that is what the next start goes on with."""
        if self._stopped:
            return
        if self.save_file.changed:
            self._step_aside(self.save_file.other_name() if self.folder.exists(DISPLACED) else DISPLACED)
        elif self.backup_file.changed:
            self._renew_backup()

    def _renew_backup(self) -> None:
        if self._latest_save and self.save_file not in self._unwritten:
            self._unwritten[self.backup_file] = self._latest_save

    def _step_aside(self, name: str) -> None:
        self._side_file = JsonFile(self.folder, name)
        if self._latest_save:
            self._unwritten[self.save_file] = self._latest_save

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
