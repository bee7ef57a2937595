import os

import pytest
from hypothesis import settings

from game.platform.desktop.window import start_display
from scenes.selftest.driver import Driver
from scenes.selftest.virtual_pad import allow_background_pads

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def display():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    allow_background_pads()
    start_display()


@pytest.fixture
def launch(display, tmp_path):
    """Starts the game on this test's save folder, closing the copy before it. Takes Driver's arguments."""
    running = []

    def launch(size=(960, 540), **settings):
        while running:
            running.pop().close()
        running.append(Driver(tmp_path, size, **settings))
        return running[0]

    yield launch
    while running:
        running.pop().close()


@pytest.fixture
def driver(launch):
    return launch()
