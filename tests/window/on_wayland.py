"""Plays a round and switches to fullscreen and back, and prints what it sees: Wayland lets no tool look in."""

import sys
from contextlib import closing
from pathlib import Path

import pygame

from game.platform.desktop.window import start_display
from scenes.selftest.driver import Driver
from tests.window.waiting import wait_for


def switch(driver):
    before = driver.game.viewport.pixels
    driver.key(pygame.K_F11)
    wait_for("the new size", lambda: driver.settle() or driver.game.viewport.pixels != before)


if __name__ == "__main__":
    start_display()
    print(pygame.display.get_driver())
    with closing(Driver(Path(sys.argv[1]), (800, 600))) as driver:
        driver.play("TS 9H TD 8C", "stand")
        assert driver.table.chips == 1100
        print(driver.game.viewport.pixels)
        for _ in range(2):
            switch(driver)
            print(driver.game.viewport.pixels)
