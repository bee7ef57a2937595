"""The screen in words, for a platform that can hand it to a screen reader, and the events that come back."""

from dataclasses import dataclass
from typing import Literal, Protocol

import pygame

Place = tuple[float, float, float, float]  # in the window's units
Kind = Literal["heading", "text", "button", "cell", "slider"]  # a cell is a button that Tab passes over

ACTIVATE = pygame.event.custom_type()  # name, and for a slider value
FOCUS = pygame.event.custom_type()  # name
SCROLL = pygame.event.custom_type()  # offset
BACK = pygame.event.custom_type()  # the system's own gesture


@dataclass
class Element:
    """A text or a control."""

    kind: Kind
    name: str
    text: str
    place: Place
    scrolls: bool = False  # then its place is on the scrolling page
    dimmed: str | None = None  # why
    on: bool | None = None
    scale: tuple[int, int, int, int] | None = None  # a slider's value, least, most and step


@dataclass
class Description:
    """The top screen, in the order that it is read."""

    language: str
    depth: int  # how many screens lie under it
    elements: list[Element]
    view: Place  # of the scrolling page
    home: str | None  # the control that takes the focus when another loses it
    announcement: str


class Reader(Protocol):
    """What is told of the screen."""

    def describe(self, description: Description) -> None: ...

    def follow(self, scroll: float, focus: str | None, busy: bool) -> None:
        """What changes more often. While it is `busy`, a press may only hurry or be ignored."""
