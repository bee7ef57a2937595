"""How a control looks: its button, its answer to hover, press and focus, and its glyph."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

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
        canvas, down = self.canvas, control.name in self.pressed
        self.add(control)
        style = Plate(LIT if control.lit else control.fill) if control.enabled else plates.DIMMED
        rect = control.rect.move(0, 1.5 * down)
        if control.enabled:
            canvas.aura(control.rect, style, control.lit)
        self._face(control, rect, style)
        if down or (control.enabled and control.name == self.hovered):
            canvas.plate(rect, plates.PRESSED if down else plates.HOVERED)
        self.focus_ring(control)
        # A wide button with its icon on top has a free corner. Any other wears the glyph on its edge.
        if (control.icon or control.caption) and control.label and 95 <= rect.w < 150:
            self.glyph(control.intent, rect.right - 6, rect.y + 14, control.enabled, right=True)
        else:
            self.glyph(
                control.intent,
                rect.centerx,
                rect.y + 1 if control.label else rect.bottom - 2,
                control.enabled,
            )

    def focus_ring(self, control: Control, margin: float = 3) -> None:
        if control.name == self.focused:
            self.canvas.plate(control.rect.inflate(2 * margin, 2 * margin), plates.FOCUS)

    def glyph(self, intent: Intent | None, x: float, y: float, enabled: bool = True, right: bool = False) -> float:
        """Returns its width."""
        shown = self.glyph_for(intent) if intent else None
        if shown is None:
            return 0
        if shown in keyboard.NAMED.values() and shown.text:
            shown = shown._replace(text=self.tr(shown.text))
        image = plates.glyph(self.canvas.studio, shown, self.canvas.px(GLYPH), not enabled)
        width = image.width / self.canvas.scale
        self.canvas.image(image, x - width / 2 * right, y)
        return width

    def _face(self, control: Control, rect: FRect, style: Plate) -> None:
        canvas, ink = self.canvas, plates.ink_on(style)
        room, icon_at, icon_size = rect.inflate(-2 * PADDING, -2 * PADDING), rect.center, 22.0
        if control.label and control.icon and rect.w >= 150:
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
