"""The engine's moves, cells and advice in the player's words."""

from functools import cache

from engine import odds
from engine.cards import ACE
from engine.coach import Reason, Verdict, advise
from engine.rules import PAYOUTS, STANDARD, Action, Rules
from engine.strategy import Cell, Kind
from engine.tables import table_of
from engine.view import View
from game.i18n import N_, Translator
from game.settings import DOUBLING

MOVES = {
    Action.HIT: N_("Hit"),
    Action.STAND: N_("Stand"),
    Action.DOUBLE: N_("Double"),
    Action.SPLIT: N_("Split"),
    Action.INSURE: N_("Insure"),
    Action.DECLINE: N_("No insurance"),
    Action.SURRENDER: N_("Surrender"),
}
TABLE_NAMES = {
    "classic": N_("Classic"),
    "atlantic_city": N_("Atlantic City"),
    "downtown": N_("Downtown"),
    "strip": N_("Strip"),
    "reno": N_("Reno"),
    "european": N_("European"),
    "six_to_five": N_("Six to five"),
    None: N_("Your own table"),
}
KINDS = {Kind.HARD: N_("Hard totals"), Kind.SOFT: N_("Soft totals"), Kind.PAIR: N_("Pairs")}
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


def is_even_money(view: View) -> bool:
    """Whether insurance is offered as that."""
    return view.hands[0].is_blackjack and view.rules.insuring_is_even_money


def move_name(tr: Translator, view: View, move: Action) -> str:
    if move is Action.INSURE and is_even_money(view):
        return tr("Even money")
    return tr(MOVES[move])


def up_card(tr: Translator, up: int) -> str:
    if up == ACE:
        # Translators: the dealer's card fills every {up}. Give it in the form that follows "against".
        return tr("an Ace")
    return tr("an 8") if up == 8 else tr("a {value}", value=up)


def value_name(value: int) -> str:
    return "A" if value == ACE else str(value)


def row_name(tr: Translator, kind: Kind, row: int) -> str:
    if kind is Kind.PAIR:
        # Translators: a pair, such as 8,8. Choose another mark where a comma would read as a decimal.
        return tr("{card},{card}", card=value_name(row))
    return str(row)


def shown_row_name(tr: Translator, kind: Kind, row: int) -> str:
    """The chart's first and last hard rows each stand for several totals."""
    joined = {7: "4–7", 17: "17+"} if kind is Kind.HARD else {}
    return joined.get(row) or row_name(tr, kind, row)


def situation(tr: Translator, cell: Cell, of_chart: bool = False) -> str:
    name = shown_row_name if of_chart else row_name
    hand = name(tr, cell.kind, cell.row)
    up = up_card(tr, cell.up)
    if cell.kind is Kind.SOFT:
        return tr("Soft {total} against {up}", total=hand, up=up)
    return tr("{hand} against {up}", hand=hand, up=up)


def net(tr: Translator, chips: float) -> str:
    return tr.signed(chips) if chips else "±0"


def table_name(tr: Translator, rules: Rules) -> str:
    return tr(TABLE_NAMES[table_of(rules)])


def payout_rule(tr: Translator, rules: Rules) -> str:
    wins, staked = PAYOUTS[rules.blackjack_pays]
    return tr("Blackjack pays {wins} to {staked}", wins=wins, staked=staked)


def other_rules(tr: Translator, rules: Rules) -> list[str]:
    """How they differ from the standard, besides the decks and the soft 17."""
    shuffle = tr("Shuffled after {share}", share=tr.percent(rules.penetration))
    phrases = {
        "blackjack_pays": payout_rule(tr, rules),
        "hole_card": tr("No hole card"),
        "surrender": tr("Late surrender"),
        "double_on": tr("Double only on {totals}", totals=tr(DOUBLING[rules.double_on])),
        "double_after_split": tr("No double after a split"),
        "resplit_aces": tr("Resplit Aces"),
        "penetration": shuffle if rules.penetration else tr("Shuffled every round"),
    }
    return [phrase for name, phrase in phrases.items() if getattr(rules, name) != getattr(STANDARD, name)]


def rules_line(tr: Translator, rules: Rules) -> str:
    return tr.plural("{n} deck", "{n} decks", rules.decks) + " · " + dealer_rule(tr, rules)


def dealer_rule(tr: Translator, rules: Rules) -> str:
    return tr("Dealer hits soft 17") if rules.dealer_hits_soft_17 else tr("Dealer stands on soft 17")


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
