"""The cards on the felt, in words."""

from engine.cards import Card
from engine.hand import Hand
from engine.round import Phase
from engine.view import View
from game.i18n import N_, Translator
from game.ui.outline import Passage
from scenes.play import results, words
from scenes.play.fan import extent
from scenes.play.hand_layout import HandLayout
from scenes.play.window_layout import WindowLayout

RANKS = {"A": N_("Ace"), "J": N_("Jack"), "Q": N_("Queen"), "K": N_("King")}
SUITS = {
    "S": N_("{rank} of spades"),
    "H": N_("{rank} of hearts"),
    "D": N_("{rank} of diamonds"),
    "C": N_("{rank} of clubs"),
}


def card_name(tr: Translator, card: Card) -> str:
    rank = tr(RANKS[card.rank]) if card.rank in RANKS else str(card.value)
    return tr(SUITS[card.suit], rank=rank)


def hand_in_words(tr: Translator, hand: Hand) -> str:
    total, soft = hand.score
    cards = ", ".join(card_name(tr, card) for card in hand.cards)
    if soft and total < 21:
        return tr("{cards}. Soft {total}.", cards=cards, total=total)
    return tr("{cards}. Total {total}.", cards=cards, total=total)


def _players_hand(tr: Translator, view: View, index: int) -> str:
    hand = view.hands[index]
    cards = hand_in_words(tr, hand)
    if len(view.hands) == 1:
        return tr("Your hand: {cards}", cards=cards)
    said = tr("Hand {number} of {hands}: {cards}", number=index + 1, hands=len(view.hands), cards=cards)
    net = words.net(tr, hand.net_under(view.rules)) if hand.outcome else ""
    return f"{said} {results.status(tr, view, index)} {net}".strip()


def _dealer(tr: Translator, view: View) -> str:
    if len(view.dealer.cards) == 1:
        return tr("The dealer shows: {card}.", card=card_name(tr, view.dealer.cards[0]))
    return tr("Dealer: {cards}", cards=hand_in_words(tr, view.dealer))


def narrate(tr: Translator, window: WindowLayout, layout: HandLayout, view: View) -> list[Passage]:
    passages = [
        Passage(_players_hand(tr, view, index), extent(place.cards))
        for index, (hand, place) in enumerate(zip(view.hands, layout.hands, strict=False))
        if hand.cards
    ]
    if view.dealer.cards:
        passages.append(Passage(_dealer(tr, view), extent(layout.dealer)))
    if view.phase is Phase.RESULT:
        net = tr("Result: {net}. You have {chips} chips.", net=words.net(tr, view.net), chips=view.chips)
        passages.append(Passage(". ".join([*results.headline(tr, view), net]), window.band))
    return passages
