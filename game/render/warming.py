"""Draws art before it is needed, in frames that have nothing else to do. docs/dev/performance.md says what it buys."""

from collections.abc import Callable, Iterator

from game.render.renderer import Drawing, Renderer
from game.render.viewport import Viewport

SLICE = 0.003  # seconds, after which no further image is begun
TRIES_TO_DOUBLE = 4  # the slice grows for a drawing that does not get done, or a slow machine might never finish it


class CacheWarmer:
    """Works through a list of drawings, and throws the pictures away: their art stays in the caches."""

    def __init__(self, renderer: Renderer, now: Callable[[], float]) -> None:
        self._renderer = renderer
        self._now = now
        self._made_for: object = None
        self._drawings: Iterator[Drawing] = iter(())
        self._drawing: Drawing | None = None
        self._tries = 0

    def warm_cache(self, viewport: Viewport, look: object, drawings: Callable[[], Iterator[Drawing]]) -> bool:
        """Draw for a moment. False if nothing is left. It starts over when the viewport or the `look` changes."""
        if (viewport, look) != self._made_for:
            self._made_for = (viewport, look)
            self._drawings = drawings()
            self._take_next()
        if self._drawing is None:
            return False
        until = self._now() + SLICE * 2.0 ** (self._tries // TRIES_TO_DOUBLE)
        self._tries += 1

        def is_late() -> bool:
            return self._now() > until

        while self._drawing is not None and self._renderer.rehearse(viewport, self._drawing, is_late):
            self._take_next()
            if is_late():
                break
        return True

    def _take_next(self) -> None:
        self._drawing = next(self._drawings, None)
        self._tries = 0
