"""Text, at the player's text size where there is room for it, and smaller where there is not."""

from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import FRect

from game.art.fonts import Typeface, advance
from game.art.lettering import TextStyle, lettering, width_of
from game.render.canvas import Canvas, Written
from game.render.viewport import Viewport
from game.ui.boxes import box

Align = Literal["left", "centre", "right"]
SMALLEST_SIZE = 10  # points: 13 px at 1280x800
INK_HEIGHT = 0.8  # of the size
LINE_HEIGHT = 1.25  # of the size
TIGHT_LINE_HEIGHT = 1.08  # for a paragraph that cannot shrink any further
SHRINK = 0.9  # each step in making a paragraph fit


class TextLine(NamedTuple):
    """One line of text and where it goes."""

    text: str
    rect: FRect


class TextBlock(NamedTuple):
    """A text that has been sized, wrapped and placed."""

    text: str
    style: TextStyle
    size: int  # pixels
    lines: list[TextLine]
    rect: FRect
    fits: bool


def measure(viewport: Viewport, text: str, style: TextStyle) -> float:
    """The width of a line at the player's text size."""
    size = viewport.text_px(style.size * viewport.text_scale)
    return (width_of(_cased(text, style), style.face, size, style.tracking) + 2) / viewport.scale


def set_line(viewport: Viewport, text: str, style: TextStyle, room: FRect, align: Align = "centre") -> TextBlock:
    """One line, in the middle of the room's height."""
    text = _cased(text, style)
    least = viewport.text_px(min(style.size, SMALLEST_SIZE))
    wanted = min(style.size * viewport.text_scale, room.h)
    size = max(least, viewport.px(wanted))
    while True:
        width = width_of(text, style.face, size, style.tracking) / viewport.scale
        if width <= room.w or size == least:
            break
        estimate = int(size * room.w / width) + 1
        size = max(least, min(size - 1, estimate))
    rect = _aligned(width, INK_HEIGHT * size / viewport.scale, room, room.centery, align)
    return TextBlock(text, style, size, [TextLine(text, rect)], rect, _fits(rect, room))


def same_size(viewport: Viewport, texts: list[str], style: TextStyle, width: float) -> TextStyle:
    """The style, made so small that each of these texts fits the width."""
    room = FRect(0, 0, width, style.size * viewport.text_scale)
    pixels = min(set_line(viewport, text, style, room).size for text in texts)
    return style.replace(pixels / viewport.scale / viewport.text_scale)


def set_paragraph(
    viewport: Viewport, text: str, style: TextStyle, room: FRect, align: Align = "left", middle: bool = False
) -> TextBlock:
    """Wrapped lines, from the top of the room or in the `middle` of its height."""
    text = text.encode(errors="replace").decode()  # a path may hold bytes that are no characters
    points = style.size * viewport.text_scale
    while True:
        size = viewport.text_px(points)
        texts = wrap(text, style.face, size, viewport.px(room.w))
        line_height = round(size * LINE_HEIGHT) / viewport.scale
        if line_height * len(texts) <= room.h + 1 or size <= viewport.text_px(SMALLEST_SIZE):
            break
        points = max(SMALLEST_SIZE, points * SHRINK)
    if line_height * len(texts) > room.h + 1:
        line_height = round(size * TIGHT_LINE_HEIGHT) / viewport.scale
    rect = FRect(room.topleft, (room.w, line_height * len(texts)))
    if middle:
        rect.centery = room.centery
    lines = []
    for index, line in enumerate(texts):
        width = advance(line, style.face, size) / viewport.scale
        y = rect.y + (index + 0.5) * line_height
        lines.append(TextLine(line, _aligned(width, line_height, room, y, align)))
    return TextBlock(text, style, size, lines, rect, _fits(rect, room))


@lru_cache(1024)
def wrap(text: str, face: Typeface, size: int, width: int) -> tuple[str, ...]:
    """As many words to a line as fit `width` pixels."""
    space = advance(" ", face, size)
    lines = []
    for paragraph in text.split("\n"):
        line: list[str] = []
        used = 0
        for word in paragraph.split(" "):
            for part in _broken(word, face, size, width):
                needed = advance(part, face, size)
                if line and _too_wide([*line, part], used + needed, face, size, width):
                    lines.append(" ".join(line))
                    line = []
                    used = 0
                line.append(part)
                used += needed + space
        lines.append(" ".join(line))
    return tuple(lines)


def _too_wide(words: list[str], summed: int, face: Typeface, size: int, width: int) -> bool:
    """Each word's width is rounded down. Measuring a whole line is slow, so it is done only where that could matter."""
    if summed > width:
        return True
    return summed + len(words) > width and advance(" ".join(words), face, size) > width


def _broken(word: str, face: Typeface, size: int, width: int) -> list[str]:
    """A word that is longer than a line, such as a path, in parts that are not."""
    if advance(word, face, size) <= width:
        return [word]
    parts = [""]
    for letter in word:
        if parts[-1] and advance(parts[-1] + letter, face, size) > width:
            parts.append("")
        parts[-1] += letter
    return parts


def _cased(text: str, style: TextStyle) -> str:
    return text.upper() if style.tracking else text


def _aligned(width: float, height: float, room: FRect, y: float, align: Align) -> FRect:
    rect = box(room.centerx, y, width, height)
    if align == "left":
        rect.left = room.left
    elif align == "right":
        rect.right = room.right
    return rect


def _fits(rect: FRect, room: FRect) -> bool:
    return rect.w <= room.w + 1 and rect.h <= room.h + 1


def note_block(canvas: Canvas, block: TextBlock) -> None:
    if block.text:
        canvas.note(Written(block.text, block.rect, block.size / canvas.scale, block.fits, block.style.colour))


def draw_block(canvas: Canvas, block: TextBlock) -> None:
    note_block(canvas, block)
    style = block.style
    for line in block.lines:
        if line.text:
            image = lettering(line.text, style.face, block.size, style.colour, style.tracking)
            canvas.image(image, *line.rect.center)


def draw_text(canvas: Canvas, text: str, style: TextStyle, room: FRect, align: Align = "centre") -> None:
    draw_block(canvas, set_line(canvas.viewport, text, style, room, align))
