"""A run of questions on the real felt, with cards of its own and no chips."""

from collections.abc import Callable, Iterable
from functools import partial, reduce
from random import Random

from engine.coach import Verdict
from engine.practice import empty_table
from engine.school.question import Answer, Question
from engine.view import View
from game.input.intents import Intent
from game.scene import Game
from game.ui.control import Control
from scenes.play import advice
from scenes.play.move_buttons import table_button
from scenes.play.scene import PlayScene


class DrillScene(PlayScene):
    """Asks each question in turn. After the last it closes, and hands the answers to `finished`."""

    def __init__(
        self, game: Game, title: str, questions: Iterable[Question], finished: Callable[[list[Answer]], None]
    ) -> None:
        super().__init__(game, empty_table(game.settings.rules), for_chips=False)
        self._title = title
        self._questions = iter(questions)
        self._finished = finished
        self._answers: list[Answer] = []
        self._ask(next(self._questions))

    def _ask(self, question: Question) -> None:
        self._question = question
        empty = empty_table(self.game.settings.rules)
        events = question.deal(empty.rules, Random(len(self._answers)))
        self.animator.jump(empty)
        self.play(events, reduce(View.after, events, empty))

    def decide(self, verdict: Verdict) -> None:
        answer = Answer(self._question, self.view, verdict, self.hinted)
        self._answers.append(answer)
        if question := next(self._questions, None):
            self._ask(question)
            self.say(partial(advice.feedback, answer.view, verdict))
        else:
            self.game.close(self)
            self._finished(self._answers)

    def list_controls(self) -> list[Control]:
        leave = table_button(self.window, "menu", partial(self.game.close, self), "", "clear", Intent.MENU)
        return [*self.move_buttons(self.view), leave]
