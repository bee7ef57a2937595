"""A screen, the stack that screens lie in, and what they are given to work with."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from game.art.themes import THEMES, Theme
from game.i18n import Translator, best_language
from game.input.devices import Devices
from game.input.intents import Contact, Device, Glyph, Intent, Press
from game.platform import Platform, Window
from game.render.canvas import Canvas
from game.render.renderer import Drawing
from game.render.viewport import Viewport
from game.session.commands import Session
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
    scene: "Scene" = field(init=False)  # that last one
    arrivals: list[Path] = field(default_factory=list)  # files that wait to be offered for import
    running: bool = True
    needs_drawing: bool = True
    stale: bool = True  # something has changed, so the loop has to save and lay out before it paints

    def __post_init__(self) -> None:
        self.tr = Translator(self._language())
        self.viewport = Viewport.of_window(self.window)
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.preferences.current

    @property
    def theme(self) -> Theme:
        """The look of the table in the settings. A round that began at another table keeps that table's look."""
        return THEMES[self.settings.theme_for(self.settings.rules)]

    @property
    def visible_scenes(self) -> list["Scene"]:
        """The scenes to draw: the one that fills the window, and then the top scene if that is another."""
        if self.scene.fills_window:
            return [self.scene]
        behind = next(scene for scene in reversed(self.scenes) if scene.fills_window)
        return [behind, self.scene]

    def open(self, scene: "Scene") -> None:
        if self.scenes:
            self.scene.covered()
        self.scenes.append(scene)
        self.scene = scene
        scene.shown()
        self.changed()

    def close(self, scene: "Scene") -> None:
        """Close a scene, and every scene that lies on it."""
        self.scene.covered()
        del self.scenes[self.scenes.index(scene) :]
        self.scene = self.scenes[-1]
        self.scene.shown()
        self.changed()

    def quit(self) -> None:
        self.session.grader.finish()  # a move may be waiting for the coach
        self.scene.covered()
        self.changed()
        self.running = False

    def changed(self) -> None:
        """Have the loop save and lay out in this frame. Every press does this, so a scene never has to."""
        self.stale = True

    def follow_window(self) -> None:
        self.viewport = Viewport.of_window(self.window, self.viewport.text_scale)
        self.changed()

    def change_settings(self, **changes: Any) -> None:
        if changes.keys() & set(RULE_NAMES):
            changes = self.settings.following(replace(self.settings, **changes).rules) | changes
        self.preferences.change(**changes)
        self._apply_settings()
        self.changed()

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
        self.session.table.others = settings.others
        self.session.ramp = None if settings.counting == "off" else settings.bet_ramp
        self.session.hides_count = settings.hides_count
        self.devices.bind(settings.keys, settings.pad_buttons, settings.joysticks)
        self.sounds.volume = 0 if settings.muted else settings.volume / 100
        self.sounds.set_music_volume(settings.music_volume / 100 if settings.music and not settings.muted else 0)
        self.window.set_fullscreen(settings.fullscreen)


class Bookmark(msgspec.Struct, tag_field="screen"):
    """What the save keeps of an open screen. A subclass has a `tag`, and the fields that the screen is made from."""

    def scene(self, game: Game) -> "Scene":
        """Make the screen as it was left, to lie on `game.scene`. Raises ValueError if that is impossible."""
        raise NotImplementedError


class Scene:
    """A screen. Input and time change it, `lay_out` turns that into controls, and `draw` only shows it."""

    fills_window = False  # otherwise it lies over the nearest scene that does
    takes_typing = False  # then a key that it captures twice in a moment is meant twice
    is_timed = False  # a clock runs, so it needs its updates even while nothing moves
    focus_devices: tuple[Device, ...] = (Device.KEYBOARD, Device.PAD)

    def __init__(self, game: Game) -> None:
        self.game = game
        self.controls: list[Control] = []
        self.focus: str | None = None

    @property
    def tr(self) -> Translator:
        return self.game.tr

    def bookmark(self) -> Bookmark | None:
        """What the save needs to reopen this screen after a restart.

        None is for a question or notice, which is not reopened, and nor is anything that lies on it.
        """
        return None

    # Time

    @property
    def moving(self) -> bool:
        """Whether the next update changes the picture."""
        return False

    @property
    def keeps_player_waiting(self) -> bool:
        """Whether `work` should get most of each frame."""
        return False

    def update(self, seconds: float) -> bool:
        """Move time on. True if that changed what has to be laid out or saved."""
        return False

    def work(self) -> bool:
        """Do a moment's calculation. False if there is none to do."""
        return False

    def shown(self) -> None:
        """Called when this scene has come to the top."""

    def covered(self) -> None:
        """Called when this scene is about to leave the top."""

    # The picture

    def lay_out(self) -> None:
        """Work out `controls`, and where everything goes."""
        raise NotImplementedError

    def draw(self, canvas: Canvas, feedback: Feedback) -> None:
        raise NotImplementedError

    def outline(self) -> Outline:
        """This screen as text, for a screen reader."""
        raise NotImplementedError

    def previews(self) -> Iterator[Drawing]:
        """Parts of the pictures that this scene may soon have to show in mid-movement, the likeliest first."""
        return iter(())

    # Input

    def control_at(self, at: Position) -> Control | None:
        return next((control for control in self.controls if control.rect.collidepoint(at)), None)

    def focusable(self) -> list[Control]:
        return [control for control in self.controls if control.focusable]

    def focused_control(self) -> Control | None:
        """The control that has the focus, or else the first that can take it."""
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
        """Scroll to this offset at once, without gliding."""

    def set_slider(self, name: str, value: float) -> None:
        pass

    def follow(self, contact: Contact, at: Position) -> bool:
        """Follow the mouse or a finger. Returns False if the contact is a drag rather than a press."""
        return True

    def let_go(self) -> None:
        """Forget whatever is held down, since it may never report that it has lifted."""

    def captures(self, press: Press) -> bool:
        """Whether this scene takes the key or button itself, in `capture`, whatever that usually means."""
        return False

    def capture(self, press: Press) -> None:
        raise NotImplementedError

    def hurry(self, control: Control | None) -> bool:
        """Bring a movement to its end, if there is one. Returns True if that uses up the press."""
        return False

    def press(self, control: Control) -> None:
        if control.enabled:
            control.action()
            self.game.sounds.play("tap")
        else:
            self.refused(control)

    def refused(self, control: Control) -> None:
        """Called when a dimmed control is pressed."""

    def unclaimed(self, intents: tuple[Intent, ...]) -> None:
        """Called for a key or pad button that no control took."""
