"""Waiting for a condition, however slow the machine."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

PATIENCE = 60  # seconds


def wait_for(what: str, condition: Callable[[], T | None], press: Callable[[], object] = lambda: None) -> T:
    """Cards in motion and the guard swallow a press, so `press` is repeated, with ever longer pauses."""
    started = next_press = time.monotonic()
    pause = 0.5
    while not (found := condition()):
        now = time.monotonic()
        if now > started + PATIENCE:
            raise TimeoutError(f"waited {PATIENCE} s for {what}")
        if now >= next_press:
            press()
            next_press, pause = time.monotonic() + pause, pause * 1.5
        time.sleep(0.03)
    return found
