"""How to play: the rules in short pages, with the game's own cards, and then the controls."""

from typing import NamedTuple

from pygame import FRect

from engine.cards import parse_cards
from engine.hand import Hand
from engine.rules import FIRST_STACK, MAX_BET, MIN_BET, Rules
from game.art import palette, plates
from game.art.lettering import BODY, HEADING, STRONG
from game.i18n import N_, Translator
from game.motion import Pose
from game.ui.boxes import columns, cut_bottom, cut_left, cut_top, rows
from game.ui.buttons import Buttons
from game.ui.canvas import Canvas
from scenes import words
from scenes.panels.controls import draw_controls
from scenes.panels.panel import Panel
from scenes.table.layout import card_rect, fan
from scenes.table.pieces import paint_card
from scenes.table.room import room_for
from scenes.table.signs import paint_badge

CARD = 80  # points wide, at most
FELT = plates.Plate(palette.FELT[1:3], cut=10, inlay=False)
FACE_DOWN, CROSSWISE = "?", "+"


class Page(NamedTuple):
    heading: str
    hands: list[tuple[str, str]]  # cards, which may end in one of the two marks above, and a caption
    paragraphs: list[str]


def rule_pages(tr: Translator, rules: Rules) -> list[Page]:
    soft_17 = (
        tr("With your settings the dealer hits a soft 17, such as Ace and 6.")
        if rules.dealer_hits_soft_17
        else tr("With your settings the dealer stands on every 17, also a soft one such as Ace and 6.")
    )
    return [
        Page(
            tr("The goal"),
            [("KS QH", tr("You win")), ("TD 8C", tr("Dealer"))],
            [
                tr("Get closer to 21 than the dealer without going over. Over 21 is a bust, and loses at once."),
                tr("Cards 2 to 10 count their number. Jack, Queen and King count 10."),
            ],
        ),
        Page(
            tr("Aces and soft hands"),
            [("AH 6S", tr("Ace counts 11")), ("AH 6S 9D", tr("Ace counts 1"))],
            [
                tr("An Ace counts 11 unless that busts the hand. Then it counts 1."),
                tr("A hand with an Ace counted as 11 is soft: one more card cannot bust it."),
            ],
        ),
        Page(
            tr("Bet and deal"),
            [("7C 5H", tr("You")), ("9S ?", tr("Dealer"))],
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
        ),
        Page(
            tr("Hit, stand and double"),
            [("7C 5H 8D", tr("Hit, then stand")), ("6S 5D TH +", tr("Doubled"))],
            [
                tr("Hit takes a card, as often as you like. Stand ends your hand. At 21 it stands by itself."),
                tr(
                    "On any first two cards, also after a split, you may double your bet and take exactly one more "
                    "card."
                ),
            ],
        ),
        Page(
            tr("Splitting"),
            [("8S 3D", tr("First hand")), ("8H KC", tr("Second hand"))],
            [
                tr(
                    "Two cards of the same value can be split into two hands, each with the same bet, up to four hands."
                ),
                tr("Split Aces get one card each and no more moves. A 21 after a split is not a blackjack."),
            ],
        ),
        Page(
            tr("Insurance and the peek"),
            [("TC 9H", tr("You")), ("AD ?", tr("Dealer"))],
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
        ),
        Page(
            tr("The dealer’s turn"),
            [("TS 6H 4C", tr("Draws to 17")), ("AC 6D", words.dealer_rule(tr, rules))],
            [
                tr(
                    "The dealer turns the hole card and draws to 17 or more, unless all your hands are bust or you "
                    "have blackjack."
                ),
                soft_17,
            ],
        ),
        Page(
            tr("What it pays"),
            [("AS KH", tr("Blackjack pays 3 to 2"))],
            [
                tr("A win pays 1 to 1. Equal totals are a push, and you get your bet back."),
                tr(
                    "An Ace and a ten as your first two cards are a blackjack. It pays 3 to 2, to the half chip, and "
                    "pushes against the dealer’s."
                ),
            ],
        ),
        Page(
            tr("The shoe"),
            [("? ? ?", tr.plural("{n} deck", "{n} decks", rules.decks))],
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


def _draw_hand(canvas: Canvas, tr: Translator, notation: str, caption: str, area: FRect) -> None:
    canvas.text(caption, STRONG, cut_bottom(area, 18, 4))
    names = notation.replace(CROSSWISE, "").split()
    cards = [None if name == FACE_DOWN else parse_cards(name)[0] for name in names]
    hand = Hand(tuple(card for card in cards if card))
    badge = 32 if canvas.viewport.tall else 42
    if hand.cards:
        cut_left(area, badge, 6)
    poses = fan(len(cards), area, CARD, crosswise=CROSSWISE in notation)
    for card, pose in zip(cards, poses, strict=True):
        paint_card(card, max(CARD, room_for(canvas.viewport).card), canvas, pose)
    if hand.cards:
        paint_badge(tr, hand, False, badge, canvas, Pose(card_rect(poses[0]).x - 6 - badge / 2, area.centery))


class HelpPanel(Panel):
    title = N_("How to play")
    wide_size = (900, 516)

    def subtitle(self) -> str:
        return words.rules_line(self.tr, self.game.settings.rules)

    def pages(self, canvas: Canvas, area: FRect) -> int:
        return len(rule_pages(self.tr, self.game.settings.rules)) + 1

    def body(self, canvas: Canvas, buttons: Buttons, area: FRect) -> None:
        pages, tall = rule_pages(self.tr, self.game.settings.rules), canvas.viewport.tall
        if self.page == len(pages):
            draw_controls(canvas, buttons, self.game.devices.in_use, area)
            return
        page = pages[self.page]
        picture = cut_top(area, min(190, area.h * 0.33), 12) if tall else cut_left(area, 330, 28)
        canvas.plate(picture, FELT)
        inner = picture.inflate(-16, -20) if tall else picture.inflate(-50, -50)
        places = columns(inner, len(page.hands), 8) if tall else rows(inner, len(page.hands), 24)
        for (notation, caption), place in zip(page.hands, places, strict=True):
            place.inflate_ip(0, min(0, CARD * 1.4 + 28 - place.h))
            _draw_hand(canvas, self.tr, notation, caption, place)
        if not tall:
            cut_top(area, 16, 0)
        canvas.text(page.heading, HEADING.but(22 if tall else 27), cut_top(area, 30 if tall else 44), "left")
        canvas.paragraph("\n\n".join(page.paragraphs), BODY.but(17 if tall else 21), area)
