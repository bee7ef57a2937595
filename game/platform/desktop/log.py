"""A log of bounded size in the save folder, made only when there is something to say."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

LOG_LIMIT = 128 * 1024  # bytes in the log, and as many in the one older file
ENTRY_LIMIT = 16_000  # characters


class _Log(RotatingFileHandler):
    def format(self, record: logging.LogRecord) -> str:
        # The end of a traceback says the most.
        return super().format(record)[-ENTRY_LIMIT:]

    def handleError(self, record: logging.LogRecord) -> None:
        """A folder that takes no save takes no log either, and the player hears of that once already."""


def start_log(folder: Path) -> Path:
    path = folder / "blackjack.log"
    handler = _Log(path, maxBytes=LOG_LIMIT, backupCount=1, encoding="utf-8", errors="replace", delay=True)
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(message)s", force=True)
    return path
