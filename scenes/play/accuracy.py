"""An accuracy, as every screen writes it."""

from engine.statistics import accuracy
from game.i18n import Translator


def accuracy_figure(tr: Translator, right: int, decisions: int) -> str:
    share = accuracy(right, decisions)
    return "–" if share is None else tr.percent(share, 1)
