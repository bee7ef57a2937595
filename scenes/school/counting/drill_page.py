"""A counting lesson: its page, and the way from there through its drill to the result."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine.counting.drills import IndexQuestion, index_questions
from engine.counting.ramps import RAMPS
from engine.counting.record import CountingDrill, DrillRun
from game.i18n import N_, Translator
from game.input.intents import Intent
from game.panel.scene import Panel
from game.scene import Game
from game.settings import SPEEDS, Settings
from game.ui.boxes import GAP, box, columns
from game.ui.control import Control
from game.ui.page import Page
from scenes.play import words
from scenes.play.count_questions import CountQuestion, CountQuestionsPanel, Reply
from scenes.school.asking import school_random
from scenes.school.counting import history, lessons, questions
from scenes.school.counting.deck_drill import DeckPanel
from scenes.school.counting.rounds_drill import WAITS, RoundsScene
from scenes.school.lessons.lesson_page import START_WIDTH
from scenes.school.lessons.plan import Teaching
from scenes.school.lessons.result import LessonResultPanel, Marked
from scenes.school.lessons.teaching import add_teaching


class CountingLesson(NamedTuple):
    """Its title and summary are marked with N_."""

    title: str
    summary: str
    teach: Callable[[Translator, Settings], Teaching]


LESSONS = {
    CountingDrill.TAGS: CountingLesson(N_("The tags"), N_("What each card counts"), lessons.tags),
    CountingDrill.DECK: CountingLesson(N_("Count a deck"), N_("Card by card, against the clock"), lessons.deck),
    CountingDrill.ROUNDS: CountingLesson(N_("Running count"), N_("Through rounds at the table"), lessons.rounds),
    CountingDrill.TRUE_COUNT: CountingLesson(N_("True count"), N_("Judge the decks left"), lessons.true_count),
    CountingDrill.BETS: CountingLesson(N_("Your bet"), N_("More when the count is high"), lessons.bets),
    CountingDrill.INDICES: CountingLesson(N_("Index plays"), N_("When to leave the chart"), lessons.indices),
}


class CountingLessonPanel(Panel):
    """One step of counting, and how its drill has gone so far."""

    wide_size = (920, 620)

    def __init__(self, game: Game, drill: CountingDrill) -> None:
        super().__init__(game)
        self.drill = drill
        self.title = LESSONS[drill].title
        self._pace = next(iter(WAITS))
        self.focus = self._pace if drill is CountingDrill.ROUNDS else "start"

    def subtitle(self) -> str:
        return words.table_name(self.tr, self.game.settings.rules)

    def fill(self, page: Page) -> None:
        game = self.game
        add_teaching(page, self.tr, game.theme, LESSONS[self.drill].teach(self.tr, game.settings))
        if runs := game.session.player.counting.runs.get(self.drill):
            history.add_history(page, self.tr, self.drill, runs, game.session.date())

    def fill_footer(self, page: Page) -> None:
        row = page.row(page.viewport.target)
        if self.drill is CountingDrill.ROUNDS:
            for pace, place in zip(WAITS, columns(row, len(WAITS), GAP), strict=True):
                start = partial(self._start_at, pace)
                page.button(Control(pace, place, start, self.tr(SPEEDS[pace]), "play", lit=pace == self._pace))
        else:
            place = row if page.viewport.tall else box(*row.center, START_WIDTH, row.h)
            page.button(Control("start", place, self._start, self.tr("Try it"), "play", Intent.CONFIRM, lit=True))

    def _start_at(self, pace: str) -> None:
        self._pace = pace
        self._start()

    def _start(self) -> None:
        game = self.game
        tr = self.tr
        rules = game.settings.rules
        random = school_random(game)
        match self.drill:
            case CountingDrill.TAGS:
                self._ask(questions.tags(tr, random), against_the_clock=True)
            case CountingDrill.DECK:
                game.open(DeckPanel(game, self.title, random, lambda question, seconds: self._ask([question], seconds)))
            case CountingDrill.ROUNDS:
                game.open(RoundsScene(game, self.title, self._pace, random, self._finish))
            case CountingDrill.TRUE_COUNT:
                self._ask(questions.true_counts(tr, rules, random))
            case CountingDrill.BETS:
                self._ask(questions.bets(tr, rules, RAMPS[game.settings.ramp], random))
            case CountingDrill.INDICES:
                plays = index_questions(rules, game.session.player.counting.missed_plays, random)
                asked = [questions.index_play(tr, play) for play in plays]
                game.open(CountQuestionsPanel(game, self.title, asked, partial(self._finish_plays, plays, asked)))

    def _ask(self, asked: list[CountQuestion], seconds: float | None = None, against_the_clock: bool = False) -> None:
        finished = partial(self._finish, asked, seconds=seconds)
        self.game.open(CountQuestionsPanel(self.game, self.title, asked, finished, against_the_clock))

    def _finish_plays(self, plays: list[IndexQuestion], asked: list[CountQuestion], replies: list[Reply]) -> None:
        """A play is known once it is right on both sides of its index."""
        if len(replies) == len(plays):
            wrong = {each.play for each, reply in zip(plays, replies, strict=True) if not reply.right}
            for each in plays:
                self.game.session.player.counting.note_play(each.play.name, right=each.play not in wrong)
        self._finish(asked, replies)

    def _finish(self, asked: Sequence[CountQuestion], replies: Sequence[Reply], seconds: float | None = None) -> None:
        """A drill that is left early counts for nothing. `seconds` is its speed, if not the time for an answer."""
        if len(replies) < len(asked):
            return
        session = self.game.session
        if seconds is None:
            seconds = sum(reply.seconds for reply in replies) / len(replies)
        run = DrillRun(session.date(), sum(reply.right for reply in replies), len(replies), round(seconds, 2))
        session.player.counting.note_run(self.drill, run)
        session.save()
        marks = [Marked(reply.right, question.explanation) for question, reply in zip(asked, replies, strict=True)]
        onward = Control("onward", FRect(), self._go_on, self.tr("Next lesson") if self._later else self.tr("Done"))
        speed = history.speed(self.tr, self.drill, run.seconds) + "."
        self.game.open(LessonResultPanel(self.game, self.title, marks, self._start, onward, speed))

    @property
    def _later(self) -> list[CountingDrill]:
        drills = list(LESSONS)
        return drills[drills.index(self.drill) + 1 :]

    def _go_on(self) -> None:
        self.close()
        if self._later:
            self.game.open(CountingLessonPanel(self.game, self._later[0]))
