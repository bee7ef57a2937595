"""What the page's scripts offer. build/web/page/main.js puts it together."""

from collections.abc import Callable
from typing import Literal, Protocol

from pygame import BufferProxy

InstallOffer = Literal["none", "button", "menu", "ios"]


class Host(Protocol):
    """A JavaScript object. Whatever has a structure passes as JSON, which is quicker than a proxy."""

    canGoFullscreen: bool
    languages: str  # with spaces between

    def run(self, frame: Callable[[str, float], bool]) -> None:
        """`frame` gets the events and the elapsed seconds, and returns whether it wants another."""

    def measure(self) -> str:
        """The width and height in CSS pixels, and the density."""

    def present(self, pixels: BufferProxy, width: int, height: int, areas: str) -> None: ...

    def setCursor(self, cursor: str) -> None: ...

    def isFullscreen(self) -> bool:
        """Or about to be."""

    def setFullscreen(self, fullscreen: bool) -> None: ...

    def read(self, name: str) -> str | None: ...

    def write(self, name: str, text: str) -> Literal["done", "full", "blocked"]: ...

    def remove(self, name: str) -> None: ...

    def loadSound(self, path: str) -> None: ...

    def play(self, path: str, volume: float) -> None: ...

    def download(self, name: str, text: str) -> None: ...

    def pickFile(self) -> None: ...

    def takeLinkedMatch(self) -> str | None:
        """What the address has in place of a code, which may be anything."""

    def shareMatch(self, code: str) -> bool: ...

    def pasted(self) -> str: ...

    def installOffer(self) -> InstallOffer: ...

    def install(self) -> None: ...

    def describe(self, description: str) -> None: ...

    def follow(self, scroll: float, focus: str | None, busy: bool) -> None: ...
