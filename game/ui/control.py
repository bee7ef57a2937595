"""One description of a control serves the mouse, touch, keys and pads."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import FRect

from game.art import palette
from game.input.intents import Intent


@dataclass
class Control:
    name: str
    rect: FRect
    action: Callable[[], object] = field(compare=False)  # controls that look alike are equal
    label: str = ""
    icon: str = ""
    intent: Intent | None = None  # its key and pad button, shown as a glyph
    fill: palette.Gradient = palette.PLAIN
    lit: bool = False
    refusal: str | None = None  # why it is dimmed
    careful: bool = False  # a press could cost something, so it has to pass the guard
    focusable: bool = True
    caption: str = ""  # a smaller line above the label

    @property
    def enabled(self) -> bool:
        return self.refusal is None
