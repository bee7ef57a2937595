"""What every run of questions shares: the real felt, with cards of its own and no chips."""

from collections.abc import Callable, Iterable, Sized
from functools import reduce
from random import Random

from engine.coach import Verdict
from engine.practice import empty_table
from engine.school.question import Answer, Question
from engine.school.studies import Studies, accuracy_of
from engine.view import View
from game.art.lettering import CAPITALS
from game.input.intents import Intent
from game.render.canvas import Canvas
from game.scene import Game
from game.ui.boxes import cut_left
from game.ui.control import Control
from game.ui.guard import PAUSE
from game.ui.outline import Passage
from game.ui.text import measure
from scenes.play.move_buttons import table_button
from scenes.play.scene import PlayScene
from scenes.play.shoe_and_stack import draw_counter

COUNTER_INDENT = 10  # points

Finished = Callable[[list[Answer]], None]


def studies_of(game: Game) -> Studies:
    """At the table in the settings."""
    return game.session.studies(game.settings.rules)


def school_random(game: Game) -> Random:
    """Never the shoe's own generator. A seeded game that is played alike asks the same questions."""
    session = game.session
    return Random(f"{session.table.shoe.cards[-8:]}{session.player.practice.asked} {game.layouts}")


class AskingScene(PlayScene):
    """Asks each question in turn. After the last it closes, and hands the answers to `finished`."""

    def __init__(self, game: Game, title: str, questions: Iterable[Question], finished: Finished) -> None:
        """`title` is translated already. There has to be a question."""
        super().__init__(game, empty_table(game.settings.rules), for_chips=False)
        self.answers: list[Answer] = []
        self._title = title
        self._total = len(questions) if isinstance(questions, Sized) else None
        self._questions = iter(questions)
        self._finished = finished
        self._random = school_random(game)
        self._number = 0
        self._unseen_for = 0.0  # seconds in which a press cannot be meant for this hand yet
        self._ask(next(self._questions))

    @property
    def is_last(self) -> bool:
        return self._number == self._total

    def _ask(self, question: Question) -> None:
        self.question = question
        self._number += 1
        self._unseen_for = PAUSE
        table = question.table(self.game.settings.rules)
        events = question.deal(table.rules, self._random)
        self.animator.jump(table)
        self.play(events, reduce(View.after, events, table))

    def record(self, verdict: Verdict, in_review: bool = False) -> Answer:
        answer = Answer(self.question, self.view, verdict, self.hinted)
        self.answers.append(answer)
        self.game.session.note_answer(answer, in_review)
        return answer

    def go_on(self) -> None:
        if question := next(self._questions, None):
            self._ask(question)
        else:
            self.game.close(self)
            self._finished(self.answers)

    @property
    def moving(self) -> bool:
        return super().moving or self._unseen_for > 0

    def update(self, seconds: float) -> None:
        self._unseen_for -= seconds
        super().update(seconds)

    def press(self, control: Control) -> None:
        if not (control.guarded and self._unseen_for > 0):
            super().press(control)

    def leave(self) -> None:
        self.game.close(self)

    def leave_button(self) -> Control:
        return table_button(self.window, "menu", self.leave, "", "clear", Intent.MENU)

    def remark(self) -> str:
        if self.question.short and self.view.legal_actions:
            return self.tr("This time you have too few chips to double or split.")
        return ""

    def _count(self) -> str:
        """How far the run has got, or the score where it has no end."""
        if self._total:
            return f"{self._number} / {self._total}"
        right, asked = accuracy_of(self.answers)
        return self.tr("{right} of {asked}", right=right, asked=asked)

    def list_passages(self) -> list[Passage]:
        count = self._count()
        if self._total:
            count = self.tr("Hand {number} of {total}", number=self._number, total=self._total)
        return [Passage(f"{self._title}: {count}", self.window.stack)]

    def draw_counters(self, canvas: Canvas) -> None:
        area = self.window.stack.copy()
        cut_left(area, COUNTER_INDENT, 0)
        fits = measure(canvas.viewport, self._title, CAPITALS) <= area.w
        draw_counter(canvas, area, self._title if fits else self.tr("Hand"), self._count())
