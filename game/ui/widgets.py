"""pygame_gui's elements in our art.

assets/theme.json takes away the library's own look. Ours is drawn for the window's size, so each widget sets it itself.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pygame import Color, Rect, Surface
from pygame_gui import UIManager
from pygame_gui.core import UIContainer, UIElement
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.core.text import TextLineChunkFTFont
from pygame_gui.elements import UIButton, UIHorizontalSlider, UIVerticalScrollBar

from game.art import plates
from game.art.buttons import ButtonArt, scroll_thumb, slider_knob, widget_button
from game.art.fonts import CAP_HEIGHT, OPEN_FONTS, Typeface, font


class Caption(NamedTuple):
    """A widget's line of text."""

    text: str
    face: Typeface
    size: int
    colour: str

    def top_for(self, middle: float) -> int:
        """The top of the line, if its capitals are to be centred on `middle`."""
        return round(middle + self.size * CAP_HEIGHT / 2) - font(self.face, self.size).get_ascent()


@lru_cache(OPEN_FONTS // 2)
def _gui_font(face: Typeface, size: int) -> GUIFontPygame:
    return GUIFontPygame(face.value, size)


def _set_images(button: UIButton, normal: Surface, over_hovered: Surface, over_pressed: Surface) -> None:
    button.normal_images = [normal]
    button.disabled_images = [normal]
    button.hovered_images = [normal, over_hovered]
    button.selected_images = [normal, over_pressed]


def _keep_only_its_picture(element: UIElement) -> None:
    """Stop pygame_gui from drawing all five states ahead, three copies of each: 38 MiB for the menu at 1080p."""
    shape = element.drawable_shape
    assert shape
    shape.states_to_redraw_queue.clear()
    shape.base_surface = None  # it is clear, and is made again when needed
    for state in shape.states.values():
        state.surface = element.ui_manager.get_universal_empty_surface()  # the element has a copy
        state.generated = False
        # The rest are for text effects, which no button has.
        state.pre_text_surface = None
        state.text_surface = None
    if layout := shape.text_box_layout:
        layout.finalised_surface = None
        for row in layout.layout_rows:
            row.target_surface = None
            for chunk in row.items:
                if isinstance(chunk, TextLineChunkFTFont):
                    chunk.target_surface = None


def let_go_of_images(killed: UIElement) -> None:
    """A widget's parts refer to each other, so its images would wait for the collector."""
    if killed.drawable_shape:
        _keep_only_its_picture(killed)
    killed.drawable_shape = None
    killed.image = None


class ButtonLook(NamedTuple):
    """All that a button widget is made from."""

    scale: float
    art: ButtonArt
    caption: Caption
    caption_middle: int  # from the top
    enabled: bool


class ButtonWidget(UIButton):
    """A button that calls `on_click`."""

    def __init__(
        self, manager: UIManager, container: UIContainer, rect: Rect, look: ButtonLook, on_click: Callable[[], None]
    ) -> None:
        self._look = look
        super().__init__(rect, look.caption.text, manager, container, command=on_click)
        if not look.enabled:
            self.disable()

    def rebuild(self) -> None:
        look = self._look
        hovered = plates.plate(look.scale, look.art.size, plates.HOVERED)
        pressed = plates.plate(look.scale, look.art.size, plates.PRESSED)
        _set_images(self, widget_button(look.scale, look.art), hovered, pressed)
        self.font = _gui_font(look.caption.face, look.caption.size)
        self.text_vert_alignment_padding = look.caption.top_for(look.caption_middle)
        for state in ("normal", "hovered", "active", "selected", "disabled"):
            self.colours[f"{state}_text"] = Color(look.caption.colour)
        super().rebuild()
        _keep_only_its_picture(self)


class SliderWidget(UIHorizontalSlider):
    """A slider's knob. Its track is an illustration on the page."""

    def __init__(self, manager: UIManager, container: UIContainer, rect: Rect, values: range, scale: float) -> None:
        self._values = values
        super().__init__(rect, values[0], (values[0], values[-1]), manager, container)
        assert self.sliding_button
        self.knob = self.sliding_button
        bright = slider_knob(scale, True)
        _set_images(self.knob, slider_knob(scale, False), bright, bright)
        self.knob.rebuild()
        self.knob.set_hold_range(manager.window_resolution)

    def rebuild(self) -> None:
        self.sliding_button_width = self.rect.h  # as large as any control, whatever its picture
        super().rebuild()

    def jump_to(self, x: int) -> None:
        """Bring the knob under a press on the track, which pygame_gui would ignore."""
        share = (x - self.rect.x - self.sliding_button_width / 2) / self.scrollable_width
        first, last = self._values[0], self._values[-1]
        self.set_current_value(round(first + (last - first) * share), warn=False)


class ScrollBarWidget(UIVerticalScrollBar):
    """Shows how much of a page is in view, and can be dragged."""

    def __init__(self, manager: UIManager, container: UIContainer, rect: Rect, share: float, scale: float) -> None:
        super().__init__(rect, share, manager, container)
        assert self.sliding_button
        self.thumb = self.sliding_button
        height = self.thumb.rect.h
        bright = scroll_thumb(scale, height, True)
        _set_images(self.thumb, scroll_thumb(scale, height, False), bright, bright)
        self.thumb.rebuild()
        self.thumb.set_hold_range(manager.window_resolution)

    @property
    def position(self) -> float:
        """How far the bar is scrolled, from 0 at the top of the page to 1 at its end."""
        return float(self.scroll_position / max(1, self.scrollable_height - self.thumb.rect.h))

    def show_position(self, position: float) -> None:
        self.set_scroll_from_start_percentage(position * (1 - self.thumb.rect.h / self.scrollable_height))
