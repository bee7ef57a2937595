"""The exam: its start, with the recent results, and its hands."""

from functools import partial

from engine.coach import Verdict
from engine.rules import Action
from engine.school.picking import EXAM_LENGTH, exam_questions
from engine.school.question import Answer
from game.art import palette, plates
from game.art.lettering import BODY, NUMBER
from game.i18n import N_
from game.input.intents import Intent
from game.panel.dialogs import ConfirmPanel
from game.panel.scene import Panel
from game.scene import Game
from game.ui.boxes import columns
from game.ui.control import Control
from game.ui.page import Page
from scenes.play import words
from scenes.school import wording
from scenes.school.asking import AskingScene, school_random, studies_of
from scenes.school.report import show_report

RESULT = NUMBER.replace(16, palette.GOLD)
# In points.
RESULT_PADDING = (12, 6)
RESULT_GAP = 4


class ExamPanel(Panel):
    """What the exam is, and how the last ones went."""

    title = N_("Exam")
    wide_size, tall_size = (600, 620), (400, 800)

    def subtitle(self) -> str:
        return words.table_name(self.tr, self.game.settings.rules)

    def fill(self, page: Page) -> None:
        tr = self.tr
        about = tr(
            "{n} hands from all over the chart, with no time limit. There are no hints, and you learn how you did "
            "only at the end.",
            n=EXAM_LENGTH,
        )
        page.write(about, BODY.replace(15), "centre")
        studies = studies_of(self.game)
        if studies.exams:
            page.heading(tr("Recent results"))
        across, down = RESULT_PADDING
        for exam in reversed(studies.exams):
            row = page.row(page.line_height(RESULT) + 2 * down, RESULT_GAP)
            page.plate(row, plates.WELL)
            left, right = columns(row.inflate(-2 * across, -2 * down), 2, 0)
            page.label(words.days_ago(tr, studies.date - exam.date), BODY, left, "left")
            page.label(wording.score(tr, exam.score), RESULT, right, "right")

    def fill_footer(self, page: Page) -> None:
        page.button(Control("start", page.row(page.viewport.target), self._start, self.tr("Start the exam"), lit=True))

    def _start(self) -> None:
        self.game.open(ExamScene(self.game))


def _finish(game: Game, answers: list[Answer]) -> None:
    studies_of(game).note_exam(answers)
    game.session.save()
    show_report(game, ExamPanel.title, answers)


class ExamScene(AskingScene):
    """Nothing that it shows or plays tells a right answer from a wrong one."""

    def __init__(self, game: Game) -> None:
        questions = exam_questions(game.settings.rules, school_random(game))
        super().__init__(game, game.tr(ExamPanel.title), questions, partial(_finish, game))
        self._chosen: Action | None = None

    def choose(self, move: Action) -> None:
        """Every move waits for the odds. If only a wrong one did, the wait would tell."""
        if self.odds_task.odds:
            self._chosen = None
            super().choose(move)
        elif self._chosen is None:
            self._chosen = move

    def decide(self, verdict: Verdict) -> None:
        self.record(verdict)
        self.go_on()

    @property
    def moving(self) -> bool:
        return super().moving or self._chosen is not None

    @property
    def keeps_player_waiting(self) -> bool:
        return self._chosen is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._chosen and self.odds_task.odds:
            self.choose(self._chosen)
            self.game.lay_out()

    def list_controls(self) -> list[Control]:
        controls = self.move_buttons(self.view)
        for control in controls:
            if control.intent is Intent.HINT:
                control.refusal = self.tr("There are no hints in the exam.")
        return [*controls, self.leave_button()]

    def leave(self) -> None:
        question = self.tr("The exam will have no result. The hands that you have answered count as practice.")
        self.game.open(ConfirmPanel(self.game, N_("Leave the exam"), question, super().leave))
