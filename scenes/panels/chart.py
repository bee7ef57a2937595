"""The strategy chart for the current rules, and the same chart coloured by the player's accuracy."""

from functools import partial

from pygame import FRect

from engine import practice
from engine.cells import BY_NAME, ROWS, shown
from engine.coach import advise
from engine.round import Phase
from engine.statistics import Score
from engine.strategy import UP_CARDS, Cell, Kind, chart_play
from engine.view import View
from game.art import palette, plates
from game.art.lettering import BODY, FIGURE, HEADING, NOTE, STRONG
from game.i18n import N_
from game.scene import Game
from game.ui.boxes import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from game.ui.control import Control
from scenes import words
from scenes.bars import draw_values
from scenes.panels.chart_cells import ACCURACY, CHOSEN, IN_HAND, PLAYS, accuracy_look, draw_cell, draw_legend
from scenes.panels.panel import Panel
from scenes.table.adviser import Adviser

ALL_ROWS = [(kind, row) for kind, numbers in ROWS.items() for row in numbers]
MOST_ROWS = max(map(len, ROWS.values()))
CELL = "cell "


class ChartPanel(Panel):
    title = N_("Basic strategy")
    tabs = (N_("Best move"), N_("My accuracy"))

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._view = view = View.of(game.session.table)
        in_hand = advise(view).cell if view.phase is Phase.PLAYING else None
        self._rules = view.rules if game.session.table.in_play else game.settings.rules
        self._in_hand = shown(in_hand) if in_hand else None
        self._adviser = Adviser()
        self._choose(self._in_hand or Cell(Kind.HARD, 16, 10))

    def think(self) -> bool:
        return self._adviser.think()

    def subtitle(self) -> str:
        return words.rules_line(self.tr, self._rules)

    def set_focus(self, name: str) -> None:
        """The chosen cell follows the focus."""
        super().set_focus(name)
        if name.startswith(CELL):
            self._choose(BY_NAME[name.removeprefix(CELL)])

    def _choose(self, cell: Cell) -> None:
        self.chosen = cell
        self._example = self._view if cell == self._in_hand else practice.example(cell, self._rules)
        if self.focus is None or self.focus.startswith(CELL):
            self.focus = f"{CELL}{cell}"
        self._adviser.consider(self._example)

    def _step(self, down: int, across: int) -> None:
        kind, row = ALL_ROWS[(ALL_ROWS.index(self.chosen[:2]) + down) % len(ALL_ROWS)]
        self._choose(Cell(kind, row, UP_CARDS[(UP_CARDS.index(self.chosen.up) + across) % len(UP_CARDS)]))

    def _next_chart(self) -> None:
        kinds = list(Kind)
        kind = kinds[(kinds.index(self.chosen.kind) + 1) % len(kinds)]
        self._choose(Cell(kind, ROWS[kind][len(ROWS[kind]) // 2], self.chosen.up))

    def body(self, canvas: Canvas, buttons: Buttons, area: FRect) -> None:
        tall, side = canvas.viewport.tall, canvas.viewport.target
        if tall:
            arrows, detail = cut_bottom(area, side, 4), cut_bottom(area, 104, 2)
        else:
            detail = cut_bottom(area, 84, 4)
            arrows = cut_right(detail, 4 * side + 18, 16).inflate(0, side - 84)
        looks = ACCURACY if self.tab else list(PLAYS.values())
        draw_legend(canvas, self.tr, looks, cut_bottom(area, 34 if tall else 20, 4))
        kinds = [self.chosen.kind] if tall else list(Kind)
        for kind, place in zip(kinds, columns(area, len(kinds), 18), strict=True):
            self._draw_chart(canvas, buttons, kind, place)
        self._draw_detail(canvas, detail)
        # Cells are too small for a finger, so these reach every one of them too.
        steps = {"left": (0, -1), "up": (-1, 0), "down": (1, 0), "right": (0, 1)}
        places = columns(arrows, len(steps) + tall, 6)
        for (icon, step), place in zip(steps.items(), places, strict=False):
            buttons.button(Control(f"step {icon}", place, partial(self._step, *step), icon=icon))
        if tall:
            buttons.button(Control("next chart", places[-1], self._next_chart, icon="chart"))

    def _score(self, cell: Cell) -> Score:
        return self.game.session.player.statistics.scores[str(cell)]

    def _draw_chart(self, canvas: Canvas, buttons: Buttons, kind: Kind, area: FRect) -> None:
        tr, chosen = self.tr, self.chosen
        heading = cut_top(area, 20 if canvas.viewport.tall else 24, 0)
        canvas.text(tr("Dealer shows"), NOTE, cut_right(heading, 90), "right")
        canvas.text(tr(words.KINDS[kind]), HEADING, heading, "left")
        lines = rows(area, 1 + (len(ROWS[kind]) if canvas.viewport.tall else MOST_ROWS), 1.5)
        labels = [cut_left(line, 32, 4) for line in lines]
        for up, place in zip(UP_CARDS, columns(lines[0], len(UP_CARDS), 1.5), strict=True):
            lit = (kind, up) == (chosen.kind, chosen.up)
            canvas.text(words.value_name(up), FIGURE.but(13, palette.GOLD if lit else palette.IVORY), place)
        marks = []
        for row, label, line in zip(ROWS[kind], labels[1:], lines[1:], strict=False):
            lit = (kind, row) == chosen[:2]
            canvas.text(
                words.shown_row_name(tr, kind, row),
                FIGURE.but(13, palette.GOLD if lit else palette.IVORY),
                label,
                "right",
            )
            for up, place in zip(UP_CARDS, columns(line, len(UP_CARDS), 1.5), strict=True):
                cell = Cell(kind, row, up)
                buttons.add(Control(f"{CELL}{cell}", place, partial(self._choose, cell)))
                look = accuracy_look(self._score(cell)) if self.tab else PLAYS[chart_play(self._rules, cell)]
                draw_cell(canvas, tr, look, place)
                if cell in (chosen, self._in_hand):
                    marks.append((cell, place))
        for cell, place in marks:
            if cell == self._in_hand:
                canvas.plate(place.inflate(10, 10), IN_HAND)
            if cell == chosen:
                canvas.plate(place.inflate(5, 5), CHOSEN)

    def _draw_detail(self, canvas: Canvas, area: FRect) -> None:
        tr, cell, tall = self.tr, self.chosen, canvas.viewport.tall
        canvas.plate(area, plates.WELL)
        area = area.inflate(-20, -8)
        bars = cut_bottom(area, 34, 0) if tall else cut_right(area, 220, 14)
        title, bet = words.situation(tr, advise(self._example).cell or cell), self._example.bet
        if cell == self._in_hand:
            title = tr("Your hand: {situation}", situation=title)
        heading = cut_top(area, 20, 0)
        if tall:
            canvas.text(
                tr("Bet {amount}", amount=bet),
                NOTE.but(11),
                cut_right(heading, 62),
                "right",
            )
        canvas.text(title, STRONG.but(15, palette.GOLD), heading, "left")
        text, score = words.hint(self._example, tr), self._score(cell)
        if self.tab and score.decisions:
            right = score.decisions - score.mistakes
            text = tr("{right} of {asked} right so far", right=right, asked=score.decisions) + " · " + text
        canvas.paragraph(text, BODY.but(13 if tall else 15), area)
        if not tall:
            scale = tr("Average result of your {bet} bet", bet=bet)
            canvas.text(scale, NOTE.but(11), cut_top(bars, 14, 0), "left")
        if self._adviser.odds:
            places = [half for line in rows(bars, 2, 0) for half in columns(line, 2, 12)] if tall else rows(bars, 4, 0)
            draw_values(canvas, tr, self._adviser.odds.values, bet, places)
