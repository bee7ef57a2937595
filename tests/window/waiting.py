"""Waiting for a condition, however slow the machine."""

import time

PATIENCE = 60  # seconds


def wait_for(what, condition, press=lambda: None):
    """Cards in motion and the guard swallow a press, so `press` is repeated, with ever longer pauses."""
    next_press = time.monotonic()
    deadline = next_press + PATIENCE
    pause = 0.5
    while not (found := condition()):
        now = time.monotonic()
        if now > deadline:
            raise TimeoutError(f"waited {PATIENCE} s for {what}")
        if now >= next_press:
            press()
            next_press = time.monotonic() + pause
            pause *= 1.5
        time.sleep(0.03)
    return found
