"""Choosing what to practise."""

from functools import partial

from engine.practice import Topic
from game.art.lettering import BODY
from game.i18n import N_
from game.panel.scene import Panel
from game.ui.boxes import GAP, columns
from game.ui.control import Control
from game.ui.page import Page
from scenes.play import words
from scenes.school.practice import PracticeScene

BUTTON_HEIGHT = 62
TOPICS = {Topic.ALL: N_("All hands"), **{Topic(kind.value): label for kind, label in words.KINDS.items()}}


class TopicsPanel(Panel):
    """A button for each kind of hand, and one for the hands missed."""

    title = N_("Practice")
    wide_size, tall_size = (600, 620), (380, 800)

    def subtitle(self) -> str:
        progress = self.game.session.player.practice
        if not progress.asked:
            return ""
        return self.tr("{right} of {asked} right so far", right=progress.right, asked=progress.asked)

    def fill(self, page: Page) -> None:
        tr = self.tr
        about = tr("Quick decisions with no chips at stake. Hands that you miss come back until you know them.")
        page.write(about, BODY.replace(15), "centre")
        page.row(0)
        topics = list(TOPICS)
        across = 1 if page.viewport.tall else 2
        for first in range(0, len(topics), across):
            places = columns(page.row(BUTTON_HEIGHT), across, GAP)
            for topic, place in zip(topics[first:], places, strict=False):
                page.button(Control(topic.value, place, partial(self._practise, topic), tr(TOPICS[topic])))
        missed = len(self.game.session.player.practice.missed())
        practise = partial(self._practise, Topic.MISTAKES)
        mistakes = Control(Topic.MISTAKES.value, page.row(BUTTON_HEIGHT), practise, label_size=13)
        mistakes.caption = tr("My mistakes")
        mistakes.label = tr.plural("{n} hand to learn", "{n} hands to learn", missed)
        mistakes.refusal = None if missed else mistakes.label
        page.button(mistakes)

    def _practise(self, topic: Topic) -> None:
        self.game.open(PracticeScene(self.game, topic))
