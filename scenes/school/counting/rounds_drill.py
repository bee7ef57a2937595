"""Keeping the running count through rounds that play themselves on the real felt."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from engine import events as ev
from engine.counting import running_count
from engine.rules import MIN_BET, STANDARD
from engine.strategy import basic_strategy
from engine.table import Table
from engine.view import View
from game.input.intents import Intent
from game.render.canvas import Canvas
from game.scene import Game
from game.ui.control import Control
from game.ui.outline import Passage
from scenes.play.count_questions import CountQuestion, CountQuestionsPanel, Reply, running_question
from scenes.play.move_buttons import table_button
from scenes.play.scene import PlayScene
from scenes.play.shoe_and_stack import draw_counter
from scenes.school.asking import COUNTER_INDENT

ROUNDS_BEFORE = (1, 2, 2, 3, 3)  # each question
# By the pace: seconds after a move, and for which a finished round stays.
WAITS = {"relaxed": (1.2, 2.5), "normal": (0.6, 1.4), "fast": (0.2, 0.7)}

Finished = Callable[[list[CountQuestion], list[Reply], float], None]


class RoundsScene(PlayScene):
    """After the last question it closes, and hands on the questions, the replies and the seconds for a card."""

    def __init__(self, game: Game, title: str, pace: str, random: Random, finished: Finished) -> None:
        """The title is marked with N_."""
        rules = game.settings.rules
        rules = replace(rules, penetration=rules.penetration or STANDARD.penetration)
        self.table = Table(rules, seed=random.getrandbits(64))
        super().__init__(game, View.of(self.table), for_chips=False)
        self.animator.own_speed = pace
        self._title = title
        self._pace = pace
        self._finished = finished
        self._questions: list[CountQuestion] = []
        self._replies: list[Reply] = []
        self._rounds_left = ROUNDS_BEFORE[0]
        self._wait = WAITS[pace][0]
        self._seconds = 0.0
        self._cards = 0

    @property
    def moving(self) -> bool:
        return True

    def work(self) -> bool:
        return False  # nobody needs the odds

    def hurry(self, control: Control | None) -> bool:
        return False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._seconds += seconds
        if not self.animator.playing:
            self._wait -= seconds
        if self._wait <= 0:
            self._go_on()
            self.game.lay_out()

    def _go_on(self) -> None:
        table = self.table
        if table.in_play:
            self._show(table.act(basic_strategy(table)))
        elif self._rounds_left:
            self._rounds_left -= 1
            self._show(table.deal(MIN_BET))
        else:
            self._questions.append(running_question(self.tr, running_count(table)))
            self.game.open(CountQuestionsPanel(self.game, self._title, self._questions[-1:], self._answered))

    def _show(self, events: list[ev.Event]) -> None:
        self._cards += sum(isinstance(event, ev.PlayerCard | ev.DealerCard | ev.HoleTurned) for event in events)
        after_move, after_round = WAITS[self._pace]
        self._wait = after_move if self.table.in_play else after_round
        self.play(events, View.of(self.table))

    def _answered(self, replies: list[Reply]) -> None:
        self._replies += replies
        if replies and len(self._replies) < len(ROUNDS_BEFORE):
            self._rounds_left = ROUNDS_BEFORE[len(self._replies)]
            return
        self.game.close(self)
        if replies:
            self._finished(self._questions, self._replies, self._seconds / self._cards)

    def list_controls(self) -> list[Control]:
        return [table_button(self.window, "menu", lambda: self.game.close(self), "", "clear", Intent.MENU)]

    def remark(self) -> str:
        if not self._questions:
            return self.tr("The shoe is fresh, so start at 0.")
        return self.tr("Keep the count going.")

    def _progress(self) -> str:
        return f"{len(self._replies) + 1} / {len(ROUNDS_BEFORE)}"

    def list_passages(self) -> list[Passage]:
        return [Passage(f"{self.tr('Question')}: {self._progress()}", self.window.stack)]

    def draw_counters(self, canvas: Canvas) -> None:
        area = self.window.stack.inflate(-2 * COUNTER_INDENT, 0)
        draw_counter(canvas, area, self.tr("Question"), self._progress())
