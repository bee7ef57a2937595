"""The table's buttons that are neither moves nor chips."""

from collections.abc import Callable

from engine.round import Phase
from engine.rules import MIN_BET
from engine.view import View
from game.art import palette
from game.i18n import Translator
from game.input.intents import Intent
from game.ui.control import Control
from scenes.play.move_buttons import table_button
from scenes.play.window_layout import WindowLayout

Command = Callable[[], object]


def between_rounds(
    tr: Translator, window: WindowLayout, view: View, bet: int, deal: Command, change_bet: Command
) -> list[Control]:
    control = table_button(window, "deal", deal, tr("Deal"), "deal", Intent.DEAL)
    control.lit = True
    control.guarded = True
    if view.phase is Phase.RESULT:
        control.label = tr("Deal again")
        control.icon = ""
        control.caption = tr.number(bet)
        change = table_button(window, "change bet", change_bet, tr("Change bet"), "double", Intent.CHANGE_BET)
        change.guarded = True
        return [change, control]
    if view.phase is not Phase.BETTING:
        control.refusal = tr("Finish this hand first.")
    elif bet < MIN_BET:
        control.refusal = tr("Add chips first: the smallest bet is {limit}.", limit=MIN_BET)
    return [control]


def corners(window: WindowLayout, odds_on: bool, toggle_odds: Command, open_menu: Command) -> list[Control]:
    menu = table_button(window, "menu", open_menu, "", "menu", Intent.MENU)
    odds = table_button(window, "odds", toggle_odds, "", "odds", Intent.ODDS)
    odds.fill = palette.HIT if odds_on else palette.PLAIN
    return [menu, odds]
