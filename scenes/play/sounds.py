"""What the events of a round sound and feel like."""

from engine import events as ev
from engine.hand import Outcome
from engine.round import Insurance
from engine.view import View
from game.scene import Game
from scenes.play.playback import Cue

SETTING_OFF: dict[type[ev.Event], str] = {
    ev.Swept: "slide",
    ev.Shuffled: "shuffle",
    ev.RanDry: "shuffle",
    ev.BetPlaced: "chips",
    ev.PlayerCard: "slide",
    ev.DealerCard: "slide",
    ev.HoleCard: "slide",
    ev.Peeked: "flip",
    ev.HoleTurned: "flip",
    ev.Doubled: "chips",
    ev.Split: "chips",
    ev.Settled: "chips",
}
# Strength and milliseconds.
BUST_RUMBLE = (0.5, 120)
WIN_RUMBLE = (0.3, 90)


def play_cues(game: Game, cues: list[Cue], view: View, for_chips: bool, hurried: bool) -> None:
    names = [name for cue in cues for name in _sounds_of(cue, view) if for_chips or name != "chips"]
    if hurried:
        names = names[-1:]  # all at once they would only be noise
    for name in names:
        game.sounds.play(name)
    for cue in cues:
        if _is_bust(cue):
            game.rumble(*BUST_RUMBLE)
        elif _is_payout(cue) and view.net > 0:
            game.rumble(*WIN_RUMBLE)


def _is_bust(cue: Cue) -> bool:
    return not cue.landing and isinstance(cue.event, ev.Settled) and cue.event.outcome is Outcome.BUST


def _is_payout(cue: Cue) -> bool:
    return cue.landing and isinstance(cue.event, ev.Paid)


def _sounds_of(cue: Cue, view: View) -> list[str]:
    event = cue.event
    if cue.landing:
        all_bust = all(hand.outcome is Outcome.BUST for hand in view.hands)
        return [_result_sound(view)] if _is_payout(cue) and not all_bust else []
    if _is_bust(cue):
        return ["chips", "bust"]
    if isinstance(event, ev.InsuranceChanged) and event.insurance is not Insurance.UNAFFORDABLE:
        return ["chips"]
    return [SETTING_OFF[type(event)]] if type(event) in SETTING_OFF else []


def _result_sound(view: View) -> str:
    if view.hands[0].outcome is Outcome.BLACKJACK:
        return "blackjack"
    if view.net == 0:
        return "push"
    return "win" if view.net > 0 else "lose"
