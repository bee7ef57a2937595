"""What the board says: a line for each seat, as far as the player has seen the match."""

from typing import NamedTuple

from engine.match.match import Match
from engine.match.rivals import Seat
from engine.match.rounds import SeatMove, places
from engine.rules import MIN_BET
from game.i18n import Translator
from scenes.match import wording
from scenes.play import words


class SeatLine(NamedTuple):
    """Where a seat stands, and what it did in the round on show."""

    seat: Seat
    place: int
    chips: float
    bet: int | None
    net: float | None  # once the round is over
    difference: SeatMove | None  # the first move that was not the player's

    @property
    def out(self) -> bool:
        return self.chips < MIN_BET


def seat_lines(match: Match, round_is_open: bool) -> list[SeatLine]:
    """The best first. The rivals have played an open round already, and nothing of that shows but their bets."""
    rounds_seen = match.round_number - round_is_open
    chips = match.chips(rounds_seen)
    bets = match.bets() if match.round_number else {}
    played = match.finished[rounds_seen - 1] if rounds_seen and not round_is_open else {}
    lines = []
    for seat, place in places(chips).items():
        net = difference = None
        if seat in played:
            net = played[seat].net
            difference = played[seat].first_difference(played[Seat.PLAYER])
        lines.append(SeatLine(seat, place, chips[seat], bets.get(seat), net, difference))
    return lines


def line_in_words(tr: Translator, line: SeatLine) -> str:
    parts = [f"{tr(wording.PLACES[line.place - 1])} {tr(wording.NAMES[line.seat])}: {wording.chips(tr, line.chips)}"]
    if line.bet:
        parts.append(tr("Bet {bet}", bet=line.bet))
    if line.difference:
        parts.append(wording.move(tr, line.difference))
    if line.net is not None:
        parts.append(words.net(tr, line.net))
    if line.out:
        parts.append(tr("Out"))
    return ", ".join(parts)
