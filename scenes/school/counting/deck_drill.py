"""Counting down a deck against the clock."""

from collections.abc import Callable
from random import Random

from engine.counting.drills import deck_to_count
from game.input.intents import Intent
from game.panel.scene import Panel
from game.scene import Game
from game.ui.control import Control
from game.ui.page import Page
from scenes.play.count_questions import LONGEST_ANSWER, CountQuestion
from scenes.play.picture import add_picture, picture_height
from scenes.school.counting.pictures import LARGE_CARD, CardsPicture
from scenes.school.counting.questions import end_of_deck


class DeckPanel(Panel):
    """A card at a time. After the last it closes, and hands on its question and the seconds that a deck would take."""

    wide_size = (480, 620)
    closes_from_outside = False

    def __init__(
        self, game: Game, title: str, random: Random, finished: Callable[[CountQuestion, float], None]
    ) -> None:
        super().__init__(game)
        self.title = title
        self.cards, self._held_out = deck_to_count(random)
        self._finished = finished
        self._turned = 1
        self._seconds = 0.0
        self._turned_at = game.platform.now()
        self.focus = "turn"

    def subtitle(self) -> str:
        tr = self.tr
        seconds = tr.number(self._seconds, 0)
        return tr("Card {number} of {count} · {seconds} s", number=self._turned, count=len(self.cards), seconds=seconds)

    def fill(self, page: Page) -> None:
        picture = [CardsPicture([self.cards[self._turned - 1]], card=LARGE_CARD)]
        area = page.row(picture_height(page, self.tr, picture, page.width))
        add_picture(page, self.tr, self.game.theme, picture, area)
        page.hotspot(
            Control("card", area, self._turn, intent=Intent.RIGHT, focusable=False, spoken=self.tr("Next card"))
        )

    def fill_footer(self, page: Page) -> None:
        label = self.tr("Next card") if self._turned < len(self.cards) else self.tr("Finish")
        page.button(Control("turn", page.row(page.viewport.target), self._turn, label, intent=Intent.CONFIRM, lit=True))

    def _turn(self) -> None:
        now = self.game.platform.now()
        self._seconds += min(now - self._turned_at, LONGEST_ANSWER)
        self._turned_at = now
        if self._turned < len(self.cards):
            self._turned += 1
            return
        self.close()
        whole_deck = self._seconds * (1 + len(self._held_out) / len(self.cards))
        self._finished(end_of_deck(self.tr, self.cards, self._held_out), whole_deck)
