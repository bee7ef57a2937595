"""What happened to a hand and to a round, in words."""

from engine.cards import ACE
from engine.hand import Outcome
from engine.round import Insurance, Phase
from engine.view import View
from game.art import palette
from game.i18n import N_, Translator
from scenes.play import words

OUTCOMES = {
    Outcome.BLACKJACK: N_("Blackjack"),
    Outcome.WIN: N_("Won"),
    Outcome.PUSH: N_("Push"),
    Outcome.LOSS: N_("Lost"),
    Outcome.BUST: N_("Bust"),
    Outcome.SURRENDER: N_("Surrendered"),
}
SINGLE_TITLES = OUTCOMES | {Outcome.WIN: N_("You win"), Outcome.LOSS: N_("Dealer wins")}
BIG_WIN = 1.5  # first bets


def status(tr: Translator, view: View, index: int) -> str:
    hand = view.hands[index]
    if hand.outcome:
        return tr(OUTCOMES[hand.outcome])
    if hand.is_blackjack:
        return tr("Blackjack")
    if hand.doubled:
        return tr("Doubled")
    if index < view.active:
        return "" if view.dealer.is_blackjack else tr("Stood")
    if len(view.hands) == 1:
        return ""
    return tr("Your turn") if index == view.active else tr("Waiting")


def net_colour(net: float) -> str:
    if net == 0:
        return palette.IVORY
    return palette.GOLD if net > 0 else palette.LOSS


def has_blackjack(view: View) -> bool:
    return bool(view.hands) and view.hands[0].is_blackjack


def is_big_win(view: View) -> bool:
    """More than a plain win can be: a blackjack, a won double, a swept split."""
    return view.net >= BIG_WIN * view.bet or (has_blackjack(view) and view.net > view.bet)


def headline(tr: Translator, view: View) -> list[str]:
    """The banner's title, which goes by the round's net, and then why."""
    lines = [_title(tr, view), _why(tr, view)]
    if view.insurance is Insurance.WON:
        lines.append(tr("Insurance won: {net}", net=tr.signed(view.insurance.net(view.bet))))
    elif view.insurance is Insurance.LOST:
        lines.append(tr("Insurance lost: {net}", net=tr.signed(view.insurance.net(view.bet))))
    return lines


def _title(tr: Translator, view: View) -> str:
    insured = view.insurance.stake(view.bet) > 0
    if words.is_even_money(view) and insured:
        return tr("Even money")
    if len(view.hands) == 1 and not insured:
        return tr(SINGLE_TITLES[view.hands[0].outcome or Outcome.PUSH])
    if view.net == 0:
        return tr("You break even")
    return tr("You win") if view.net > 0 else tr("You lose")


def _why(tr: Translator, view: View) -> str:
    dealer = view.dealer
    hand = view.hands[0]
    if hand.outcome is Outcome.SURRENDER:
        return tr("Half your bet comes back")
    if all(each.outcome is Outcome.BUST for each in view.hands):
        return tr("{total} is over 21", total=hand.total) if len(view.hands) == 1 else tr("Every hand is over 21")
    if dealer.is_blackjack:
        return tr("Both have blackjack") if hand.is_blackjack else tr("Dealer has blackjack")
    if hand.is_blackjack:
        return words.payout_rule(tr, view.rules)
    if dealer.total > 21:
        return tr("Dealer busts with {total}", total=dealer.total)
    if len(view.hands) > 1:
        totals = " · ".join(str(each.total) for each in view.hands)
        return tr("{totals} against the dealer’s {total}", totals=totals, total=dealer.total)
    if hand.total == dealer.total:
        return tr("Both have {total}", total=hand.total)
    low, high = sorted((hand.total, dealer.total))
    return tr("{high} beats {low}", high=high, low=low)


def remarks(tr: Translator, view: View) -> str:
    """What the table has to say without being asked."""
    if view.phase is Phase.INSURANCE:
        return _explain_insurance(tr, view)
    if len(view.hands) > 1 and view.hands[0].cards[0].value == ACE:
        if view.rules.resplit_aces:
            return tr("Split Aces get one card each. Another Ace may be split again.")
        return tr("Split Aces get one card each.")
    untouched = len(view.hands) == 1 and len(view.hands[0].cards) == 2
    if untouched and view.insurance is Insurance.UNAFFORDABLE:
        return tr("No insurance was offered: your stack did not cover its cost of {cost}.", cost=view.bet / 2)
    if untouched and view.insurance is Insurance.LOST and view.phase is Phase.PLAYING:
        return tr("The dealer has no blackjack, so your insurance of {cost} is lost.", cost=view.bet / 2)
    if untouched and view.insurance is Insurance.TAKEN and view.phase is Phase.PLAYING:
        return tr("The dealer’s second card settles your insurance, after you have played.")
    raised = sum(hand.bet for hand in view.hands) > view.bet
    if raised and view.dealer.is_blackjack:
        return tr("With no hole card, the dealer’s blackjack takes doubles and splits too.")
    return ""


def _explain_insurance(tr: Translator, view: View) -> str:
    if words.is_even_money(view):
        return tr(
            "Even money wins {sure} for sure. Without it you win {more}, or nothing if the dealer has blackjack too.",
            sure=view.bet,
            more=view.rules.blackjack_wins(view.bet),
        )
    return tr(
        "Insurance is a side bet that the dealer has blackjack: it wins {win} or loses {cost}.",
        win=view.bet,
        cost=view.bet / 2,
    )
