"""A setting as a row of buttons, one for each value."""

from functools import partial

from game.art import palette
from game.scene import Game
from game.settings import OPTIONS
from game.ui.boxes import GAP, columns
from game.ui.buttons import same_label_size
from game.ui.control import Control
from game.ui.page import Page


def add_choice_row(page: Page, game: Game, name: str) -> None:
    option = OPTIONS[name]
    assert option.describe
    places = columns(page.row(page.viewport.target), len(option.values), GAP)
    controls = []
    for value, place in zip(option.values, places, strict=True):
        choose = partial(game.change_settings, **{name: value})
        control = Control(f"{name} {value}", place, choose, option.describe(game.tr, value))
        control.chosen = value == getattr(game.settings, name)
        control.fill = palette.HIT if control.chosen else palette.PLAIN
        control.icon = "check" if control.chosen else ""
        controls.append(control)
    same_label_size(page.viewport, controls)
    for control in controls:
        page.button(control)
