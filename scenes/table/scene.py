"""The table: turns the player's presses into commands, and has what happened played out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.bet import Bet
from engine.coach import Verdict
from engine.events import Event, FreshStack
from engine.round import Phase
from engine.rules import FIRST_STACK, Action
from engine.view import View
from game.i18n import Translator
from game.input.intents import Intent
from game.render.canvas import Canvas
from game.render.motion import Pieces
from game.render.renderer import Drawing
from game.scene import Game
from game.ui.buttons import Feedback, draw_button
from game.ui.control import Control
from scenes.play import hand_labels, results, shoe_and_stack, table_text, words
from scenes.play.banner import banner
from scenes.play.chip_pieces import chip_pieces
from scenes.play.odds_task import Odds
from scenes.play.scene import PlayScene
from scenes.table import betting, table_buttons
from scenes.table.odds_panel import draw_odds
from scenes.table.previews import previews


class TableScene(PlayScene):
    """Blackjack for chips."""

    def __init__(self, game: Game, open_menu: Callable[[], None]) -> None:
        super().__init__(game, View.of(game.session.table), for_chips=True)
        self.focus = "chip 25"
        self._open_menu = open_menu
        self._sit_down()

    def _sit_down(self) -> None:
        self._table = table = self.game.session.table
        self.bet = Bet(table.last_bet, table.last_bet if table.in_play else table.chips_to_bet)
        self.odds: Odds | None = None  # those on show
        self._questioned: Action | None = None  # the move that the coach has asked about
        self._stake = self.bet.chips  # of the round on the felt; the bet may already be cut for the next
        self.animator.jump(View.of(table))
        self.play([], self.view)
        self.animator.hurry()

    def shown(self) -> None:
        if self.game.session.table is not self._table:  # the player started afresh
            self._sit_down()

    # Commands

    def deal(self) -> None:
        self._carry_out(self.game.session.deal(self.bet.amount))

    def change_bet(self) -> None:
        self._carry_out(self.game.session.clear())

    def decide(self, verdict: Verdict) -> None:
        view = self.view
        coach = self.game.settings.coach
        if verdict.mistake and coach == "before" and verdict.move is not self._questioned:
            self._questioned = verdict.move
            self.recommended = verdict.advice.move
            self.game.session.note_slip(verdict)
            self.say(partial(words.warning, view, verdict), self.recommended.value)
            return
        # Giving way to the coach is as good as a hint. Overruling it is the player's own decision.
        gave_way = self._questioned not in (None, verdict.move)
        self._carry_out(self.game.session.act(verdict, self.hinted or gave_way))
        if verdict.mistake and coach == "after":
            self.say(partial(self._correction, view, verdict))

    def _correction(self, view: View, verdict: Verdict, tr: Translator) -> str:
        # Beside a result there is no room for more, and the banner has said it.
        remarks = "" if self.view.phase is Phase.RESULT else results.remarks(tr, self.view)
        return f"{words.correction(view, verdict, tr)} {remarks}".strip()

    def edit_bet(self, edit: betting.Edit) -> None:
        edit()
        self.say(None)
        self.game.sounds.play("chip")

    def toggle_odds(self) -> None:
        self.game.change_settings(odds=not self.game.settings.odds)
        if self.game.settings.odds and not self.view.legal_actions:
            self.say(lambda tr: tr("The odds are shown at each decision."))

    def unclaimed(self, intents: tuple[Intent, ...]) -> None:
        chip = next((betting.CHIP_INTENTS[intent] for intent in intents if intent in betting.CHIP_INTENTS), None)
        if chip and self.view.phase is Phase.RESULT:
            self.change_bet()
            if self.bet.has_room_for(chip):
                self.edit_bet(partial(self.bet.add, chip))
            else:
                self.say(lambda tr: betting.too_much(tr, self.bet, chip, self.view.chips) or "")
        elif Intent.TAKE_BACK in intents and self.view.phase is Phase.BETTING and self.bet.amount:
            self.edit_bet(self.bet.take_back)

    def _carry_out(self, events: list[Event]) -> None:
        self._questioned = None
        self._stake = self.bet.chips
        self.play(events, View.of(self._table))
        if not self._table.in_play:
            self.bet.stand_ready(self._table.chips_to_bet)
        if FreshStack() in events:
            self.say(lambda tr: tr("Here is a fresh stack of {stack}.", stack=FIRST_STACK))

    # The picture

    def lay_out(self) -> None:
        self.odds = self._odds_to_show()
        super().lay_out()

    def _odds_to_show(self) -> Odds | None:
        """Those of the decision on show. While a card is on its way, those of the last one stay."""
        if not self.game.settings.odds:
            return None
        if self.view.phase is Phase.DEALING:
            return self.odds if self.odds and self.odds.view.phase is Phase.PLAYING else None
        ready = self.odds_task.odds
        return ready if ready and ready.view == self.view else None

    def leaves_room_for_odds(self) -> bool:
        return self.game.settings.odds

    def band_is_taken(self) -> bool:
        under_odds = self.window.tall and self.odds is not None and self.view.phase is not Phase.INSURANCE
        return super().band_is_taken() or under_odds

    def list_pieces(self) -> Pieces:
        view = self.view
        stake = self.bet.chips if view.phase is Phase.BETTING else self._stake
        pieces = super().list_pieces()
        pieces |= chip_pieces(self.window, self.hands, self.animator.staged, stake)
        pieces |= hand_labels.tags(self.tr, self.hands, view)
        if view.phase is Phase.BETTING:
            pieces |= table_text.bet(self.tr, self.hands.betting_spot, self.bet.amount)
        elif view.phase is Phase.RESULT:
            pieces |= banner(self.tr, self.window, self.hands, view)
        return pieces

    def list_controls(self) -> list[Control]:
        return self._controls_for(self.view)

    def _controls_for(self, view: View) -> list[Control]:
        if view.phase is Phase.BETTING:
            controls = betting.betting_controls(self.tr, self.window, self.bet, view.chips, self.edit_bet)
        else:
            controls = self.move_buttons(view)
        controls += table_buttons.between_rounds(
            self.tr, self.window, view, self.bet.amount, self.deal, self.change_bet
        )
        controls += table_buttons.corners(self.window, self.game.settings.odds, self.toggle_odds, self._open_menu)
        return controls

    def bubble_room(self) -> FRect:
        room = self.window.bubble.copy()
        if self.view.phase is Phase.BETTING:
            room.bottom = self.window.rack.y - 6
        elif self.view.phase is Phase.RESULT:
            room.w = min(room.w, self.window.controls["change bet"].x - 6 - room.x)
        return room

    def remark(self) -> str:
        return results.remarks(self.tr, self.view)

    def draw_counters(self, canvas: Canvas) -> None:
        view = self.view
        shoe_and_stack.draw_card_counts(canvas, self.tr, self.window, view)
        shoe_and_stack.draw_stack(canvas, self.tr, self.window, view.chips, self.animator.stack_shown)
        if self.window.tall and view.hands:
            shoe_and_stack.draw_total_bet(canvas, self.tr, self.window, view)

    def draw_controls(self, canvas: Canvas, feedback: Feedback) -> None:
        if self.odds:
            draw_odds(canvas, self.tr, self.window, self.odds)
        if self.view.phase is Phase.BETTING:
            betting.draw_rack(canvas, self.window)
        for control in self.controls:
            if control.intent in betting.CHIP_INTENTS:
                betting.draw_rack_chip(canvas, control, control.intent, feedback)
            else:
                draw_button(canvas, control, feedback)

    def previews(self) -> Iterator[Drawing]:
        phases = (Phase.INSURANCE, Phase.RESULT)
        buttons = [control for phase in phases for control in self._controls_for(replace(self.view, phase=phase))]
        labelled = [control for control in buttons if control.label]
        return previews(self.tr, self.window, self.view, labelled, Feedback(self.game.glyph))
