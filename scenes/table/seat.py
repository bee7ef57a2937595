"""What the table and practice share: a felt, the moves, the hint and the bubble."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine.coach import Verdict, advise, judge
from engine.events import Event
from engine.rules import Action
from engine.view import View
from game.i18n import Translator
from game.input.intents import Device, Intent
from game.scene import Game, Scene
from game.ui.canvas import Canvas
from game.ui.control import Control
from scenes import words
from scenes.table import dock
from scenes.table.adviser import Adviser
from scenes.table.bubble import draw_bubble
from scenes.table.felt import Felt
from scenes.table.moves import move_controls, no_decision
from scenes.table.room import Room


class Seat(Scene):
    fills_window = True
    focus_devices = (Device.PAD,)  # only to choose a chip: everything else has a button of its own

    def __init__(self, game: Game, view: View, for_chips: bool) -> None:
        super().__init__(game)
        self.felt = Felt(game, view, self.guard.arm, for_chips)
        self.adviser = Adviser()
        self.lit: Action | None = None  # the move that has been recommended for this decision
        self.hinted = False
        self._message: tuple[Callable[[Translator], str], str] | None = None  # and the control it is about
        self._ungraded: Action | None = None  # a move off the chart, waiting for the odds

    @property
    def view(self) -> View:
        return self.felt.view

    @property
    def moving(self) -> bool:
        return self.felt.moving or self._ungraded is not None

    @property
    def keeps_player_waiting(self) -> bool:
        return self._ungraded is not None

    def play(self, events: list[Event], ends_at: View) -> None:
        self.lit, self.hinted, self._message = None, False, None
        self.adviser.consider(ends_at)
        self.felt.play(events)

    def say(self, message: Callable[[Translator], str] | None, about: str = "") -> None:
        self._message = (message, about) if message else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.felt.moving:
            self.felt.update(seconds)
        if self._ungraded and self.adviser.odds:
            self.choose(self._ungraded)

    def think(self) -> bool:
        return self.adviser.think()

    def covered(self) -> None:
        self._ungraded = None
        self.felt.hurry()

    def press(self, control: Control) -> None:
        if control.careful and self.felt.playback.playing:
            self.felt.hurry()
        elif not (control.careful and self._ungraded):
            super().press(control)

    def refused(self, control: Control) -> None:
        if refusal := control.refusal:
            spoken = self.tr
            self.say(lambda tr: refusal if tr is spoken else "", control.name)  # it goes with its language

    def unclaimed(self, intents: tuple[Intent, ...]) -> None:
        if self.felt.playback.playing:
            self.felt.hurry()

    def choose(self, move: Action) -> None:
        odds = self.adviser.odds
        self._ungraded = move if odds is None and move is not advise(self.view).move else None
        if self._ungraded is None:
            self.decide(judge(self.view, move, odds.values if odds else {}))

    def decide(self, verdict: Verdict) -> None:
        raise NotImplementedError

    def hint(self) -> None:
        self.lit, self.hinted = advise(self.view).move, True
        self.say(partial(words.hint, self.view), self.lit.value)

    def moves(self, room: Room, view: View) -> list[Control]:
        hint = dock.button(room, "hint", self.hint, self.tr("Hint"), "hint", Intent.HINT)
        hint.careful, hint.refusal = True, None if view.legal_actions else no_decision(self.tr, view)
        return [*move_controls(self.tr, room, view, self.lit, self.choose), hint]

    def draw_message(self, canvas: Canvas, room: Room, area: FRect, otherwise: str = "") -> None:
        text, about = (self._message[0](self.tr), self._message[1]) if self._message else ("", "")
        if text or otherwise:
            bubble = (text or otherwise, area, room.controls.get(about))
            canvas.part(draw_bubble, partial(draw_bubble, canvas, *bubble), bubble)
