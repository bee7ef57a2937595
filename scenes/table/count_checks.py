"""What a counting player is asked or shown between rounds."""

from functools import partial

from engine.counting.hi_lo import Count, shuffle_is_due
from engine.counting.shoe_log import Asked
from game.i18n import N_
from game.panel.scene import Panel
from game.scene import Game
from scenes.play.count_questions import CountQuestionsPanel, Reply, running_question, true_question
from scenes.table.shoe_report import ShoeReportPanel


def take_due_panel(game: Game) -> Panel | None:
    """Each comes once, even if it is closed at once."""
    session = game.session
    table = session.table
    log = session.player.counting.shoe
    if session.ramp is None or not table.rules.penetration:
        return None
    panel: Panel | None = None
    if shuffle_is_due(table):
        if log.bets and not log.reported:
            session.finish_grading()
            log.reported = True
            panel = ShoeReportPanel(game, log, Count.at(table))
    elif game.settings.counting == "tested" and (asked := log.due_question()):
        log.note_question()
        panel = _question(game, asked)
    if panel:
        session.save()
    return panel


def _question(game: Game, asked: Asked) -> Panel:
    tr = game.tr
    table = game.session.table
    count = Count.at(table)
    question = running_question(tr, count.running)
    solution = count.running
    if asked is Asked.TRUE:
        question = true_question(tr, tr("What is the true count?"), count, table.rules.decks)
        solution = count.true
    return CountQuestionsPanel(game, N_("Your count"), [question], partial(_note, game, asked, solution))


def _note(game: Game, asked: Asked, solution: int, replies: list[Reply]) -> None:
    for given, right, _ in replies:
        assert isinstance(given, int | float)
        game.session.player.counting.shoe.note_answer(asked, int(given), solution, right)
    game.session.save()
