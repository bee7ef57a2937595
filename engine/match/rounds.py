"""One round of a match, as each seat played it, and the standings that follow."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine import events as ev
from engine.cards import Card
from engine.match.rivals import Outlook, Seat, Style
from engine.rules import STANDARD, Action
from engine.table import Table
from engine.view import View

MATCH_RULES = replace(STANDARD, penetration=0)  # Classic, with a shoe for each round


class SeatMove(NamedTuple):
    """A move, and what it was chosen from."""

    view: View
    move: Action


class Played(NamedTuple):
    """A seat's round."""

    bet: int
    moves: tuple[SeatMove, ...]
    net: float

    def first_difference(self, other: "Played") -> SeatMove | None:
        """Its first move that the other seat, with the same cards, did not make.

        Insurance takes no card, so it counts only where the hands were played alike.
        """
        for insuring in (False, True):
            ours, theirs = (played._moves(insuring) for played in (self, other))
            for made, other_made in zip(ours, theirs, strict=False):
                if made.move is not other_made.move:
                    return made
        return None

    def _moves(self, insuring: bool) -> list[SeatMove]:
        return [made for made in self.moves if (Action.INSURE in made.view.legal_actions) == insuring]


def deal_from(table: Table, cards: Sequence[Card], bet: int) -> list[ev.Event]:
    """With these cards in place of the table's shoe. The last round has to be cleared away."""
    table.shoe.cards = list(reversed(cards))
    table.shoe.discards = []
    return [ev.Shuffled(table.rules), *table.deal(bet)]


def play_round(style: Style, outlook: Outlook, cards: Sequence[Card]) -> Played:
    table = Table(MATCH_RULES, outlook.chips, seed=0)
    bet = style.bet(outlook)
    deal_from(table, cards, bet)
    moves = []
    while table.in_play:
        view = View.of(table)
        moves.append(SeatMove(view, style.move(view)))
        table.act(moves[-1].move)
    return Played(bet, tuple(moves), table.chips - outlook.chips)


def places(chips: Mapping[Seat, float]) -> dict[Seat, int]:
    """The best first. A tie shares the place."""
    ranked = sorted(chips, key=lambda seat: -chips[seat])
    return {seat: 1 + sum(other > chips[seat] for other in chips.values()) for seat in ranked}
