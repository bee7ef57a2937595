"""Xorg with two monitors side by side, through its dummy driver."""

from contextlib import contextmanager

from pygame import Rect

from tests.window.x_server import start_server, xorg

FIRST, SECOND = Rect(0, 0, 1024, 768), Rect(1024, 0, 1600, 1200)


def arrange(server, first, second):
    """A second monitor of None is switched off."""
    outputs = []
    for name, area in (("DUMMY0", first), ("DUMMY1", second)):
        if area is None:
            outputs += ["--output", name, "--off"]
            continue
        mode = f"{name}-{area.w}x{area.h}"
        server.ask("xrandr", "--newmode", mode, 60, *[area.w] * 4, *[area.h] * 4)  # fails if it is there already
        server.do("xrandr", "--addmode", name, mode)
        outputs += ["--output", name, "--mode", mode, "--pos", f"{area.x}x{area.y}"]
    server.do("xrandr", *outputs, "--output", "DUMMY0", "--primary")
    server.ask("xrandr", "--query")  # only now does the driver report the second one as connected


@contextmanager
def start_two_monitors(folder):
    with start_server(folder, xorg(folder)) as server:
        arrange(server, FIRST, SECOND)
        yield server
