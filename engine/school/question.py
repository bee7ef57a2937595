"""A decision as the school asks it, and its deal."""

from dataclasses import dataclass
from functools import reduce
from random import Random
from typing import NamedTuple

from engine import events as ev
from engine.cards import DECK
from engine.coach import Verdict
from engine.practice import PRACTICE_BET, empty_table
from engine.rules import Rules
from engine.view import View


@dataclass(frozen=True, order=True)
class Question:
    """The player's cards against an up-card, as values with 1 for an Ace."""

    hand: tuple[int, ...]  # two cards or more
    up: int
    insurance: bool = False  # asked instead of a move

    def deal(self, rules: Rules, random: Random) -> list[ev.Event]:
        """Onto the empty table. Chance picks only the suits, and among the cards worth ten."""
        shoe = random.sample(DECK * rules.decks, len(DECK) * rules.decks)
        cards = []
        for value in (self.up, *self.hand):
            cards.append(next(card for card in shoe if card.value == value))
            shoe.remove(cards[-1])
        up_card, first, second, *drawn = cards
        return [
            ev.BetPlaced(PRACTICE_BET),
            ev.PlayerCard(0, first),
            ev.DealerCard(up_card),
            ev.PlayerCard(0, second),
            *([ev.HoleCard()] if rules.hole_card else []),
            *(ev.PlayerCard(0, card) for card in drawn),
            ev.InsuranceOffered() if self.insurance else ev.Turn(0),
        ]

    def view(self, rules: Rules) -> View:
        """Waiting for the answer."""
        return reduce(View.after, self.deal(rules, Random(0)), empty_table(rules))


class Answer(NamedTuple):
    """What the player made of a question."""

    question: Question
    view: View
    verdict: Verdict
    hinted: bool
