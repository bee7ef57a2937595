"""The desktop's pacing, on a clock that only sleeping and working turn."""

from datetime import date
from types import SimpleNamespace

import pytest

from game.platform.desktop import system
from game.platform.desktop.system import FRAME, Desktop


@pytest.fixture
def run(display, tmp_path, monkeypatch):
    """Runs a frame for each of these times of work. Gives the elapsed time that each frame is told."""

    def run(*work):
        clock, left, told = SimpleNamespace(now=0.0), list(work), []

        def spend(seconds):
            clock.now += seconds

        def frame(events, elapsed):
            told.append(elapsed)
            spend(left.pop(0))
            loop.running = bool(left)

        loop = SimpleNamespace(running=True, frame=frame)
        monkeypatch.setattr(system, "time", SimpleNamespace(sleep=spend))
        Desktop(tmp_path, lambda: clock.now).run(loop)
        return told

    return run


def test_frames_come_sixty_times_a_second_however_long_each_takes(run):
    assert run(0, 0.01, 0.002, 0.016, 0) == pytest.approx([0, FRAME, FRAME, FRAME, FRAME])


def test_a_stall_is_not_made_up_for_with_a_burst_of_frames(run):
    told = run(1, *[0] * 10)
    assert told[1] == 1 and told[3:] == pytest.approx([FRAME] * 8)


def test_today_is_the_local_date(tmp_path):
    before = date.today()
    assert before <= Desktop(tmp_path).today() <= date.today()
