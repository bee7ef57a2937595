"""How the window opens, comes back and treats the desktop. Run these with .ci/window."""

import re
import subprocess
import sys
from functools import partial

import pytest
from pygame import Rect

from game import ROOT
from tests.window.game_process import start_game, write_settings
from tests.window.monitors import FIRST, SECOND, arrange
from tests.window.waiting import PATIENCE, wait_for
from tests.window.x_server import SCREEN_SIZE, process

pytestmark = pytest.mark.window

MAXIMISED = "maximized_vert,maximized_horz"


def wait_until_it_plays(game):
    """It answers a key, so it has opened and seen all that came before."""
    odds = game.settings.get("odds", False)
    wait_for("the odds panel", lambda: game.settings.get("odds", False) != odds, partial(game.key, "o"))


def leave_on_the_second_monitor(server, game):
    """Larger than the first one."""
    server.do("wmctrl", "-i", "-r", game.window, "-e", f"0,{SECOND.x + 150},90,1300,900")
    wait_for("the place to be saved", lambda: game.settings.get("window_size") == [1300, 900])
    assert SECOND.contains(game.area)
    return game.area


def is_maximised(game):
    return "MAXIMIZED_HORZ" in game.x_property("_NET_WM_STATE") and game.size[0] == SECOND.w


@pytest.mark.parametrize("mode", ["--windowed", "--fullscreen"])
def test_it_opens_once_with_acceleration_and_leaves_the_desktop_alone(server, mode):
    log = server.folder / "events"
    write_settings(server, welcomed=True)
    watch = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with process(watch, log, env=server.environment), start_game(server, mode, accelerated=True) as game:
        wait_until_it_plays(game)
        assert game.x_property("WM_CLASS").endswith('"blackjack", "blackjack"')
        assert "= 1" not in game.x_property("_NET_WM_BYPASS_COMPOSITOR")
        # The window manager takes in each window that is shown.
        assert len(re.findall("^ReparentNotify", log.read_text(), re.MULTILINE)) == 1


def test_it_comes_back_to_the_pixel_on_the_second_monitor(two_monitors):
    write_settings(two_monitors, welcomed=True, fullscreen=False)
    with start_game(two_monitors) as game:
        left = leave_on_the_second_monitor(two_monitors, game)
        game.close()
    for _ in range(2):
        with start_game(two_monitors) as game:
            wait_until_it_plays(game)
            assert game.area == left
            game.key("F11")
            wait_for("fullscreen", lambda: game.area == SECOND)
            game.key("F11")
            wait_for("the window", lambda: game.area == left)
            game.close()


def test_maximised_and_fullscreen_come_back_with_the_window_behind_them(two_monitors):
    write_settings(two_monitors, welcomed=True, fullscreen=False)
    with start_game(two_monitors) as game:
        left = leave_on_the_second_monitor(two_monitors, game)
        game.change_state(f"add,{MAXIMISED}")
        wait_for("that to be saved", lambda: game.settings["window_maximised"])
        game.close()
    with start_game(two_monitors) as game:
        wait_until_it_plays(game)
        assert is_maximised(game)
        game.key("F11")
        wait_for("fullscreen", lambda: game.area == SECOND)
        game.key("F11")
        wait_for("a maximised window", lambda: game.area != SECOND and is_maximised(game))
        game.key("F11")
        wait_for("fullscreen", lambda: game.area == SECOND)
        game.close()
    with start_game(two_monitors) as game:
        wait_until_it_plays(game)
        assert game.area == SECOND
        game.key("F11")
        wait_for("a maximised window", lambda: game.area != SECOND and is_maximised(game))
        wait_until_it_plays(game)
        game.change_state(f"remove,{MAXIMISED}")
        wait_for("the window", lambda: game.area == left and not game.settings["window_maximised"])


def test_the_setting_follows_the_window_managers_fullscreen(two_monitors):
    write_settings(two_monitors, welcomed=True, fullscreen=False)
    with start_game(two_monitors) as game:
        left = leave_on_the_second_monitor(two_monitors, game)
        by_manager = partial(game.change_state, "toggle,fullscreen")
        by_key = partial(game.key, "F11")
        for enter, leave in ((by_manager, by_key), (by_key, by_manager), (by_manager, by_manager)):
            enter()
            wait_for("fullscreen", lambda: game.area == SECOND and game.settings["fullscreen"])
            wait_until_it_plays(game)
            leave()
            wait_for("the window", lambda: game.area == left and not game.settings["fullscreen"])
            wait_until_it_plays(game)
        game.close()
        assert (game.settings["window_size"], game.settings["window_position"]) == ([1300, 900], [150, 90])


@pytest.mark.parametrize("second", [None, Rect(1024, 0, 1280, 720)], ids=["gone", "shrunk"])
def test_the_whole_window_shows_when_its_monitor_has_changed(two_monitors, second):
    write_settings(two_monitors, welcomed=True, fullscreen=False)
    with start_game(two_monitors) as game:
        leave_on_the_second_monitor(two_monitors, game)
        game.close()
    arrange(two_monitors, FIRST, second)
    with start_game(two_monitors) as game:
        wait_until_it_plays(game)
        assert (second or FIRST).contains(game.area)


def test_the_size_flag_is_fitted_and_never_saved(server):
    write_settings(server, welcomed=True, window_size=[700, 600])
    with start_game(server, "--size", "5000x3000") as game:
        wait_until_it_plays(game)
        opened = game.area
        assert Rect((0, 0), SCREEN_SIZE).contains(opened)
        game.key("F11")
        wait_for("fullscreen", lambda: game.size == SCREEN_SIZE)
        game.key("F11")
        wait_for("the window", lambda: game.area == opened)
        game.close()
        assert game.settings["window_size"] == [700, 600]


@pytest.mark.parametrize("scale", [1, 2])
def test_on_wayland_it_runs_natively_with_a_pixel_for_each_of_the_screens(server, scale):
    """An X server is there too, as XWayland would be."""
    sockets = server.folder / "run"
    sockets.mkdir(mode=0o700)
    environment = server.environment | {"XDG_RUNTIME_DIR": str(sockets), "SDL_AUDIODRIVER": "dummy"}
    weston = ["weston", "-B", "headless-backend.so", "--use-pixman", "--no-config", "-S", "w", f"--scale={scale}"]
    with process([*weston, "--width=1024", "--height=768"], server.folder / "weston.log", env=environment):
        wait_for("weston", (sockets / "w").exists)
        command = [sys.executable, "-m", "tests.window.on_wayland", server.folder / "data"]
        environment["WAYLAND_DISPLAY"] = "w"
        seen = subprocess.check_output(command, cwd=ROOT, env=environment, text=True, timeout=PATIENCE)
    window, fullscreen = (800 * scale, 600 * scale), (1024 * scale, 768 * scale)
    assert seen.splitlines()[-4:] == ["wayland", str(window), str(fullscreen), str(window)]
