"""A screen, the stack that screens lie in, and what they are given to work with."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from engine.counting.ramps import RAMPS
from engine.tables import table_of
from game.art.themes import THEMES, Theme
from game.i18n import Translator, best_language
from game.input.devices import Devices
from game.input.intents import Contact, Device, Glyph, Intent, Press
from game.platform import Platform, Window
from game.render.canvas import Canvas
from game.render.renderer import Drawing
from game.render.viewport import Viewport
from game.session import Session
from game.settings import RULE_NAMES, SYSTEM, Settings
from game.sound import Sounds
from game.storage.preferences import Preferences
from game.ui.boxes import Position
from game.ui.buttons import Feedback
from game.ui.control import Control
from game.ui.focus import neighbour
from game.ui.gui import Gui
from game.ui.outline import Outline


@dataclass
class Game:
    """What the scenes share."""

    platform: Platform
    window: Window
    preferences: Preferences
    session: Session
    sounds: Sounds
    devices: Devices
    gui: Gui
    tr: Translator = field(init=False)
    viewport: Viewport = field(init=False)
    glyphs: dict[Intent, Glyph] = field(default_factory=dict)  # the keys or pad buttons of the device in use
    scenes: list["Scene"] = field(default_factory=list)  # the last is on top
    arrivals: list[Path] = field(default_factory=list)  # files that wait to be offered for import
    running: bool = True
    needs_drawing: bool = True
    layouts: int = 0  # how often the scenes have been laid out

    def __post_init__(self) -> None:
        self.tr = Translator(self._language())
        self.viewport = Viewport.of_window(self.window)
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.preferences.current

    @property
    def theme(self) -> Theme:
        """Of the table in the settings. A round that began at another keeps that one's."""
        return THEMES[self.settings.theme_for(self.settings.rules)]

    @property
    def scene(self) -> "Scene":
        return self.scenes[-1]

    @property
    def visible_scenes(self) -> list["Scene"]:
        """The top one, after the one that shows behind it."""
        if self.scene.fills_window:
            return [self.scene]
        behind = next(scene for scene in reversed(self.scenes) if scene.fills_window)
        return [behind, self.scene]

    def open(self, scene: "Scene") -> None:
        if self.scenes:
            self.scene.covered()
        self.scenes.append(scene)
        scene.shown()
        self.lay_out()

    def close(self, scene: "Scene") -> None:
        """Close it, and all that lies on it."""
        self.scene.covered()
        del self.scenes[self.scenes.index(scene) :]
        self.scene.shown()
        self.lay_out()

    def quit(self) -> None:
        self.scene.covered()
        self.running = False

    def lay_out(self) -> None:
        """Something has changed that the scenes may show."""
        self.layouts += 1
        self.glyphs = self.devices.glyphs(self.tr, self.devices.in_use)
        for scene in self.visible_scenes:
            scene.lay_out()
        self.needs_drawing = True

    def follow_window(self) -> None:
        self.viewport = Viewport.of_window(self.window, self.viewport.text_scale)
        self.lay_out()

    def change_settings(self, **changes: Any) -> None:
        if changes.keys() & set(RULE_NAMES):
            had = self.settings.theme_for(self.settings.rules)
            changes["theme"] = table_of(replace(self.settings, **changes).rules) or had
        self.preferences.change(**changes)
        self._apply_settings()
        self.lay_out()

    def rumble(self, strength: float, milliseconds: int) -> None:
        if self.settings.rumble and self.devices.in_use is Device.PAD:
            self.devices.pads.rumble(strength, milliseconds)

    def _language(self) -> str:
        if self.settings.language == SYSTEM:
            return best_language(self.platform.languages())
        return self.settings.language

    def _apply_settings(self) -> None:
        settings = self.settings
        if self._language() != self.tr.language:
            self.tr = Translator(self._language())
        self.viewport = Viewport.of(self.viewport.pixels, settings.text_size / 100, self.viewport.density)
        self.session.table.change_rules(settings.rules)
        self.session.ramp = None if settings.counting == "off" else RAMPS[settings.ramp]
        self.devices.bind(settings.keys, settings.pad_buttons, settings.joysticks)
        self.sounds.volume = 0 if settings.muted else settings.volume / 100
        self.window.set_fullscreen(settings.fullscreen)


class Scene:
    """A screen. Input and time change it, `lay_out` turns that into controls, and `draw` only shows it."""

    fills_window = False  # otherwise it lies over the nearest scene that does
    takes_typing = False  # then a key that it captures twice in a moment is meant twice
    focus_devices: tuple[Device, ...] = (Device.KEYBOARD, Device.PAD)

    def __init__(self, game: Game) -> None:
        self.game = game
        self.controls: list[Control] = []
        self.focus: str | None = None

    @property
    def tr(self) -> Translator:
        return self.game.tr

    # Time

    @property
    def moving(self) -> bool:
        """Whether the next update changes the picture."""
        return False

    @property
    def keeps_player_waiting(self) -> bool:
        """Whether `work` should get most of each frame."""
        return False

    def update(self, seconds: float) -> None:
        pass

    def work(self) -> bool:
        """Do a moment's calculation. False if there is none to do."""
        return False

    def shown(self) -> None:
        """It has come to the top."""

    def covered(self) -> None:
        """It is about to leave the top."""

    # The picture

    def lay_out(self) -> None:
        """Work out `controls`, and where everything goes."""
        raise NotImplementedError

    def draw(self, canvas: Canvas, feedback: Feedback) -> None:
        raise NotImplementedError

    def outline(self) -> Outline:
        """The same in words."""
        raise NotImplementedError

    def previews(self) -> Iterator[Drawing]:
        """Parts of the pictures that it may soon have to show in mid-movement, the likeliest first."""
        return iter(())

    # Input

    def control_at(self, at: Position) -> Control | None:
        return next((control for control in self.controls if control.rect.collidepoint(at)), None)

    def focusable(self) -> list[Control]:
        return [control for control in self.controls if control.focusable]

    def focused_control(self) -> Control | None:
        """The one that has the focus, else the first that can."""
        controls = self.focusable()
        first = controls[0] if controls else None
        return next((control for control in controls if control.name == self.focus), first)

    def set_focus(self, name: str) -> None:
        self.focus = name

    def navigate(self, start: Control, intent: Intent) -> None:
        self.set_focus(neighbour(self.focusable(), start, intent).name)

    @property
    def scrolled(self) -> float:
        return 0

    def scroll(self, distance: float) -> None:
        pass

    def jump_to(self, offset: float) -> None:
        """Scroll at once."""

    def set_slider(self, name: str, value: float) -> None:
        pass

    def follow(self, contact: Contact, at: Position) -> bool:
        """Hears of the mouse and of every finger. False if the contact is no press, but a drag."""
        return True

    def let_go(self) -> None:
        """Whatever is held down may never report that it has lifted."""

    def captures(self, press: Press) -> bool:
        """Whether it wants to know of this key or button itself, whatever that usually means."""
        return False

    def capture(self, press: Press) -> None:
        raise NotImplementedError

    def hurry(self, control: Control | None) -> bool:
        """True if this press is used up by bringing a movement to its end."""
        return False

    def press(self, control: Control) -> None:
        if control.enabled:
            control.action()
            self.game.sounds.play("tap")
        else:
            self.refused(control)

    def refused(self, control: Control) -> None:
        """A dimmed control was pressed."""

    def unclaimed(self, intents: tuple[Intent, ...]) -> None:
        """A key or pad button that no control took."""
