"""The cost of the real loop while it waits for the player."""

import tempfile
import time
from contextlib import closing
from pathlib import Path

import pygame

from game.platform.desktop.window import start_display
from scenes.selftest.driver import Driver


def _run_for(driver: Driver, seconds: float) -> float:
    """Percent of one core, over all the process's threads."""
    driver.game.running = True
    pygame.time.set_timer(pygame.QUIT, round(seconds * 1000), 1)
    cpu = time.process_time()
    wall = time.perf_counter()
    driver.desktop.run(driver.app)
    return 100 * (time.process_time() - cpu) / (time.perf_counter() - wall)


def measure(seconds: float) -> dict[str, float]:
    start_display()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Driver(Path(folder), (1920, 1080), clock=time.perf_counter)) as driver,
    ):
        driver.play("TS 9H 6D 7C")
        _run_for(driver, 5)  # until all is drawn ahead
        waiting = _run_for(driver, seconds)
        driver.game.running = True
        driver.click("stand")
        driver.frame(pygame.Event(pygame.WINDOWMINIMIZED))
        driver.window.surface.fill("red")
        before = pygame.transform.average_color(driver.window.surface)
        _run_for(driver, 3)
        painted = pygame.transform.average_color(driver.window.surface) != before
    return {"waiting": waiting, "painted when minimised": painted}
