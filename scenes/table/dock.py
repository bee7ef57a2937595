"""The table's buttons that are neither moves nor chips."""

from collections.abc import Callable
from dataclasses import replace

from engine.round import Phase
from engine.rules import MIN_BET
from engine.view import View
from game.art import palette
from game.i18n import Translator
from game.input.intents import Intent
from game.ui.control import Control
from scenes.table.room import Room

Command = Callable[[], object]


def button(room: Room, name: str, action: Command, label: str, icon: str, intent: Intent) -> Control:
    """At the table every button has a key and a pad button of its own, so none takes the focus."""
    return Control(name, room.controls[name], action, label, icon, intent, focusable=False)


def between_rounds(
    tr: Translator, room: Room, view: View, bet: int, deal: Command, change_bet: Command
) -> list[Control]:
    control = replace(button(room, "deal", deal, tr("Deal"), "deal", Intent.DEAL), lit=True, careful=True)
    if view.phase is Phase.RESULT:
        change = button(room, "change bet", change_bet, tr("Change bet"), "double", Intent.CHANGE_BET)
        return [
            replace(change, careful=True),
            replace(control, label=tr("Deal again"), icon="", caption=tr.number(bet)),
        ]
    if view.phase is not Phase.BETTING:
        control.refusal = tr("Finish this hand first.")
    elif bet < MIN_BET:
        control.refusal = tr("Add chips first: the smallest bet is {limit}.", limit=MIN_BET)
    return [control]


def corners(room: Room, odds_on: bool, toggle_odds: Command, open_menu: Command) -> list[Control]:
    odds = button(room, "odds", toggle_odds, "", "odds", Intent.ODDS)
    odds.fill = palette.HIT if odds_on else palette.PLAIN
    return [button(room, "menu", open_menu, "", "menu", Intent.MENU), odds]
