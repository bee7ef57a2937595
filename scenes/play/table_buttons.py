"""The table's buttons that are neither moves nor chips."""

from collections.abc import Callable

from engine.round import Phase
from engine.rules import FIRST_STACK, MIN_BET, Rules
from engine.view import View
from game.art import palette
from game.i18n import Translator
from game.input.intents import Intent
from game.ui.control import Control
from scenes.play.move_buttons import table_button
from scenes.play.window_layout import WindowLayout

Command = Callable[[], object]


def deal_button(
    tr: Translator, window: WindowLayout, view: View, bet: int, bet_was_cut: bool, rules: Rules, go_on: Command
) -> Control:
    """After a round it says what will happen: the same bet again, a smaller one, or a fresh stack."""
    control = table_button(window, "deal", go_on, tr("Deal"), "deal", Intent.DEAL)
    control.lit = True
    control.guarded = True
    if view.phase is Phase.RESULT:
        control.icon = ""
        control.caption = tr.number(bet)
        control.label = tr("Lower the bet") if bet_was_cut else tr("Deal again")
        if view.chips < MIN_BET:
            control.caption = tr.number(FIRST_STACK)
            control.label = tr("Fresh stack")
    elif view.phase is not Phase.BETTING:
        control.refusal = tr("Finish this hand first.")
    elif bet < MIN_BET:
        control.refusal = tr("Add chips first: the smallest bet is {limit}.", limit=MIN_BET)
    if control.enabled and bet % rules.bet_step and view.chips >= MIN_BET:  # only an edited save has such a bet
        control.refusal = tr("At this table a bet is a multiple of {step}.", step=rules.bet_step)
    return control


def corners(window: WindowLayout, odds_on: bool, toggle_odds: Command, open_menu: Command) -> list[Control]:
    menu = table_button(window, "menu", open_menu, "", "menu", Intent.MENU)
    odds = table_button(window, "odds", toggle_odds, "", "odds", Intent.ODDS)
    odds.fill = palette.HIT if odds_on else palette.PLAIN
    odds.chosen = odds_on
    return [menu, odds]
