"""The browser as a whole."""

import json
import time
from collections.abc import Sequence
from datetime import date
from pathlib import Path

import msgspec
import pygame

from game.platform import Installing, Loop, Placement, Traits
from game.platform.browser.events import EventTranslator
from game.platform.browser.folder import BrowserFolder
from game.platform.browser.host import Host
from game.platform.browser.window import BrowserWindow
from game.platform.reading import Description

INSTALLING = {"button": Installing.BY_BUTTON, "menu": Installing.BY_MENU, "ios": Installing.BY_SHARING}


class BrowserSpeakers:
    """Web Audio plays them. SDL's mixer would run on the page's thread, for as long as the page is open."""

    def __init__(self, host: Host, sounds: Sequence[Path]) -> None:
        self._host = host
        for path in sounds:
            host.loadSound(str(path))

    def play(self, sound: Path, volume: float) -> None:
        self._host.play(str(sound), volume)

    def on_event(self, event: pygame.Event) -> None:
        pass

    def close(self) -> None:
        pass


class BrowserTransfer:
    """A download, and the browser's file picker."""

    has_picker = True

    def __init__(self, host: Host) -> None:
        self._host = host

    def export(self, name: str, data: bytes) -> None:
        self._host.download(name, data.decode())

    def pick(self) -> None:
        self._host.pickFile()

    def found(self) -> list[Path]:
        return []


class BrowserClipboard:
    """A match is shared as a link to this page."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def share_match(self, code: str) -> bool:
        return self._host.shareMatch(code)

    def paste(self) -> str:
        return self._host.pasted()


class BrowserInstaller:
    """What this browser offers, which may change while the page is open."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def offer(self) -> Installing | None:
        return INSTALLING.get(self._host.installOffer())

    def install(self) -> None:
        self._host.install()


class BrowserReader:
    """The page mirrors the screen in real elements, which any screen reader can read."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def describe(self, description: Description) -> None:
        self._host.describe(msgspec.json.encode(description).decode())

    def follow(self, scroll: float, focus: str | None, busy: bool) -> None:
        self._host.follow(scroll, focus, busy)


class Browser:
    """The `Platform` of a web page."""

    def __init__(self, host: Host) -> None:
        pygame.display.init()
        pygame.font.init()
        self._host = host
        self._events = EventTranslator()
        self.folder = BrowserFolder(host)
        self.transfer = BrowserTransfer(host)
        self.clipboard = BrowserClipboard(host)
        self.reader = BrowserReader(host)
        self.installer = BrowserInstaller(host)
        self.traits = Traits(
            can_quit=False, can_go_fullscreen=host.canGoFullscreen, touch_first=True, shares_links=True
        )

    def open_window(self, placement: Placement) -> BrowserWindow:
        return BrowserWindow(self._host)

    def open_speakers(self, sounds: Sequence[Path]) -> BrowserSpeakers:
        return BrowserSpeakers(self._host, sounds)

    def run(self, loop: Loop) -> None:
        def frame(page_events: str, elapsed: float) -> bool:
            events = pygame.event.get()  # the pads'
            for event in json.loads(page_events):
                events += self._events.translate(event)
            loop.frame(events, elapsed)
            if loop.resting:
                self.folder.catch_up()
            return not loop.resting

        self._host.run(frame)

    def now(self) -> float:
        return time.perf_counter()

    def today(self) -> date:
        return date.today()

    def languages(self) -> list[str]:
        return self._host.languages.replace("-", "_").split()
