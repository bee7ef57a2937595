"""What the page's scripts offer. build/web/page/main.js puts it together."""

from collections.abc import Callable
from typing import Literal, Protocol

InstallOffer = Literal["none", "button", "menu", "ios", "dock"]


class Host(Protocol):
    """A JavaScript object. Whatever has a structure passes as JSON, which is quicker than a proxy."""

    canGoFullscreen: bool
    isIos: bool
    wantsReducedMotion: bool
    languages: str  # with spaces between

    def run(self, frame: Callable[[str, float], bool]) -> None:
        """`frame` gets the events and the elapsed seconds, and returns whether it wants another."""

    def measure(self) -> str:
        """The width and height in CSS pixels, the density, and whether the page is fullscreen."""

    def addImage(
        self, number: int, rgba: bytes, width: int, height: int, opaque: bool, premultiplied: bool
    ) -> None: ...

    def dropImages(self, numbers: str) -> None: ...

    def paint(self, description: str) -> None:
        """The canvas's width and height, the last picture's length, the `Differences`, and the sprites that came."""

    def setCursor(self, cursor: str) -> None: ...

    def setFullscreen(self, fullscreen: bool) -> None: ...

    def names(self) -> str: ...

    def read(self, name: str) -> str | None: ...

    def write(self, name: str, text: str) -> Literal["done", "full", "blocked"]: ...

    def remove(self, name: str) -> None: ...

    def loadSound(self, path: str) -> None: ...

    def play(self, path: str, volume: float) -> None: ...

    def setMusicVolume(self, volume: float) -> None: ...

    def exportFile(self, name: str, text: str, ticket: int) -> None:
        """The answer is the value of a `Delivery`."""

    def pickFile(self) -> None: ...

    def takeLinkedMatch(self) -> str | None:
        """The address's query, if it names a match. What it has for a code may be anything."""

    def shareMatch(self, code: str, text: str, ticket: int) -> None:
        """The answer is the value of a `Delivery`."""

    def paste(self, ticket: int) -> None:
        """The answer is the text."""

    def installOffer(self) -> InstallOffer: ...

    def install(self) -> None: ...

    def askToPersist(self) -> None: ...

    def saveExpires(self) -> bool: ...

    def describe(self, description: str) -> None: ...

    def follow(self, scroll: float, focus: str | None, busy: bool) -> None: ...
