"""What the hint and the coach say, in words and through the real loop."""

import re
from dataclasses import replace

import pytest

from engine import Action, parse_cards
from engine.coach import judge
from engine.reasons import Barred, Claim, Departure, odds_at_once
from engine.round import Phase
from engine.view import View
from game.i18n import Translator, languages
from scenes.play import advice, reason_words
from scenes.selftest.tour.steps import fresh_shoe
from scenes.table.odds_panel import odds_in_words
from tests.engine.decisions import decision, one_of_each, values_of

ENGLISH, GERMAN = Translator("en"), Translator("de")
FIGURE = re.compile(r"[+−]\d+(?:[.,]\d+)?|\d+(?:[.,]\d+)?\s?%")


def feedback(view, move, tr=ENGLISH):
    return advice.feedback(view, judge(view, Action(move), values_of(view)), tr, values_of(view))


def said(driver):
    return driver.scene.bubble.text.text if driver.scene.bubble else ""


def take_out(driver, rank, count):
    shoe = driver.table.shoe
    value = parse_cards(rank + "S")[0].value
    for card in [card for card in shoe.cards if card.value == value][:count]:
        shoe.cards.remove(card)
        shoe.discards.append(card)
    driver.table_scene.animator.jump(View.of(driver.table))


@pytest.mark.parametrize(
    ("hand", "up", "move", "words"),
    [
        ("99", "7", "split", "18 already beats the dealer’s likeliest total, 17, and wins 63% of the time."),
        ("64", "T", "double", "with a double’s one card you win 43% and lose 43%: no reason to raise the bet."),
        ("A2", "4", "double", "too small a lead to give up a second draw."),
        (
            "T2",
            "3",
            "stand",
            "only a ten busts 12 (31%), while standing loses unless the dealer busts (37%). It is close",
        ),
        ("T3", "2", "hit", "a hit busts you 39% of the time. Leave the risk to the dealer, who busts 35% with a 2."),
        ("T5", "9", "stand", "standing wins only if the dealer busts (just 23%)."),
        ("A25", "4", "hit", "more cards lower it than raise it. With two cards you would double."),
        ("88", "T", "hit", "both moves lose on average, but two hands that start at 8 lose less than your 16."),
    ],
)
def test_a_reason_answers_the_move_that_was_made(hand, up, move, words):
    assert words in feedback(decision(hand, up), move)


def test_german_keeps_the_condition_and_answers_a_hit_on_two_tens():
    words = feedback(decision("TT", "6"), "hit", GERMAN)
    assert "Ziehst du, überkaufst du dich zu 92\u00a0%" in words and "teilen" not in words.lower()
    assert "Ziehen ist besser" in feedback(decision("T5", "9"), "stand", GERMAN)


def test_the_schools_feedback_has_three_grades_and_no_chips():
    view = decision("T2", "4")
    right, fine, wrong = (feedback(view, move) for move in ("stand", "hit", "double"))
    assert right == "Right!"
    assert fine.startswith("Fine this time. The chart says “Stand”. But it goes by the total alone, and 10+2 is an")
    assert wrong.startswith("Not quite. “Stand” is better: with a double") and "chips" not in fine + wrong


def test_a_hint_compares_with_the_runner_up_and_needs_no_values():
    view = decision("77", "4")
    words = "Split: “Stand” loses on average against a 4, while two hands that start at 7 win."
    averages = "On average, betting 100: Split +7.2, Stand −20.4."
    assert advice.hint(view, ENGLISH) == advice.hint(view, ENGLISH, values_of(view)) == words
    assert advice.hint_so_far(view, odds_at_once(view), ENGLISH) == f"{words} {averages}"


def test_even_money_is_not_called_insurance():
    words = feedback(decision("AT", "A", phase=Phase.INSURANCE), "insure")
    assert "is 30.7%. Below 33.3%, playing for 3 to 2 earns more." in words


def test_every_claim_has_its_words():
    assert [*reason_words.CLAIMS, *reason_words.DEPARTURES, *reason_words.BARRED] == [*Claim, *Departure, *Barred]


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_a_figure_that_the_panel_has_too_is_the_panels(language):
    tr = Translator(language)
    for view, values, move in one_of_each():
        view = replace(view, bet=385)  # so that some values pass 100, and lose their decimal
        odds = odds_at_once(view, values)
        words = advice.hint_so_far(view, odds, tr) + advice.feedback(view, judge(view, move, values), tr, values)
        quoted = set(FIGURE.findall(re.sub(r"\w(\+\w+)+", "", words)))
        others = {tr.percent(odds.tens), tr.percent(4 / 13), tr.percent(odds.dealer_blackjack, 1)}
        for chance in odds.one_card or ():
            others |= {tr.percent(chance - 0.005), tr.percent(chance + 0.005)}
        assert quoted and quoted - others <= set(FIGURE.findall(odds_in_words(tr, odds))), words


def test_the_hint_quotes_the_live_cards_as_the_panel_does(launch):
    driver = launch(odds=True, decks=1)
    take_out(driver, "5", 4)
    driver.play("TS 6H 4D TC", "hint")
    driver.finish_work()
    quoted = FIGURE.findall(said(driver))
    assert len(quoted) == 4 and set(quoted) <= set(driver.text.splitlines())
    assert "a hit busts you 51% of the time" in said(driver)  # 23 of 45


def test_the_hint_on_insurance_quotes_the_panel(launch):
    driver = launch(odds=True, decks=1)
    driver.play("9S AH 8D KC", "hint")
    driver.finish_work()
    assert "blackjack is 32.7%" in said(driver) and "32.7%" in driver.text.splitlines()


def test_the_hint_is_there_at_once_and_gains_its_reason(launch):
    driver = launch(speed="instant")
    driver.play("2S 2H 2D TC")
    scene = driver.table_scene
    scene.play([], scene.view)  # the odds begin again
    driver.click("hint")
    assert scene.odds_task.odds is None and said(driver) == "Split: so says the chart." and driver.control("split").lit
    while scene.odds_task.odds is None:
        driver.frame()
    assert "two hands that start at 2" in said(driver)


def test_the_hint_gives_no_reason_that_the_cards_contradict(launch):
    driver = launch()
    take_out(driver, "T", 20)
    driver.play("TS 2H 3D TC", "hint")
    driver.finish_work()
    assert said(driver).startswith("Stand: so says the chart. But fewer tens are left than usual: 26% of the cards")
    assert re.search(r"Hit −[\d.]+, Stand −", said(driver)) and driver.control("stand").lit


@pytest.mark.parametrize("coach", ["before", "after", "off"])
def test_a_move_that_is_fine_this_time_is_made_at_once_and_costs_nothing(launch, coach):
    driver = launch(coach=coach)
    driver.play("TS 4H 2D TC 5S", "hit")
    driver.finish_work()
    assert driver.table.round.hand.total == 17 and driver.game.session.sitting.mistakes == 0
    fine = "Fine this time. The chart says “Stand”. But it goes by the total alone, and 10+2 is an exception."
    assert said(driver) == ("" if coach == "off" else f"12 against a 4. {fine}")


@pytest.mark.parametrize("coach", ["before", "after"])
def test_insurance_is_fine_while_the_tens_are_many(launch, coach):
    driver = launch(coach=coach, decks=1)
    take_out(driver, "2", 4)
    driver.play("9S AH 8D 7C", "insure")
    assert "Fine this time" in said(driver) and "35.6%" in said(driver)  # 16 of 45


def test_a_move_made_before_its_odds_are_ready_still_gets_its_reason(launch):
    driver = launch(coach="after", speed="instant")
    driver.play("2S 2H 2D TC 5S")
    scene = driver.table_scene
    scene.play([], scene.view)
    driver.click("hit")
    assert said(driver) == ""
    driver.finish_work()
    assert said(driver).startswith("2,2 against a 2. “Split” was better: both moves lose")


def test_a_long_correction_has_the_bubble_to_itself_and_the_smaller_bet_is_explained_next(launch):
    driver = launch((360, 640), language="de", coach="after", speed="instant")
    fresh_shoe(driver, 137.5)
    driver.play("8S 6H 8D TC KS", "hit")
    driver.finish_work()
    assert "Mit mehr Chips würdest du teilen" in said(driver) and driver.scene.bubble.text.fits
    driver.press("deal")
    assert "37,5" in said(driver)
