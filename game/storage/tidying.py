"""Makes the content of a save plain before it is checked: as typed by hand, or as play left it at a limit."""

from typing import Any

from engine.round import Insurance, Phase
from engine.rules import Action
from engine.snapshot import LARGEST

WORDS = frozenset(member.value for kind in (Action, Insurance, Phase) for member in kind)
OUT_OF_REACH = 10 * LARGEST  # not even the sum of tallies that each began the sitting at the limit gets here


def tidied(node: Any) -> Any:
    """Names and words lose their capitals and the spaces around them."""
    if isinstance(node, dict):
        return {name.strip().lower(): tidied(value) for name, value in node.items()}
    if isinstance(node, list):
        return [tidied(item) for item in node]
    if isinstance(node, str):
        word = node.strip().lower()
        return word if word in WORDS else node
    return node


def capped(node: Any) -> Any:
    """A tally that play has carried past the limit is set back to it. Play itself keeps the table within limits."""
    if isinstance(node, dict):
        return {name: value if name == "table" else capped(value) for name, value in node.items()}
    if isinstance(node, list):
        return [capped(item) for item in node]
    if isinstance(node, int | float) and LARGEST < abs(node) < OUT_OF_REACH:
        return LARGEST if node > 0 else -LARGEST
    return node
