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
    return tr(
        "{running} ÷ {decks} is {exact}, which rounds down to {true}.",
        running=tr.signed(count.running),
        decks=tr.number(count.decks_left, 2),
        exact=tr.signed(count.exact, 2),
        true=tr.signed(count.true),
    )
