"""A panel's three pages as an outline."""

from dataclasses import replace

from pygame import FRect

from game.panel.layout import PanelLayout
from game.ui.control import Control
from game.ui.gui import PlacedPage
from game.ui.outline import Outline, Part, Passage


def panel_outline(layout: PanelLayout, scrolled: float) -> Outline:
    body = layout.body.page
    view = layout.body.on_screen(FRect(0, scrolled, body.width, body.visible_height))
    return Outline(_in_window(layout.header), body.parts, _in_window(layout.footer), view)


def _in_window(placed: PlacedPage) -> list[Part]:
    parts: list[Part] = []
    for part in placed.page.parts:
        if isinstance(part, Passage):
            parts.append(part._replace(rect=placed.on_screen(part.rect)))
        elif isinstance(part, Control):
            parts.append(replace(part, rect=placed.on_screen(part.rect)))
    return parts
