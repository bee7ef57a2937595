"""Keeps a double click, mashing or a bouncing button from answering a question not yet seen."""

from collections.abc import Iterator
from contextlib import contextmanager

PAUSE = 0.25


class Guard:
    def __init__(self) -> None:
        self._left = 0.0
        self._armings = 0
        self._began_early = False

    @property
    def raised(self) -> bool:
        return self._left > 1e-6

    def arm(self) -> None:
        self._left = PAUSE
        self._armings += 1

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def blocks(self) -> bool:
        """A press that it stops starts the pause again, so mashing never gets through."""
        if self.raised or self._began_early:
            self.arm()
        return self.raised

    def ticket(self) -> int | None:
        """For a click or tap as it begins. It is good until the guard is next armed."""
        return None if self.raised else self._armings

    @contextmanager
    def checking(self, ticket: int | None) -> Iterator[None]:
        """A click acts as it ends, but one that began before the question could be seen is still too early."""
        self._began_early = ticket != self._armings
        try:
            yield
        finally:
            self._began_early = False
