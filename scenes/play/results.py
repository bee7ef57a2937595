"""What happened to a hand and to a round, in words."""

from engine.hand import Hand, Outcome
from engine.round import Insurance, Phase
from engine.rules import FIRST_STACK, MIN_BET
from engine.view import View
from game.i18n import N_, Translator
from scenes.play import words

OUTCOMES = {
    Outcome.BLACKJACK: N_("Blackjack"),
    Outcome.WIN: N_("Won"),
    Outcome.PUSH: N_("Push"),
    Outcome.LOSS: N_("Lost"),
    Outcome.BUST: N_("Bust"),
}


def status(tr: Translator, view: View, index: int) -> str:
    hand = view.hands[index]
    if hand.outcome:
        return tr(OUTCOMES[hand.outcome])
    if hand.doubled:
        return tr("Doubled")
    if index < view.active:
        if hand.is_blackjack:
            return tr("Blackjack")
        return "" if view.dealer.is_blackjack else tr("Stood")
    if len(view.hands) == 1:
        return ""
    return tr("Your turn") if index == view.active else tr("Waiting")


def headline(tr: Translator, view: View) -> tuple[str, str]:
    """The banner's two lines. With several hands or insurance it goes by the net, so a loss reads as one."""
    hand, insurance = view.hands[0], view.insurance.net(view.bet)
    if len(view.hands) == 1 and not insurance:
        return _single(tr, hand, view.dealer)
    title = tr("You win") if view.net > 0 else tr("You lose") if view.net < 0 else tr("You break even")
    if hand.outcome is Outcome.BLACKJACK:
        title = tr("Blackjack")
    if view.insurance is Insurance.WON:
        title = tr("Both have blackjack") if hand.is_blackjack else tr("Dealer has blackjack")
    if insurance:
        return title, tr(
            "Insurance {insurance} · in all {net}", insurance=tr.signed(insurance), net=words.net(tr, view.net)
        )
    return title, tr.plural(
        "{n} hand · in all {net}", "{n} hands · in all {net}", len(view.hands), net=words.net(tr, view.net)
    )


def _single(tr: Translator, hand: Hand, dealer: Hand) -> tuple[str, str]:
    if hand.outcome is Outcome.BLACKJACK:
        return tr("Blackjack"), tr("Pays 3 to 2")
    if hand.outcome is Outcome.BUST:
        return tr("Bust"), tr("{total} is over 21", total=hand.total)
    if hand.outcome is Outcome.PUSH:
        both = tr("Both have blackjack") if hand.is_blackjack else tr("Both have {total}", total=hand.total)
        return tr("Push"), both
    title = tr("You win") if hand.outcome is Outcome.WIN else tr("Dealer wins")
    if dealer.is_blackjack:
        return title, tr("Dealer has blackjack")
    if dealer.total > 21:
        return title, tr("Dealer busts with {total}", total=dealer.total)
    low, high = sorted((hand.total, dealer.total))
    return title, tr("{high} beats {low}", high=high, low=low)


def remarks(tr: Translator, view: View) -> str:
    """What the table has to say without being asked."""
    said = []
    untouched = len(view.hands) == 1 and len(view.hands[0].cards) == 2
    if untouched and view.insurance is Insurance.UNAFFORDABLE:
        said.append(tr("No insurance was offered: your stack did not cover its cost of {cost}.", cost=view.bet / 2))
    if untouched and view.insurance is Insurance.LOST and view.phase is Phase.PLAYING:
        said.append(tr("The dealer has no blackjack, so your insurance of {cost} is lost.", cost=view.bet / 2))
    if view.phase is Phase.RESULT and view.chips < MIN_BET:
        said.append(tr("Too few chips are left, so the next round starts with {stack}.", stack=FIRST_STACK))
    return " ".join(said)
