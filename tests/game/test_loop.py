"""App.run, on a clock that only sleeping turns."""

from types import SimpleNamespace

import pygame
import pytest

from game.app import STEP


@pytest.fixture
def run(launch, monkeypatch):
    """Runs the loop for some seconds, posting each event at its time. Gives each frame's time and elapsed time."""

    def run(seconds, events):
        now, frames = 0.0, []
        events = {**events, seconds: pygame.Event(pygame.QUIT)}

        def sleep(wanted):
            nonlocal now
            now += wanted
            for due in [due for due in events if due <= now]:
                pygame.event.post(events.pop(due))

        app = launch((360, 640), timer=lambda: now).app
        while app.screen.prepare():
            pass
        frame = app.frame
        monkeypatch.setattr(app, "frame", lambda *given: frames.append((now, given[1])) or frame(*given))
        monkeypatch.setattr("game.app.time", SimpleNamespace(sleep=sleep))
        monkeypatch.setattr("game.app.calm_the_collector", lambda: None)
        app.run()
        return frames

    return run


def test_the_loop_runs_at_sixty_frames_a_second_and_dozes_at_rest(run):
    times = [time for time, _ in run(4, {})]
    assert sum(0 < time < 0.51 for time in times) == 30
    assert sum(1.5 < time < 3.5 for time in times) == 2


def test_a_press_wakes_the_loop_in_its_own_frame_without_skipping_ahead(run):
    pressed = 3.3
    frames = run(4, {pressed: pygame.Event(pygame.KEYDOWN, key=pygame.K_1, mod=0)})
    after = [(time, elapsed) for time, elapsed in frames if time >= pressed][:30]
    assert after[0][0] < pressed + STEP
    assert [elapsed for _, elapsed in after] == pytest.approx([STEP] * 30)
