"""Whole rounds through the real loop."""

import pygame
import pytest

from engine.hint import basic_strategy
from engine.round import Phase
from engine.view import View
from game.timing import STEP
from scenes.play.pieces.shoe_and_stack import stack_chips
from scenes.selftest.tour.steps import fresh_shoe


def lines(driver):
    return set(driver.text.splitlines())


def test_the_table_says_why_there_is_no_insurance(driver):
    fresh_shoe(driver, 140)
    driver.play("TS AH 9D 7C")
    assert "did not cover its cost of 50" in driver.text
    assert "insure" not in driver.names


@pytest.mark.parametrize(
    ("stack", "cards", "moves", "why"),
    [
        (1000, "TS 9H 6D 9C", ["split"], "two cards of the same value"),
        (1000, "2S 9H 3D 9C 4S", ["hit", "double"], "first two cards"),
        (150, "8S 9H 8D 9C", ["split"], "takes 100 more chips, and you have 50"),
        (1000, "8S 6H 8D TC 8H 8C 8S", ["split"] * 4, "Four hands"),
        (1000, "8S AH 8D 9C", ["hit"], "insurance question"),
        (1000, "8S 9H 8D 9C", ["deal"], "Finish this hand"),
        (1000, "AS 9H KD 9C", ["undo"], "nothing to undo"),
    ],
)
def test_a_dimmed_button_says_why_and_does_nothing(driver, stack, cards, moves, why):
    fresh_shoe(driver, stack)
    driver.play(cards, *moves[:-1])
    before = View.of(driver.table)
    driver.press(moves[-1])
    assert not driver.control(moves[-1]).enabled
    assert why in driver.text
    assert View.of(driver.table) == before


def test_the_hint_lights_one_button_and_gives_its_reason(driver):
    driver.play("AS 4H 3D TC 4S", "hit", "hint")
    assert [control.name for control in driver.scene.controls if control.lit and control.enabled] == ["stand"]
    assert "If you cannot double: Stand on soft 18 against 2 to 8." in driver.text
    driver.press("why")
    assert "Stand: soft 18 wins" in driver.text
    assert "With two cards you would double." in driver.text
    assert {"18", "SOFT"} <= lines(driver)


@pytest.mark.parametrize("size", [(960, 540), (360, 640)])
def test_a_control_keeps_its_place_through_a_round(launch, size):
    driver, seen = launch(size), {}
    driver.click("chip 100")
    driver.stack("TS AH 9D 7C")
    for name in ("deal", "decline", "stand", "clear"):
        driver.press(name)
        for control in driver.scene.controls:
            assert seen.setdefault(control.name, control.rect) == control.rect


def test_the_same_hand_waits_after_closing_in_mid_deal(launch):
    driver = launch()
    driver.play("8S 6H 8D TC 3S")
    driver.click("split")
    view, shoe = View.of(driver.table), list(driver.table.shoe.cards)
    driver.frame(pygame.Event(pygame.QUIT))
    assert not driver.game.running
    driver = launch(seed=99)
    assert (driver.table_scene.view, driver.table.shoe.cards) == (view, shoe)
    assert {"Your turn", "Waiting", "11"} <= lines(driver)


def test_the_picture_never_runs_ahead_of_the_cards(driver):
    driver.play("TS 6H 9D TC 9S")
    driver.click("stand")
    assert driver.table.chips == 1100
    firsts = {}
    for frame in range(240):
        for line in lines(driver):
            firsts.setdefault(line, frame)
        driver.frame()
    assert 0 == firsts["900"] < firsts["16"] < firsts["25"] < firsts["Won"] < firsts["YOU WIN"] < firsts["1,100"]
    assert firsts["25"] - firsts["16"] > 30  # a beat between the dealer's cards


def seconds_until_a_move_is_taken(driver):
    driver.click("chip 100")
    driver.stack("TS 6H 9D TC")
    driver.click("deal")
    animator, frames = driver.table_scene.felt.animator, 0
    while not animator.staged.hands[0].cards:
        driver.frame()
    while animator.view.phase is not Phase.PLAYING:
        driver.frame()
        frames += 1
    driver.click("stand")
    assert not driver.table.in_play
    return frames * STEP


@pytest.mark.parametrize(
    ("speed", "least", "most"), [("relaxed", 1.1, 1.4), ("normal", 0.7, 1), ("fast", 0.3, 0.6), ("instant", 0, 0)]
)
def test_how_soon_the_player_can_act(launch, speed, least, most):
    assert least <= seconds_until_a_move_is_taken(launch(speed=speed)) <= most


@pytest.mark.parametrize(("reduced", "moves"), [(False, True), (True, False)])
def test_reduced_motion_only_fades(launch, reduced, moves):
    driver, places = launch(reduced_motion=reduced), set()
    driver.click("chip 100")
    driver.stack("TS 6H 9D TC")
    driver.click("deal")
    for _ in range(80):
        driver.frame()
        places |= {sprite.rect.center for sprite in driver.canvas.items if 110 < sprite.image.height < 150}
    assert (len(places) > 12) == moves


def test_winnings_count_up_in_ten_steps(driver):
    driver.click("chip 100")
    driver.stack("AS 9H KD 7C")
    driver.click("deal")
    animator = driver.table_scene.felt.animator
    shown = set()
    while animator.moving:
        driver.frame()
        shown.add(animator.stack_shown)
    assert sorted(shown) == list(range(900, 1151, 25))


def test_rotating_in_mid_deal_loses_nothing(driver):
    driver.click("chip 100")
    driver.stack("TS 6H 9D TC")
    driver.click("deal")
    driver.wait(0.4)
    driver.resize((400, 800))
    driver.settle()
    assert driver.game.viewport.tall
    assert driver.table_scene.view == View.of(driver.table)
    assert {"19", "6"} <= lines(driver)


def test_the_stack_is_drawn_in_chips_that_add_up():
    assert all(sum(stack_chips(amount)) == amount for amount in (0, 7.5, 499, 500, 1037.5, 20_000))


def test_many_rounds_and_a_shuffle_leave_the_view_true(launch):
    driver = launch(decks=1, speed="fast")
    driver.click("chip 10")
    for _ in range(14):
        driver.press("deal")
        while driver.table.in_play:
            driver.press(basic_strategy(driver.table).value)
    assert driver.game.session.tallies.sitting.rounds == 14
    assert len(driver.table.shoe.discards) < 40
    assert driver.table_scene.view == View.of(driver.table)
