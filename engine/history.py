"""The last hundred rounds: their cards, moves and results."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.cards import parse_cards, write_cards
from engine.coach import Verdict
from engine.round import Round
from engine.rules import Action
from engine.typecheck import check_integer, check_type

KEPT_ROUNDS = 100


class PastMove(NamedTuple):
    """A move that the player made, and whether it was a mistake."""

    move: Action
    mistake: bool


class PastRound(NamedTuple):
    """A finished round, as the history keeps it."""

    number: int  # counted over all the rounds played
    bet: int
    hands: tuple[str, ...]  # in card notation
    dealer: str
    moves: tuple[PastMove, ...]
    net: float  # chips won or lost

    @property
    def given_up(self) -> bool:
        """Only then does a round end with the hole card unseen."""
        return len(parse_cards(self.dealer)) == 1


@dataclass
class History:
    """The latest rounds, and the moves made so far in the current one."""

    rounds: list[PastRound] = field(default_factory=list)  # oldest first
    moves: list[PastMove] = field(default_factory=list)  # of the round in play

    def note_move(self, verdict: Verdict) -> None:
        check_type("verdict", verdict, Verdict)
        self.moves.append(PastMove(verdict.move, verdict.mistake))

    def note_round(self, round_: Round, number: int) -> None:
        check_type("round_", round_, Round)
        check_integer("number", number)
        hands = tuple(write_cards(hand.cards) for hand in round_.hands)
        dealer = write_cards(round_.dealer.cards)
        self.rounds.append(PastRound(number, round_.bet, hands, dealer, tuple(self.moves), round_.net))
        del self.rounds[:-KEPT_ROUNDS]
        self.moves = []
