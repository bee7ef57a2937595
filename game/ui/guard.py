"""Keeps a double click, mashing or a bouncing button from answering a question not yet seen."""

PAUSE = 0.25


class Guard:
    def __init__(self) -> None:
        self._left = 0.0

    @property
    def raised(self) -> bool:
        return self._left > 1e-6

    def lift(self) -> None:
        self._left = PAUSE

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def blocks(self) -> bool:
        """A press that it stops starts the pause again, so mashing never gets through."""
        if self.raised:
            self.lift()
        return self.raised
