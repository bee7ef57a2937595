"""Wrapping a paragraph."""

import pytest

from game.art.fonts import Typeface, advance
from game.ui.text import wrap

TEXT = "The edge is good to about ±0.07%. A real player does worse, and a casino may shuffle early or turn one away."


@pytest.mark.parametrize("size", [11, 12, 17, 34])
def test_no_line_is_wider_than_its_room(display, size):
    for width in range(10 * size, 40 * size):
        lines = wrap(TEXT, Typeface.BODY, size, width)
        assert " ".join(lines) == TEXT
        assert max(advance(line, Typeface.BODY, size) for line in lines) <= width
