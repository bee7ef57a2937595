"""The last hundred rounds: their cards, moves and results."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.cards import write_cards
from engine.coach import Verdict
from engine.round import Phase, Round
from engine.rules import Action, Rules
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


class RoundNote(NamedTuple):
    """What else is known of a finished round."""

    rules: int  # a place in the history's `rules`, since nearly every round has those of the one before
    given_up: bool


@dataclass
class History:
    """The latest rounds, and the moves made so far in the current one."""

    rounds: list[PastRound] = field(default_factory=list)  # oldest first
    moves: list[PastMove] = field(default_factory=list)  # of the round in play
    notes: list[RoundNote] = field(default_factory=list)  # of the last rounds: an earlier release kept none
    rules: list[Rules] = field(default_factory=list)

    def rules_of(self, index: int) -> Rules | None:
        """Those that `rounds[index]` was dealt with, if they are known."""
        note = self._note_of(index)
        return self.rules[note.rules] if note else None

    def was_given_up(self, index: int) -> bool:
        note = self._note_of(index)
        return note is not None and note.given_up

    def _note_of(self, index: int) -> RoundNote | None:
        from_end = len(self.rounds) - range(len(self.rounds))[index]
        return self.notes[-from_end] if from_end <= len(self.notes) else None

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
        self._add_note(round_)

    def _add_note(self, round_: Round) -> None:
        if round_.rules not in self.rules:
            self._forget_unused_rules()
            self.rules.append(round_.rules)
        self.notes.append(RoundNote(self.rules.index(round_.rules), given_up=round_.phase is not Phase.RESULT))
        del self.notes[: -len(self.rounds)]

    def _forget_unused_rules(self) -> None:
        used = sorted({note.rules for note in self.notes})
        self.rules = [self.rules[place] for place in used]
        self.notes = [note._replace(rules=used.index(note.rules)) for note in self.notes]
