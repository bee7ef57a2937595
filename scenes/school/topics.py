"""Choosing what to practise."""

from functools import partial

from pygame import FRect

from engine.practice import Topic, differences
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
    """A button for each kind of hand, one for those that differ from Classic, and one for those missed."""

    title = N_("Practice")
    wide_size, tall_size = (600, 620), (380, 800)

    def subtitle(self) -> str:
        progress = self.game.session.player.practice
        table = words.table_name(self.tr, self.game.settings.rules)
        if not progress.asked:
            return table
        score = self.tr("{right} of {asked} right so far", right=progress.right, asked=progress.asked)
        return f"{table} · {score}"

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
        counted = self._counted_topics()
        for first in range(0, len(counted), across):
            controls = counted[first : first + across]
            for control, place in zip(controls, columns(page.row(BUTTON_HEIGHT), len(controls), GAP), strict=True):
                control.rect = place
                page.button(control)

    def _counted_topics(self) -> list[Control]:
        tr = self.tr
        missed = len(self.game.session.player.practice.missed())
        to_learn = tr.plural("{n} hand to learn", "{n} hands to learn", missed)
        mistakes = self._counted(Topic.MISTAKES, tr("My mistakes"), to_learn)
        mistakes.refusal = None if missed else to_learn
        rules = self.game.settings.rules
        differing = len(differences(rules))
        if not differing:
            return [mistakes]
        hands = tr.plural("{n} hand", "{n} hands", differing)
        return [self._counted(Topic.DIFFERENCES, tr("Differs from Classic"), hands), mistakes]

    def _counted(self, topic: Topic, caption: str, count: str) -> Control:
        return Control(topic.value, FRect(), partial(self._practise, topic), count, caption=caption, label_size=13)

    def _practise(self, topic: Topic) -> None:
        self.game.open(PracticeScene(self.game, topic))
