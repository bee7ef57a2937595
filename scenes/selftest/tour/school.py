"""The tour's way through the school."""

from collections.abc import Iterator
from dataclasses import asdict

from engine.rules import STANDARD
from engine.tables import TABLES
from scenes.selftest.driver import Driver


def practice(driver: Driver) -> Iterator[str]:
    driver.press("menu", "practice")
    yield "practice-topics"
    driver.press("pair")
    yield "practice"
    driver.press("double")
    yield "practice-answer"
    driver.press("menu")
    driver.game.change_settings(**asdict(TABLES["european"]))
    yield "practice-topics-differences"
    driver.press("differences")
    yield "practice-differences"
    driver.press("menu", "close", "close")
    driver.game.change_settings(**asdict(STANDARD))
