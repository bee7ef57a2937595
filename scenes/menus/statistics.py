"""Statistics for this sitting and for all time, and the last rounds."""

from pygame import FRect

from engine.cells import BY_NAME, stands_alone
from engine.statistics import Score, Statistics
from engine.strategy import chart_play
from game.art import palette, plates
from game.art.lettering import BODY, NOTE, NUMBER, STRONG
from game.i18n import N_
from game.panel.scene import Panel
from game.ui.boxes import GAP, columns, cut_left, cut_right, cut_top, rows
from game.ui.control import Control
from game.ui.page import Page
from game.ui.text import same_size
from scenes.menus.chart_words import higher_totals
from scenes.menus.dialogs import ConfirmPanel
from scenes.menus.graph import add_luck
from scenes.menus.history import add_history
from scenes.menus.in_force import rules_in_force
from scenes.play import words
from scenes.play.chart_cells import PLAYS

SITTING, ALL_TIME, ROUNDS = range(3)
LISTED_MISTAKES = 5
TALLY_LABEL = NOTE.replace(13)
TALLY = NUMBER.replace(24, palette.GOLD)
MISTAKE = STRONG.replace(15)
# In points.
TALLY_ROWS = 5
TALLY_GAP = 6
TALLIES_WIDTH = 300  # in the wide layout
TALL_LUCK_HEIGHT = 330
PEEK = 44  # of the next section, which shows that there is more
COST_WIDTH = 70
RESET_WIDTH = 280


class StatisticsPanel(Panel):
    """Tallies, the luck graph, the costliest mistakes and the history."""

    title = N_("Statistics")
    tabs = (N_("This sitting"), N_("All time"), N_("Recent rounds"))

    def fill(self, page: Page) -> None:
        session = self.game.session
        if self.tab == ROUNDS:
            add_history(page, self.tr, session.player.history)
            return
        statistics = session.sitting if self.tab == SITTING else session.player.statistics
        tally_height = page.line_height(TALLY_LABEL) + page.line_height(TALLY) + 12
        tallies_height = TALLY_ROWS * (tally_height + TALLY_GAP) - TALLY_GAP
        if page.viewport.tall:
            tallies = page.row(tallies_height)
            luck = page.row(TALL_LUCK_HEIGHT * (1 + page.viewport.text_scale) / 2, 2 * GAP)
        else:
            luck = page.row(max(tallies_height, page.visible_height - PEEK))
            tallies = cut_left(luck, TALLIES_WIDTH, 22)
        page.mark(luck.y)
        self._add_tallies(page, statistics, tallies)
        add_luck(page, self.tr, statistics, luck)
        self._add_mistakes(page, statistics)
        reset = page.row(page.viewport.target, 2 * GAP)
        if not page.viewport.tall:
            reset.w = RESET_WIDTH
        page.button(Control("reset", reset, self._ask_reset, self.tr("Reset statistics"), "again"))

    def _accuracy(self, score: Score) -> str:
        return self.tr.percent(1 - score.mistakes / score.decisions, 1) if score.decisions else "–"

    def _add_tallies(self, page: Page, statistics: Statistics, area: FRect) -> None:
        tr = self.tr
        tallies = {
            tr("Rounds"): tr.number(statistics.rounds),
            tr("Wins"): tr.number(statistics.wins),
            tr("Pushes"): tr.number(statistics.pushes),
            tr("Losses"): tr.number(statistics.losses),
            tr("Blackjacks"): tr.number(statistics.blackjacks),
            tr("Best stack"): tr.number(statistics.best_stack) if statistics.rounds else "–",
            tr("Fresh stacks"): tr.number(statistics.fresh_stacks),
            tr("Own decisions"): tr.number(statistics.unaided.decisions),
            tr("Accuracy"): self._accuracy(statistics.unaided),
            tr("Decisions after a hint"): tr.number(statistics.hinted.decisions),
        }
        places = [half for row in rows(area, TALLY_ROWS, TALLY_GAP) for half in columns(row, 2, TALLY_GAP)]
        label_style = same_size(page.viewport, list(tallies), TALLY_LABEL, places[0].w - 14)
        for (label, number), place in zip(tallies.items(), places, strict=True):
            page.plate(place, plates.WELL)
            inner = FRect(0, 0, place.w - 12, page.line_height(TALLY_LABEL) + page.line_height(TALLY))
            inner.center = place.center
            page.label(label, label_style, cut_top(inner, page.line_height(TALLY_LABEL), 0))
            page.label(number, TALLY, inner)

    def _add_mistakes(self, page: Page, statistics: Statistics) -> None:
        tr = self.tr
        page.heading(tr("Costliest mistakes"))
        costliest = statistics.costliest(LISTED_MISTAKES)
        if costliest:
            # A cell's tally does not say where it was played, and its right move may be another there.
            table = words.table_name(tr, rules_in_force(self.game))
            page.write(tr("Counted at all tables. The moves shown are right at this one: {table}.", table=table), NOTE)
        else:
            page.write(tr("None so far."), BODY.replace(16, palette.MUTED))
        for name, score in costliest:
            text = self._rule_missed(name)
            text_height = page.height_of(text, MISTAKE, page.width - 24 - COST_WIDTH - GAP)
            row = page.row(text_height + page.line_height(NOTE) + 14, 5)
            page.plate(row, plates.WELL)
            row.inflate_ip(-24, -14)
            page.label(tr.signed(-score.cost), NUMBER.replace(18, palette.LOSS), cut_right(row, COST_WIDTH), "right")
            page.paragraph(text, MISTAKE, cut_top(row, text_height, 0))
            missed = tr("Missed {mistakes} of {decisions}", mistakes=score.mistakes, decisions=score.decisions)
            page.label(missed, NOTE, row, "left")

    def _rule_missed(self, name: str) -> str:
        tr = self.tr
        cell = BY_NAME.get(name)
        if cell is None:
            return f"{tr('Insurance')}: {tr('No insurance')}"
        rules = rules_in_force(self.game)
        play = PLAYS[chart_play(rules, cell)]
        rule = f"{words.situation(tr, cell, of_chart=True)}: {tr(play.meaning)}"
        return f"{rule}. {higher_totals(tr)}" if stands_alone(rules, cell) else rule

    def _ask_reset(self) -> None:
        question = self.tr(
            "All statistics and the list of recent rounds will be erased. Your chips and practice progress are kept."
        )
        self.game.open(ConfirmPanel(self.game, N_("Reset statistics"), question, self.game.session.reset_statistics))
