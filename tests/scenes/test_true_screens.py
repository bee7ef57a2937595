"""No screen says what is not so, or no longer so."""

from datetime import timedelta
from random import Random

import pygame
import pytest

from engine.counting import drills, running_count
from engine.counting.hi_lo import Count
from engine.counting.shoe_log import CountedBet
from engine.rules import STANDARD, Action
from engine.school.question import Question
from engine.school.run import Run
from engine.tables import TABLES
from game.i18n import Translator
from scenes.parts.shoe_report import ShoeReportPanel
from scenes.school.counting import questions
from scenes.school.counting.rounds_drill import RoundsScene
from scenes.school.exam import ExamBookmark
from scenes.selftest import learner
from tests.scenes.reading import passages

LOSS = "TS 9H 7D KC"
SCHOOL = ("menu", "school")


def bubble(driver):
    return driver.scene.speech.bubble.text.text if driver.scene.speech.bubble else ""


def test_reset_statistics_show_at_once_after_a_tap(driver):
    driver.play(LOSS, "stand", "menu", "statistics")
    for name in ("reset", "confirm"):
        driver.outlast_touch()
        driver.tap(name)
        driver.settle()
    parts = passages(driver)
    assert parts[parts.index("Rounds") + 1] == "0"


def test_another_table_shows_as_you_sit_down(launch):
    driver = launch(odds=True)
    driver.play(LOSS, "stand", "menu", "tables", "downtown")
    assert driver.table_scene.view.hands == ()
    assert "104 CARDS" in driver.text
    assert "DOWNTOWN · 2 DECKS" in [text for text, _ in driver.canvas.printed]
    assert passages(driver)[0] == "Downtown · 2 decks"
    driver.press("menu", "tables", "classic")
    assert "308 CARDS" in driver.text


def test_the_note_on_a_new_table_goes_when_the_change_is_taken_back(driver):
    driver.play(LOSS, "menu", "tables", "reno")
    assert bubble(driver) == "Your new table applies from the next deal."
    driver.press("menu", "tables", "classic")
    assert bubble(driver) == ""


def test_the_note_on_the_odds_goes_when_they_are_switched_off(driver):
    driver.press("odds")
    assert "at each decision" in bubble(driver)
    driver.press("odds")
    assert bubble(driver) == ""


def test_the_coach_names_the_button_to_press_again_and_points_at_it(launch):
    driver = launch(coach="before")
    driver.play("TD 5S 9H 7H", "hit")
    assert bubble(driver).endswith("Press “Hit” again to play it anyway.")
    assert driver.scene.speech.bubble.tip[0] == driver.control("hit").rect.centerx


@pytest.mark.parametrize("lesson", ["insurance", "surrender"])
def test_a_lessons_missed_hands_can_be_practised_now_and_return_tomorrow(launch, lesson):
    driver = launch(speed="instant")
    driver.press(*SCHOOL, "lessons", lesson, "start")
    missed = list(driver.scene.run.questions)
    for question in missed:
        driver.press("insure" if question.insurance else "double", "deal")
    assert "Missed hands return in tomorrow’s review." in driver.text
    driver.press("practise")
    assert sorted(driver.scene.run.questions) == sorted(missed)
    driver.press("menu", "close", "close", "close", "practice")
    assert "return tomorrow" in driver.text
    driver.today += timedelta(days=1)
    driver.settle()
    returning = driver.game.session.learning.studies(STANDARD).review().missed
    assert set(returning) <= set(missed)
    assert len(returning) == (2 if lesson == "insurance" else len(missed))  # only a blackjack makes insurance differ


def test_a_quizs_missed_questions_are_quoted_and_can_be_asked_again(launch):
    driver = launch(speed="instant")
    driver.press(*SCHOOL, "lessons", "dealer", "start")
    first, *others = driver.scene.questions
    driver.press(f"choice {1 - first.right}", "next")
    for question in others:
        driver.press(f"choice {question.right}", "next")
    assert f"{first.text} You said “{first.choices[1 - first.right]}”." in driver.text
    best = dict(driver.game.session.player.lessons.results)
    driver.press("practise")
    assert [question.text for question in driver.scene.questions] == [first.text]
    driver.press(f"choice {first.right}", "next")
    assert driver.game.session.player.lessons.results == best


def test_the_running_count_drill_tells_of_a_shuffle(launch):
    driver = launch((360, 540), decks=1, penetration=0.5)
    driver.press(*SCHOOL, "counting", "rounds", "fast")
    rounds = driver.game.scenes[-2]
    assert isinstance(rounds, RoundsScene)
    discards = 0
    while rounds.view.discards >= discards:
        discards = rounds.view.discards
        if driver.scene is not rounds:
            driver.settle()
            driver.press("onward")
            driver.click("onward")
        driver.frame(elapsed=0.1)
    assert bubble(driver) == "The shoe has been shuffled, so start again at 0."


@pytest.mark.parametrize("moves", [(), ("stand",)], ids=["in a round", "after it"])
def test_switching_to_tested_tells_the_count_so_far(launch, moves):
    driver = launch(speed="instant")
    driver.play("2S 6H 5D 4C 3H 6S", *moves, "menu", "settings", "counting left", "close", "close")
    assert f"The running count so far is +{running_count(driver.table)}," in bubble(driver)
    driver.press("deal" if moves else "hit")
    assert "so far" not in bubble(driver)


def test_a_typed_estimate_is_right_wherever_a_worse_one_is(monkeypatch):
    monkeypatch.setattr(drills, "tray_counts", lambda rules, random: [Count(5, 126)])  # 2.42 decks
    decks_left, true_count = questions.true_counts(Translator("en"), STANDARD, Random(1))
    assert [guess for guess in (1.9, 2, 2.4, 2.42, 2.5, 2.9, 3) if guess in decks_left.accepted] == [
        2,
        2.4,
        2.42,
        2.5,
        2.9,
    ]
    for key in "2.1":
        true_count.answers.type_key(key)
    assert true_count.answers.value in true_count.accepted


def test_a_drills_miss_has_the_question_and_the_answer_given(launch):
    driver = launch(speed="instant")
    driver.press(*SCHOOL, "counting", "true_count", "start")
    driver.key(pygame.K_0)
    while "again" not in driver.names:
        driver.press("onward")
    assert "How many decks are left? You said “0”.\nDecks left: " in "\n".join(passages(driver))


def test_a_change_of_table_that_is_taken_back_keeps_the_shoes_report(launch):
    driver = launch(speed="instant", counting="shown", **{"decks": 2, "dealer_hits_soft_17": True})
    driver.play(LOSS, "stand", "menu", "tables", "reno", "deal", "onward", "menu", "tables", "downtown", chips=(10,))
    session = driver.game.session
    while not driver.table.shuffle_is_due():
        session.deal([10])
        while driver.table.in_play:
            session.act(Action.DECLINE if Action.DECLINE in driver.table.legal_actions else Action.STAND, hinted=False)
    driver.table_scene.sit_down()
    driver.press("deal")
    assert driver.table.rules == TABLES["downtown"]
    assert driver.scene.subtitle().startswith(f"{session.tallies.sitting.rounds} rounds")


def test_a_report_says_how_many_bets_it_leaves_out(driver):
    counting = driver.game.session.player.counting
    counting.shoe.bets = [CountedBet(Count(0, 300), 100, 10, right=False)] * 21
    counting.report_on_shoe(Count(0, 70))
    driver.game.open(ShoeReportPanel(driver.game))
    driver.settle()
    assert "21 bets were off the ramp. These 4 were furthest off:" in passages(driver)


def test_an_exam_counts_every_hand_and_speaks_of_no_hint(driver):
    fine = Question((10, 2), 4)
    exam = ExamBookmark(Run(STANDARD, "", [fine, fine])).scene(driver.game)
    driver.game.open(exam)
    for move in (Action.HIT, Action.STAND):
        exam.decide(learner.answer_with(fine, STANDARD, move).verdict)
    driver.settle()
    assert "2 of 2 right" in driver.text
    assert "hint" not in driver.text
    assert driver.game.session.player.school.exams[0].score == (2, 2)


def test_a_visit_to_a_panel_leaves_nothing_in_the_widgets_group(driver):
    driver.press("menu")
    group = driver.game.gui.widgets[0].groups()[0]
    for _ in range(3):
        driver.press("settings", "close")
    assert group.lostsprites == []


def test_a_closed_panels_widgets_keep_no_images(driver):
    driver.press("menu", "help")
    group = driver.game.gui.widgets[0].groups()[0]
    elements = list(group.sprites())
    driver.press("close")
    killed = [element for element in elements if not element.alive()]
    assert "ScrollBarWidget" in {type(element).__name__ for element in killed}
    assert {(element.image, element.drawable_shape) for element in killed} == {(None, None)}


def test_two_presses_in_one_frame_both_count_with_one_layout_a_frame(launch, monkeypatch):
    driver = launch(speed="instant")
    layouts = []
    lay_out = driver.table_scene.lay_out
    monkeypatch.setattr(driver.table_scene, "lay_out", lambda: layouts.append(lay_out()))
    driver.stack(LOSS)
    driver.frame(*driver.key_events(pygame.K_2), *driver.key_events(pygame.K_RETURN))
    assert len(layouts) == 1
    driver.frame()
    assert driver.table.round.box.bet == 10
