"""Practice: quick decisions on the real felt, with cards of its own and no chips."""

from functools import partial, reduce
from random import Random

from engine import practice
from engine.coach import Verdict
from engine.strategy import Cell
from engine.view import View
from game.i18n import Translator
from game.input.intents import Intent
from game.render.canvas import Canvas
from game.scene import Game
from game.ui.boxes import cut_left
from game.ui.control import Control
from game.ui.outline import Passage
from scenes.play import advice, words
from scenes.play.move_buttons import table_button
from scenes.play.scene import PlayScene
from scenes.play.shoe_and_stack import draw_counter


def _praise(verdict: Verdict, tr: Translator) -> str:
    assert verdict.advice.cell
    situation = words.situation(tr, verdict.advice.cell)
    move = tr(words.MOVES[verdict.move])
    if verdict.move is verdict.advice.move:
        return tr("Right! {situation}: {move}.", situation=situation, move=move)
    chart = tr(words.MOVES[verdict.advice.move])
    return tr(
        "“{move}” is fine with these exact cards. The usual play for {situation} is “{chart}”.",
        move=move,
        situation=situation,
        chart=chart,
    )


def _correction(view: View, tr: Translator) -> str:
    return tr("Not quite.") + " " + advice.hint(view, tr)


class PracticeScene(PlayScene):
    """One question after another about a topic's hands."""

    def __init__(self, game: Game, topic: practice.Topic) -> None:
        super().__init__(game, practice.empty_table(game.settings.rules), for_chips=False)
        self._topic = topic
        self._progress = game.session.player.practice
        self._random = Random(f"{game.session.table.shoe.cards[-8:]}{self._progress.asked}")  # never the shoe's own
        self._cell: Cell | None = None
        self._answered_wrongly = False  # a right answer brings the next hand at once
        self._asked = 0
        self._right = 0
        self.ask()

    def ask(self) -> None:
        rules = self.game.settings.rules
        self._cell = self._progress.choose(self._topic, self._random, self._cell, rules)
        self._answered_wrongly = False
        empty = practice.empty_table(rules)
        events = practice.question(self._cell, self._random, rules) if self._cell else []
        self.animator.jump(empty)
        self.play(events, reduce(View.after, events, empty))

    def decide(self, verdict: Verdict) -> None:
        if not self.hinted or verdict.mistake:  # following a hint shows nothing about what is learnt
            self.game.session.note_practice(verdict)
            self._asked += 1
            self._right += 0 if verdict.mistake else 1
        self.game.sounds.play("lose" if verdict.mistake else "push")
        if verdict.mistake:
            self._answered_wrongly = True
            self.recommended = verdict.advice.move
            self.say(partial(_correction, self.view), self.recommended.value)
        else:
            self.ask()
            self.say(partial(_praise, verdict) if self._cell else None)

    def list_controls(self) -> list[Control]:
        tr = self.tr
        moves = self.move_buttons(self.view)
        onward = table_button(self.window, "deal", self.ask, tr("Next hand"), "deal", Intent.DEAL)
        onward.guarded = True
        if self._answered_wrongly:  # the right move stays lit, and leads on
            for control in moves:
                control.action = self.ask
                control.refusal = None if control.lit else ""
        else:
            onward.refusal = tr("Choose a move first.")
        if self._cell is None:
            for control in (*moves, onward):
                control.refusal = ""
        leave = table_button(self.window, "menu", partial(self.game.close, self), "", "clear", Intent.MENU)
        return [*moves, onward, leave]

    def remark(self) -> str:
        return "" if self._cell else self.tr("Well done: you have learnt every hand that you missed.")

    def _score(self) -> str:
        return self.tr("{right} of {asked}", right=self._right, asked=self._asked)

    def list_passages(self) -> list[Passage]:
        return [Passage(f"{self.tr('Practice')}: {self._score()}", self.window.stack)]

    def draw_counters(self, canvas: Canvas) -> None:
        area = self.window.stack.copy()
        cut_left(area, 10, 0)
        draw_counter(canvas, area, self.tr("Practice"), self._score())
