"""pygame_gui's buttons and text boxes, skinned with our art and taken as images.

The input layer decides what is focused and pressed, so no widget has to live on between frames.
"""

import gc
import html

import pygame
from pygame_gui import UIManager
from pygame_gui.core import ObjectID, UIAppearanceTheme, UIElement
from pygame_gui.core.interfaces import IGUIFontInterface
from pygame_gui.core.ui_font_dictionary import UIFontDictionary
from pygame_gui.elements import UIButton, UITextBox

from game import ASSETS
from game.art.fonts import Face


def _free_the_last_widget() -> None:
    """A widget's parts refer to each other, and hold megabytes of surfaces that the collector cannot see."""
    gc.collect(1)


class Widgets:
    def __init__(self) -> None:
        # One for the whole run: a manager is never wholly freed.
        self._manager = UIManager((1, 1), ASSETS / "theme.json", enable_live_theme_updates=False)
        theme = self._manager.get_theme()
        assert isinstance(theme, UIAppearanceTheme)
        # The studio does the caching. This cache starts at 4 MiB, and grows until the manager is updated.
        self._shapes = theme.shape_cache
        self._shapes.cache_surfaces.clear()
        fonts = theme.get_font_dictionary()
        assert isinstance(fonts, UIFontDictionary)
        self._fonts = fonts
        self._own_fonts = dict(fonts.loaded_fonts)
        for face in Face:
            fonts.add_font_path(face.name.lower(), str(face.value))

    def resize(self, pixels: tuple[int, int]) -> None:
        # A widget is clipped to the manager's window, and text is measured before it is known to fit.
        self._manager.set_window_resolution((pixels[0] * 2, pixels[1] * 8))
        self._fonts.loaded_fonts = dict(self._own_fonts)

    def button(self, skin: pygame.Surface, label: str, size: int, middle: int, theme: str) -> pygame.Surface:
        """The label's capitals are centred `middle` pixels down. `theme` is a class in theme.json."""
        _free_the_last_widget()
        button = UIButton(skin.get_rect(), "", self._manager, object_id=ObjectID(None, theme))
        button.normal_images = [skin]
        button.text, button.font = label, self._font(Face.STRONG, size)
        button.text_vert_alignment, button.text_vert_alignment_padding = "top", middle - round(size * 0.65)
        button.rebuild()
        return self._image_of(button)

    def text_box(self, text: str, width: int, face: Face, size: int, colour: str, centred: bool) -> pygame.Surface:
        """Wrapped text, as tall as it needs to be, with premultiplied alpha. Markup in it stays text."""
        _free_the_last_widget()
        self._font(face, size)
        text = text.encode(errors="replace").decode()  # a path may hold bytes that are no characters
        markup = f'<font face="{face.name.lower()}" pixel_size={size} color={colour}>{html.escape(text)}</font>'
        theme = ObjectID(None, "@centred" if centred else None)
        return self._image_of(UITextBox(markup, pygame.Rect(0, 0, width, -1), self._manager, object_id=theme))

    def _font(self, face: Face, size: int) -> IGUIFontInterface:
        name = face.name.lower()
        if not self._fonts.check_font_preloaded(self._fonts.create_font_id(size, name, False, False)):
            self._fonts.preload_font(size, name, force_immediate_load=True)
        return self._fonts.find_font(size, name)

    def _image_of(self, widget: UIElement) -> pygame.Surface:
        image: pygame.Surface | None = widget.image
        assert image is not None
        widget.kill()
        self._shapes.cache_short_term_lookup.clear()
        return image
