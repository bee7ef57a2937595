"""The table: turns the player's presses into commands, and has what happened played out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from engine.coach import Grade, Verdict, advise
from engine.counting.hi_lo import Count, shuffle_is_due
from engine.events import Event, FreshStack
from engine.hand import Hand
from engine.reasons import Odds, odds_at_once
from engine.round import Phase
from engine.rules import FIRST_STACK, Action
from engine.view import View
from game.render.canvas import Canvas
from game.render.motion import Pieces
from game.render.renderer import Drawing
from game.scene import Game
from game.ui.buttons import Feedback
from game.ui.control import Control
from game.ui.outline import Passage
from scenes.play import advice, betting, results, shoe_and_stack, table_buttons
from scenes.play.betting_scene import BETWEEN_ROUNDS, BettingScene, Command
from scenes.play.bubble import lay_out_bubble
from scenes.play.chip_pieces import fresh_stack
from scenes.play.odds_task import OddsTask
from scenes.table import count_plate
from scenes.table.count_checks import take_due_panel
from scenes.table.odds_panel import OddsPlace, draw_odds, odds_in_words, place_odds
from scenes.table.previews import previews
from scenes.table.stack_summary import draw_stack_summary, summary_in_words

# By the coach's setting: the grades that it speaks of once the move is made.
REMARKED_ON = {"off": (), "after": (Grade.FINE, Grade.MISTAKE), "before": (Grade.FINE,)}


class TableScene(BettingScene):
    """Blackjack for the player's own chips."""

    def __init__(self, game: Game, open_menu: Callable[[], None]) -> None:
        self._open_menu = open_menu
        super().__init__(game, game.session.table)

    def resting_view(self) -> View:
        return self.game.session.view

    def sit_down(self) -> None:
        self.odds: Odds | None = None  # those on show
        self.odds_place: OddsPlace | None = None
        self.count_lines: count_plate.Lines = ()  # those on show
        self._last_decision: OddsTask | None = None  # the one that the last command answered
        self._correction: Verdict | None = None  # of that answer, if the coach has something to say
        super().sit_down()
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
        if self.game.session.table is not self.table:  # the player started afresh, or imported a save
            self.table = self.game.session.table
            self.sit_down()
        elif self.view.counting != self.resting_view().counting:  # the advice may be another now
            self.play([], self.resting_view())
            self._repeat_help()

    def play(self, events: list[Event], ends_at: View) -> None:
        if self.view.counting != ends_at.counting:
            self.animator.hurry()
            self.animator.jump(replace(self.view, counting=ends_at.counting))
        super().play(events, ends_at)

    # Commands

    def clear(self) -> list[Event]:
        return self.game.session.clear()

    def deal(self, bet: int) -> list[Event]:
        return self.game.session.deal(bet)

    def go_on(self) -> None:
        if not self._checks_the_count():
            super().go_on()

    def edit_bet(self, edit: betting.Edit) -> None:
        if not self._checks_the_count():
            super().edit_bet(edit)

    def _checks_the_count(self) -> bool:
        """Only once the player moves on, so that there has been time to count the last cards."""
        panel = take_due_panel(self.game)
        if panel:
            self.game.open(panel)
        return panel is not None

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
        self.carry_out(partial(self.game.session.act, move, self.hinted or gave_way, values, on_graded), task)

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

    def toggle_odds(self) -> None:
        self.game.change_settings(odds=not self.game.settings.odds)
        if self.game.settings.odds and not self.view.legal_actions:
            self.say(lambda tr: tr("The odds are shown at each decision."))

    def carry_out(self, command: Command, answering: OddsTask | None = None) -> list[Event]:
        self._last_decision = answering
        self._correction = None
        events = super().carry_out(command)
        if FreshStack() in events:
            self.animator.toss(fresh_stack(self.window))
            self.say(lambda tr: tr("Here is a fresh stack of {stack}.", stack=FIRST_STACK))
        return events

    # The picture

    def lay_out(self) -> None:
        self.odds = self._odds_to_show()
        self.count_lines = self._count_to_show()
        super().lay_out()

    def _count_to_show(self) -> count_plate.Lines:
        if self.game.settings.counting != "shown":
            return ()
        if self.view.phase in BETWEEN_ROUNDS:
            return count_plate.count_lines(self.tr, Count.for_next_bet(self.table), self.game.session.ramp)
        return count_plate.count_lines(self.tr, Count.of_unseen(self.view.unseen), None)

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
        self.odds_place = place_odds(self.tr, self.window, self.hands, self.odds) if self.odds else None
        return super().list_pieces()

    def list_passages(self) -> list[Passage]:
        tr = self.tr
        passages = super().list_passages()
        if self.count_lines:
            count = ", ".join(f"{label} {figure}" for label, figure in self.count_lines)
            passages.append(Passage(count, count_plate.count_place(self.window)))
        if self.odds and self.odds_place:
            passages.append(Passage(odds_in_words(tr, self.odds), self.odds_place.rect))
        if self.out_of_chips:
            passages.append(Passage(summary_in_words(tr, self.game.session.stack), self.window.rack))
        return passages

    def list_controls(self) -> list[Control]:
        view = self.view
        controls = []
        if self.is_betting:
            controls += self.bet_controls(view)
        elif not self.out_of_chips:
            controls += self.move_buttons(view)
        controls.append(self.deal_button(view))
        controls += table_buttons.corners(self.window, self.game.settings.odds, self.toggle_odds, self._open_menu)
        return controls

    def remark(self) -> str:
        tr = self.tr
        said = []
        if self._correction and self._last_decision and (odds := self._last_decision.odds):
            # The odds panel may be about another hand by now, or about this one with more cards.
            name_hand = self.table.in_play or len(self.view.hands) > 1
            said.append(advice.correction(odds, self._correction, tr, name_hand))
        if self.bet_was_cut and self.is_betting:
            said.append(self.explain_cut())
        elif not (said and self.view.phase is Phase.RESULT):  # there the banner has said it
            said.append(results.remarks(tr, self.view))
        if self.count_lines and self.is_betting and self.table.rules.penetration and shuffle_is_due(self.table):
            said.append(tr("A shuffle comes next, so the count starts again."))
        text = " ".join(filter(None, said))
        if len(said) > 1 and not lay_out_bubble(self.game.viewport, text, self.bubble_room(), None).text.fits:
            return said[0]  # a smaller bet is explained again before the next deal
        return text

    def draw_counters(self, canvas: Canvas) -> None:
        window = self.window
        shoe_is_covered = bool(self.count_lines) and window.low
        penetration = self.rules_on_show.penetration
        canvas.group(shoe_and_stack.draw_card_counts, self.tr, window, self.view, penetration, shoe_is_covered)
        if self.count_lines:
            canvas.group(count_plate.draw_count, window, self.count_lines)
        else:
            shoe_and_stack.draw_chip_tray(canvas, window)
        self.draw_stack(canvas)

    def draw_controls(self, canvas: Canvas, feedback: Feedback) -> None:
        if self.odds and self.odds_place:
            canvas.group(draw_odds, self.tr, self.odds_place, self.odds)
        if self.out_of_chips:
            draw_stack_summary(canvas, self.tr, self.window, self.game.session.stack)
        super().draw_controls(canvas, feedback)

    def previews(self) -> Iterator[Drawing]:
        asking = replace(self.view, phase=Phase.INSURANCE, hands=(Hand(),))
        over = replace(self.view, phase=Phase.RESULT)
        buttons = [*self.move_buttons(asking), self.deal_button(asking), self.deal_button(over)]
        buttons += self.bet_controls(over)
        labelled = [control for control in buttons if control.label]
        view = replace(self.view, rules=self.game.settings.rules)
        return previews(self.tr, self.window, view, self.game.theme, labelled, Feedback(self.game.glyphs))
