"""Drawing changes nothing, and nothing that keeps it fast ever shows an old picture."""

from contextlib import closing
from functools import partial

import pygame
import pytest

from engine.cards import DECK
from engine.snapshot import snapshot
from game.render.cache import ArtCache, resize_caches
from game.render.canvas import Canvas
from game.render.motion import Pose
from game.render.painter import paint
from game.render.viewport import Viewport
from game.render.warming import CacheWarmer
from game.timing import STEP
from scenes.play.card_pieces import draw_card
from scenes.selftest.driver import Driver

ROUND = ("chip 100", "deal", "split", "hint", "odds", "double", "stand")
MENUS = ("menu", "statistics", "tab 2", "close", "settings", "language right", "text_size right", "volume", "close")


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def painted_afresh(driver):
    surface = pygame.Surface(driver.game.viewport.pixels)
    paint(surface, driver.canvas.items, [surface.get_rect()])
    return surface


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
    def render(viewport, draw):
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
    wrong = [name for name in script(driver, every=7) if pixels(monitor) != pixels(painted_afresh(driver))]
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


def test_warming_starts_over_when_other_art_is_needed():
    warmer, drawn = CacheWarmer(), []
    small, large = Viewport.of((960, 540)), Viewport.of((1920, 1080))
    steps = [(small, "en"), (small, "en"), (small, "de"), (large, "de"), (large, "de")]
    found = [warmer.warm_cache(*step, lambda: iter([drawn.append])) for step in steps]
    assert found == [True, False, True, True, False]
    assert [canvas.viewport for canvas in drawn] == [small, small, large]


@pytest.mark.parametrize("size", [(960, 540), (360, 640)], ids=str)
def test_the_previews_hold_every_card_and_button_of_a_round(launch, monkeypatch, size):
    driver = launch(size)
    for draw in driver.table_scene.previews():
        draw(Canvas(driver.game.viewport))
    driver.bet(100)
    monkeypatch.setattr("game.art.buttons._draw_button", None)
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
        draw_card(card, scene.theme.back, scene.window.card, canvas, Pose(0, 0, scene.window.card))
    assert read == []
