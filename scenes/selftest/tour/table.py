"""The tour's rounds at the table."""

from collections.abc import Iterator
from dataclasses import asdict

from engine.rules import STANDARD
from engine.tables import TABLES
from scenes.selftest.driver import Driver
from scenes.selftest.tour.steps import fresh_shoe

# Four hands, three of them doubled and one eleven cards long, against a ten-card dealer hand.
WORST_CASE = " ".join(
    (
        "2S 2H 2D 2C",  # the deal
        "2H 2C",  # two more splits
        "9S TD 8H KS 7D QC",  # three doubles
        "AS AH AD AC 2S 4C AS AH AD 6H",  # the long hand
        "AC AS 6D AH AD AC AS 4D",  # the dealer
    )
)
WORST_MOVES = ("split", "split", "split", "double", "double", "double", *["hit"] * 9)


def worst_case(driver: Driver) -> None:
    fresh_shoe(driver)
    driver.play(WORST_CASE, *WORST_MOVES[:-1], chips=(100,))


def rounds(driver: Driver) -> Iterator[str]:
    yield "empty-table"
    driver.bet(100, 25, 10, 10, 5)
    driver.settle()
    yield "betting"
    driver.play("8S 6D 8H 9C QH 3C TS 8D", "split", "stand", "hint", chips=(25, 25, 25, 25))
    yield "hint"
    driver.press("odds")
    driver.finish_work()
    yield "odds"
    driver.press("odds", "double")
    yield "split-result"
    driver.play("AS 9C KH JD")
    yield "blackjack"
    driver.play("TC AH 9D 7S", chips=(25,))
    yield "insurance"
    driver.press("odds", "hint")
    driver.finish_work()
    driver.settle()
    yield "insurance-odds"
    driver.press("odds", "insure")
    yield "insurance-lost"
    driver.press("stand")
    yield "insured-win"
    driver.play("AD TH 6C 9S", "split")
    yield "dimmed-button"
    driver.press("stand")
    yield "loss"
    driver.play("KC 8C 8D QS", "stand")
    yield "push"
    driver.game.change_settings(coach="before")
    driver.play("TD 5S 4H 7H KD", "hit")
    yield "coach-asks"
    driver.game.change_settings(coach="after")
    driver.press("hit")
    yield "bust-with-coach"
    fresh_shoe(driver)
    driver.play("TD 4S 2H 7H 5D", "hit")
    driver.finish_work()
    yield "fine-this-time"
    driver.game.change_settings(coach="off")
    worst_case(driver)
    yield "four-hands"
    driver.press("odds")
    driver.finish_work()
    driver.settle()
    yield "four-hands-odds"
    driver.press("odds", "hit")
    yield "worst-case"
    fresh_shoe(driver, 15)
    driver.play("TS AS 6H KH", chips=(10, 5))
    yield "out-of-chips"
    driver.press("deal")
    yield "fresh-stack"
    fresh_shoe(driver, 137.5)
    driver.play("TS 9H 7D TC", "stand")
    yield "bet-too-large"
    driver.press("deal")
    yield "bet-lowered"
    fresh_shoe(driver)
    driver.play("AS AH KD 9C")
    yield "even-money"
    driver.press("insure")
    yield "even-money-paid"
    driver.play("TS AD 9D KC", "insure", chips=(500,))
    yield "insured-loss"
    driver.play("AC 6H AS TC KS 4D 2H", "split")
    yield "split-aces"
    driver.play("8S 6D 8D TH 8H 8C", "odds", "split", "split")
    driver.finish_work()
    yield "three-hands-odds"
    driver.stack("TD KD KH QD 5D")
    driver.press("split", "stand", "stand", "stand", "odds")
    yield "four-short-hands"
    driver.press("stand")
    yield "four-hands-result"


def other_rules(driver: Driver) -> Iterator[str]:
    driver.game.change_settings(**asdict(TABLES["strip"]), odds=True)
    fresh_shoe(driver)
    driver.play("8S AH 8D 9C", "decline", "hint")
    driver.finish_work()
    yield "five-moves"
    driver.press("odds", "surrender")
    yield "surrendered"
    driver.play("AS 6H AD TC AH", "split", "hit")
    yield "resplit-aces"
    driver.game.change_settings(**asdict(TABLES["european"]))
    fresh_shoe(driver)
    driver.play("6S AH 5D TC KS", "insure")
    yield "no-hole-card"
    driver.press("double")
    yield "late-blackjack"
    driver.game.change_settings(**asdict(STANDARD))
    fresh_shoe(driver)
