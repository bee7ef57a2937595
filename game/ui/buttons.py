"""How a control looks: its button, its answer to hover, press and focus, and its glyph."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface

from game.art import plates
from game.art.lettering import STRONG
from game.art.palette import LIT
from game.art.plates import ButtonFace, Plate
from game.i18n import Translator
from game.input import keyboard
from game.input.intents import Glyph, Intent
from game.ui.boxes import box
from game.ui.canvas import Canvas
from game.ui.control import Control

GLYPH = 17  # points high
LABEL = STRONG.but(16)
PADDING = 7


@dataclass
class Buttons:
    """Draws controls onto a canvas, as the player's hands and device have them now."""

    canvas: Canvas
    tr: Translator
    glyph_for: Callable[[Intent], Glyph | None]
    hovered: str | None = None
    pressed: frozenset[str] = frozenset()
    focused: str | None = None

    def add(self, control: Control) -> None:
        """Make it pressable, for a scene that draws it by itself."""
        self.canvas.controls.append(control)

    def button(self, control: Control) -> None:
        self.add(control)
        name, glyph = control.name, self.glyph_for(control.intent) if control.intent else None
        state = (name == self.hovered, name in self.pressed, name == self.focused, glyph)
        # The moves dim and come back with every card, in frames that are busy enough.
        look = (name, control.enabled, state[:2])
        self.canvas.part(look, partial(self._draw, control), control, state, lasting=control.careful)

    def _draw(self, control: Control) -> None:
        canvas, down = self.canvas, control.name in self.pressed
        style = Plate(LIT if control.lit else control.fill) if control.enabled else plates.DIMMED
        rect = control.rect.move(0, 1.5 * down)
        if control.enabled:
            canvas.aura(control.rect, style, control.lit)
        self._face(control, rect, style)
        if down or (control.enabled and control.name == self.hovered):
            canvas.plate(rect, plates.PRESSED if down else plates.HOVERED)
        self.focus_ring(control)
        self._wear_glyph(control, rect)

    def focus_ring(self, control: Control, margin: float = 4) -> None:
        if control.name == self.focused:
            self.canvas.plate(control.rect.inflate(2 * margin - 4, 2 * margin - 4), plates.FOCUS_GAP)
            self.canvas.plate(control.rect.inflate(2 * margin, 2 * margin), plates.FOCUS)

    def glyph(self, intent: Intent, x: float, y: float, enabled: bool = True) -> None:
        if image := self._glyph_image(intent, enabled):
            self.canvas.image(image, x, y)

    def _glyph_image(self, intent: Intent | None, enabled: bool) -> Surface | None:
        shown = self.glyph_for(intent) if intent else None
        if shown is None:
            return None
        if shown in keyboard.NAMED.values() and shown.text:
            shown = shown._replace(text=self.tr(shown.text))
        return plates.glyph(self.canvas.studio, shown, self.canvas.px(GLYPH), not enabled)

    def _wear_glyph(self, control: Control, rect: FRect) -> None:
        """In the corner beside the icon where there is room, and otherwise on an edge."""
        image = self._glyph_image(control.intent, control.enabled)
        if image is None:
            return
        width = image.width / self.canvas.scale
        if not control.label:
            self.canvas.image(image, rect.centerx, rect.bottom - 2)
        elif rect.w / 2 - width - 5 > (20 if control.caption else 11):
            self.canvas.image(image, rect.right - 5 - width / 2, rect.y + 13)
        else:
            self.canvas.image(image, rect.right - width / 2, rect.y)

    def _face(self, control: Control, rect: FRect, style: Plate) -> None:
        canvas, ink = self.canvas, plates.ink_on(style)
        room, icon_at, icon_size = rect.inflate(-2 * PADDING, -2 * PADDING), rect.center, 22.0
        if control.label and control.icon and rect.w >= 200:
            icon_at = (rect.x + 28, rect.centery)
            room.inflate_ip(-72, 0)
        elif control.label and (control.icon or control.caption):
            icon_at, icon_size = (rect.centerx, rect.y + rect.h * 0.33), min(22, rect.h * 0.36)
            room = box(rect.centerx, rect.y + rect.h * 0.72, room.w, rect.h * 0.36)
        size, width = canvas.fit(control.label, LABEL, room)
        at = (canvas.px(icon_at[0] - rect.x), canvas.px(icon_at[1] - rect.y))
        face = ButtonFace(control.label, size, canvas.px(room.centery - rect.y), control.icon, canvas.px(icon_size), at)
        canvas.image(plates.button(canvas.studio, canvas.size(rect), style, face), *rect.center)
        if control.label:
            canvas.record(control.label, box(*room.center, width, 0.8 * size / canvas.scale), size, room, ink)
        if control.caption:
            canvas.text(control.caption, STRONG.but(17, ink), box(rect.centerx, icon_at[1], room.w, rect.h * 0.3))
