"""Your own table: every rule, and what they cost together."""

from dataclasses import replace
from functools import partial
from typing import Any

from engine.edge import house_edge
from engine.tables import table_of
from game.art import palette
from game.art.lettering import BODY, STRONG
from game.i18n import N_
from game.panel.scene import Panel
from game.settings import OPTIONS, RULE_NAMES
from game.ui.boxes import cut_right, cut_top
from game.ui.control import Control
from game.ui.page import Page
from scenes.menus.setting_rows import add_setting
from scenes.menus.table_choice import EDGE_PLACES, add_round_note, cost, return_to_table
from scenes.play import words

# Why a switch cannot be turned, when the rules refuse that.
CONFLICTS = {
    "surrender": N_("Surrender needs a hole card. Turn that on first."),
    "hole_card": N_("Surrender needs a hole card. Turn surrender off first."),
}
EDGE = STRONG.replace(19, palette.GOLD)
COST = BODY.replace(14, palette.MUTED)
EDGE_SHARE = 0.56  # of the footer's height
BUTTON_WIDTH, TALL_BUTTON_WIDTH = 190, 104  # points


class OwnTablePanel(Panel):
    """Each change is a change of the settings."""

    title = N_("Your own table")
    wide_size = (820, 620)

    def subtitle(self) -> str:
        rules = self.game.settings.rules
        if table_of(rules) is None:
            return self.tr("No other table has these rules")
        return self.tr("The same rules as “{table}”", table=words.table_name(self.tr, rules))

    def fill(self, page: Page) -> None:
        for name in RULE_NAMES:
            value = getattr(self.game.settings, name)
            change = partial(self._change, name)
            add_setting(page, self.tr, name, OPTIONS[name], value, change, self._conflict(name))

    def fill_footer(self, page: Page) -> None:
        tr = self.tr
        rules = self.game.settings.rules
        row = page.row(page.viewport.target)
        place = cut_right(row, TALL_BUTTON_WIDTH if page.viewport.tall else BUTTON_WIDTH)
        edge = tr("House edge {edge}", edge=tr.percent(house_edge(rules) / 100, EDGE_PLACES))
        page.label(edge, EDGE, cut_top(row, row.h * EDGE_SHARE, 0), "left")
        page.label(cost(tr, rules), COST, row, "left")
        page.button(Control("sit down", place, partial(return_to_table, self.game), tr("Sit down"), lit=True))
        add_round_note(page, self.game)

    def _conflict(self, name: str) -> str | None:
        settings = self.game.settings
        if name in CONFLICTS:
            turned: dict[str, Any] = {name: not getattr(settings, name)}
            try:
                replace(settings.rules, **turned)
            except ValueError:
                return self.tr(CONFLICTS[name])
        return None

    def _change(self, name: str, value: Any) -> None:
        self.game.change_settings(**{name: value})
