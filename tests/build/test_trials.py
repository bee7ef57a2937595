"""Each trial in its quick form, and again with a fault planted that it has to find."""

import sys
from dataclasses import replace

import pytest

from build.trials import Failed
from build.trials.fuzz import fuzz
from build.trials.kills import kills
from build.trials.monkey import monkey
from build.trials.soak import play_round, soak
from engine.hand import PAYS, Outcome
from engine.view import View
from game.session import Session
from game.storage.files import JsonFile
from scenes.menus.menu import MenuPanel
from scenes.play import shoe_and_stack

pytestmark = pytest.mark.usefixtures("display")

SAVES_ONLY_AT_THE_START = """
from build.trials import victim
from game.storage.save import Save

write = Save.write

def write_once(*arguments):
    write(*arguments)
    Save.write = lambda *arguments: None

Save.write = write_once
victim.run()
"""


@pytest.mark.slow
def test_kills():
    tally = kills(5, seed=1)
    assert tally["kills"] == 5 and tally["commands"]


def test_kills_find_a_game_that_saves_too_seldom():
    with pytest.raises(Failed, match="neither of its last states"):
        kills(3, seed=1, victim=(sys.executable, "-c", SAVES_ONLY_AT_THE_START))


@pytest.mark.slow
def test_monkey():
    tally = monkey(8000, seed=1)
    assert tally["rounds"] and tally["pictures checked"] and tally["ways back to play"]
    assert tally["flick"] and tally["drags on a scroll bar"] and tally["pictures of other screens checked"]


def test_the_monkey_finds_a_wrong_payout(monkeypatch):
    for outcome in Outcome:
        monkeypatch.setitem(PAYS, outcome, PAYS[outcome] + 1)
    with pytest.raises(Failed, match="the cards say"):
        monkey(20_000, seed=1)


def test_the_monkey_finds_a_view_that_strays(monkeypatch):
    after = View.after
    monkeypatch.setattr(View, "after", lambda view, event: replace(after(view, event), discards=1))
    with pytest.raises(Failed, match="the view is"):
        monkey(20_000, seed=1)


def test_the_monkey_finds_a_number_that_is_not_drawn(monkeypatch):
    monkeypatch.setattr(shoe_and_stack, "draw_stack", lambda *arguments: None)
    with pytest.raises(Failed, match="is not among"):
        monkey(20_000, seed=1)


def test_the_monkey_finds_a_dead_end(monkeypatch):
    monkeypatch.setattr(MenuPanel, "close", lambda panel: None)
    with pytest.raises(Failed, match="does not lead out of MenuPanel"):
        monkey(20_000, seed=1)


@pytest.mark.slow
def test_fuzz():
    tally = fuzz(100, seed=1)
    assert tally["save.json recovered"] and tally["settings.json recovered"]
    assert tally["played in the window after being accepted"]


def test_fuzz_finds_a_damaged_file_that_is_overwritten(monkeypatch):
    monkeypatch.setattr(JsonFile, "keep_aside", lambda file: "nothing")
    with pytest.raises(Failed):
        fuzz(40, seed=1)


@pytest.mark.slow
def test_soak():
    # The history and the graph are full after 100 rounds.
    assert soak(150, seed=1, early=100, timed=False)["resizes"] == "3"


def test_the_soak_deals_every_round_as_the_chips_run_out(launch):
    driver = launch()
    driver.bet(100, 100, 100, 100)
    driver.settle()
    stacks = []
    for _ in range(4):
        driver.stack("TS TH 7D TC")
        play_round(driver, hurried=True)
        stacks.append(driver.table.chips)
    assert stacks == [600, 200, 0, 800]


def test_the_soak_finds_a_leak(monkeypatch):
    leaked = []
    deal = Session.deal

    def leaking_deal(*arguments):
        leaked.append([[] for _ in range(50_000)])
        return deal(*arguments)

    monkeypatch.setattr(Session, "deal", leaking_deal)
    with pytest.raises(Failed, match="Python blocks grew"):
        soak(6, seed=1, early=1, timed=False)
