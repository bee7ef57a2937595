"""Where a match is begun or resumed, with the recent results."""

from functools import partial

from pygame import FRect

from engine.match.cards import MATCH_ROUNDS
from engine.match.codes import BadCode, code_of_day, read_code
from engine.match.record import MatchResult
from engine.rules import FIRST_STACK
from game.art import palette, plates
from game.art.lettering import BODY, NOTE, NUMBER, STRONG
from game.i18n import N_
from game.panel.dialogs import NoticePanel
from game.panel.scene import Panel
from game.scene import Game
from game.ui.boxes import columns, cut_left, cut_top
from game.ui.control import Control
from game.ui.page import Page
from scenes.match import wording
from scenes.match.code_entry import CodePanel
from scenes.match.starting import new_code, play_match
from scenes.play import words

PLACE = NUMBER.replace(16, palette.GOLD)
DAY_SHARE = 0.32  # of a result's width
# In points.
RESULT_PADDING = (12, 5)
RESULT_GAP = 4
UNDER_TEXT = 6


def open_match(game: Game, text: str) -> None:
    """From the command line or a link, with the home under it for when it ends."""
    game.open(MatchPanel(game))
    try:
        code = read_code(text)
    except BadCode as fault:
        why = partial(wording.bad_code, fault=fault)
        game.open(NoticePanel(game, lambda tr: tr("This link leads to no match.") + " " + why(tr)))
    else:
        play_match(game, code)


class MatchPanel(Panel):
    """What a match is, and the ways into one."""

    title = N_("Match")
    wide_size, tall_size = (660, 620), (400, 800)

    def shown(self) -> None:
        self.focus = "go on" if self.game.session.player.matches.current else "today"

    def subtitle(self) -> str:
        current = self.game.session.player.matches.current
        return f"{current.code} · {wording.round_of(self.tr, max(1, len(current.rounds)))}" if current else ""

    def fill(self, page: Page) -> None:
        tr = self.tr
        about = tr(
            "{rounds} rounds at the Classic table against three rivals, from {chips} chips each and without hints. "
            "All four play the same cards, so your bets and moves make the difference. "
            "Your own chips stay as they are.",
            rounds=MATCH_ROUNDS,
            chips=FIRST_STACK,
        )
        page.write(about, BODY.replace(15), "centre")
        page.row(UNDER_TEXT, gap=0)
        self._add_buttons(page)
        results = self.game.session.player.matches.results
        if results:
            page.heading(tr("Recent results"))
        for result in reversed(results):
            self._add_result(page, result)

    def _add_buttons(self, page: Page) -> None:
        tr = self.tr
        game = self.game
        current = game.session.player.matches.current
        starts = [
            Control("today", FRect(), self._play_todays, tr("Today’s match"), "match", lit=not current),
            Control("new", FRect(), lambda: play_match(game, new_code(game)), tr("New match"), "deal"),
            Control("code", FRect(), lambda: game.open(CodePanel(game)), tr("Enter a code"), "code"),
        ]
        if current:
            go_on = partial(play_match, game, current.code)
            page.button_row([Control("go on", FRect(), go_on, tr("Continue"), "play", lit=True)])
        for row in [[control] for control in starts] if page.viewport.tall else [starts]:
            page.button_row(row)

    def _play_todays(self) -> None:
        play_match(self.game, code_of_day(self.game.session.date()))

    def _add_result(self, page: Page, result: MatchResult) -> None:
        tr = self.tr
        across, down = RESULT_PADDING
        row = page.row(page.line_height(PLACE) + page.line_height(NOTE) + 2 * down, RESULT_GAP)
        page.plate(row, plates.WELL)
        row.inflate_ip(-2 * across, -2 * down)
        code, place = columns(cut_top(row, page.line_height(PLACE), 0), 2, 0)
        page.label(result.code, STRONG, code, "left")
        page.label(wording.place(tr, result), PLACE, place, "right")
        day = words.days_ago(tr, self.game.session.date() - result.date)
        scores = tr(
            "{chips} · {accuracy} right", chips=wording.chips(tr, result.chips), accuracy=wording.accuracy(tr, result)
        )
        page.label(day, NOTE, cut_left(row, row.w * DAY_SHARE), "left")
        page.label(scores, NOTE, row, "right")
