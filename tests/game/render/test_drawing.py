"""Drawing changes nothing, and nothing that keeps it fast ever shows an old picture."""

from contextlib import closing
from functools import partial
from itertools import count

import pygame
import pytest

from engine.cards import DECK, parse_cards
from engine.records.snapshot import snapshot
from game.art import plates, svg
from game.platform.desktop.painter import paint
from game.platform.picture import Sprite, Warp
from game.render.cache import ArtCache, resize_caches
from game.render.canvas import MOST_LOOKS, Canvas
from game.render.motion import Motion, Piece, Pose
from game.render.viewport import Viewport
from game.render.warming import CacheWarmer
from game.timing import STEP
from game.ui.shapes import draw_plate
from scenes.play.pieces.card_pieces import draw_card
from scenes.selftest.driver import Driver

pytestmark = pytest.mark.every_frame

ROUND = ("chip 100", "deal", "split", "hint", "odds", "double", "stand")
MENUS = ("menu", "statistics", "tab 2", "close", "settings", "language right", "text_size right", "volume", "close")


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def painted_afresh(driver):
    surface = pygame.Surface(driver.game.viewport.pixels)
    paint(surface, driver.canvas.items, [surface.get_rect()])
    return surface


def shows_all(driver, monitor):
    driver.frame(elapsed=0)
    while driver.app.renderer.frames_unfinished:
        driver.frame(elapsed=0)
    return pixels(monitor) == pixels(painted_afresh(driver))


def script(driver, every):
    """Plays a round and visits the menus. Stops in mid-movement as well as at rest."""
    driver.stack("8S 6H 8D TC 3S KH 9D 7C")
    for name in (*ROUND, *MENUS):
        driver.click(name)
        for _ in range(3):
            driver.wait(every * STEP)
            yield name
        driver.settle()
        yield name


def game_after(driver, times_drawn, monkeypatch):
    def render(viewport, draw, is_late):
        for _ in range(times_drawn):
            draw(Canvas(viewport))
        return True

    monkeypatch.setattr(driver.app.renderer, "render", render)
    states = [
        (snapshot(driver.table), driver.table_scene.view, driver.scene.controls, driver.scene.focus)
        for _ in script(driver, every=5)
    ]
    return states, driver.game.settings, driver.game.session.player, pixels(painted_afresh(driver))


def test_drawing_twice_or_not_at_all_leaves_the_same_game(display, tmp_path, monkeypatch):
    games = []
    for times_drawn in (1, 2, 0):
        with closing(Driver(tmp_path / str(times_drawn), (960, 540))) as driver:
            games.append(game_after(driver, times_drawn, monkeypatch))
    same = games[0] == games[1] == games[2]
    assert same


def test_painting_only_what_changed_gives_the_whole_picture(driver, monkeypatch):
    surface = driver.window.surface
    monitor = surface.copy()
    monkeypatch.setattr(driver.window, "present", lambda areas: monitor.blits([(surface, at, at) for at in areas]))
    wrong = [name for name in script(driver, every=7) if not shows_all(driver, monitor)]
    assert wrong == []


def test_a_scrolling_page_leaves_no_trace(driver):
    driver.press("menu", "help")
    for _ in range(12):
        driver.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1))
        same = pixels(driver.window.surface) == pixels(painted_afresh(driver))
        assert same


@pytest.mark.parametrize("change", [{"language": "de"}, {"text_size": 150}, {"dealer_hits_soft_17": True}], ids=str)
def test_cached_art_follows_the_settings(driver, change):
    before = pixels(driver.window.surface)
    driver.game.change_settings(**change)
    driver.settle()
    cached = pixels(driver.window.surface)
    resize_caches((1, 1))
    resize_caches(driver.game.viewport.pixels)
    assert [cached == before, cached == pixels(painted_afresh(driver))] == [False, True]


def test_nothing_is_painted_at_rest(driver):
    driver.play("TS 6H 9D TC")
    driver.window.surface.fill("red")
    driver.wait(2)
    assert driver.window.surface.get_at((480, 270)) == pygame.Color("red")


def test_a_cache_draws_once_for_each_argument_and_stays_within_its_room():
    cache, drawn = ArtCache(screenfuls=2), []
    cache.resize((1000, 1000))

    @cache
    def square(name, side=1000):
        drawn.append(name)
        return pygame.Surface((side, side), depth=8)

    for name in "abacab":
        square(name)
    square("huge", side=2000)
    square("a")
    cache.resize((1000, 1001))
    square("a")
    assert drawn == ["a", "b", "c", "b", "huge", "a"]


def test_a_group_is_drawn_again_when_anything_it_was_given_has_changed():
    drawn = []

    def dot(canvas, x):
        drawn.append(x)
        canvas.image(pygame.Surface((2, 2)), x, 0)

    small, large = Viewport.of((960, 540)), Viewport.of((1920, 1080))
    canvas, places = None, []
    for viewport, alpha, x in [(small, 1, 5), (small, 1, 5), (small, 1, 7), (small, 0, 7), (large, 0, 7)]:
        canvas = Canvas(viewport, canvas)
        with canvas.faded(alpha):
            canvas.group(dot, x)
        places += [(sprite.x, sprite.alpha) for sprite in canvas.items]
    assert drawn == [5, 7, 7, 7]
    assert places == [(4, 255), (4, 255), (6, 255), (6, 0), (13, 0)]


def test_a_group_looks_into_a_partial():
    drawn, canvas = [], None

    def note(name, canvas, size=1):
        drawn.append((name, size))

    for draw in (partial(note, "a"), partial(note, "a"), partial(note, "b"), partial(note, "b", size=2)):
        canvas = Canvas(Viewport.of((960, 540)), canvas)
        canvas.group(draw)
    assert drawn == [("a", 1), ("b", 1), ("b", 2)]


def test_a_section_is_taken_over_whole_and_once_it_changes_only_its_new_groups_are_drawn():
    drawn = []

    def dot(canvas, x):
        drawn.append(x)
        canvas.image(pygame.Surface((2, 2)), x, 0)

    def row(canvas, places):
        drawn.append("row")
        for key, x in zip("ab", places, strict=True):
            canvas.group(dot, x, key=key)

    canvas, pictures = None, []
    for places in ((5, 7), (5, 7), (5, 7), (5, 9)):
        canvas = Canvas(Viewport.of((960, 540)), canvas)
        canvas.section("row", row, places)
        pictures.append([sprite.x for sprite in canvas.items])
    assert drawn == ["row", 5, 7, "row", 9]
    assert pictures == [[4, 6]] * 3 + [[4, 8]]


def test_in_a_late_frame_a_group_that_needs_new_art_shows_what_it_showed_before():
    @ArtCache(1)
    def square(side):
        return pygame.Surface((side, side))

    def two_squares(canvas, side):
        canvas.image(square(1), 0, 0)
        canvas.image(square(side), 0, 0)

    canvas, pictures = None, []
    for side, late in [(2, True), (2, False), (3, True), (3, True), (2, True), (3, False)]:
        canvas = Canvas(Viewport.of((960, 540)), canvas)
        canvas.is_late = partial(bool, late)
        canvas.group(two_squares, side)
        pictures.append(([sprite.image.width for sprite in canvas.items], canvas.unfinished))
    assert pictures == [([], True), ([1, 2], False), ([1, 2], True), ([1, 2], True), ([1, 2], False), ([1, 3], False)]


def test_however_slow_the_machine_is_the_picture_is_finished_before_the_game_rests(display, tmp_path):
    with closing(Driver(tmp_path, (970, 550), clock=partial(next, count(step=0.05)), speed="instant")) as driver:
        driver.stack("8S 6H 8D TC")
        driver.press("chip 100")
        driver.click("deal")
        assert driver.app.renderer.frames_unfinished
        driver.settle()
        assert pixels(driver.window.surface) == pixels(painted_afresh(driver))


@pytest.mark.parametrize("width", [100, 400])
@pytest.mark.parametrize("angle", [0, -16, 45, 90])
def test_a_warped_image_is_painted_in_the_middle_of_its_box(width, angle):
    image = pygame.Surface((width, width), pygame.SRCALPHA)
    image.fill("white")
    sprite = Sprite(image, 20, 30, warp=Warp(60, 90, angle))
    surface = pygame.Surface((200, 200), pygame.SRCALPHA)
    paint(surface, [sprite], [surface.get_rect()])
    assert surface.get_bounding_rect(100) == pytest.approx(sprite.rect, abs=3)


def test_a_look_that_comes_back_is_not_drawn_again_until_it_is_long_gone():
    drawn, canvas = [], None

    def dot(canvas, x):
        drawn.append(x)
        canvas.image(pygame.Surface((2, 2)), x, 0)

    others = list(range(10, 10 + MOST_LOOKS))
    for x in (1, 2, 1, *others, 1):
        canvas = Canvas(Viewport.of((960, 540)), canvas)
        canvas.recurring(x, dot, x)
        assert [sprite.x for sprite in canvas.items] == [x - 1]
    assert drawn == [1, 2, *others, 1]


def test_hiding_an_area_changes_no_pixel_around_it(driver):
    area = pygame.Rect(200, 100, 500, 380)
    canvas = driver.canvas
    canvas.hide(area)
    hidden = pygame.Surface(canvas.viewport.pixels)
    paint(hidden, canvas.items, [hidden.get_rect()])
    whole = painted_afresh(driver)
    whole.fill("black", area)
    same = pixels(hidden) == pixels(whole)
    assert same


@pytest.mark.parametrize("width", [130, 301, 640])
def test_a_plate_in_pieces_is_the_same_as_a_whole_one(display, width):
    rect = pygame.FRect(20, 20, width, 90)
    pictures = []
    for in_pieces in (True, False):
        canvas = Canvas(Viewport.of((960, 540)))
        if in_pieces:
            draw_plate(canvas, rect, plates.BUBBLE)
        else:
            canvas.image(plates.plate(1, canvas.px_size(rect), plates.BUBBLE), *rect.center)
        surface = pygame.Surface(canvas.viewport.pixels)
        paint(surface, canvas.items, [surface.get_rect()])
        pictures.append((len(canvas.items) > 1, pixels(surface)))
    same = pictures[0][1] == pictures[1][1]
    assert (pictures[0][0], same) == (True, True)


def test_warming_starts_over_when_other_art_is_needed(driver):
    warmer, drawn = CacheWarmer(driver.app.renderer, driver.game.platform.now), []
    small, large = Viewport.of((960, 540)), Viewport.of((1920, 1080))
    steps = [(small, "en"), (small, "en"), (small, "de"), (large, "de"), (large, "de")]
    found = [warmer.warm_cache(*step, lambda: iter([drawn.append])) for step in steps]
    assert found == [True, False, True, True, False]
    assert [canvas.viewport for canvas in drawn] == [small, small, large]


@pytest.mark.parametrize("tick", [0.0015, 0.1])
def test_warming_draws_a_court_card_over_several_frames_on_any_machine(driver, tick):
    warmer, viewport = CacheWarmer(driver.app.renderer, partial(next, count(step=tick))), driver.game.viewport
    width = 91 + 100 * tick  # a size that nothing has drawn yet
    king = partial(draw_card, *parse_cards("KS"), driver.game.theme.back, width, pose=Pose(0, 0, width))
    frames = 0
    while warmer.warm_cache(viewport, "en", lambda: iter([king])):
        frames += 1
    canvas = Canvas(viewport)
    canvas.is_late = lambda: True
    canvas.group(king)
    assert (3 <= frames < 40, canvas.unfinished) == (True, False)


def test_a_drawing_in_parts_is_the_same_as_a_whole_one(display):
    king = (svg.asset("cards/king_spades"), (200, 280), (250, 350))
    whole, parts = (pygame.image.tobytes(render(*king), "RGBA_PREMULT") for render in (svg.render, svg.render_in_parts))
    assert sum(abs(one - other) > 8 for one, other in zip(whole, parts, strict=True)) < len(whole) / 1000


@pytest.mark.parametrize("size", [(960, 540), (360, 640)], ids=str)
def test_the_previews_hold_every_card_and_button_of_a_round(launch, monkeypatch, size):
    driver = launch(size)
    for draw in driver.table_scene.previews():
        draw(Canvas(driver.game.viewport))
    driver.bet(100)
    monkeypatch.setattr("game.art.buttons.plates", None)  # every button is drawn on a plate
    monkeypatch.setattr("game.art.svg.asset", None)
    driver.stack("KS AH QD 7C")
    driver.press("deal", "decline", "hint", "stand")
    assert driver.table.chips == 1100


@pytest.mark.parametrize("way", [("match", "new"), ("school", "practice", "pair")], ids=str)
def test_a_window_that_turns_over_the_covered_table_warms_the_scene_on_show(launch, monkeypatch, way):
    driver = launch((360, 640))
    driver.press("menu", *way)
    driver.resize((960, 540))
    driver.wait(3)
    scene, canvas, read = driver.scene, driver.canvas, []
    monkeypatch.setattr("game.art.svg.asset", read.append)
    for card in DECK:
        draw_card(card, scene.felt.theme.back, scene.felt.window.card, canvas, Pose(0, 0, scene.felt.window.card))
    assert read == []


def test_what_is_large_and_faint_fades_in_three_steps():
    motion = Motion()
    image = svg.blank((2, 2))
    motion.show(
        {"print": Piece(lambda canvas, _: canvas.blit(image, 0, 0), Pose(0, 0), seconds=1, fades_in_steps=True)}
    )
    seen = set()
    while motion.moving:
        motion.update(STEP)
        canvas = Canvas(Viewport.of((960, 540)))
        motion.draw(canvas)
        seen |= {sprite.alpha for sprite in canvas.items}
    assert seen == {85, 170, 255}
