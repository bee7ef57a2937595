"""Keeps count of the player's chips from the cards alone, without the engine's scoring."""

from collections.abc import Sequence

from build.trials import expect
from engine.cards import Card
from engine.round import Insurance, Round
from engine.rules import FIRST_STACK, MIN_BET
from engine.table import Table

UNINSURED = (Insurance.NONE, Insurance.UNAFFORDABLE)


def total(cards: Sequence[Card]) -> int:
    hard = sum(card.value for card in cards)
    return hard + 10 if hard <= 11 and any(card.rank == "A" for card in cards) else hard


def staked(round_: Round) -> float:
    return round_.bet * (sum(1 + hand.doubled for hand in round_.hands) + (round_.insurance not in UNINSURED) / 2)


def winnings(round_: Round) -> float:
    dealer = total(round_.dealer.cards)
    dealer_natural = dealer == 21 and len(round_.dealer.cards) == 2
    bets = 0.0 if round_.insurance in UNINSURED else 1 if dealer_natural else -0.5
    for hand in round_.hands:
        player = total(hand.cards)
        natural = player == 21 and len(hand.cards) == 2 and len(round_.hands) == 1
        if natural or dealer_natural:
            bets += 0 if natural == dealer_natural else 1.5 if natural else -1
        elif player != dealer or player > 21:
            bets += (1 + hand.doubled) * (1 if player <= 21 and not player < dealer <= 21 else -1)
    return bets * round_.bet


class Ledger:
    def __init__(self, table: Table) -> None:
        self.rounds = 0
        self.follow(table)
        self._owned = table.chips + (staked(table.round) if table.round and table.in_play else 0)

    def follow(self, table: Table) -> None:
        """The game was started again, and has read this table from its save."""
        self._table = table
        self._paid = None if table.in_play else table.round

    def check(self, table: Table) -> None:
        """Has to see every round's result before it is swept away."""
        round_ = table.round
        started_afresh = table is not self._table
        if started_afresh or (self._owned < MIN_BET and (round_ is None or round_ is not self._paid)):
            self._table, self._owned = table, FIRST_STACK
        if round_ and not table.in_play and round_ is not self._paid:
            self._paid, self._owned, self.rounds = round_, self._owned + winnings(round_), self.rounds + 1
        held = table.chips + (staked(round_) if round_ and table.in_play else 0)
        expect(held == self._owned, f"the player holds {held} chips, and the cards say {self._owned}")
