"""Choosing what to practise."""

from functools import partial

from pygame import FRect

from engine.practice import differences
from engine.school.picking import Subject, practice_questions
from game.art.lettering import BODY
from game.i18n import N_
from game.panel.scene import Panel
from game.scene import Game
from game.ui.boxes import GAP, columns
from game.ui.buttons import same_label_size
from game.ui.control import Control
from game.ui.page import Page
from scenes.play import words
from scenes.school.asking import school_random, studies_of
from scenes.school.drill import DrillScene
from scenes.school.report import MISTAKES, go_over, show_report

BUTTON_HEIGHT = 62
ACROSS, LOW_ACROSS = 2, 3
SUBJECTS = {
    Subject.ALL: N_("All hands"),
    **{Subject(kind.value): label for kind, label in words.KINDS.items()},
    Subject.LONG: N_("3 cards or more"),
    Subject.INSURANCE: N_("Insurance"),
}


def practise(game: Game, subject: Subject) -> None:
    questions = practice_questions(subject, game.settings.rules, studies_of(game).misses, school_random(game))
    game.open(DrillScene(game, game.tr(TopicsPanel.title), questions, partial(show_report, game, TopicsPanel.title)))


class TopicsPanel(Panel):
    """A button for each kind of hand, one for those that differ from Classic, and one for those missed."""

    title = N_("Practice")
    wide_size, tall_size = (640, 620), (400, 800)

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
        subjects = [
            Control(subject.value, FRect(), partial(practise, self.game, subject), tr(label))
            for subject, label in SUBJECTS.items()
        ]
        _add_rows(page, subjects, LOW_ACROSS if page.viewport.low else ACROSS)
        same_label_size(page.viewport, subjects)
        _add_rows(page, self._counted_topics(), 1 if page.viewport.tall else ACROSS)

    def _counted_topics(self) -> list[Control]:
        tr = self.tr
        missed = studies_of(self.game).misses.questions()
        to_learn = tr.plural("{n} hand to learn", "{n} hands to learn", len(missed))
        mistakes = _counted("mistakes", tr(MISTAKES), to_learn, partial(go_over, self.game, missed))
        if not missed:
            mistakes.label = mistakes.refusal = tr("None at this table")
        differing = len(differences(self.game.settings.rules))
        if not differing:
            return [mistakes]
        hands = tr.plural("{n} hand", "{n} hands", differing)
        start = partial(practise, self.game, Subject.DIFFERENCES)
        return [_counted(Subject.DIFFERENCES.value, tr("Differs from Classic"), hands, start), mistakes]


def _counted(name: str, caption: str, count: str, start: partial[None]) -> Control:
    return Control(name, FRect(), start, count, caption=caption, label_size=13)


def _add_rows(page: Page, controls: list[Control], across: int) -> None:
    for first in range(0, len(controls), across):
        in_row = controls[first : first + across]
        for control, place in zip(in_row, columns(page.row(BUTTON_HEIGHT), len(in_row), GAP), strict=True):
            control.rect = place
            page.button(control)
