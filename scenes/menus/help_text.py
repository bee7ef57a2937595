"""The rules in short sections."""

from typing import NamedTuple

from engine.rules import FIRST_STACK, MAX_BET, MIN_BET, Rules
from game.i18n import Translator
from scenes.play import words

FACE_DOWN, CROSSWISE = "?", "+"


class Example(NamedTuple):
    """A hand in a picture."""

    cards: str  # may hold the two marks above
    caption: str


class Section(NamedTuple):
    """One rule, with its picture."""

    heading: str
    hands: list[Example]
    paragraphs: list[str]
    dealer: Example | None = None  # lies above the hands, as at the table


def sections(tr: Translator, rules: Rules) -> list[Section]:
    soft_17 = (
        tr("With your settings the dealer hits a soft 17, such as Ace and 6.")
        if rules.dealer_hits_soft_17
        else tr("With your settings the dealer stands on every 17, also a soft one such as Ace and 6.")
    )
    return [
        Section(
            tr("The goal"),
            [Example("KS QH", tr("You win"))],
            [
                tr("Get closer to 21 than the dealer without going over. Over 21 is a bust, and loses at once."),
                tr("Cards 2 to 10 count their number. Jack, Queen and King count 10."),
            ],
            dealer=Example("TD 8C", tr("Dealer")),
        ),
        Section(
            tr("Aces and soft hands"),
            [Example("AH 6S", tr("Ace counts 11")), Example("AH 6S 9D", tr("Ace counts 1"))],
            [
                tr("An Ace counts 11 unless that busts the hand. Then it counts 1."),
                tr("A hand with an Ace counted as 11 is soft: one more card cannot bust it."),
            ],
        ),
        Section(
            tr("Bet and deal"),
            [Example("7C 5H", tr("You"))],
            [
                tr(
                    "Bet from {low} to {high} chips. You get two cards, and so does the dealer, one of them face down.",
                    low=MIN_BET,
                    high=MAX_BET,
                ),
                tr(
                    "You start with {stack} chips. With fewer than {low} left, you get a fresh stack.",
                    stack=FIRST_STACK,
                    low=MIN_BET,
                ),
            ],
            dealer=Example("9S ?", tr("Dealer")),
        ),
        Section(
            tr("Hit, stand and double"),
            [Example("7C 5H 8D", tr("Hit, then stand")), Example("6S 5D TH +", tr("Doubled"))],
            [
                tr("Hit takes a card, as often as you like. Stand ends your hand. At 21 it stands by itself."),
                tr(
                    "On any first two cards, also after a split, you may double your bet and take exactly one more "
                    "card."
                ),
            ],
        ),
        Section(
            tr("Splitting"),
            [Example("8S 3D", tr("First hand")), Example("8H KC", tr("Second hand"))],
            [
                tr(
                    "Two cards of the same value can be split into two hands, each with the same bet, up to four hands."
                ),
                tr("Split Aces get one card each and no more moves. A 21 after a split is not a blackjack."),
            ],
        ),
        Section(
            tr("Insurance and the peek"),
            [Example("TC 9H", tr("You"))],
            [
                tr(
                    "When the dealer shows an Ace, you may insure for half your bet. It pays 2 to 1 if the dealer "
                    "has blackjack."
                ),
                tr(
                    "With an Ace or a ten showing, the dealer checks for blackjack first. "
                    "A dealer blackjack ends the round and takes only your first bet."
                ),
            ],
            dealer=Example("AD ?", tr("Dealer")),
        ),
        Section(
            tr("The dealer’s turn"),
            [Example("TS 6H 4C", tr("Draws to 17")), Example("AC 6D", words.dealer_rule(tr, rules))],
            [
                tr(
                    "The dealer turns the hole card and draws to 17 or more, unless all your hands are bust or you "
                    "have blackjack."
                ),
                soft_17,
            ],
        ),
        Section(
            tr("What it pays"),
            [Example("AS KH", tr("Blackjack pays 3 to 2"))],
            [
                tr("A win pays 1 to 1. Equal totals are a push, and you get your bet back."),
                tr(
                    "An Ace and a ten as your first two cards are a blackjack. It pays 3 to 2, to the half chip, and "
                    "pushes against the dealer’s."
                ),
            ],
        ),
        Section(
            tr("The shoe"),
            [Example("? ? ?", tr.plural("{n} deck", "{n} decks", rules.decks))],
            [
                tr(
                    "The shoe is shuffled before a deal once three quarters of it are dealt. Should it ever run out "
                    "in a round, the discards finish that round."
                ),
                tr(
                    "A change of rules applies from the next round, with a fresh shoe. There is no surrender, and "
                    "there are no side bets."
                ),
            ],
        ),
    ]
