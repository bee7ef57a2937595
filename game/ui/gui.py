"""The live pygame_gui widgets of the panel on top. Only what is in view has a widget, so a page may be any length."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple, TypeVar, cast

import i18n as gui_i18n
import pygame
from pygame import FRect, Rect
from pygame_gui import UIManager
from pygame_gui.core import UIContainer, UIElement
from pygame_gui.core.resource_loaders import IResourceLoader

from game import ASSETS
from game.art.fonts import font
from game.input.intents import Stroke
from game.render.painter import Layer, Sprite
from game.render.viewport import Viewport
from game.ui.boxes import Position
from game.ui.buttons import art_of, label_of
from game.ui.control import Control
from game.ui.page import Page, Slider
from game.ui.text import TextBlock, TextLine
from game.ui.widgets import ButtonLook, ButtonWidget, Caption, LabelWidget, ScrollBarWidget, SliderWidget

NOWHERE = (-10_000, -10_000)
LABEL_WIDTH_STEP = 64  # pixels: pygame_gui keeps a background for every size that it has met
Widget = TypeVar("Widget", bound=UIElement)


class PlacedPage(NamedTuple):
    """A page in the window, in pixels."""

    page: Page
    offset: tuple[int, int]
    clip: Rect | None = None  # only the part that scrolls has one

    def on_screen(self, rect: FRect) -> FRect:
        """From the page's points to the window's."""
        scale = self.page.viewport.scale
        return rect.move(self.offset[0] / scale, self.offset[1] / scale)

    def pixels(self, rect: FRect) -> Rect:
        """Rounded as the canvas rounds."""
        viewport = self.page.viewport
        width, height = viewport.px_size(rect)
        left = round(rect.centerx * viewport.scale - width / 2)
        top = round(rect.centery * viewport.scale - height / 2)
        return Rect(left, top, width, height).move(self.offset)

    def shows(self, rect: FRect) -> bool:
        return self.clip is None or self.clip.colliderect(self.pixels(rect.inflate(0, 8)))


class ScrollBar(NamedTuple):
    """Where a scroll bar is, and what it shows."""

    rect: Rect
    share: float  # of the page that is in view
    position: float  # from 0 to 1


class _LoaderWithoutThreads(IResourceLoader):
    """Once a loader has started, pygame_gui loads each file at once. Its own would need threads."""

    def add_resource(self, resource: object) -> None:
        raise NotImplementedError

    def start(self) -> None:
        pass

    def update(self) -> tuple[bool, float]:
        return True, 1

    def started(self) -> bool:
        return True


class _Manager(UIManager):
    pointer = NOWHERE

    def get_mouse_position(self) -> tuple[int, int]:
        """A finger is a pointer too, and the mouse's units need not be pixels."""
        return self.pointer


class Gui:
    """Makes, moves and removes widgets until they match the pages that it is shown."""

    def __init__(self) -> None:
        self._manager = _Manager(
            (1, 1), ASSETS / "theme.json", enable_live_theme_updates=False, resource_loader=_LoaderWithoutThreads()
        )
        gui_i18n.load_path.clear()  # or pygame_gui would search its own catalogues for every text
        self._fixed = UIContainer(Rect(0, 0, 1, 1), self._manager)
        self._scrolling = UIContainer(Rect(0, 0, 1, 1), self._manager)
        self._widgets: dict[Hashable, UIElement] = {}
        self._unclaimed: dict[Hashable, UIElement] = {}
        self._sliders: dict[str, SliderWidget] = {}
        self._bar: ScrollBarWidget | None = None
        self._scale = 1.0
        self._clicked: str | None = None

    @property
    def widgets(self) -> list[UIElement]:
        return list(self._widgets.values())

    @property
    def dragging(self) -> bool:
        return self.held_slider() is not None or self.held_bar() is not None

    def show(self, viewport: Viewport, pages: list[PlacedPage], bar: ScrollBar | None = None) -> None:
        self._scale = viewport.scale
        if self._manager.window_resolution != viewport.pixels:
            self._manager.set_window_resolution(viewport.pixels)
            self._fixed.set_dimensions(viewport.pixels)
        self._unclaimed = self._widgets
        self._widgets = {}
        self._sliders = {}
        for placed in pages:
            self._show_page(placed)
        self._bar = self._show_bar(bar) if bar else None
        for widget in self._unclaimed.values():
            widget.kill()
        self._unclaimed = {}
        self._manager.update(0)

    def point(self, stroke: Stroke, at: Position | None) -> str | None:
        """Pass on the mouse or a finger. Returns the name of the button that this clicked."""
        self._clicked = None
        pointer = (round(at[0] * self._scale), round(at[1] * self._scale)) if at else NOWHERE
        self._manager.pointer = pointer
        if stroke is Stroke.DOWN:
            for slider in self._sliders.values():
                if slider.hover_point(*pointer):
                    slider.jump_to(pointer[0])
        if stroke is not Stroke.MOVE:
            kind = pygame.MOUSEBUTTONDOWN if stroke is Stroke.DOWN else pygame.MOUSEBUTTONUP
            self._manager.process_events(pygame.Event(kind, pos=pointer, button=pygame.BUTTON_LEFT))
        self._manager.update(0)
        return self._clicked

    def held_slider(self) -> tuple[str, float] | None:
        """Its name and value."""
        for name, slider in self._sliders.items():
            if slider.knob.held:
                return name, slider.get_current_value()
        return None

    def held_bar(self) -> float | None:
        """Its position."""
        return self._bar.position if self._bar and self._bar.thumb.held else None

    def layer(self) -> Layer:
        """The widgets as part of a picture."""
        sprites = []
        for element in self._manager.get_sprite_group().sprites():
            if isinstance(element, UIElement) and element.image:
                # pygame_gui cuts an image off by changing it, so the painter has to know the cut.
                cut = element.get_image_clipping_rect()
                clip = (element.rect.x + cut.x, element.rect.y + cut.y, cut.w, cut.h) if cut else None
                sprites.append(Sprite(element.image, element.rect.x, element.rect.y, clip=clip))
        return Layer(tuple(sprites), self._manager.draw_ui)

    def _show_page(self, placed: PlacedPage) -> None:
        if placed.clip and placed.clip != self._scrolling.rect:
            self._scrolling.set_relative_position(placed.clip.topleft)
            self._scrolling.set_dimensions(placed.clip.size)
        for block in placed.page.texts:
            if placed.shows(block.rect):
                for line in block.lines:
                    self._show_line(placed, block, line)
        for control in placed.page.buttons:
            if placed.shows(control.rect):
                self._show_button(placed, control)
        for slider in placed.page.sliders:
            if placed.shows(slider.control.rect):
                self._show_slider(placed, slider)

    def _show_line(self, placed: PlacedPage, block: TextBlock, line: TextLine) -> None:
        if not (line.text and placed.shows(line.rect)):
            return
        caption = Caption(line.text, block.style.face, block.size, block.style.colour)
        left = round(line.rect.x * self._scale)
        top = caption.top_for(line.rect.centery * self._scale)
        width, height = font(caption.face, caption.size).size(caption.text)
        rect = Rect(
            left, top, (width // LABEL_WIDTH_STEP + 1) * LABEL_WIDTH_STEP, max(height, round(caption.size * 1.5))
        )
        make = partial(LabelWidget, caption=caption)
        self._place((caption, left, top), make, rect.move(placed.offset), placed.clip)

    def _show_button(self, placed: PlacedPage, control: Control) -> None:
        viewport = placed.page.viewport
        label = label_of(viewport, control)
        caption = Caption(label.text, label.style.face, label.size, label.style.colour)
        middle = viewport.px(label.rect.centery - control.rect.y)
        look = ButtonLook(self._scale, art_of(viewport, control), caption, middle, control.enabled)
        make = partial(ButtonWidget, look=look, on_click=partial(self._on_click, control.name))
        self._place((control.name, look), make, placed.pixels(control.rect), placed.clip)

    def _show_slider(self, placed: PlacedPage, slider: Slider) -> None:
        name = slider.control.name
        make = partial(SliderWidget, values=slider.values, scale=self._scale)
        widget = self._place((name, slider.values), make, placed.pixels(slider.control.rect), placed.clip)
        if not widget.knob.held:
            widget.set_current_value(slider.value)
        self._sliders[name] = widget

    def _show_bar(self, bar: ScrollBar) -> ScrollBarWidget:
        make = partial(ScrollBarWidget, share=bar.share, scale=self._scale)
        widget = self._place(("scroll bar", bar.share), make, bar.rect, None)
        if not widget.thumb.held:
            widget.show_position(bar.position)
        return widget

    def _place(
        self, look: Hashable, make: Callable[[UIManager, UIContainer, Rect], Widget], rect: Rect, clip: Rect | None
    ) -> Widget:
        """The widget that already looks like this, moved there, or else a new one."""
        container = self._scrolling if clip else self._fixed
        rect = rect.move(-container.rect.x, -container.rect.y)
        key = (look, rect.size, clip is None)
        widget = self._unclaimed.pop(key, None) or self._widgets.get(key)
        if widget is None:
            widget = make(self._manager, container, rect)
        elif widget.relative_rect.topleft != rect.topleft:
            widget.set_relative_position(rect.topleft)
        self._widgets[key] = widget
        return cast(Widget, widget)

    def _on_click(self, name: str) -> None:
        self._clicked = name
