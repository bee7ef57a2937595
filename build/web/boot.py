"""The page's counterpart of main.py."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from game.platform.browser.host import Host
from game.platform.browser.system import Browser
from scenes.start import start


def play(host: Host) -> None:
    browser = Browser(host)
    flags = {"fullscreen": False}  # a page may go fullscreen only after a press
    browser.run(start(browser, flags, None, host.takeLinkedMatch()))
