"""A screen, the stack that screens lie in, and what they are given to work with."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.i18n import Translator
from game.input.devices import Devices
from game.input.intents import Device, Intent
from game.session import Session
from game.settings import Settings
from game.sound import Sounds
from game.storage.preferences import Preferences
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from game.ui.control import Control
from game.ui.guard import Guard


@dataclass
class Game:
    preferences: Preferences
    session: Session
    tr: Translator
    sounds: Sounds
    devices: Devices
    scenes: list["Scene"] = field(default_factory=list)  # the last is on top
    running: bool = True

    @property
    def settings(self) -> Settings:
        return self.preferences.current

    def open(self, scene: "Scene") -> None:
        if self.scenes:
            self.scenes[-1].covered()
        self.scenes.append(scene)
        scene.shown()

    def close(self, scene: "Scene") -> None:
        """Close it, and all that lies on it."""
        del self.scenes[self.scenes.index(scene) :]
        self.scenes[-1].shown()

    def quit(self) -> None:
        self.running = False

    def rumble(self, strength: float, milliseconds: int) -> None:
        if self.settings.rumble and self.devices.in_use is Device.PAD:
            self.devices.pads.rumble(strength, milliseconds)


class Scene:
    fills_window = False  # otherwise it lies over the nearest scene that does
    focus_devices: tuple[Device, ...] = (Device.KEYBOARD, Device.PAD)

    def __init__(self, game: Game) -> None:
        self.game = game
        self.focus: str | None = None
        self.guard = Guard()

    @property
    def tr(self) -> Translator:
        return self.game.tr

    @property
    def moving(self) -> bool:
        """Whether the next step changes the picture."""
        return False

    @property
    def keeps_player_waiting(self) -> bool:
        """Whether `think` should get most of each frame."""
        return False

    def draw(self, canvas: Canvas, buttons: Buttons) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        self.guard.update(seconds)

    def think(self) -> bool:
        """Do a moment's calculation. False if there is none to do."""
        return False

    def prepare(self, canvas: Canvas, buttons: Buttons) -> Iterator[object]:
        """Draw ahead, a little at a time, what would be costly at the moment it is needed."""
        return iter(())

    def shown(self) -> None:
        self.guard.arm()

    def covered(self) -> None:
        pass

    def set_focus(self, name: str) -> None:
        self.focus = name

    def press(self, control: Control) -> None:
        if control.careful and self.guard.blocks():
            return
        if control.enabled:
            control.action()
            self.pressed(control)
        else:
            self.refused(control)

    def pressed(self, control: Control) -> None:
        self.game.sounds.play("tap")

    def refused(self, control: Control) -> None:
        pass

    def unclaimed(self, intents: tuple[Intent, ...]) -> None:
        """A press that no control took."""
