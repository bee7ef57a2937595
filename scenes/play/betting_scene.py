"""What the scenes that play for chips share: the bet, the rack, the stack and the result."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine.bet import Bet
from engine.events import Event
from engine.round import Phase
from engine.rules import MIN_BET
from engine.table import Table
from engine.view import View
from game.input.intents import Intent
from game.render.canvas import Canvas
from game.render.motion import Pieces
from game.scene import Game
from game.ui.buttons import Feedback, draw_button
from game.ui.control import Control
from game.ui.outline import Passage
from scenes.play import betting, hand_labels, shoe_and_stack, table_buttons, table_text
from scenes.play.banner import banner
from scenes.play.chip_pieces import chip_pieces
from scenes.play.scene import PlayScene

BETWEEN_ROUNDS = (Phase.BETTING, Phase.RESULT)

Command = Callable[[], list[Event]]


class BettingScene(PlayScene):
    """A subclass gives the table its commands."""

    def __init__(self, game: Game, table: Table) -> None:
        super().__init__(game, View.of(table), for_chips=True)
        self.table = table
        self.focus = "chip 25"
        self.sit_down()

    # For subclasses

    def resting_view(self) -> View:
        """Once all that has happened has been seen."""
        return View.of(self.table)

    def clear(self) -> list[Event]:
        raise NotImplementedError

    def deal(self, bet: int) -> list[Event]:
        raise NotImplementedError

    def result_pieces(self) -> Pieces:
        return banner(self.tr, self.window, self.hands, self.view)

    # State

    def sit_down(self) -> None:
        """At the table as it is, with nothing moving."""
        table = self.table
        self.bet = Bet(table.last_bet, table.last_bet if table.in_play else table.chips_to_bet)
        self.bet_was_cut = not table.in_play and self.bet.amount < table.last_bet
        self._stake = self.bet.chips  # of the round on the felt; the bet may already be cut for the next
        self.animator.jump(self.resting_view())
        self.play([], self.view)
        self.animator.hurry()

    @property
    def out_of_chips(self) -> bool:
        return self.view.phase is Phase.RESULT and self.view.chips < MIN_BET

    @property
    def is_betting(self) -> bool:
        return self.view.phase in BETWEEN_ROUNDS and not self.out_of_chips

    # Commands

    def go_on(self) -> None:
        """Deal. A fresh stack or a smaller bet is first put on the table, so that nothing changes unseen."""
        if self.view.phase is Phase.RESULT and (self.out_of_chips or self.bet_was_cut):
            self.carry_out(self.clear)
        else:
            self.bet_was_cut = False
            self.carry_out(partial(self.deal, self.bet.amount))

    def edit_bet(self, edit: betting.Edit) -> None:
        if self.view.phase is Phase.RESULT:
            self.carry_out(self.clear)
        edit()
        self.bet_was_cut = False
        self.say(None)
        self.game.sounds.play("chip")

    def carry_out(self, command: Command) -> list[Event]:
        self._stake = self.bet.chips
        events = command()
        self.play(events, self.resting_view())
        if self.table.phase is Phase.RESULT:
            self.bet.stand_ready(self.table.chips_to_bet)
            self.bet_was_cut = self.bet.amount < self.table.last_bet
        return events

    def unclaimed(self, intents: tuple[Intent, ...]) -> None:
        if Intent.TAKE_BACK in intents and self.view.phase is Phase.BETTING and self.bet.amount:
            self.edit_bet(self.bet.take_back)

    def navigate(self, start: Control, intent: Intent) -> None:
        super().navigate(start, betting.along_the_rack(self.window, intent))

    # The picture

    def list_pieces(self) -> Pieces:
        view = self.view
        stake = self.bet.chips if view.phase is Phase.BETTING else self._stake
        pieces = super().list_pieces()
        pieces |= chip_pieces(self.window, self.hands, self.animator.staged, stake, self.theme.ink)
        pieces |= hand_labels.tags(self.tr, self.hands, view)
        pieces |= self.result_pieces()
        if view.phase is Phase.BETTING:
            pieces |= table_text.bet(self.tr, self.hands.betting_spot, self.bet.amount)
        return pieces

    def list_passages(self) -> list[Passage]:
        view = self.view
        if view.phase is Phase.RESULT:  # the result names the stack
            return []
        bet = self.bet.amount if view.phase is Phase.BETTING else sum(hand.bet for hand in view.hands)
        text = self.tr("Your bet is {bet}, and you have {chips} chips.", bet=bet, chips=view.chips)
        return [Passage(text, self.window.stack)]

    def bet_controls(self, view: View) -> list[Control]:
        return betting.betting_controls(self.tr, self.window, self.bet, view, self.edit_bet)

    def deal_button(self, view: View) -> Control:
        rules = self.table.next_rules
        return table_buttons.deal_button(
            self.tr, self.window, view, self.bet.amount, self.bet_was_cut, rules, self.go_on
        )

    def bubble_room(self) -> FRect:
        room = self.window.bubble.copy()
        if self.view.phase in BETWEEN_ROUNDS and not self.window.low:
            room.bottom = min(room.bottom, self.window.rack.y - 2)
        return room

    def explain_cut(self) -> str:
        return self.tr(
            "{chips} chips do not cover {bet}, so your bet is now {smaller}.",
            chips=self.view.chips,
            bet=self.table.last_bet,
            smaller=self.bet.amount,
        )

    def draw_stack(self, canvas: Canvas) -> None:
        view = self.view
        canvas.group(shoe_and_stack.draw_stack, self.tr, self.window, view.chips, self.animator.stack_shown)
        if self.window.tall and view.hands and view.phase is not Phase.RESULT:
            canvas.group(shoe_and_stack.draw_total_bet, self.tr, self.window, view)

    def draw_controls(self, canvas: Canvas, feedback: Feedback) -> None:
        if self.is_betting:
            betting.draw_rack(canvas, self.window)
        for control in self.controls:
            if control.intent in betting.CHIP_INTENTS:
                canvas.group(betting.draw_rack_chip, control, control.intent, feedback)
            else:
                canvas.group(draw_button, control, feedback)
