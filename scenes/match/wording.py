"""A match in the player's words."""

from engine.match.cards import ENDGAME, MATCH_ROUNDS
from engine.match.codes import LENGTH, LOOK_ALIKES, BadCode
from engine.match.match import Match
from engine.match.record import MatchResult
from engine.match.rivals import Seat
from engine.match.rounds import SeatMove
from engine.rules import Action
from game.art import palette
from game.i18n import N_, Translator
from scenes.play import words
from scenes.play.accuracy import accuracy_figure

NAMES = {Seat.PLAYER: N_("You"), Seat.TIMID: N_("Timid"), Seat.RECKLESS: N_("Reckless"), Seat.BOOK: N_("By the book")}
COLOURS = {Seat.PLAYER: palette.GOLD, Seat.TIMID: "#9CC3F5", Seat.RECKLESS: "#FF8F86", Seat.BOOK: palette.GAIN}
PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"))


def round_of(tr: Translator, number: int) -> str:
    return tr("Round {number} of {rounds}", number=number, rounds=MATCH_ROUNDS)


def place(tr: Translator, result: MatchResult) -> str:
    name = tr(PLACES[result.place - 1])
    return tr("Joint {place}", place=name) if result.shared else name


def accuracy(tr: Translator, result: MatchResult) -> str:
    return accuracy_figure(tr, result.right, result.right + result.mistakes)


def chips(tr: Translator, amount: float) -> str:
    return tr.plural("{n} chip", "{n} chips", amount)


def move(tr: Translator, made: SeatMove) -> str:
    name = words.move_name(tr, made.view, made.move)
    if made.move in (Action.INSURE, Action.DECLINE, Action.SPLIT):
        return name
    # Translators: such as "Hit on 16". It has to be short.
    return tr("{move} on {total}", move=name, total=made.view.hand.total)


def before_the_bet(tr: Translator, match: Match) -> str:
    """What is at stake, at the start and in the last rounds."""
    outlook = match.outlook(Seat.PLAYER)
    if outlook.rounds_left == MATCH_ROUNDS:
        return tr("All four play the same cards. The most chips after {n} rounds win.", n=MATCH_ROUNDS)
    if outlook.rounds_left > ENDGAME:
        return ""
    left = tr("Next is the last round.")
    if outlook.rounds_left > 1:
        left = tr("{n} rounds are left.", n=outlook.rounds_left)
    if outlook.behind > 0:
        return left + " " + tr("You are {chips} behind the leader.", chips=outlook.behind)
    if outlook.behind < 0:
        return left + " " + tr("You lead by {chips}.", chips=-outlook.behind)
    return left + " " + tr("You share the lead.")


def bad_code(tr: Translator, fault: BadCode) -> str:
    if not fault.character:
        return tr("A code has {n} letters and digits. This one has {length}.", n=LENGTH, length=fault.length)
    if fault.character in LOOK_ALIKES:
        return tr("A code has no I, L, O or U. They look too much like 1, 0 and V.")
    return tr("A code has only the letters A to Z and digits.")
