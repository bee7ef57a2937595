import os
import signal

import pytest

from tests.window.monitors import start_two_monitors
from tests.window.touchscreen import start_touch_server
from tests.window.x_server import XVFB, start_server


@pytest.fixture
def server_folder(tmp_path):
    """Its logs are printed afterwards, and pytest shows them for a test that failed."""
    if not os.environ.get("WINDOW_TESTS"):
        pytest.skip("needs the X packages: run .ci/window")
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)  # a cancelled run still stops its servers
    yield tmp_path
    signal.signal(signal.SIGTERM, before)
    for log in tmp_path.rglob("*.log"):
        print(f"--- {log.name}\n{log.read_text(errors='replace')[-3000:]}")


@pytest.fixture
def server(server_folder):
    with start_server(server_folder, XVFB) as started:
        yield started


@pytest.fixture
def two_monitors(server_folder):
    with start_two_monitors(server_folder) as started:
        yield started


@pytest.fixture
def touchscreen(server_folder):
    with start_touch_server(server_folder) as started:
        yield started
