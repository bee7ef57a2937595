"""The table during a match."""

from collections.abc import Iterator
from functools import partial

from engine.events import Event
from engine.match.match import Match, MatchDecision
from engine.match.record import MatchResult
from engine.round import Phase
from engine.rules import STANDARD, Action, Rules
from game.input.intents import Intent
from game.render.canvas import Canvas
from game.render.motion import Pieces
from game.scene import Game
from game.ui.control import Control
from game.ui.outline import Passage
from scenes.match import wording
from scenes.match.board import BoardPlace, board_pieces, place_board
from scenes.match.ending import EndingPanel
from scenes.match.standings import SeatLine, line_in_words, seat_lines
from scenes.play import results, shoe_and_stack
from scenes.play.betting_scene import BettingScene, Command
from scenes.play.move_buttons import table_button


class MatchScene(BettingScene):
    """It has the match's chips and cards, no help, and the standings."""

    def __init__(self, game: Game, match: Match) -> None:
        self.match = match
        self.board: BoardPlace | None = None
        self._grading: Iterator[None] | None = None
        super().__init__(game, match.table)

    # Commands

    def clear(self) -> list[Event]:
        return self.match.clear()

    def deal(self, bet: int) -> list[Event]:
        return self.match.deal(bet)

    def choose(self, move: Action) -> None:
        self.carry_out(partial(self.match.act, move))

    def carry_out(self, command: Command) -> list[Event]:
        events = super().carry_out(command)
        self.game.session.save()
        return events

    def leave(self) -> None:
        self.game.close(self)
        if self.match.over:
            self._end()

    def _end(self) -> None:
        while self.work():
            pass
        session = self.game.session
        result = MatchResult.of(self.match, session.date())
        session.player.matches.note_result(result)
        session.save()
        self.game.open(EndingPanel(self.game, self.match, result))

    # Grading, which shows only in the ending

    def work(self) -> bool:
        if self._grading is None:
            ungraded = next((each for each in self.match.decisions if each.logged.cost is None), None)
            if ungraded is None:
                return False
            self._grading = self._grade(ungraded)
        for _ in self._grading:
            return True
        self._grading = None
        return True

    def _grade(self, decision: MatchDecision) -> Iterator[None]:
        verdict = yield from decision.grade()
        self.game.session.studies(STANDARD).note_table_move(decision.view, verdict, unaided=True)
        self.game.session.save()

    # The picture

    @property
    def rules_on_show(self) -> Rules:
        return STANDARD

    @property
    def round_is_open(self) -> bool:
        """For the player, who may not have seen its end yet."""
        return self.table.in_play or (self.table.phase is Phase.RESULT and self.animator.playing)

    @property
    def has_ended(self) -> bool:
        return self.match.over and not self.round_is_open

    @property
    def is_betting(self) -> bool:
        return super().is_betting and not self.match.over

    @property
    def lines(self) -> list[SeatLine]:
        return seat_lines(self.match, self.round_is_open)

    @property
    def board_title(self) -> str:
        number = self.match.round_number
        if number and self.view.phase is Phase.BETTING:
            return self.tr("After round {number}", number=number)
        return wording.round_of(self.tr, max(1, number))

    def band_is_taken(self) -> bool:
        return self.board is not None and self.board.is_strip

    def list_pieces(self) -> Pieces:
        board = place_board(self.window, self.hands)
        question_has_the_band = board.is_strip and self.view.phase is Phase.INSURANCE
        self.board = None if question_has_the_band else board
        pieces = super().list_pieces()
        return pieces | board_pieces(self.tr, board, self.board_title, self.lines) if self.board else pieces

    def result_pieces(self) -> Pieces:
        """Where the board takes the banner's place, it tells the result itself."""
        pieces = super().result_pieces()
        if self.band_is_taken():
            pieces.pop("banner", None)
            pieces.pop("blackjack", None)
        return pieces

    def list_passages(self) -> list[Passage]:
        passages = super().list_passages()
        if self.board:
            sentences = [self.board_title, *(line_in_words(self.tr, line) for line in self.lines)]
            passages.append(Passage(". ".join(sentences), self.board.rect))
        return passages

    def list_controls(self) -> list[Control]:
        leave = table_button(self.window, "menu", self.leave, "", "clear", Intent.MENU)
        if self.has_ended:
            ending = table_button(self.window, "deal", self.leave, self.tr("Result"), "match", Intent.DEAL)
            ending.lit = True
            ending.guarded = True
            return [ending, leave]
        controls = self.bet_controls(self.view) if self.is_betting else self.move_buttons(self.view)
        for control in controls:
            if control.intent is Intent.HINT:
                control.refusal = self.tr("There are no hints or odds in a match.")
        return [*controls, self.deal_button(self.view), leave]

    def unclaimed(self, intents: tuple[Intent, ...]) -> None:
        if Intent.ODDS in intents:
            self.say(lambda tr: tr("There are no hints or odds in a match."))
        else:
            super().unclaimed(intents)

    def remark(self) -> str:
        tr = self.tr
        if self.has_ended:
            if self.out_of_chips:
                return tr("You have too few chips to bet, so you are out.")
            return tr("That was the last round.")
        if self.bet_was_cut and self.is_betting:
            return self.explain_cut()
        at_stake = wording.before_the_bet(tr, self.match) if self.is_betting else ""
        return at_stake or results.remarks(tr, self.view)

    def draw_counters(self, canvas: Canvas) -> None:
        shoe_and_stack.draw_chip_tray(canvas, self.window)
        self.draw_stack(canvas)
