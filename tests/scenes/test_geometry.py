"""Every state of the tour, at many sizes and in every language, checked as rectangles."""

from dataclasses import replace
from functools import partial
from itertools import combinations

import pygame
import pytest

from engine import Action, practice
from engine.cells import CELLS
from engine.coach import Verdict, advise
from engine.statistics import Score
from game.art import plates
from game.art.cards import INDEX
from game.art.lettering import GILDED
from game.art.palette import GOLD
from game.i18n import languages
from game.stage import paint
from game.ui.boxes import grid
from game.ui.canvas import Canvas
from scenes import words
from scenes.table import odds_panel
from scenes.table.layout import card_rect, lay_out
from scenes.table.seat import Seat
from selftest.tour import tour

WIDE = [(1280, 800), (1366, 768), (1080, 720), (1720, 720), (1024, 768)]
TALL = [(360, 640), (390, 844), (600, 960), (360, 540), (700, 560)]
# German is the longer language and 150% the larger text, so those meet every size.
CASES = [(size, "de", 150) for size in WIDE + TALL]
CASES += [(size, language, 100) for size in (WIDE[0], TALL[0]) for language in languages()]
CASES += [(size, "en", 150) for size in (WIDE[1], TALL[1])]
LEAST_TARGET = {(1280, 800): 76, (360, 640): 44, (360, 540): 44}


def overlap(first, second):
    return first.inflate(-1, -1).colliderect(second.inflate(-1, -1))


def index_of(pose):
    card = card_rect(pose)
    long, short = INDEX[1] * pose.width * 1.4, INDEX[0] * pose.width
    if pose.angle == 90:
        return pygame.FRect(card.x, card.bottom - short, long, short)
    return pygame.FRect(card.topleft, (short, long))


def picture_faults(canvas):
    viewport = canvas.viewport
    window = pygame.FRect(-0.5, -0.5, viewport.width + 1, viewport.height + 1)
    for control in canvas.controls:
        if not window.contains(control.rect):
            yield f"{control.name} leaves the window"
        side = round(min(control.rect.size) * viewport.scale)
        # The chart's arrow buttons reach its cells for a finger.
        if side < LEAST_TARGET.get(viewport.pixels, 0) and not control.name.startswith("cell "):
            yield f"{control.name} is only {side} px"
    for first, second in combinations(canvas.controls, 2):
        if overlap(first.rect, second.rect):
            yield f"{first.name} overlaps {second.name}"
    for written in canvas.written:
        if not (written.fits and window.contains(written.rect)):
            yield f"{written.text!r} is cut"
        if viewport.pixels == (1280, 800) and written.size * viewport.scale < 12:
            yield f"{written.text!r} is too small"
        for control in canvas.controls:
            if overlap(written.rect, control.rect) and not control.rect.inflate(2, 2).contains(written.rect):
                yield f"{written.text!r} runs into {control.name}"


def table_faults(driver, panels):
    scene, canvas = driver.scene, driver.canvas
    room, view = scene.felt.room(canvas.viewport), scene.view
    layout = lay_out(room, view, driver.game.settings.odds and scene is driver.table_scene)
    hands = [layout.dealer[: len(view.dealer.cards) + view.hole_down]]
    hands += [place.cards[: len(hand.cards)] for hand, place in zip(view.hands, layout.hands, strict=True)]
    covers = [(repr(each.text), each.rect) for each in canvas.written] + panels
    covers += [(each.name, each.rect) for each in canvas.controls] + [("the shoe", room.shoe), ("the tray", room.tray)]
    covers += [("a badge", place.badge) for place in layout.hands]
    cards = [pose for hand in hands for pose in hand]
    for number, pose in enumerate(cards):
        if not pygame.FRect(0, 0, room.viewport.width, room.shape.rail).contains(card_rect(pose)):
            yield "a card leaves the felt"
        if pose.width < 36:
            yield f"a card is only {pose.width:.0f} points wide"
        for name, rect in covers + [("a card", card_rect(later)) for later in cards[number + 1 :]]:
            if overlap(index_of(pose), rect):
                yield f"{name} covers an index"


def word_faults(canvas, bubbles):
    # The bubble lies on top, and may hide a bet for a moment.
    shown = [each for each in canvas.written if not any(overlap(each.rect, rect) for rect in bubbles)]
    for each in canvas.written:
        if each not in shown and each.text[0] in "+−±":
            yield f"the bubble hides the result {each.text}"
    for first, second in combinations(shown, 2):
        if overlap(first.rect, second.rect):
            yield f"{first.text!r} overlaps {second.text!r}"


def luminance(colour):
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast_faults(canvas):
    """Against what is really painted under each text, in six patches."""
    surface = pygame.Surface(canvas.viewport.pixels)
    for written in canvas.written:
        area = pygame.Rect([round(value * canvas.scale) for value in written.rect]).clip(surface.get_rect())
        below = canvas.sprites[: canvas.sprites.index(written.above) + 1]
        if written.text in {control.label for control in canvas.controls}:
            area.x, area.w = area.x - 4, 3  # a button's label is part of its image, so look just beside it
        paint(surface, below, [area])
        patches = [pygame.transform.average_color(surface, patch) for patch in grid(pygame.FRect(area), 3, 2, gap=0)]
        ink = luminance(pygame.Color(GOLD if written.colour == GILDED else written.colour)) + 0.05
        grounds = [luminance(pygame.Color(patch)) + 0.05 for patch in patches]
        ratio = min(max(ink, ground) / min(ink, ground) for ground in grounds)
        if ratio < 4.5:
            yield f"{written.text!r} has a contrast of {ratio:.1f}"


@pytest.fixture
def plates_drawn(monkeypatch):
    """The rectangles of the plates in the last picture that float over the felt."""
    draw = Canvas.plate

    def record(canvas, rect, style, *args, **named):
        canvas.__dict__.setdefault("plates", []).append((style, rect.copy()))
        draw(canvas, rect, style, *args, **named)

    monkeypatch.setattr(Canvas, "plate", record)
    monkeypatch.setattr(Canvas, "part", lambda canvas, name, draw, *drawn_from, **named: draw())
    return lambda canvas, *styles: [rect for style, rect in getattr(canvas, "plates", []) if style in styles]


@pytest.mark.parametrize(("size", "language", "text_size"), CASES, ids=str)
def test_nothing_is_cut_covered_or_out_of_the_window(launch, plates_drawn, size, language, text_size):
    driver = launch(size, language=language, text_size=text_size, speed="instant", welcomed=False)
    faults, states = [], 0
    for state in tour(driver):
        driver.frame(pygame.Event(pygame.WINDOWLEAVE))
        canvas, states = driver.canvas, states + 1
        at_table = isinstance(driver.scene, Seat)
        bubbles = plates_drawn(canvas, plates.BUBBLE) if at_table else []
        found = [*picture_faults(canvas), *word_faults(canvas, bubbles)]
        if at_table:
            floating = bubbles + plates_drawn(canvas, odds_panel.PLATE, plates.TAG)
            found += table_faults(driver, [("a panel", rect) for rect in floating])
        if (language, text_size) == ("en", 100):
            found += contrast_faults(canvas)
        faults += [f"{state}: {fault}" for fault in dict.fromkeys(found)]
    assert states > 40
    assert faults == [], "\n".join(faults)


@pytest.mark.parametrize("size", [WIDE[0], TALL[0]], ids=str)
@pytest.mark.parametrize("language", languages())
def test_every_piece_of_advice_fits_its_bubble_and_the_chart(launch, size, language):
    driver = launch(size, language=language, text_size=150, speed="instant", decks=1)
    examples = {}
    for cell in CELLS:
        view = practice.example(cell, driver.table.rules)
        examples[advise(view).reason] = (
            cell,
            replace(view, hands=view.hands * 2 if len(view.hands) == 1 else view.hands),
        )

    def cut_texts():
        driver.app.screen.repaint()
        return [written.text for written in driver.canvas.written if not written.fits]

    driver.play("TS 6H 9D KC")
    for message in (words.warning, words.correction):  # the second is said beside a result, where there is less room
        for _, view in examples.values():
            driver.scene.say(partial(message, view, Verdict(Action.DOUBLE, advise(view), 999.5)))
            assert cut_texts() == []
        driver.press("stand")
    driver.press("menu", "chart", "tab 1")
    for cell, _ in examples.values():
        driver.game.session.player.statistics.scores[str(cell)] = Score(9999, 1000, 0)
        driver.scene.set_focus(f"cell {cell}")
        driver.finish_thinking()
        assert cut_texts() == []
