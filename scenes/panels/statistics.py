"""Statistics for this sitting and for all time, and the last rounds."""

from pygame import FRect

from engine.cells import BY_NAME
from engine.statistics import Score, Statistics
from engine.strategy import chart_play
from game.art import palette, plates
from game.art.lettering import BODY, FIGURE, HEADING, NOTE, STRONG
from game.i18n import N_
from game.ui.boxes import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from game.ui.control import Control
from scenes import words
from scenes.panels import history
from scenes.panels.chart_cells import PLAYS
from scenes.panels.dialogs import ConfirmPanel
from scenes.panels.graph import draw_luck
from scenes.panels.panel import Panel

SITTING, ALL_TIME, ROUNDS = range(3)
LISTED_MISTAKES = 5


class StatisticsPanel(Panel):
    title = N_("Statistics")
    tabs = (N_("This sitting"), N_("All time"), N_("Recent rounds"))

    def pages(self, canvas: Canvas, area: FRect) -> int:
        if self.tab == ROUNDS:
            return history.pages(canvas, area, self.game.session.player.history)
        return 3 if canvas.viewport.tall else 2

    def body(self, canvas: Canvas, buttons: Buttons, area: FRect) -> None:
        session, tall = self.game.session, canvas.viewport.tall
        if self.tab == ROUNDS:
            history.draw_page(canvas, self.tr, area, session.player.history, self.page)
            return
        statistics = session.sitting if self.tab == SITTING else session.player.statistics
        if self.page == 0:
            self._draw_tallies(canvas, statistics, area if tall else cut_left(area, 300, 22))
        if self.page == (1 if tall else 0):
            draw_luck(canvas, self.tr, statistics, area)
        if self.page == (2 if tall else 1):
            reset = cut_bottom(area, canvas.viewport.target)
            reset.w = reset.w if tall else 280
            buttons.button(Control("reset", reset, self._ask_reset, self.tr("Reset statistics"), "again"))
            self._draw_mistakes(canvas, statistics, area)

    def _draw_tallies(self, canvas: Canvas, statistics: Statistics, area: FRect) -> None:
        tr = self.tr

        def accuracy(score: Score) -> str:
            return tr.percent(1 - score.mistakes / score.decisions, 1) if score.decisions else "–"

        unaided, hinted = statistics.unaided, statistics.hinted
        tallies = (
            (tr("Rounds"), tr.number(statistics.rounds)),
            (tr("Wins"), tr.number(statistics.wins)),
            (tr("Pushes"), tr.number(statistics.pushes)),
            (tr("Losses"), tr.number(statistics.losses)),
            (tr("Blackjacks"), tr.number(statistics.blackjacks)),
            (tr("Best stack"), tr.number(statistics.best_stack) if statistics.rounds else "–"),
            (tr("Fresh stacks"), tr.number(statistics.fresh_stacks)),
            (tr("Own decisions"), tr.number(unaided.decisions)),
            (tr("Accuracy"), accuracy(unaided)),
            (tr("Decisions after a hint"), tr.number(hinted.decisions)),
        )
        places = [half for row in rows(area, len(tallies) // 2, 6) for half in columns(row, 2, 6)]
        for (label, figure), place in zip(tallies, places, strict=True):
            canvas.plate(place, plates.WELL)
            place.inflate_ip(-14, -min(22, place.h * 0.24))
            canvas.text(label, NOTE.but(13), cut_top(place, 18, 0))
            canvas.text(figure, FIGURE.but(26, palette.GOLD), place)

    def _draw_mistakes(self, canvas: Canvas, statistics: Statistics, area: FRect) -> None:
        tr, costliest = self.tr, statistics.costliest(LISTED_MISTAKES)
        canvas.text(tr("Costliest mistakes"), HEADING, cut_top(area, 26, 4), "left")
        if not costliest:
            canvas.paragraph(tr("None so far."), BODY.but(16, palette.MUTED), area)
        for (name, score), row in zip(costliest, rows(area, LISTED_MISTAKES, 5), strict=False):
            canvas.plate(row, plates.WELL)
            row.inflate_ip(-24, -10)
            canvas.text(tr.signed(-score.cost), FIGURE.but(18, palette.LOSS), cut_right(row, 62), "right")
            cell, (first, second) = BY_NAME.get(name), rows(row, 2, 0)
            move = PLAYS[chart_play(self.game.settings.rules, cell)].meaning if cell else N_("No insurance")
            situation = words.situation(tr, cell, of_chart=True) if cell else tr("Insurance")
            canvas.text(f"{situation}: {tr(move)}", STRONG.but(15), first, "left")
            missed = tr("Missed {mistakes} of {decisions}", mistakes=score.mistakes, decisions=score.decisions)
            canvas.text(missed, NOTE, second, "left")

    def _ask_reset(self) -> None:
        question = self.tr(
            "All statistics and the list of recent rounds will be erased. Your chips and practice progress are kept."
        )
        self.game.open(ConfirmPanel(self.game, N_("Reset statistics"), question, self.game.session.reset_statistics))
