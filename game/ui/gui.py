"""The live pygame_gui widgets of the panel on top. Only what is in view has a widget, so a page may be any length."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar, cast

import i18n as gui_i18n
import pygame
from pygame import FRect, Rect, Surface
from pygame_gui import UIManager
from pygame_gui.core import UIContainer, UIElement
from pygame_gui.core.resource_loaders import IResourceLoader
from pygame_gui.core.surface_cache import SurfaceCache

from game import ASSETS
from game.input.intents import Stroke
from game.platform.picture import Sprite
from game.render.viewport import Viewport
from game.ui.boxes import Position
from game.ui.buttons import art_of, label_of
from game.ui.control import Control
from game.ui.page import Page, Slider
from game.ui.widgets import ButtonLook, ButtonWidget, Caption, ScrollBarWidget, SliderWidget, let_go_of_images

NOWHERE = (-10_000, -10_000)
SHADOW_ROOM = 4  # points
Widget = TypeVar("Widget", bound=UIElement)


class PlacedPage(NamedTuple):
    """A page in the window, in pixels."""

    page: Page
    offset: tuple[int, int]
    clip: Rect | None = None  # only the part that scrolls has one

    def on_screen(self, rect: FRect) -> FRect:
        """Convert a rectangle from the page's points to the window's."""
        scale = self.page.viewport.scale
        return rect.move(self.offset[0] / scale, self.offset[1] / scale)

    def pixels(self, rect: FRect) -> Rect:
        """A rectangle of the page in the window's pixels, rounded as the canvas rounds."""
        viewport = self.page.viewport
        width, height = viewport.px_size(rect)
        left = round(rect.centerx * viewport.scale - width / 2)
        top = round(rect.centery * viewport.scale - height / 2)
        return Rect(left, top, width, height).move(self.offset)

    def shows(self, rect: FRect) -> bool:
        """Whether a part of the page, or its shadow, is in view."""
        if self.clip is None:
            return True
        scale = self.page.viewport.scale
        top = self.offset[1] + (rect.top - SHADOW_ROOM) * scale
        bottom = self.offset[1] + (rect.bottom + SHADOW_ROOM) * scale
        return top < self.clip.bottom and bottom > self.clip.top


class ScrollBar(NamedTuple):
    """Where a scroll bar is, and what it shows."""

    rect: Rect
    share: float  # of the page that is in view
    position: float  # from 0 to 1


@lru_cache(4)
def _as_cut(image: Surface, cut: tuple[int, ...]) -> Surface:
    """A copy for each cut. pygame_gui cuts an image off by changing it, and a sprite's image must not change."""
    return image.copy()


class _LoaderWithoutThreads(IResourceLoader):
    """A loader for pygame_gui that needs no threads. It claims to have started, so each file is loaded at once."""

    def add_resource(self, resource: object) -> None:
        raise NotImplementedError

    def start(self) -> None:
        pass

    def update(self) -> tuple[bool, float]:
        return True, 1

    def started(self) -> bool:
        return True


class _NoShapeCache(SurfaceCache):
    """pygame_gui keeps each size of background that it has drawn, in sheets of 4 MiB. Ours are all clear."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.cache_surfaces.clear()

    def add_surface_to_cache(self, surface: Surface, string_id: str) -> None:
        pass

    def remove_user_from_cache_item(self, string_id: str) -> None:
        pass


class _Manager(UIManager):
    pointer = NOWHERE

    def get_mouse_position(self) -> tuple[int, int]:
        """The pointer's place in pixels.

        It replaces pygame's, since a finger is a pointer too, and the mouse's units need not be pixels.
        """
        return self.pointer


class Gui:
    """Makes, moves and removes widgets until they match the pages that it is shown."""

    def __init__(self) -> None:
        self._manager = _Manager(
            (1, 1), ASSETS / "theme.json", enable_live_theme_updates=False, resource_loader=_LoaderWithoutThreads()
        )
        self._manager.get_theme().shape_cache = _NoShapeCache()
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
        self._remove_unclaimed()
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
        """The name and value of the slider that is being dragged, if one is."""
        for name, slider in self._sliders.items():
            if slider.knob.held:
                return name, slider.get_current_value()
        return None

    def held_bar(self) -> float | None:
        """The scroll bar's position, if it is being dragged."""
        return self._bar.position if self._bar and self._bar.thumb.held else None

    def sprites(self) -> list[Sprite]:
        """The widgets as part of a picture."""
        sprites = []
        for element in self._manager.get_sprite_group().sprites():
            if isinstance(element, UIElement) and element.image and element.image.width:
                cut = element.get_image_clipping_rect()
                image = _as_cut(element.image, tuple(cut)) if cut else element.image
                sprites.append(Sprite(image, element.rect.x, element.rect.y, premultiplied=True))
        return sprites

    def _remove_unclaimed(self) -> None:
        group = self._manager.get_sprite_group()
        elements = list(group.sprites())  # a slider or a scroll bar has several
        for widget in self._unclaimed.values():
            widget.kill()
        self._unclaimed = {}
        for element in elements:
            if isinstance(element, UIElement) and not element.alive():
                let_go_of_images(element)
        group.lostsprites.clear()  # or each killed widget's place is kept for ever

    def _show_page(self, placed: PlacedPage) -> None:
        if placed.clip and placed.clip != self._scrolling.rect:
            self._scrolling.set_relative_position(placed.clip.topleft)
            self._scrolling.set_dimensions(placed.clip.size)
        for control in placed.page.buttons:
            if placed.shows(control.rect):
                self._show_button(placed, control)
        for slider in placed.page.sliders:
            if placed.shows(slider.control.rect):
                self._show_slider(placed, slider)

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
