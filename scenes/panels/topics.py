"""Choosing what to practise."""

from functools import partial

from pygame import FRect

from engine.practice import Topic
from game.art.lettering import BODY
from game.i18n import N_
from game.ui.boxes import cut_bottom, cut_top, grid
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from game.ui.control import Control
from scenes import words
from scenes.panels.panel import Panel
from scenes.practice import PracticeScene

TOPICS = {Topic.ALL: N_("All hands"), **{Topic(kind.value): label for kind, label in words.KINDS.items()}}


class TopicsPanel(Panel):
    title = N_("Practice")
    wide_size, tall_size = (600, 384), (380, 500)

    def subtitle(self) -> str:
        progress = self.game.session.player.practice
        if not progress.asked:
            return ""
        return self.tr("{right} of {asked} right so far", right=progress.right, asked=progress.asked)

    def body(self, canvas: Canvas, buttons: Buttons, area: FRect) -> None:
        tr, missed = self.tr, len(self.game.session.player.practice.missed())
        about = tr("Quick decisions with no chips at stake. Hands that you miss come back until you know them.")
        canvas.paragraph(about, BODY, cut_top(area, 76 if canvas.viewport.tall else 58), centred=True, middle=True)
        last = cut_bottom(area, 63)
        places = grid(area, 1, 4) if canvas.viewport.tall else grid(area, 2, 2)
        for (topic, label), place in zip(TOPICS.items(), places, strict=True):
            buttons.button(Control(topic.value, place, partial(self._practise, topic), tr(label)))
        mistakes = Control(Topic.MISTAKES.value, last, partial(self._practise, Topic.MISTAKES), tr("My mistakes"))
        mistakes.caption = tr.plural("{n} hand to learn", "{n} hands to learn", missed)
        mistakes.refusal = None if missed else mistakes.caption
        buttons.button(mistakes)

    def _practise(self, topic: Topic) -> None:
        self.game.open(PracticeScene(self.game, topic))
