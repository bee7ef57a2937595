"""All that the game needs from the system it runs on. `desktop` supplies it for Windows, macOS and Linux.

Nothing here blocks or needs a thread, so that a browser can supply it too.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Protocol, TypeVar

import pygame

Size = tuple[int, int]
T = TypeVar("T")


class AlreadyRunning(OSError):
    """Another copy of the game holds the save folder."""


class FileHeld(OSError):
    """Another program, such as a virus scanner, seems to hold a file. That usually passes."""


class Window(Protocol):
    """Where the picture is shown."""

    fullscreen: bool
    minimised: bool

    @property
    def surface(self) -> pygame.Surface:
        """The pixels to paint."""

    @property
    def size(self) -> Size:
        """In the mouse's units, which on a dense screen are larger than pixels."""

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        """Show these areas of the surface."""

    def set_fullscreen(self, fullscreen: bool) -> None: ...

    def set_cursor(self, visible: bool, hand: bool) -> None: ...

    def on_event(self, event: pygame.Event) -> None: ...

    def close(self) -> None: ...


class Folder(Protocol):
    """The player's files, by name. What cannot be done raises OSError."""

    @property
    def location(self) -> str:
        """Where it is, for a message."""

    @property
    def locked(self) -> bool:
        """Whether this copy of the game still holds it."""

    def lock(self) -> None:
        """Make it if need be, and keep other copies of the game out. Raises AlreadyRunning."""

    def exists(self, name: str) -> bool: ...

    def read(self, name: str, most_bytes: int) -> bytes: ...

    def write(self, name: str, data: bytes) -> None:
        """At once, and whole or not at all."""

    def write_durably(self, name: str, data: bytes) -> None:
        """Soon, and so that it outlasts a power cut."""

    def failures(self, name: str) -> int:
        """How many durable writes of it in a row have failed after `write_durably` returned."""

    def rename(self, name: str, new_name: str) -> None: ...

    def patiently(self, attempt: Callable[[], T]) -> T:
        """Call it, and for a few seconds again while it raises FileHeld. Only for the start and the end of a run."""

    def close(self) -> None:
        """Finish writing, and let go of the lock."""


class Loop(Protocol):
    """What a platform runs, a frame at a time."""

    @property
    def running(self) -> bool: ...

    def frame(self, events: Iterable[pygame.Event], elapsed: float) -> None: ...


class Platform(Protocol):
    """The system."""

    @property
    def folder(self) -> Folder: ...

    def open_window(self, size: Size, fullscreen: bool) -> Window: ...

    def fit_to_screen(self, size: Size) -> Size:
        """A remembered window size, made smaller if it no longer fits."""

    def run(self, loop: Loop) -> None:
        """See to it that the loop gets a frame sixty times a second, for as long as it is running."""

    def now(self) -> float:
        """In seconds, from any start."""

    def today(self) -> date:
        """By the player's own clock."""

    def languages(self) -> list[str]:
        """The player's, the most wanted first, such as de_AT."""

    def may_have_speakers(self) -> bool: ...

    def fingers_are_on_a_trackpad(self) -> bool: ...
