"""Wires the screens together, and builds the app with the first of them."""

from functools import partial
from typing import Any

from game.app import App, load_game
from game.panel.dialogs import NoticePanel
from game.platform import Platform
from game.scene import Game, Scene
from game.storage.writer import Writer
from scenes.match.home import MatchPanel, open_match
from scenes.menus.chart import ChartPanel
from scenes.menus.help import HelpPanel
from scenes.menus.importing import next_offer
from scenes.menus.joystick import JoystickPanel
from scenes.menus.menu import MenuEntry, MenuPanel
from scenes.menus.settings import SettingsPanel
from scenes.menus.statistics import StatisticsPanel
from scenes.menus.tables import TablesPanel
from scenes.menus.welcome import WelcomePanel
from scenes.school.home import SchoolPanel
from scenes.school.lessons import teach_me
from scenes.table.scene import TableScene

# A line here puts a screen in the menu, under its own title. With Quit there may be eight.
MENU = (
    MenuEntry("tables", "table", TablesPanel),
    MenuEntry("match", "match", MatchPanel),
    MenuEntry("help", "book", HelpPanel),
    MenuEntry("chart", "chart", ChartPanel),
    MenuEntry("school", "school", SchoolPanel),
    MenuEntry("statistics", "graph", StatisticsPanel),
    MenuEntry("settings", "settings", SettingsPanel),
)


def open_menu(game: Game) -> None:
    game.open(MenuPanel(game, MENU))


def next_prompt(game: Game, writer: Writer) -> Scene | None:
    if writer.notices:
        return NoticePanel(game, writer.notices.pop())
    if joystick := game.devices.joysticks.next_to_ask_about():
        return JoystickPanel(game, joystick)
    return next_offer(game)


def start(platform: Platform, flags: dict[str, Any], seed: int | None, match: str | None = None) -> App:
    """`flags` are settings for this run only, and `match` is the code of one to open. Raises AlreadyRunning."""
    writer = Writer(platform.folder)
    game = load_game(platform, writer, flags, seed)
    app = App(game, writer, partial(next_prompt, game, writer))
    game.open(TableScene(game, partial(open_menu, game)))
    if match is not None:
        open_match(game, match)
    if not game.settings.welcomed:
        game.open(WelcomePanel(game, partial(teach_me, game)))
    return app
