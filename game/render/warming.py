"""Draws art before it is needed, in frames that have nothing else to do. docs/performance.md says what it buys."""

from collections.abc import Callable, Iterator

from game.render.canvas import Canvas
from game.render.renderer import Drawing
from game.render.viewport import Viewport


class CacheWarmer:
    """Works through a list of drawings, and throws the pictures away: their art stays in the caches."""

    def __init__(self) -> None:
        self._made_for: object = None
        self._drawings: Iterator[Drawing] = iter(())

    def warm_cache(self, viewport: Viewport, look: object, drawings: Callable[[], Iterator[Drawing]]) -> bool:
        """Draw the next one. False if none is left. It starts over when the viewport or the `look` changes."""
        if (viewport, look) != self._made_for:
            self._made_for = (viewport, look)
            self._drawings = drawings()
        draw = next(self._drawings, None)
        if draw:
            draw(Canvas(viewport))
        return draw is not None
