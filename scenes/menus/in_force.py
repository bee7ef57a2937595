"""The rules that a screen of help or advice is about."""

from engine.rules import Rules
from game.scene import Game
from scenes.play import words


def rules_in_force(game: Game) -> Rules:
    """A round in play keeps those that it was dealt with."""
    table = game.session.table
    return table.rules if table.in_play else game.settings.rules


def table_subtitle(game: Game, rules: Rules) -> str:
    """The table's name, and as much of its rules as a header has room for."""
    tr = game.tr
    decks = tr.plural("{n} deck", "{n} decks", rules.decks)
    more = words.rules_line(tr, rules) if game.viewport.wide else decks
    return f"{words.table_name(tr, rules)} · {more}"
