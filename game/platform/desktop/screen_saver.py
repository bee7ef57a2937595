"""Holds the screen saver off while a pad is in use, which desktops do not count as activity."""

import pygame

HOLD = 5 * 60  # seconds
PUSHED = 0.6  # of an axis's travel: a worn stick drifts, and must not keep the screen on all night
FULL_TILT = 32767
STICK_AXES = (0, 1)  # a joystick's other axes may be triggers or throttles, which rest at one end


def _is_pad_press(event: pygame.Event) -> bool:
    match event.type:
        case pygame.CONTROLLERBUTTONDOWN | pygame.JOYBUTTONDOWN:
            return True
        case pygame.JOYHATMOTION:
            return any(event.value)
        case pygame.CONTROLLERAXISMOTION:
            return bool(abs(event.value) > PUSHED * FULL_TILT)
        case pygame.JOYAXISMOTION:
            return event.axis in STICK_AXES and abs(event.value) > PUSHED
        case _:
            return False


class ScreenSaver:
    """May start, except soon after a pad press."""

    def __init__(self) -> None:
        self._held_for = 0.0
        pygame.display.set_allow_screensaver(True)

    def on_event(self, event: pygame.Event) -> None:
        if _is_pad_press(event):
            self._held_for = HOLD
            pygame.display.set_allow_screensaver(False)

    def update(self, seconds: float) -> None:
        if self._held_for <= 0:
            return
        self._held_for -= seconds
        if self._held_for <= 0:
            pygame.display.set_allow_screensaver(True)
