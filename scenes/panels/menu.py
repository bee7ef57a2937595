"""The menu."""

from functools import partial

from pygame import FRect

from game.i18n import N_
from game.ui.boxes import grid
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from game.ui.control import Control
from scenes.panels.about import AboutPanel
from scenes.panels.chart import ChartPanel
from scenes.panels.help import HelpPanel
from scenes.panels.panel import Panel
from scenes.panels.settings import SettingsPanel
from scenes.panels.statistics import StatisticsPanel
from scenes.panels.topics import TopicsPanel

# By icon. A line here puts a screen in the menu, under its own title.
SCREENS: dict[str, type[Panel]] = {
    "book": HelpPanel,
    "chart": ChartPanel,
    "target": TopicsPanel,
    "graph": StatisticsPanel,
    "settings": SettingsPanel,
    "about": AboutPanel,
}


class MenuPanel(Panel):
    title = N_("Blackjack")
    wide_size, tall_size = (600, 384), (380, 600)

    def body(self, canvas: Canvas, buttons: Buttons, area: FRect) -> None:
        tr, count = self.tr, len(SCREENS) + 2
        # Two columns where one would make the buttons too small for a finger.
        across = 1 if count * (canvas.viewport.target + 8) - 8 <= area.h else 2
        places = grid(area, across, -(-count // across))
        buttons.button(Control("resume", places[0], self.close, tr("Resume"), "play", lit=True))
        for place, (icon, screen) in zip(places[1:], SCREENS.items(), strict=False):
            buttons.button(Control(icon, place, partial(self._open, screen), tr(screen.title), icon))
        buttons.button(Control("quit", places[count - 1], self.game.quit, tr("Quit"), "quit"))

    def _open(self, screen: type[Panel]) -> None:
        self.game.open(screen(self.game))
