"""Takes presses and contacts to the top scene's controls, and keeps track of hover, hold and focus."""

from typing import NamedTuple

from game.input.devices import Devices
from game.input.intents import NAVIGATION, Contact, Device, Intent, Press, Stroke
from game.scene import Scene
from game.ui.canvas import Canvas
from game.ui.control import Control
from game.ui.focus import neighbour

FLASH = 0.09  # seconds for which a key or pad button shows its control pressed


class Hold(NamedTuple):
    scene: Scene
    name: str
    ticket: int | None


class Operator:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._mouse = (-1.0, -1.0)
        self._held: dict[object, Hold] = {}  # by finger
        self._flash: tuple[str, float] | None = None

    def hovered(self, canvas: Canvas) -> Control | None:
        return _control_at(canvas, *self._mouse) if self._devices.in_use is Device.MOUSE else None

    def pressed(self, scene: Scene) -> frozenset[str]:
        held = [hold.name for hold in self._held.values() if hold.scene is scene]
        return frozenset([*held, self._flash[0]] if self._flash else held)

    def focused(self, scene: Scene, canvas: Canvas) -> Control | None:
        """The control that the scene has the focus on, else its first."""
        if self._devices.in_use not in scene.focus_devices:
            return None
        focusable = [control for control in canvas.controls if control.focusable]
        return next((c for c in focusable if c.name == scene.focus), focusable[0] if focusable else None)

    def update(self, seconds: float) -> bool:
        """True if the picture changes."""
        if self._flash is None:
            return False
        name, left = self._flash
        self._flash = (name, left - seconds) if left > seconds else None
        return self._flash is None

    def let_go(self) -> None:
        self._held.clear()

    def press(self, press: Press, scene: Scene, canvas: Canvas) -> None:
        ring_was_hidden = self.focused(scene, canvas) is None
        self._devices.in_use = press.device
        focus = self.focused(scene, canvas)
        for intent in press.intents:
            control = next((each for each in canvas.controls if each.intent is intent), None)
            if intent is Intent.CONFIRM:
                control = focus
                if focus and ring_was_hidden and not (focus.lit or scene.fills_window):
                    return  # the player could not see what it would do, so this press only shows the ring
            if control:
                self._flash = (control.name, FLASH)
                scene.press(control)
                return
            if intent in NAVIGATION and focus:
                scene.set_focus(neighbour([c for c in canvas.controls if c.focusable], focus, intent).name)
                return
        scene.unclaimed(press.intents)

    def contact(self, contact: Contact, scene: Scene, canvas: Canvas) -> bool:
        """False for mere movement that changes nothing, of which a mouse sends a thousand a second."""
        before = (self._devices.in_use, self.hovered(canvas), len(self._held))
        self._follow(contact, scene, canvas)
        after = (self._devices.in_use, self.hovered(canvas), len(self._held))
        return contact.stroke is not Stroke.MOVE or before != after

    def _follow(self, contact: Contact, scene: Scene, canvas: Canvas) -> None:
        """A control acts when the contact that came down on it lifts, unless it slid off first."""
        control, hold = _control_at(canvas, contact.x, contact.y), self._held.get(contact.finger)
        if contact.device is Device.MOUSE:
            self._mouse = (contact.x, contact.y)
            if contact.deliberate:
                self._devices.in_use = Device.MOUSE
        if contact.stroke is Stroke.DOWN:
            self._held.pop(contact.finger, None)
            if control:
                self._devices.in_use = contact.device
                self._held[contact.finger] = Hold(scene, control.name, scene.guard.ticket())
            elif contact.device is Device.MOUSE:  # a finger on the felt may be a resting palm
                scene.unclaimed(())
        elif control is None or hold is None or (hold.scene, hold.name) != (scene, control.name):
            self._held.pop(contact.finger, None)
        elif contact.stroke is Stroke.UP:
            del self._held[contact.finger]
            with scene.guard.checking(hold.ticket):
                scene.press(control)


def _control_at(canvas: Canvas, x: float, y: float) -> Control | None:
    point = (x * canvas.viewport.width, y * canvas.viewport.height)
    return next((control for control in canvas.controls if control.rect.collidepoint(point)), None)
