"""A setting as a row of buttons, one for each value."""

from functools import partial

from pygame import FRect

from game.art import palette
from game.scene import Game
from game.settings import OPTIONS
from game.ui.control import Control
from game.ui.page import Page


def add_choice_row(page: Page, game: Game, name: str) -> None:
    option = OPTIONS[name]
    assert option.describe
    controls = []
    for value in option.values:
        choose = partial(game.change_settings, **{name: value})
        control = Control(f"{name} {value}", FRect(), choose, option.describe(game.tr, value))
        control.chosen = value == getattr(game.settings, name)
        control.fill = palette.HIT if control.chosen else palette.PLAIN
        control.icon = "check" if control.chosen else ""
        controls.append(control)
    page.button_row(controls)
