"""Keeps an accidental double press from costing anything, without making a quick player wait."""

from typing import NamedTuple

from game.input.intents import Press
from game.ui.boxes import Position
from game.ui.control import Control

PAUSE = 0.25  # seconds

Source = Press | Position | None  # the key or pad button, or the place of a click or tap


class _LastPress(NamedTuple):
    scene: object
    control: str | None
    source: Source


class DoublePressGuard:
    """For a moment after a press it ignores the same control, and any that has turned up in its place."""

    def __init__(self) -> None:
        self._last = _LastPress(None, None, None)
        self._left = 0.0

    @property
    def active(self) -> bool:
        return self._left > 1e-6

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def note(self, scene: object, control: Control | None, source: Source) -> None:
        """A press that counted. An ignored one is not noted, so it never prolongs the pause."""
        self._last = _LastPress(scene, control.name if control else None, source)
        self._left = PAUSE

    def ignores(self, scene: object, control: Control, source: Source) -> bool:
        last = self._last
        if not self.active:
            return False
        if scene is last.scene and control.name == last.control:
            return control.guarded
        if isinstance(source, tuple) and isinstance(last.source, tuple):
            return control.rect.collidepoint(last.source)
        return self.repeats(source)

    def repeats(self, source: Source) -> bool:
        return self.active and source is not None and source == self._last.source
