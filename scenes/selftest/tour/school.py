"""The tour's way through the school."""

from collections.abc import Iterator
from dataclasses import asdict
from random import Random

from engine.coach import advise
from engine.practice import Progress
from engine.rules import STANDARD
from engine.school.question import Question
from engine.school.record import SchoolRecord
from engine.school.studies import Studies
from engine.school.syllabus import syllabus
from engine.tables import TABLES
from game.scheduling import schedule
from scenes.school.asking import AskingScene, studies_of
from scenes.school.exam import ExamPanel
from scenes.school.report import show_report
from scenes.selftest import learner
from scenes.selftest.driver import Driver
from scenes.selftest.tour.steps import views

DAYS_AGO = (16, 15, 14, 13, 2, 1)  # on which the made-up player has studied
PRACTISED_SKILLS = 70  # enough to put a figure on the mistakes
MISSED = (Question((1, 3, 4), 4), Question((8, 8), 10, hands=4), Question((10, 9), 1, insurance=True))


def _forget(driver: Driver) -> None:
    player = driver.game.session.player
    player.school = SchoolRecord()
    player.practice = Progress()


def _miss(driver: Driver, question: Question) -> None:
    driver.game.session.note_answer(learner.answer(question, STANDARD, right=False), in_review=False)
    driver.game.lay_out()


def practice(driver: Driver) -> Iterator[str]:
    _forget(driver)
    driver.press("menu", "school")
    yield "school"
    driver.press("practice")
    _miss(driver, MISSED[1])
    driver.press("mistakes", "stand")
    yield "practice-missed-again"
    driver.press("menu", "insurance")
    yield "practice-insurance"
    driver.press("menu")
    driver.game.change_settings(**asdict(TABLES["european"]))
    yield "practice-topics"
    driver.press("differences", "hint")
    assert isinstance(driver.scene, AskingScene)
    driver.press(advise(driver.scene.view).move.value)
    yield "practice-after-a-hint"
    driver.press("menu", "close", "close", "close")
    driver.game.change_settings(**asdict(STANDARD))


def _study(driver: Driver) -> None:
    player = driver.game.session.player
    random = Random(1)
    for days_ago in DAYS_AGO:
        studies = Studies(player.school, player.practice, STANDARD, studies_of(driver.game).date - days_ago, schedule)
        for question in studies.review().questions(random):
            studies.note_answer(learner.answer(question, STANDARD, right=True), in_review=True)
        for right in [True] * 4 + [False] * (days_ago % 3):
            _, view, verdict, _ = learner.answer(MISSED[0], STANDARD, right)
            studies.note_table_move(view, verdict, unaided=True)
    for skill in syllabus(STANDARD)[:PRACTISED_SKILLS]:
        studies.note_answer(learner.answer(skill.ask(random), STANDARD, right=skill.name != "insurance"))


def studying(driver: Driver) -> Iterator[str]:
    _forget(driver)
    _study(driver)
    driver.press("menu", "school", "progress")
    yield from views(driver, "progress", most=2)
    driver.press("close", "exam", "start")
    yield "exam"
    driver.press("menu", "confirm")
    answers = [learner.answer(question, STANDARD, right=False) for question in MISSED]
    answers += [learner.answer(MISSED[0], STANDARD, right=True)] * 47
    studies_of(driver.game).note_exam(answers)
    show_report(driver.game, ExamPanel.title, answers)
    driver.settle()
    yield "exam-report"
    driver.press("done")
    yield "exam-results"
    driver.press("close", "close", "close")
