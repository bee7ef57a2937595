"""The count and its plays in the player's words."""

from engine.counting.hi_lo import Count
from engine.counting.indices import IndexPlay
from engine.strategy import Cell
from game.i18n import Translator
from scenes.play import words
from scenes.play.reason_words import SUBJECTS


def situation(tr: Translator, cell: Cell | None) -> str:
    return words.situation(tr, cell) if cell else tr("Insurance")


def index_reason(tr: Translator, play: IndexPlay, true_count: int) -> str:
    """It follows a colon."""
    return tr(
        "the true count is {count}, and {move} starts at {index}.",
        count=tr.signed(true_count),
        move=tr(SUBJECTS[play.above]),
        index=tr.signed(play.index),
    )


def conversion(tr: Translator, count: Count) -> str:
    """From the running count to the true count."""
    running = tr.signed(count.running)
    decks = tr.number(count.decks_left, 2)
    true = tr.signed(count.true)
    exact = tr.signed(min(count.exact, count.true + 0.99), 2)  # or 0.996 would read "1, which rounds down to 0"
    if exact == true:
        return tr("{running} ÷ {decks} is {true}.", running=running, decks=decks, true=true)
    return tr(
        "{running} ÷ {decks} is {exact}, which rounds down to {true}.",
        running=running,
        decks=decks,
        exact=exact,
        true=true,
    )
