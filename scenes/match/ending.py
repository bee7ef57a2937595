"""How a match went: the place, the quality of the decisions, and the rounds that decided it."""

from functools import partial

from pygame import FRect

from engine.match.match import Match, MatchDecision
from engine.match.record import MatchResult, deciding_rounds, nearest_rival
from engine.match.rivals import Seat
from engine.match.rounds import Played, places
from engine.rules import FIRST_STACK
from game.art import palette, plates
from game.art.graph import stacks_graph
from game.art.lettering import BODY, NOTE, NUMBER, STRONG
from game.i18n import N_
from game.panel.scene import Panel
from game.render.canvas import Canvas
from game.scene import Game
from game.ui.boxes import GAP, columns, cut_left, cut_right, cut_top, rows
from game.ui.control import Control
from game.ui.page import Page
from scenes.match import wording
from scenes.play import results, words
from scenes.play.advice import LEAST_COST
from scenes.play.headlines import Headline, add_headlines
from scenes.play.remarks import add_marked_line

NAME = STRONG.replace(15)
ROUND = STRONG.replace(16)
DETAIL = NOTE.replace(13)
FIGURE_SHARE = 0.35  # of a seat's line
STANDINGS_SHARE = 0.4  # of the width, beside the graph
FIRST_PAUSE = 1  # seconds: a quick player is still pressing Deal, and it cannot be opened again
# In points.
PADDING = 9
RANK = 14
SEAT_PADDING = 4
TALL_GRAPH = 110


def _draw_graph(match: Match, area: FRect, canvas: Canvas) -> None:
    stacks = [match.chips(after) for after in range(len(match.finished) + 1)]
    lines = tuple((wording.COLOURS[seat], tuple(chips[seat] for chips in stacks)) for seat in reversed(Seat))
    canvas.image(stacks_graph(canvas.scale, canvas.px_size(area), lines, FIRST_STACK), *area.center)


class EndingPanel(Panel):
    """It opens once, when the result is recorded."""

    title = N_("Result")
    wide_size = (760, 620)
    closes_from_outside = False  # it opens under a finger that was dealing

    def __init__(self, game: Game, match: Match, result: MatchResult) -> None:
        super().__init__(game)
        self.match = match
        self.result = result
        self.focus = "done"
        self.pause = FIRST_PAUSE
        self._copied = False
        self._mistakes = [decision for decision in match.decisions if decision.logged.cost]
        if result.place == 1:
            game.sounds.play("big_win")

    def subtitle(self) -> str:
        return self.tr("Match {code}", code=self.result.code)

    def fill(self, page: Page) -> None:
        tr = self.tr
        result = self.result
        right = tr("{right} of {asked} right", right=result.right, asked=result.right + result.mistakes)
        place = Headline(tr("Place"), wording.place(tr, result), wording.chips(tr, result.chips))
        add_headlines(page, [place, Headline(tr("Decisions"), wording.accuracy(tr, result), right)])
        self._add_standings(page)
        if numbers := deciding_rounds(self.match):
            page.heading(tr("The rounds that decided it"))
            self._add_rounds(page, numbers)
        page.heading(tr("Your decisions"))
        page.write(self._verdict(), BODY.replace(15))
        for decision in self._mistakes:
            add_marked_line(page, self._mistake(decision), right=False)

    def _add_standings(self, page: Page) -> None:
        tr = self.tr
        height = len(Seat) * (page.line_height(NAME) + SEAT_PADDING)
        tall = page.viewport.tall
        area = page.row(height + 2 * PADDING + (TALL_GRAPH + GAP if tall else 0))
        page.plate(area, plates.WELL)
        area.inflate_ip(-2 * PADDING, -2 * PADDING)
        table = cut_top(area, height) if tall else cut_left(area, area.w * STANDINGS_SHARE, 3 * GAP)
        chips = self.match.chips()
        for (seat, place), row in zip(places(chips).items(), rows(table, len(Seat), 0), strict=True):
            page.label(str(place), NUMBER.replace(15, palette.MUTED), cut_left(row, RANK), "left")
            figure = cut_right(row, row.w * FIGURE_SHARE)
            page.label(tr(wording.NAMES[seat]), NAME.replace(colour=wording.COLOURS[seat]), row, "left")
            page.label(tr.number(chips[seat]), NUMBER.replace(15), figure, "right")
        page.illustration(area, partial(_draw_graph, self.match, area))

    def _add_rounds(self, page: Page, numbers: list[int]) -> None:
        """Each beside the nearest rival's."""
        seats = (Seat.PLAYER, nearest_rival(self.match))
        seat_height = page.line_height(NAME) + page.line_height(DETAIL)
        height = page.line_height(ROUND) + len(seats) * seat_height + 2 * PADDING
        if page.viewport.tall:
            tiles = [page.row(height) for _ in numbers]
        else:
            tiles = columns(page.row(height), len(numbers), GAP)
        for number, tile in zip(numbers, tiles, strict=True):
            page.plate(tile, plates.WELL)
            tile.inflate_ip(-2 * PADDING, -2 * PADDING)
            title = self.tr("Round {number}", number=number)
            page.label(title, ROUND, cut_top(tile, page.line_height(ROUND), 0), "left")
            for seat, other in (seats, seats[::-1]):
                self._add_seats_round(page, self.match.finished[number - 1], seat, other, cut_top(tile, seat_height, 0))

    def _add_seats_round(self, page: Page, played: dict[Seat, Played], seat: Seat, other: Seat, area: FRect) -> None:
        """Its net, its bet, and where its play parted from the other's."""
        tr = self.tr
        upper = cut_top(area, page.line_height(NAME), 0)
        figure = cut_right(upper, upper.w * FIGURE_SHARE, 0)
        page.label(tr(wording.NAMES[seat]), NAME.replace(colour=wording.COLOURS[seat]), upper, "left")
        own = played.get(seat)
        if own is None:
            page.label(tr("Out"), DETAIL, area, "left")
            return
        page.label(words.net(tr, own.net), NUMBER.replace(15, results.net_colour(own.net)), figure, "right")
        details = [tr("Bet {bet}", bet=own.bet)]
        if other in played and (difference := own.first_difference(played[other])):
            details.append(wording.move(tr, difference))
        page.label(" · ".join(details), DETAIL, area, "left")

    def _verdict(self) -> str:
        tr = self.tr
        if not self._mistakes:
            return tr("You made no mistakes.")
        cost = tr("On average, your mistakes cost {chips}.", chips=wording.chips(tr, self.result.cost))
        if self.result.cost < LEAST_COST:
            cost = tr("On average, your mistakes cost next to nothing.")
        return cost + " " + tr("They come back in the school’s daily review.")

    def _mistake(self, decision: MatchDecision) -> str:
        tr = self.tr
        verdict = decision.verdict
        cell = verdict.advice.cell
        situation = words.situation(tr, cell) if cell else tr("Insurance")
        made = words.move_name(tr, decision.view, verdict.move)
        moves = tr("“{better}”, not “{made}”", better=tr(words.MOVES[verdict.advice.move]), made=made)
        return f"{tr('Round {number}', number=decision.round_number)} · {situation}: {moves}"

    def fill_footer(self, page: Page) -> None:
        tr = self.tr
        label = tr("Share the link") if self.game.platform.traits.shares_links else tr("Copy the code")
        share = Control("share", FRect(), self._share, tr("Copied") if self._copied else label)
        page.button_row([share, Control("done", FRect(), self.close, tr("Done"), lit=True, guarded=True)])

    def _share(self) -> None:
        self._copied = self.game.platform.clipboard.share_match(self.result.code)
