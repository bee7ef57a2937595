"""What the hint and the coach say."""

from engine.coach import Advice, Grade, Values, Verdict, advise, is_as_good
from engine.counting.hi_lo import Count
from engine.reasons import Departure, Explanation, Odds, explain, odds_at_once
from engine.rules import Action
from engine.view import View
from game.i18n import Translator
from scenes.play.count_words import index_reason
from scenes.play.reason_words import comparison, reason, subject
from scenes.play.words import move_name, situation

LEAST_COST = 0.1  # chips: the smallest that is printed


def hint(view: View, tr: Translator, values: Values | None = None) -> str:
    """The move and its reason, for a place that shows the values as bars. Any odds it lacks are worked out at once."""
    odds = odds_at_once(view, values)
    return _hint(tr, odds, explain(odds, advise(view)))


def hint_so_far(view: View, odds: Odds | None, tr: Translator) -> str:
    """For the bubble: the move at once, and its reason and values when there are odds."""
    advice = advise(view)
    if advice.play:
        return _hint_by_count(tr, view, advice, odds)
    if odds is None:
        return _chart_says(tr, view, advice.move)
    explanation = explain(odds, advice)
    return _joined(_hint(tr, odds, explanation), comparison(tr, odds, explanation))


def warning(odds: Odds, verdict: Verdict, tr: Translator) -> str:
    """On a mistake that the coach holds back."""
    again = tr("Press it again to play it anyway.")
    return _joined(_is_better(tr, odds, verdict), _cost(tr, odds.view, verdict), again)


def correction(odds: Odds, verdict: Verdict, tr: Translator, name_hand: bool) -> str:
    """On a move at the table that was not the advised one. Name its hand where another may be taken for it."""
    view = odds.view
    cell = verdict.advice.cell
    which = f"{situation(tr, cell)}." if cell and name_hand else ""
    if verdict.grade is Grade.FINE:
        return _joined(which, _fine(tr, odds, verdict))
    why = _why_better(tr, odds, verdict)
    better = tr("{move} was better: {reason}", move=subject(tr, view, verdict.advice.move), reason=why)
    return _joined(which, better, _cost(tr, view, verdict))


def feedback(view: View, verdict: Verdict, tr: Translator, values: Values | None = None) -> str:
    """On an answer in the school, where no chips are at stake."""
    if verdict.grade is Grade.RIGHT:
        return tr("Right!")
    why = lesson_from(view, verdict, tr, values)
    return _joined(tr("Not quite."), why) if verdict.mistake else why


def lesson_from(view: View, verdict: Verdict, tr: Translator, values: Values | None = None) -> str:
    """Why an answer was not the right one, with the two moves' values."""
    odds = odds_at_once(view, values)
    why = _is_better(tr, odds, verdict) if verdict.mistake else _fine(tr, odds, verdict)
    return _joined(why, comparison(tr, odds, explain(odds, verdict.advice, verdict.move)))


def _chart_says(tr: Translator, view: View, move: Action) -> str:
    return tr("{move}: so says the chart.", move=move_name(tr, view, move))


def _hint(tr: Translator, odds: Odds, explanation: Explanation) -> str:
    why = reason(tr, odds, explanation)
    if isinstance(explanation.claim, Departure):
        return _joined(_chart_says(tr, odds.view, explanation.advised), why)
    return f"{move_name(tr, odds.view, explanation.advised)}: {why}"


def _by_count(tr: Translator, view: View, advice: Advice) -> str:
    assert advice.play
    return index_reason(tr, advice.play, Count.of_unseen(view.unseen).true)


def _hint_by_count(tr: Translator, view: View, advice: Advice, odds: Odds | None) -> str:
    """The index, and whether the exact odds bear it out."""
    play = advice.play
    assert play
    said = f"{move_name(tr, view, advice.move)}: {_by_count(tr, view, advice)}"
    if odds is None:
        return said
    explanation = explain(odds, advice, play.below if advice.move is play.above else play.above)
    dissent = reason(tr, odds, explanation) if isinstance(explanation.claim, Departure) else ""
    return _joined(said, dissent, comparison(tr, odds, explanation))


def _why_better(tr: Translator, odds: Odds, verdict: Verdict) -> str:
    play = verdict.advice.play
    if play and verdict.move in (play.above, play.below):
        return _by_count(tr, odds.view, verdict.advice)
    return reason(tr, odds, explain(odds, verdict.advice, verdict.move))


def _is_better(tr: Translator, odds: Odds, verdict: Verdict) -> str:
    why = _why_better(tr, odds, verdict)
    return tr("{move} is better: {reason}", move=subject(tr, odds.view, verdict.advice.move), reason=why)


def _fine(tr: Translator, odds: Odds, verdict: Verdict) -> str:
    advice = verdict.advice
    move = move_name(tr, odds.view, advice.move)
    why = reason(tr, odds, explain(odds, advice, verdict.move))
    if advice.play is None:
        return _joined(tr("Fine this time. The chart says “{move}”.", move=move), why)
    if not is_as_good(odds.values, verdict.move, advice.move):
        why = tr("But judged by eye, it could be either side.")
    count = tr("Fine this time. The count says “{move}”: {reason}", move=move, reason=_by_count(tr, odds.view, advice))
    return _joined(count, why)


def _cost(tr: Translator, view: View, verdict: Verdict) -> str:
    move = subject(tr, view, verdict.move)
    if verdict.cost < LEAST_COST / 2:
        return tr("{move} costs less than {n} chips on average.", move=move, n=LEAST_COST)
    return tr.plural("{move} costs {n} chip on average.", "{move} costs {n} chips on average.", verdict.cost, move=move)


def _joined(*sentences: str) -> str:
    return " ".join(sentence for sentence in sentences if sentence)
