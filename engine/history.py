"""The last hundred rounds: their cards, moves and results."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.cards import write_cards
from engine.coach import Grade, Verdict
from engine.decisions import Decision
from engine.round import Phase, Round
from engine.rules import Action, Rules
from engine.typecheck import check_flag, check_integer, check_type

KEPT_ROUNDS = 100
KEPT_DECISIONS = 10 * KEPT_ROUNDS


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


def _with_mistake(moves: Sequence[PastMove], move_index: int) -> list[PastMove]:
    return [past._replace(mistake=True) if index == move_index else past for index, past in enumerate(moves)]


@dataclass
class History:
    """The latest rounds, and the moves made so far in the current one."""

    rounds: list[PastRound] = field(default_factory=list)  # oldest first
    moves: list[PastMove] = field(default_factory=list)  # of the round in play
    notes: list[RoundNote] = field(default_factory=list)  # of the last rounds: an earlier release kept none
    rules: list[Rules] = field(default_factory=list)
    # All those of the round in play, and of earlier rounds all but the right ones. An earlier release kept none.
    decisions: list[Decision] = field(default_factory=list)

    def decisions_in(self, round_number: int) -> dict[int, Decision]:
        """By their places among the round's moves."""
        return {each.move_index: each for each in self.decisions if each.round_number == round_number}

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

    def note_decision(self, decision: Decision, in_play: bool) -> None:
        """It replaces what was known of the same decision. `in_play` says that its round is not over yet."""
        check_type("decision", decision, Decision)
        check_flag("in_play", in_play)
        place = (decision.round_number, decision.move_index)
        self.decisions = [each for each in self.decisions if (each.round_number, each.move_index) != place]
        self.decisions.append(decision)
        del self.decisions[:-KEPT_DECISIONS]
        if not decision.cost:
            return
        if in_play:
            self.moves = _with_mistake(self.moves, decision.move_index)
        for index, past in enumerate(self.rounds):
            if past.number == decision.round_number:
                self.rounds[index] = past._replace(moves=tuple(_with_mistake(past.moves, decision.move_index)))

    def restarted(self, round_number: int) -> "History":
        """A history of the round in play alone, which had that number and is now the first."""
        known = self.decisions_in(round_number)
        moves = [
            past._replace(mistake=past.mistake and index in known)  # or no tally would count it
            for index, past in enumerate(self.moves)
        ]
        return History(moves=moves, decisions=[each._replace(round_number=1) for each in known.values()])

    def note_round(self, round_: Round, number: int) -> None:
        check_type("round_", round_, Round)
        check_integer("number", number)
        hands = tuple(write_cards(hand.cards) for hand in round_.hands)
        dealer = write_cards(round_.dealer.cards)
        self.rounds.append(PastRound(number, round_.bet, hands, dealer, tuple(self.moves), round_.net))
        del self.rounds[:-KEPT_ROUNDS]
        self.moves = []
        self._add_note(round_)
        oldest = self.rounds[0].number
        self.decisions = [
            each for each in self.decisions if each.round_number >= oldest and each.grade is not Grade.RIGHT
        ]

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
