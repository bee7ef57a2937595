"""The tour's way through the guided hands and the lessons."""

from collections.abc import Iterator

from engine.coach import advise
from scenes.school.drill import DrillScene
from scenes.school.lessons import LessonsPanel
from scenes.school.lessons.quiz import QuizPanel
from scenes.school.lessons.tutorial import TutorialScene
from scenes.selftest.driver import Driver

TUTORIAL_STOPS = {1: "teach-me-bet", 6: "teach-me-stand", 19: "teach-me-blackjack"}  # by the steps done


def answer(driver: Driver, move: str | None = None) -> None:
    """One question of a drill, by the chart unless a move is given, and on to the next."""
    drill = driver.scene
    assert isinstance(drill, DrillScene)
    driver.press(move or advise(drill.view).move.value)
    if driver.scene is drill and "deal" in driver.names and driver.control("deal").enabled:
        driver.press("deal")


def first_hands(driver: Driver) -> Iterator[str]:
    driver.game.open(LessonsPanel(driver.game))
    driver.settle()
    driver.press("teach me")
    done = 0
    while isinstance(driver.scene, TutorialScene):
        if done in TUTORIAL_STOPS:
            yield TUTORIAL_STOPS[done]
        driver.press(driver.scene.awaited)
        done += 1
    yield "teach-me-end"
    driver.press("play")


def lessons(driver: Driver) -> Iterator[str]:
    driver.game.open(LessonsPanel(driver.game))
    driver.settle()
    driver.press("dealer")
    yield "lesson-dealer"
    driver.press("start", "choice 0")
    yield "lesson-quiz"
    driver.press("next")
    while isinstance(driver.scene, QuizPanel):
        driver.press("choice 0", "next")
    yield "lesson-result"
    driver.press("onward", "start")
    yield "lesson-drill"
    driver.press("menu", "close")
    yield "lessons"
    for lesson in ("soft_hands", "insurance", "rules", "betting_systems"):
        driver.press(lesson)
        yield f"lesson-{lesson.replace('_', '-')}"
        driver.press("close")
    driver.press("close")
