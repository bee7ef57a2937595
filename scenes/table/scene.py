"""The table: turns the player's presses into commands, and hands what happened to the felt."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.bet import Bet
from engine.coach import Verdict
from engine.events import Event, FreshStack
from engine.round import Phase
from engine.rules import FIRST_STACK, Action
from engine.view import View
from game.i18n import Translator
from game.input.intents import Intent
from game.scene import Game
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from scenes import words
from scenes.table import dock, results
from scenes.table.adviser import Odds
from scenes.table.betting import CHIP_INTENTS, draw_betting, too_much
from scenes.table.odds_panel import draw_odds
from scenes.table.rehearsal import rehearse
from scenes.table.room import Room
from scenes.table.seat import Seat


class TableScene(Seat):
    def __init__(self, game: Game) -> None:
        super().__init__(game, View.of(game.session.table), for_chips=True)
        self.focus = "chip 25"
        self._sit_down()

    def _sit_down(self) -> None:
        self._table = table = self.game.session.table
        self.bet = Bet(table.last_bet, table.last_bet if table.in_play else table.chips_to_bet)
        self._questioned: Action | None = None  # the move that the coach has asked about
        self._odds: Odds | None = None
        self._stake = self.bet.chips  # of the round on the felt; the bet may already be cut for the next
        self.felt.jump(View.of(table))
        self.play([], self.view)
        self.felt.hurry()

    def shown(self) -> None:
        super().shown()
        if self.game.session.table is not self._table:  # the player started afresh
            self._sit_down()

    # Commands

    def deal(self) -> None:
        self._carry_out(self.game.session.deal(self.bet.amount))

    def change_bet(self) -> None:
        self._carry_out(self.game.session.clear())

    def decide(self, verdict: Verdict) -> None:
        view, coach = self.view, self.game.settings.coach
        if verdict.mistake and coach == "before" and verdict.move is not self._questioned:
            self._questioned, self.lit = verdict.move, verdict.advice.move
            self.game.session.note_slip(verdict)
            self.say(partial(words.warning, view, verdict), self.lit.value)
            self.guard.arm()
            return
        # Giving way to the coach is as good as a hint. Overruling it is the player's own decision.
        hinted = self.hinted or self._questioned not in (None, verdict.move)
        self._carry_out(self.game.session.act(verdict, hinted))
        if verdict.mistake and coach == "after":
            self.say(partial(self._correction, view, verdict))

    def _correction(self, view: View, verdict: Verdict, tr: Translator) -> str:
        # Beside a result there is no room for more, and the banner has said it.
        remarks = "" if self.view.phase is Phase.RESULT else results.remarks(tr, self.view)
        return f"{words.correction(view, verdict, tr)} {remarks}".strip()

    def edit_bet(self, edit: Callable[[], None]) -> None:
        edit()
        self.say(None)
        self.game.sounds.play("chip")

    def open_menu(self) -> None:
        from scenes.panels.menu import MenuPanel  # with all its screens, which the table can start without

        self.game.open(MenuPanel(self.game))

    def toggle_odds(self) -> None:
        self.game.preferences.change(odds=not self.game.settings.odds)
        if self.game.settings.odds and not self.view.legal_actions:
            self.say(lambda tr: tr("The odds are shown at each decision."))

    def unclaimed(self, intents: tuple[Intent, ...]) -> None:
        chip = next((CHIP_INTENTS[intent] for intent in intents if intent in CHIP_INTENTS), None)
        if chip and self.view.phase is Phase.RESULT:
            self.change_bet()
            if self.bet.has_room_for(chip):
                self.edit_bet(partial(self.bet.add, chip))
            else:
                self.say(lambda tr: too_much(tr, self.bet, chip, self.view.chips) or "")
        elif Intent.TAKE_BACK in intents and self.view.phase is Phase.BETTING and self.bet.amount:
            self.edit_bet(self.bet.take_back)
        else:
            super().unclaimed(intents)

    def _carry_out(self, events: list[Event]) -> None:
        self._questioned, self._stake = None, self.bet.chips
        self.play(events, View.of(self._table))
        if not self._table.in_play:
            self.bet.stand_ready(self._table.chips_to_bet)
        if FreshStack() in events:
            self.say(lambda tr: tr("Here is a fresh stack of {stack}.", stack=FIRST_STACK))

    # The picture

    def draw(self, canvas: Canvas, buttons: Buttons) -> None:
        view, room, odds_on = self.view, self.felt.room(canvas.viewport), self.game.settings.odds
        odds = self._odds if odds_on else None
        stake = self.bet.chips if view.phase is Phase.BETTING else self._stake
        self.felt.draw(canvas, stake, odds_on, room.tall and odds is not None and view.phase is not Phase.INSURANCE)
        if odds:
            canvas.part(draw_odds, partial(draw_odds, canvas, self.tr, room, odds), odds)
        self.draw_controls(canvas, buttons, room, view)
        area = room.bubble.copy()
        if view.phase is Phase.BETTING:
            area.bottom = room.rack.y - 6
        elif view.phase is Phase.RESULT:
            area.w = min(area.w, room.controls["change bet"].x - 6 - area.x)
        self.draw_message(canvas, room, area, results.remarks(self.tr, view))

    def prepare(self, canvas: Canvas, buttons: Buttons) -> Iterator[object]:
        return rehearse(canvas, buttons, self.felt.room(canvas.viewport), self.draw_controls)

    @property
    def moving(self) -> bool:
        return super().moving or self._odds is not self._odds_due()

    def update(self, seconds: float) -> None:
        self._odds = self._odds_due()  # a step behind the felt, which has enough to draw as a card lands
        super().update(seconds)

    def _odds_due(self) -> Odds | None:
        """Those of the decision on show. While a card is on its way, those of the last one stay."""
        ready, shown = self.adviser.odds, self._odds
        if not self.game.settings.odds:
            return None
        if self.view.phase is Phase.DEALING:
            return shown if shown and shown.view.phase is Phase.PLAYING else None
        return ready if ready and (ready is shown or ready.view == self.view) else None

    def draw_controls(self, canvas: Canvas, buttons: Buttons, room: Room, view: View) -> None:
        if view.phase is Phase.BETTING:
            draw_betting(canvas, buttons, room, self.bet, view.chips, self.edit_bet)
        for control in (
            *(self.moves(room, view) if view.phase is not Phase.BETTING else ()),
            *dock.between_rounds(self.tr, room, view, self.bet.amount, self.deal, self.change_bet),
            *dock.corners(room, self.game.settings.odds, self.toggle_odds, self.open_menu),
        ):
            buttons.button(control)
