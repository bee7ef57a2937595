"""Practice: quick decisions on the real felt, with cards of its own and no chips."""

from dataclasses import replace
from functools import partial, reduce
from random import Random

from pygame import FRect

from engine import practice
from engine.coach import Verdict
from engine.strategy import Cell
from engine.view import View
from game.i18n import Translator
from game.input.intents import Intent
from game.scene import Game
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from scenes import words
from scenes.table import dock, fixtures
from scenes.table.seat import Seat


def _praise(verdict: Verdict, tr: Translator) -> str:
    assert verdict.advice.cell
    situation, move = words.situation(tr, verdict.advice.cell), tr(words.MOVES[verdict.move])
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
    return tr("Not quite.") + " " + words.hint(view, tr)


class PracticeScene(Seat):
    def __init__(self, game: Game, topic: practice.Topic) -> None:
        super().__init__(game, practice.empty_table(game.settings.rules), for_chips=False)
        self._topic = topic
        self._progress = game.session.player.practice
        self._random = Random(f"{game.session.table.shoe.cards[-8:]}{self._progress.asked}")  # never the shoe's own
        self._cell: Cell | None = None
        self._answered = False  # wrongly: a right answer brings the next hand at once
        self._right = self._asked = 0
        self.ask()

    def ask(self) -> None:
        self._cell = self._progress.choose(self._topic, self._random, self._cell)
        self._answered, empty = False, practice.empty_table(self.game.settings.rules)
        events = practice.question(self._cell, self._random) if self._cell else []
        self.felt.jump(empty)
        self.play(events, reduce(View.after, events, empty))

    def decide(self, verdict: Verdict) -> None:
        view = self.view
        if not self.hinted or verdict.mistake:  # following a hint shows nothing about what is learnt
            self.game.session.note_practice(verdict)
            self._asked, self._right = self._asked + 1, self._right + (not verdict.mistake)
        self.game.sounds.play("lose" if verdict.mistake else "push")
        if verdict.mistake:
            self._answered, self.lit = True, verdict.advice.move
            self.say(partial(_correction, view), self.lit.value)
            self.guard.arm()
        else:
            self.ask()
            self.say(partial(_praise, verdict) if self._cell else None)

    def draw(self, canvas: Canvas, buttons: Buttons) -> None:
        tr, room = self.tr, self.felt.room(canvas.viewport)
        self.felt.draw(canvas)
        moves = self.moves(room, self.view)
        onward = dock.button(room, "deal", self.ask, tr("Next hand"), "deal", Intent.DEAL)
        onward.careful, onward.refusal = True, None if self._answered else tr("Choose a move first.")
        for control in moves:
            if self._answered:  # the right move stays lit, and leads on
                control.action, control.refusal = self.ask, None if control.lit else ""
        for control in (*moves, onward):
            buttons.button(control if self._cell else replace(control, refusal=""))
        buttons.button(dock.button(room, "menu", partial(self.game.close, self), "", "clear", Intent.MENU))
        score = tr("{right} of {asked}", right=self._right, asked=self._asked)
        area = FRect(room.stack.x + 10, room.stack.y, room.stack.w - 10, room.stack.h)
        fixtures.draw_figure(canvas, area, tr("Practice"), score)
        done = "" if self._cell else tr("Well done: you have learnt every hand that you missed.")
        self.draw_message(canvas, room, room.bubble, done)
