"""The mouse and fingers, as contacts."""

import sys

import pygame

from game.input.intents import Contact, Device, Intent, Press, Stroke

FINGERS = {pygame.FINGERDOWN: Stroke.DOWN, pygame.FINGERMOTION: Stroke.MOVE, pygame.FINGERUP: Stroke.UP}
MOUSE = {
    pygame.MOUSEBUTTONDOWN: Stroke.DOWN,
    pygame.MOUSEMOTION: Stroke.MOVE,
    pygame.MOUSEBUTTONUP: Stroke.UP,
}
MOUSE_AS_FINGER = -1  # SDL's touch id for a finger made up from the mouse
# Macs have no touchscreens: fingers there are on the trackpad, which also moves the pointer.
READS_FINGERS = sys.platform != "darwin"


def pointer_signal(event: pygame.Event, window_size: tuple[int, int]) -> Contact | Press | None:
    """A tap arrives as finger and as mouse events. Only the finger's tell a second contact from a palm."""
    if event.type in FINGERS and READS_FINGERS and event.touch_id != MOUSE_AS_FINGER:
        return Contact(Device.TOUCH, (event.touch_id, event.finger_id), FINGERS[event.type], event.x, event.y)
    if event.type == pygame.WINDOWLEAVE:
        return Contact(Device.MOUSE, None, Stroke.MOVE, -1, -1)
    if event.type not in MOUSE or (READS_FINGERS and getattr(event, "touch", False)):
        return None
    if event.type == pygame.MOUSEMOTION or event.button == pygame.BUTTON_LEFT:
        x, y = event.pos[0] / window_size[0], event.pos[1] / window_size[1]
        return Contact(Device.MOUSE, None, MOUSE[event.type], x, y)
    if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
        return Press(Device.MOUSE, (Intent.TAKE_BACK,))
    return None
