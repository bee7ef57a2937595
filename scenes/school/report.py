"""How a run of questions went, and the runs that end in such a report."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.cards import Card
from engine.rules import MAX_HANDS
from engine.school.question import Answer, Question
from engine.school.record import MISS_DAYS
from engine.school.studies import accuracy_of
from game.art import palette, plates
from game.art.cards import TILE_RANK_SIZE, TILE_UNITS, index_tile
from game.art.lettering import BODY, NOTE, STRONG, TITLE
from game.i18n import N_
from game.panel.scene import Panel
from game.render.canvas import Canvas
from game.scene import Game
from game.ui.boxes import GAP, cut_left, cut_right, cut_top
from game.ui.control import Control
from game.ui.page import Page
from game.ui.text import measure
from scenes.play import advice, words
from scenes.play.narration import card_name, hand_in_words
from scenes.school import wording
from scenes.school.asking import school_random, studies_of
from scenes.school.drill import DrillScene

REVIEW = N_("Daily review")
MISTAKES = N_("My mistakes")
SCORE = TITLE.replace(34, palette.GOLD)
MOVES = STRONG.replace(15, palette.GOLD)
# In points.
SCORE_HEIGHT = 46
PADDING = 10
TILE = 24  # wide
TILE_HEIGHT = TILE * TILE_UNITS[1] / TILE_UNITS[0]
TILE_GAP = 2
CARDS_WIDTH = 215  # beside the words, in a wide panel


def start_review(game: Game) -> None:
    if questions := studies_of(game).review().questions(school_random(game)):
        game.open(DrillScene(game, game.tr("Review"), questions, partial(show_report, game, REVIEW), in_review=True))


def go_over(game: Game, missed: list[Question]) -> None:
    """Asks missed hands once more."""
    questions = [replace(question, repeated=True) for question in missed]
    school_random(game).shuffle(questions)
    game.open(DrillScene(game, game.tr(MISTAKES), questions, partial(show_report, game, MISTAKES)))


def show_report(game: Game, title: str, answers: list[Answer]) -> None:
    game.open(ReportPanel(game, title, answers))


def _draw_tile(card: Card, place: FRect, canvas: Canvas) -> None:
    width = canvas.px(TILE)
    canvas.printed.append((card.rank, width * TILE_RANK_SIZE))
    canvas.image(index_tile(card, width), *place.center)


class ReportPanel(Panel):
    """The score, and each miss with the better move and its reason."""

    wide_size = (760, 620)
    closes_from_outside = False  # it opens under a finger that was answering, and cannot be opened again

    def __init__(self, game: Game, title: str, answers: list[Answer]) -> None:
        super().__init__(game)
        self.title = title
        self._answers = answers
        self._missed = [answer for answer in answers if answer.verdict.mistake]

    def subtitle(self) -> str:
        return words.table_name(self.tr, self._answers[0].view.rules)

    def fill(self, page: Page) -> None:
        accuracy = accuracy_of(self._answers)
        if accuracy.asked:
            page.label(wording.score(self.tr, accuracy), SCORE, page.row(SCORE_HEIGHT))
        page.write(" ".join(self._remarks(len(self._answers) - accuracy.asked)), BODY.replace(15), "centre")
        for answer in self._missed:
            self._add_miss(page, answer)

    def _remarks(self, unscored: int) -> list[str]:
        tr = self.tr
        remarks = []
        if unscored:
            remarks.append(
                tr.plural(
                    "{n} answer is not scored: it had a hint, or was fine this time.",
                    "{n} answers are not scored: they had a hint, or were fine this time.",
                    unscored,
                )
            )
        if self._missed or self.title == MISTAKES:
            remarks.append(tr("A missed hand comes back until you get it right on {n} separate days.", n=MISS_DAYS))
        else:
            remarks.append(tr("You made no mistakes."))
        return remarks

    def _add_miss(self, page: Page, answer: Answer) -> None:
        tr = self.tr
        view, verdict = answer.view, answer.verdict
        made = words.move_name(tr, view, verdict.move)
        moves = tr("“{better}”, not “{made}”", better=tr(words.MOVES[verdict.advice.move]), made=made)
        reason = advice.lesson_from(view, verdict, tr)
        if limits := self._limits(answer.question):
            moves += f" ({', '.join(limits)})"
        cards_width = max(CARDS_WIDTH, self._cards_width(page, answer))
        inner_width = page.width - 2 * PADDING
        beside = cards_width < inner_width / 2
        text_width = inner_width - cards_width - GAP if beside else inner_width
        moves_height = page.height_of(moves, MOVES, text_width)
        text_height = moves_height + page.height_of(reason, BODY, text_width)
        height = max(text_height, TILE_HEIGHT) if beside else TILE_HEIGHT + GAP + text_height
        row = page.row(height + 2 * PADDING)
        page.mark(row.y)
        page.plate(row, plates.WELL)
        row.inflate_ip(-2 * PADDING, -2 * PADDING)
        self._add_cards(page, answer, cut_left(row, cards_width) if beside else cut_top(row, TILE_HEIGHT))
        page.paragraph(moves, MOVES, cut_top(row, moves_height, 0))
        page.paragraph(reason, BODY, row)

    def _limits(self, question: Question) -> list[str]:
        """What the cards alone do not show."""
        tr = self.tr
        limits = []
        if question.hands > 1:
            limits.append(tr("with four hands") if question.hands == MAX_HANDS else tr("after a split"))
        if question.short:
            limits.append(tr("short of chips"))
        return limits

    def _cards_width(self, page: Page, answer: Answer) -> float:
        tiles = len(answer.view.hand.cards) + 1
        return tiles * (TILE + TILE_GAP) + measure(page.viewport, self.tr("Dealer"), NOTE) + 3 * GAP

    def _add_cards(self, page: Page, answer: Answer, area: FRect) -> None:
        tr = self.tr
        hand = answer.view.hand
        up_card = answer.view.dealer.cards[0]
        said = tr("Your hand: {cards}", cards=hand_in_words(tr, hand))
        page.describe(said + " " + tr("The dealer shows: {card}.", card=card_name(tr, up_card)), area)
        area.w = min(area.w, self._cards_width(page, answer))
        up_place = cut_right(area, TILE)
        page.illustration(up_place, partial(_draw_tile, up_card, up_place))
        page.label(tr("Dealer"), NOTE, cut_right(area, measure(page.viewport, tr("Dealer"), NOTE) + 2), "right")
        step = min(TILE + TILE_GAP, area.w / len(hand.cards))  # a very long hand overlaps
        for index, card in enumerate(hand.cards):
            place = FRect(area.x + index * step, area.y, TILE, area.h)
            page.illustration(place, partial(_draw_tile, card, place))

    def fill_footer(self, page: Page) -> None:
        controls = [Control("done", FRect(), self.close, self.tr("Done"), lit=not self._missed)]
        if self._missed:
            controls.insert(0, Control("practise", FRect(), self._practise, self.tr("Practise these"), lit=True))
        page.button_row(controls)

    def _practise(self) -> None:
        self.close()
        go_over(self.game, [answer.question for answer in self._missed])
