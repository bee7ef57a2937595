"""The progress screen."""

from collections.abc import Callable
from functools import partial

from engine.edge import house_edge
from engine.school.advising import NextStep, next_step
from engine.school.costs import ROUNDS
from engine.school.picking import Subject
from engine.school.record import LEARNT_DAYS
from engine.school.studies import Standing, Studies
from game.i18n import N_
from game.panel.scene import Panel
from game.ui.boxes import box
from game.ui.control import Control
from game.ui.page import Page
from scenes.play import words
from scenes.play.headlines import Headline, add_headlines
from scenes.school import wording
from scenes.school.asking import studies_of
from scenes.school.day_graph import add_days
from scenes.school.exam import ExamPanel
from scenes.school.learnt_chart import add_learnt_chart
from scenes.school.lessons import lesson_title, open_lesson
from scenes.school.report import start_review
from scenes.school.topics import practise

NEXT_WIDTH = 440  # points


class ProgressPanel(Panel):
    """What is learnt and due, accuracy by day, what the mistakes cost, and the one thing to do next."""

    title = N_("Progress")

    def subtitle(self) -> str:
        return words.table_name(self.tr, self.game.settings.rules)

    def fill(self, page: Page) -> None:
        tr = self.tr
        studies = studies_of(self.game)
        standings = studies.standings()
        add_headlines(page, [self._learnt(list(standings.values())), self._due(studies), self._cost(studies)])
        add_learnt_chart(page, tr, studies.rules, standings)
        page.heading(tr("Accuracy by day"))
        add_days(page, tr, studies.recent_days(), studies.date)

    def _learnt(self, standings: list[Standing]) -> Headline:
        tr = self.tr
        figure = tr("{right} of {asked}", right=standings.count(Standing.LEARNT), asked=len(standings))
        return Headline(tr("Plays learnt"), figure, tr("Each takes right answers on {n} separate days.", n=LEARNT_DAYS))

    def _due(self, studies: Studies) -> Headline:
        tr = self.tr
        return Headline(tr("Today’s review"), tr.number(studies.review().length), wording.review_state(tr, studies))

    def _cost(self, studies: Studies) -> Headline:
        tr = self.tr
        cost = studies.cost()
        label = tr("Your mistakes, per {n} rounds", n=ROUNDS)
        if not cost.is_sound:
            return Headline(label, "–", tr("Too little to go on yet. Play or practise more kinds of hand."))
        figure = tr.plural("about {n} bet", "about {n} bets", cost.bets)
        if 0 < cost.bets < 0.05:
            figure = tr("under {n} bets", n=0.1)
        notes = []
        edge = house_edge(studies.rules) / 100 * ROUNDS
        if edge > 0:
            notes.append(tr("The house edge takes another {bets}.", bets=tr.number(edge, 2)))
        if round(cost.covered, 2) < 1:
            notes.append(tr("Covers {share} of a game’s decisions.", share=tr.percent(cost.covered)))
        return Headline(label, figure, " ".join(notes))

    def _next(self) -> tuple[str, Callable[[], None]]:
        tr = self.tr
        game = self.game
        course = game.session.player.lessons
        step = next_step(studies_of(game), course)
        lesson = course.next_lesson(game.settings.rules)
        if step is NextStep.REVIEW:
            return tr("Start today’s review"), partial(start_review, game)
        if step is NextStep.LESSON and lesson:
            return tr("Lesson: {lesson}", lesson=lesson_title(tr, lesson)), partial(open_lesson, game, lesson)
        if step is NextStep.EXAM:
            return tr("Take the exam"), lambda: game.open(ExamPanel(game))
        return tr("Practise all hands"), partial(practise, game, Subject.ALL)

    def fill_footer(self, page: Page) -> None:
        label, action = self._next()
        row = page.row(page.viewport.target)
        page.button(Control("next", box(*row.center, min(row.w, NEXT_WIDTH), row.h), action, label, lit=True))
