"""The table: turns the player's presses into commands, and has what happened played out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.bet import Bet
from engine.coach import Grade, Verdict, advise
from engine.events import Event, FreshStack
from engine.hand import Hand
from engine.reasons import Odds, odds_at_once
from engine.round import Phase
from engine.rules import FIRST_STACK, MIN_BET, Action
from engine.view import View
from game.input.intents import Intent
from game.render.canvas import Canvas
from game.render.motion import Pieces
from game.render.renderer import Drawing
from game.scene import Game
from game.ui.buttons import Feedback, draw_button
from game.ui.control import Control
from game.ui.outline import Passage
from scenes.play import advice, betting, hand_labels, results, shoe_and_stack, table_text
from scenes.play.banner import banner
from scenes.play.bubble import lay_out_bubble
from scenes.play.chip_pieces import chip_pieces, fresh_stack
from scenes.play.odds_task import OddsTask
from scenes.play.scene import PlayScene
from scenes.table import table_buttons
from scenes.table.odds_panel import OddsPlace, draw_odds, odds_in_words, place_odds
from scenes.table.previews import previews
from scenes.table.stack_summary import draw_stack_summary, summary_in_words

BETWEEN_ROUNDS = (Phase.BETTING, Phase.RESULT)
# By the coach's setting: the grades that it speaks of once the move is made.
REMARKED_ON = {"off": (), "after": (Grade.FINE, Grade.MISTAKE), "before": (Grade.FINE,)}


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
        self.odds_place: OddsPlace | None = None
        self._stake = self.bet.chips  # of the round on the felt; the bet may already be cut for the next
        self._bet_was_cut = not table.in_play and self.bet.amount < table.last_bet
        self._last_decision: OddsTask | None = None  # the one that the last command answered
        self._correction: Verdict | None = None  # of that answer, if the coach has something to say
        self.animator.jump(View.of(table))
        self.play([], self.view)
        self.animator.hurry()
        self._repeat_help()

    def _repeat_help(self) -> None:
        """What was said about this decision before the game was closed."""
        given = self.game.session.help
        legal = self.view.legal_actions
        if given.hinted and legal:
            super().hint()
        if given.questioned and given.questioned in legal:
            self._warn(Verdict(given.questioned, advise(self.view), given.cost))

    def shown(self) -> None:
        if self.game.session.table is not self._table:  # the player started afresh, or imported a save
            self._sit_down()

    @property
    def out_of_chips(self) -> bool:
        return self.view.phase is Phase.RESULT and self.view.chips < MIN_BET

    @property
    def _betting(self) -> bool:
        return self.view.phase in BETWEEN_ROUNDS and not self.out_of_chips

    # Commands

    def go_on(self) -> None:
        """Deal. A fresh stack or a smaller bet is first put on the table, so that nothing changes unseen."""
        if self.view.phase is Phase.RESULT and (self.out_of_chips or self._bet_was_cut):
            self._carry_out(self.game.session.clear)
        else:
            self._bet_was_cut = False
            self._carry_out(partial(self.game.session.deal, self.bet.amount))

    def choose(self, move: Action) -> None:
        if self.game.settings.coach == "before":
            super().choose(move)
        else:
            self._make(move)

    def decide(self, verdict: Verdict) -> None:
        if verdict.mistake and verdict.move is not self.game.session.help.questioned:
            self.game.session.note_slip(verdict)
            self._warn(verdict)
        else:
            self._make(verdict.move)

    def hint(self) -> None:
        super().hint()
        self.game.session.note_hint()

    def _warn(self, verdict: Verdict) -> None:
        self.recommended = verdict.advice.move
        odds = self.odds_task.odds or odds_at_once(self.view)  # there are none yet after a restart
        self.say(partial(advice.warning, odds, verdict), self.recommended.value)

    def _make(self, move: Action) -> None:
        # Giving way to the coach is as good as a hint. Overruling it is the player's own decision.
        gave_way = self.game.session.help.questioned not in (None, move)
        task = self.odds_task
        values = task.odds.values if task.odds else None
        on_graded = partial(self._on_graded, task)
        self._carry_out(partial(self.game.session.act, move, self.hinted or gave_way, values, on_graded), task)

    def _on_graded(self, decision: OddsTask, verdict: Verdict) -> None:
        if decision is self._last_decision and verdict.grade in REMARKED_ON[self.game.settings.coach]:
            self._correction = verdict

    @property
    def keeps_player_waiting(self) -> bool:
        lacks_reason = self._correction and self._last_decision and self._last_decision.odds is None
        return super().keeps_player_waiting or bool(lacks_reason)

    def work(self) -> bool:
        # A quick player has moved before the figures for the coach's reason are ready.
        if self._correction and self._last_decision and self.advance(self._last_decision):
            return True
        return super().work()

    def edit_bet(self, edit: betting.Edit) -> None:
        if self.view.phase is Phase.RESULT:
            self._carry_out(self.game.session.clear)
        edit()
        self._bet_was_cut = False
        self.say(None)
        self.game.sounds.play("chip")

    def toggle_odds(self) -> None:
        self.game.change_settings(odds=not self.game.settings.odds)
        if self.game.settings.odds and not self.view.legal_actions:
            self.say(lambda tr: tr("The odds are shown at each decision."))

    def unclaimed(self, intents: tuple[Intent, ...]) -> None:
        if Intent.TAKE_BACK in intents and self.view.phase is Phase.BETTING and self.bet.amount:
            self.edit_bet(self.bet.take_back)

    def _carry_out(self, command: Callable[[], list[Event]], answering: OddsTask | None = None) -> None:
        self._last_decision = answering
        self._correction = None
        self._stake = self.bet.chips
        events = command()
        self.play(events, View.of(self._table))
        if self._table.phase is Phase.RESULT:
            self.bet.stand_ready(self._table.chips_to_bet)
            self._bet_was_cut = self.bet.amount < self._table.last_bet
        if FreshStack() in events:
            self.animator.toss(fresh_stack(self.window))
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
        under_odds = self.odds_place is not None and self.odds_place.rect.colliderect(self.window.band)
        return super().band_is_taken() or under_odds

    def list_pieces(self) -> Pieces:
        view = self.view
        self.odds_place = place_odds(self.tr, self.window, self.hands, self.odds) if self.odds else None
        stake = self.bet.chips if view.phase is Phase.BETTING else self._stake
        pieces = super().list_pieces()
        pieces |= chip_pieces(self.window, self.hands, self.animator.staged, stake, self.theme.ink)
        pieces |= hand_labels.tags(self.tr, self.hands, view)
        pieces |= banner(self.tr, self.window, self.hands, view)
        if view.phase is Phase.BETTING:
            pieces |= table_text.bet(self.tr, self.hands.betting_spot, self.bet.amount)
        return pieces

    def list_passages(self) -> list[Passage]:
        tr = self.tr
        view = self.view
        passages = []
        if view.phase is not Phase.RESULT:  # the result names the stack
            bet = self.bet.amount if view.phase is Phase.BETTING else sum(hand.bet for hand in view.hands)
            text = tr("Your bet is {bet}, and you have {chips} chips.", bet=bet, chips=view.chips)
            passages.append(Passage(text, self.window.stack))
        if self.odds and self.odds_place:
            passages.append(Passage(odds_in_words(tr, self.odds), self.odds_place.rect))
        if self.out_of_chips:
            passages.append(Passage(summary_in_words(tr, self.game.session.stack), self.window.rack))
        return passages

    def list_controls(self) -> list[Control]:
        view = self.view
        controls = []
        if self._betting:
            controls += betting.betting_controls(self.tr, self.window, self.bet, view, self.edit_bet)
        elif not self.out_of_chips:
            controls += self.move_buttons(view)
        controls.append(self._deal_button(view))
        controls += table_buttons.corners(self.window, self.game.settings.odds, self.toggle_odds, self._open_menu)
        return controls

    def _deal_button(self, view: View) -> Control:
        return table_buttons.deal_button(
            self.tr, self.window, view, self.bet.amount, self._bet_was_cut, self.game.settings.rules, self.go_on
        )

    def navigate(self, start: Control, intent: Intent) -> None:
        super().navigate(start, betting.along_the_rack(self.window, intent))

    def bubble_room(self) -> FRect:
        room = self.window.bubble.copy()
        if self.view.phase in BETWEEN_ROUNDS and not self.window.low:
            room.bottom = min(room.bottom, self.window.rack.y - 2)
        return room

    def remark(self) -> str:
        tr = self.tr
        said = []
        if self._correction and self._last_decision and (odds := self._last_decision.odds):
            # The odds panel may be about another hand by now, or about this one with more cards.
            name_hand = self._table.in_play or len(self.view.hands) > 1
            said.append(advice.correction(odds, self._correction, tr, name_hand))
        if self._bet_was_cut and self._betting:
            said.append(self._explain_cut())
        elif not (said and self.view.phase is Phase.RESULT):  # there the banner has said it
            said.append(results.remarks(tr, self.view))
        text = " ".join(said).strip()
        if len(said) > 1 and not lay_out_bubble(self.game.viewport, text, self.bubble_room(), None).text.fits:
            return said[0]  # a smaller bet is explained again before the next deal
        return text

    def _explain_cut(self) -> str:
        return self.tr(
            "{chips} chips do not cover {bet}, so your bet is now {smaller}.",
            chips=self.view.chips,
            bet=self._table.last_bet,
            smaller=self.bet.amount,
        )

    def draw_counters(self, canvas: Canvas) -> None:
        view = self.view
        canvas.group(shoe_and_stack.draw_card_counts, self.tr, self.window, view, self.rules_on_show.penetration)
        shoe_and_stack.draw_chip_tray(canvas, self.window)
        canvas.group(shoe_and_stack.draw_stack, self.tr, self.window, view.chips, self.animator.stack_shown)
        if self.window.tall and view.hands and view.phase is not Phase.RESULT:
            canvas.group(shoe_and_stack.draw_total_bet, self.tr, self.window, view)

    def draw_controls(self, canvas: Canvas, feedback: Feedback) -> None:
        if self.odds and self.odds_place:
            canvas.group(draw_odds, self.tr, self.odds_place, self.odds)
        if self._betting:
            betting.draw_rack(canvas, self.window)
        elif self.out_of_chips:
            draw_stack_summary(canvas, self.tr, self.window, self.game.session.stack)
        for control in self.controls:
            if control.intent in betting.CHIP_INTENTS:
                canvas.group(betting.draw_rack_chip, control, control.intent, feedback)
            else:
                canvas.group(draw_button, control, feedback)

    def previews(self) -> Iterator[Drawing]:
        asking = replace(self.view, phase=Phase.INSURANCE, hands=(Hand(),))
        over = replace(self.view, phase=Phase.RESULT)
        buttons = [*self.move_buttons(asking), self._deal_button(asking), self._deal_button(over)]
        buttons += betting.betting_controls(self.tr, self.window, self.bet, over, self.edit_bet)
        labelled = [control for control in buttons if control.label]
        view = replace(self.view, rules=self.game.settings.rules)
        return previews(self.tr, self.window, view, self.game.theme, labelled, Feedback(self.game.glyphs))
