"""One description of a control serves the mouse, touch, keys and pads."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import FRect

from game.art import palette
from game.input.intents import Intent


@dataclass
class Control:
    """Something that the player can press."""

    name: str
    rect: FRect
    action: Callable[[], object] = field(compare=False)  # controls that look alike are equal
    label: str = ""
    icon: str = ""
    intent: Intent | None = None  # its key and pad button, shown as a glyph
    fill: palette.Gradient = palette.PLAIN
    lit: bool = False
    refusal: str | None = None  # why it is dimmed
    guarded: bool = False  # pressing it twice by accident could cost something
    focusable: bool = True
    caption: str = ""  # a line above the label, in place of an icon
    switch: bool | None = None  # on or off, in place of an icon
    label_size: float = 16  # points, at most
    # For a screen reader.
    spoken: str = ""  # its name, where the label does not say enough
    chosen: bool | None = None  # for one of several, such as a tab
    in_grid: bool = False

    @property
    def enabled(self) -> bool:
        return self.refusal is None
