"""What the table and practice share: the felt, the moves, the hint and the bubble."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import FRect

from engine.coach import Verdict, advise, judge
from engine.events import Event
from engine.round import Phase
from engine.rules import Action, Rules
from engine.view import View
from game.art.themes import THEMES, Theme
from game.i18n import Translator
from game.input.intents import Device, Intent
from game.render.canvas import Canvas
from game.render.motion import Pieces
from game.render.renderer import Drawing
from game.scene import Game, Scene
from game.ui.buttons import Feedback, draw_button
from game.ui.control import Control
from game.ui.outline import Outline, Part, Passage
from scenes.play import advice, hand_labels, table_text
from scenes.play.animator import TableAnimator
from scenes.play.bubble import Bubble, draw_bubble, lay_out_bubble
from scenes.play.card_pieces import card_pieces, card_previews
from scenes.play.hand_layout import lay_out_hands
from scenes.play.move_buttons import move_controls, no_decision, table_button
from scenes.play.narration import narrate
from scenes.play.odds_task import OddsTask
from scenes.play.shoe_and_stack import draw_table
from scenes.play.window_layout import WindowLayout

Wording = Callable[[Translator], str]  # a message that follows a change of language


class Message(NamedTuple):
    """What the bubble says."""

    wording: Wording
    about: str  # the name of a control


class PlayScene(Scene):
    """A scene with cards on the felt. A subclass says what a move does, and adds its own controls and pieces."""

    fills_window = True
    focus_devices = (Device.PAD,)  # only to choose a chip: everything else has a button of its own

    def __init__(self, game: Game, view: View, for_chips: bool) -> None:
        super().__init__(game)
        self.animator = TableAnimator(game, view, for_chips)
        self.window = WindowLayout.of(game.viewport)
        self.hands = lay_out_hands(self.window, view, odds_shown=False)
        self.bubble: Bubble | None = None
        self.theme: Theme = game.theme
        self.odds_task = OddsTask(view)
        self.recommended: Action | None = None  # for this decision
        self.hinted = False
        self._message: Message | None = None
        self._waiting_move: Action | None = None  # off the chart, and its verdict is needed first

    # For subclasses

    def decide(self, verdict: Verdict) -> None:
        raise NotImplementedError

    def list_controls(self) -> list[Control]:
        raise NotImplementedError

    def list_pieces(self) -> Pieces:
        view = self.view
        pieces = card_pieces(self.window, self.hands, self.animator.staged, self.theme)
        pieces |= hand_labels.totals(self.tr, self.hands, view)
        if not self.band_is_taken():
            pieces |= table_text.rules_or_question(self.tr, self.window, view, self.rules_on_show, self.theme.ink)
        return pieces

    def list_passages(self) -> list[Passage]:
        """What it shows besides the cards, in words."""
        return []

    def band_is_taken(self) -> bool:
        return self.animator.shuffling

    def leaves_room_for_odds(self) -> bool:
        return False

    def bubble_room(self) -> FRect:
        return self.window.bubble

    def remark(self) -> str:
        """What the bubble says when there is no message."""
        return ""

    def draw_counters(self, canvas: Canvas) -> None:
        """What lies on the table top, under the cards."""

    def draw_controls(self, canvas: Canvas, feedback: Feedback) -> None:
        for control in self.controls:
            canvas.group(draw_button, control, feedback)

    # Time

    @property
    def view(self) -> View:
        return self.animator.view

    @property
    def moving(self) -> bool:
        return self.animator.moving or self._waiting_move is not None

    @property
    def keeps_player_waiting(self) -> bool:
        hint_lacks_reason = self.hinted and self.odds_task.odds is None
        return self._waiting_move is not None or hint_lacks_reason

    def play(self, events: list[Event], ends_at: View) -> None:
        self.recommended = None
        self.hinted = False
        self._message = None
        self.odds_task = OddsTask(ends_at)
        self.animator.play(events)

    def update(self, seconds: float) -> None:
        if self.animator.moving and self.animator.update(seconds):
            self.game.lay_out()
        if self._waiting_move and self.odds_task.odds:
            self.choose(self._waiting_move)
            self.game.lay_out()

    def work(self) -> bool:
        return self.advance(self.odds_task)

    def advance(self, task: OddsTask) -> bool:
        """One step. New odds are shown at once, though there may be more to work out."""
        known = task.odds
        worked = task.step()
        if task.odds is not known:
            self.game.lay_out()
        return worked

    def covered(self) -> None:
        while self._waiting_move and self.work():
            pass
        if self._waiting_move:
            self.choose(self._waiting_move)
        self.animator.hurry()

    # Input

    def hurry(self, control: Control | None) -> bool:
        if not self.animator.playing or (control and not control.guarded):
            return False
        self.animator.hurry()
        return True

    def press(self, control: Control) -> None:
        if not (control.guarded and self._waiting_move):
            super().press(control)

    def refused(self, control: Control) -> None:
        if refusal := control.refusal:
            language = self.tr.language
            self.say(lambda tr: refusal if tr.language == language else "", control.name)

    def choose(self, move: Action) -> None:
        """Has the move decided on as soon as its verdict is known."""
        odds = self.odds_task.odds
        needs_odds = odds is None and move is not advise(self.view).move
        self._waiting_move = move if needs_odds else None
        if not needs_odds:
            self.decide(judge(self.view, move, odds.values if odds else {}))

    def hint(self) -> None:
        view = self.view
        task = self.odds_task
        self.recommended = advise(view).move
        self.hinted = True
        self.say(lambda tr: advice.hint_so_far(view, task.odds, tr), self.recommended.value)

    def say(self, wording: Wording | None, about: str = "") -> None:
        self._message = Message(wording, about) if wording else None

    # The picture

    @property
    def rules_on_show(self) -> Rules:
        """A round keeps its own until it is over."""
        view = self.view
        return view.rules if view.hands and view.phase is not Phase.RESULT else self.game.settings.rules

    def move_buttons(self, view: View) -> list[Control]:
        hint = table_button(self.window, "hint", self.hint, self.tr("Hint"), "hint", Intent.HINT)
        hint.guarded = True
        hint.refusal = None if view.legal_actions else no_decision(self.tr, view)
        return [*move_controls(self.tr, self.window, view, self.recommended, self.choose), hint]

    def lay_out(self) -> None:
        resized = self.window.viewport != self.game.viewport
        surrender = self.view.rules.surrender
        if resized or surrender != self.window.has_surrender:
            self.window = WindowLayout.of(self.game.viewport, surrender)
        self.theme = THEMES[self.game.settings.theme_for(self.rules_on_show)]
        self.hands = lay_out_hands(self.window, self.animator.staged, self.leaves_room_for_odds())
        # Under a panel the table gets no updates, so it cannot move.
        self.animator.show(self.list_pieces(), at_once=resized or self.game.scene is not self)
        self.controls = self.list_controls()
        self.bubble = self._lay_out_bubble()

    def _lay_out_bubble(self) -> Bubble | None:
        message = self._message
        text = message.wording(self.tr) if message else ""
        about = self.window.controls.get(message.about) if message else None
        text = text or self.remark()
        return lay_out_bubble(self.game.viewport, text, self.bubble_room(), about) if text else None

    def outline(self) -> Outline:
        parts: list[Part] = [*narrate(self.tr, self.window, self.hands, self.view), *self.list_passages()]
        if self.bubble:
            parts.append(Passage(self.bubble.text.text, self.bubble.rect))
        return Outline([*parts, *self.controls], [], [], FRect(), settled=self.view.phase is not Phase.DEALING)

    def previews(self) -> Iterator[Drawing]:
        return card_previews(self.theme.back, self.window.card)

    def draw(self, canvas: Canvas, feedback: Feedback) -> None:
        draw_table(canvas, self.window, self.animator.staged, self.theme, self.rules_on_show.penetration)
        self.draw_counters(canvas)
        self.animator.draw(canvas, self.window, self.theme.back)
        self.draw_controls(canvas, feedback)
        if self.bubble:
            canvas.group(draw_bubble, self.bubble)
