"""The cards of a match."""

from hashlib import sha256

from engine.cards import DECK, Card
from engine.match.codes import read_code
from engine.typecheck import check_integer

MATCH_ROUNDS = 20
ENDGAME = 5  # the last rounds, in which the standings decide the bet
DECKS = 6


def match_cards(code: str, round_number: int) -> list[Card]:
    """The 312 cards of a round from 1 to 20, first dealt first. They are the same in every release.

    They are sorted by a hash, since Python does not promise that its shuffle stays as it is.
    """
    code = read_code(code)
    check_integer("round_number", round_number)
    if not 1 <= round_number <= MATCH_ROUNDS:
        raise ValueError(f"a match has rounds 1 to {MATCH_ROUNDS}, not {round_number}")
    shoe = DECK * DECKS
    places = sorted(range(len(shoe)), key=lambda place: sha256(f"{code} {round_number:d} {place}".encode()).digest())
    return [shoe[place] for place in places]
