"""What the hint and the coach say."""

from functools import cache

from engine import odds
from engine.coach import Grade, Reason, Verdict, advise
from engine.rules import Rules
from engine.view import View
from game.i18n import N_, Translator
from scenes.play.words import MOVES, move_name, situation, up_card

REASONS = {
    Reason.INSURANCE_LOSES: N_("insurance pays 2 to 1, but only 4 cards in 13 are worth ten."),
    Reason.CANNOT_BUST: N_("no card can bust {total}, so another one only helps."),
    Reason.SOFT_IS_FREE: N_("one more card cannot bust soft {total}, and may improve it."),
    Reason.SOFT_EIGHTEEN_TRAILS: N_("soft 18 is behind against {up}, and one more card cannot bust it."),
    Reason.ONLY_TENS_BUST: N_("only a ten busts 12, and a dealer with {up} busts too rarely to wait for it."),
    Reason.DEALER_IS_STRONG: N_("a dealer with {up} usually reaches 17 or more, which beats {total}."),
    Reason.DEALER_MAY_BUST: N_("a dealer with {up} busts {busts} of the time, so don’t risk it yourself."),
    Reason.TOO_HIGH_TO_HIT: N_("most cards would bust {total}."),
    Reason.SOFT_IS_ENOUGH: N_("another card would spoil soft {total} more often than improve it."),
    Reason.TWENTY_WINS: N_("20 wins too often to be broken up."),
    Reason.SEVENS_ARE_GONE: N_("you hold two of the four sevens that would make 21."),
    Reason.DOUBLE_WEAK_DEALER: N_("{total} is a strong start, and a dealer with {up} busts {busts} of the time."),
    Reason.DOUBLE_AHEAD: N_("{total} and one more card usually does well against {up}."),
    Reason.DOUBLE_SOFT: N_("one card cannot bust you, and a dealer with {up} busts {busts} of the time."),
    Reason.SPLIT_ACES: N_("two hands that start at 11 are far better than one soft 12."),
    Reason.SPLIT_EIGHTS: N_("16 is the worst total, and two hands that start at 8 do better."),
    Reason.SPLIT_WEAK_DEALER: N_("a dealer with {up} busts {busts} of the time, so play two hands."),
    Reason.SPLIT_DOES_BETTER: N_("against {up}, two hands that start at {card} do better than one {total}."),
    Reason.HALF_IS_CHEAPER: N_("{total} loses so often against {up} that giving up half the bet is cheaper."),
    Reason.BLACKJACK_TAKES_BOTH: N_("the dealer may still get blackjack, which would take a second bet too."),
}


@cache
def _dealer_busts(up: int, rules: Rules) -> float:
    unseen = list(rules.full_shoe)
    unseen[up - 1] -= 1
    return odds.dealer_bust_chance(up, unseen, rules)


def reason(tr: Translator, view: View) -> str:
    return tr(
        REASONS[advise(view).reason],
        total=view.hand.total,
        card=view.hand.cards[0].value,
        up=up_card(tr, view.up),
        busts=tr.percent(_dealer_busts(view.up, view.rules)),
    )


def hint(view: View, tr: Translator) -> str:
    return f"{tr(MOVES[advise(view).move])}: {reason(tr, view)}"


def _cost(tr: Translator, view: View, verdict: Verdict) -> str:
    move = move_name(tr, view, verdict.move)
    if verdict.cost < 0.05:
        return tr("“{move}” costs less than {n} chips on average.", move=move, n=0.1)
    return tr.plural(
        "“{move}” costs {n} chip on average.", "“{move}” costs {n} chips on average.", verdict.cost, move=move
    )


def correction(view: View, verdict: Verdict, tr: Translator) -> str:
    advice = verdict.advice
    better = tr("“{move}” was better: {reason}", move=tr(MOVES[advice.move]), reason=reason(tr, view))
    # After a split, another hand may be in play by now.
    which = f"{situation(tr, advice.cell)}. " if advice.cell and len(view.hands) > 1 else ""
    return f"{which}{better} {_cost(tr, view, verdict)}"


def warning(view: View, verdict: Verdict, tr: Translator) -> str:
    better = tr("“{move}” is better: {reason}", move=tr(MOVES[verdict.advice.move]), reason=reason(tr, view))
    again = tr("Press “{move}” again to play it anyway.", move=move_name(tr, view, verdict.move))
    return f"{better} {_cost(tr, view, verdict)} {again}"


def feedback(view: View, verdict: Verdict, tr: Translator) -> str:
    """On an answer in the school, where no chips are at stake."""
    chart = tr(MOVES[verdict.advice.move])
    if verdict.grade is Grade.MISTAKE:
        return tr("Not quite.") + " " + hint(view, tr)
    if verdict.grade is Grade.FINE:
        return tr("Fine this time. The chart says “{move}”.", move=chart)
    return tr("Right!")
