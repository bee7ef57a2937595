"""The mouse and fingers, as contacts."""

import pygame

from game.input.intents import Contact, Device, Intent, Press, Stroke

FINGERS = {pygame.FINGERDOWN: Stroke.DOWN, pygame.FINGERMOTION: Stroke.MOVE, pygame.FINGERUP: Stroke.UP}
MOUSE = {
    pygame.MOUSEBUTTONDOWN: Stroke.DOWN,
    pygame.MOUSEMOTION: Stroke.MOVE,
    pygame.MOUSEBUTTONUP: Stroke.UP,
}
MOUSE_AS_FINGER = -1  # SDL's touch id for a finger made up from the mouse


def fingers_are_on_a_trackpad() -> bool:
    """Macs have no touchscreens, and their trackpad also moves the pointer."""
    return pygame.display.get_driver() == "cocoa"


def pointer_signal(event: pygame.Event, window_size: tuple[int, int], window_moved: bool) -> Contact | Press | None:
    """A tap arrives as finger and as mouse events. Only the finger's tell a second contact from a palm."""
    if event.type in FINGERS and event.touch_id != MOUSE_AS_FINGER and not fingers_are_on_a_trackpad():
        return Contact(Device.TOUCH, (event.touch_id, event.finger_id), FINGERS[event.type], event.x, event.y)
    if event.type == pygame.WINDOWLEAVE:
        return Contact(Device.MOUSE, None, Stroke.MOVE, -1, -1, deliberate=False)
    if event.type not in MOUSE or (getattr(event, "touch", False) and not fingers_are_on_a_trackpad()):
        return None
    if event.type == pygame.MOUSEMOTION or event.button == pygame.BUTTON_LEFT:
        x, y = event.pos[0] / window_size[0], event.pos[1] / window_size[1]
        # When a window moves out from under the pointer, SDL reports a move to its edge.
        on_edge = any(at in (0, side - 1) for at, side in zip(event.pos, window_size, strict=True))
        still = event.type == pygame.MOUSEMOTION and (window_moved or on_edge or getattr(event, "rel", ()) == (0, 0))
        return Contact(Device.MOUSE, None, MOUSE[event.type], x, y, deliberate=not still)
    if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
        return Press(Device.MOUSE, (Intent.TAKE_BACK,))
    return None
