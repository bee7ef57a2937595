"""--self-test: loads every asset and plays the game in a temporary folder."""

import os
import sys
import tempfile
import traceback
from pathlib import Path

import pygame

from game import __version__
from game.platform.desktop.system import SYSTEM_NAME
from game.platform.desktop.window import NoDisplay, start_display
from scenes.selftest import checks
from scenes.selftest.assets import load_assets
from scenes.selftest.driver import Stuck
from scenes.selftest.virtual_pad import allow_background_pads

CHECKS = (checks.play_rounds, checks.play_with_a_pad, checks.save_and_reload, checks.open_every_screen)


def _start() -> None:
    allow_background_pads()
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # loads sounds without a device, and keeps quiet with one
    os.environ["SDL_RENDER_VSYNC"] = "0"  # its clock is turned by hand, as fast as it goes
    try:
        start_display()
    except NoDisplay:
        pygame.display.quit()
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        start_display()
    pygame.mixer.init()


def _run() -> None:
    _start()
    print(f"Blackjack {__version__} on {SYSTEM_NAME}, video driver {pygame.display.get_driver()}", flush=True)
    if faults := load_assets():
        raise checks.Failure("; ".join(faults))
    print("loaded every asset", flush=True)
    for check in CHECKS:
        # On Windows a failed check may leave a file open, and that must not hide the reason.
        with tempfile.TemporaryDirectory(prefix="blackjack-", ignore_cleanup_errors=True) as folder:
            print(check(Path(folder)), flush=True)


def self_test() -> int:
    try:
        _run()
    except Exception as error:  # left to escape, it would open a dialog on Windows and wait there
        if not isinstance(error, checks.Failure | Stuck):
            traceback.print_exc()
        print(f"self-test failed: {error}", file=sys.stderr)
        return 1
    print("self-test passed")
    return 0
