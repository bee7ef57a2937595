"""The window's mode and size. What needs a window manager is in tests/window."""

import pygame
import pytest

from engine.round import Phase
from game.platform.desktop.fitting import SMALLEST, fitted
from game.platform.desktop.sdl import present
from game.platform.desktop.window import NoDisplay, start_display
from game.render.viewport import Viewport


@pytest.mark.parametrize(
    ("remembered", "desktop", "expected"),
    [
        ((1280, 800), (1920, 1080), (1280, 800)),
        ((1920, 1000), (1920, 1080), (1920, 1000)),
        ((3840, 2000), (1920, 1080), (1728, 972)),
        ((1280, 800), (1280, 800), (1280, 720)),  # room for the title bar
        ((-5, 0), (1920, 1080), SMALLEST),
        ((1280, 800), (320, 480), SMALLEST),
    ],
)
def test_a_remembered_size_is_brought_onto_the_screen(remembered, desktop, expected):
    assert fitted(remembered, desktop) == expected


@pytest.mark.parametrize(
    ("pixels", "layout"),
    [
        ((1280, 800), "wide"),
        ((3440, 1440), "wide"),
        ((800, 1280), "tall"),
        ((600, 540), "tall"),
        ((700, 540), "low"),
        ((844, 390), "low"),
    ],
)
def test_the_layout_suits_the_shape_and_fills_the_window(pixels, layout):
    viewport = Viewport.of(pixels)
    assert [name for name in ("wide", "tall", "low") if getattr(viewport, name)] == [layout]
    assert (viewport.width * viewport.scale, viewport.height * viewport.scale) == pytest.approx(pixels)


@pytest.mark.parametrize(("key", "mod"), [(pygame.K_F11, 0), (pygame.K_RETURN, pygame.KMOD_LALT)])
def test_fullscreen_has_the_desktops_size_and_gives_the_window_back(launch, key, mod):
    driver = launch((800, 600))
    for size in (pygame.display.get_desktop_sizes()[0], (800, 600)):
        driver.key(key, mod)
        driver.settle()
        assert driver.game.viewport.pixels == size


def test_the_mode_and_the_size_are_remembered(driver, launch):
    driver.resize((700, 600))
    driver.settle()
    driver.key(pygame.K_F11)
    driver.settle()
    again = launch(None, fullscreen=None)
    assert again.window.fullscreen
    again.key(pygame.K_F11)
    again = launch(None, fullscreen=None)
    assert (again.window.fullscreen, again.window.native.size) == (False, (700, 600))


def test_a_window_too_large_for_this_desktop_opens_smaller(driver, launch):
    driver.game.change_settings(window_size=(5000, 3000))
    desktop = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    assert desktop.contains(launch(None).window.surface.get_rect())


def test_resizing_in_mid_deal_ends_in_the_same_picture_as_a_start_at_that_size(driver, launch):
    driver.bet(100)
    driver.stack("5S 9H 4D 8C")
    driver.click("deal")
    driver.wait(0.4)
    assert driver.table_scene.view.phase is Phase.DEALING
    driver.resize((400, 700))
    driver.frame(pygame.Event(pygame.WINDOWLEAVE))
    driver.settle()
    resized = pygame.image.tobytes(driver.window.surface, "RGB")
    same = resized == pygame.image.tobytes(launch((400, 700)).window.surface, "RGB")
    assert same


def test_nothing_is_painted_while_minimised(driver):
    driver.bet(100)
    driver.click("deal")
    driver.frame(pygame.Event(pygame.WINDOWMINIMIZED))
    surface = driver.window.surface
    surface.fill("black")
    driver.settle()
    assert not any(pygame.image.tobytes(surface, "RGB"))
    driver.frame(pygame.Event(pygame.WINDOWRESTORED))
    assert surface.get_at(surface.get_rect().center) != pygame.Color("black")


def test_a_picture_that_cannot_be_sent_is_an_error_and_not_a_black_window(display):
    window = pygame.Window("no surface yet", (100, 100))
    with pytest.raises(pygame.error, match="surface"):
        present(window, [pygame.Rect(0, 0, 10, 10)])
    window.destroy()


def test_a_headless_driver_that_nobody_asked_for_is_no_display(display, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(NoDisplay):
        start_display()
