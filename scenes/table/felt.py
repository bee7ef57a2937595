"""The felt in motion: plays events out as moving figures, with their sounds."""

from collections.abc import Callable
from functools import partial

from engine import events as ev
from engine.bet import Chips
from engine.hand import Outcome
from engine.round import Insurance, Phase
from engine.view import View
from game.motion import Motion
from game.scene import Game
from game.ui.canvas import Canvas
from game.window import Viewport
from scenes.table import cloth, fixtures, gestures, pieces, signs
from scenes.table.banner import banner
from scenes.table.layout import Layout, lay_out
from scenes.table.playback import PACE, SHUFFLE, Playback
from scenes.table.room import Room, room_for

COUNT_UP = 0.5
SOUNDS: dict[type[ev.Event], str] = {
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


def result_sound(view: View) -> str:
    if view.hands[0].outcome is Outcome.BLACKJACK:
        return "blackjack"
    return "win" if view.net > 0 else "lose" if view.net < 0 else "push"


def _levels(view: View) -> tuple[object, ...]:
    return view.in_shoe, view.discards, view.rules


class Felt:
    def __init__(self, game: Game, view: View, at_rest: Callable[[], None], for_chips: bool = True) -> None:
        """`at_rest` is called when the last event has landed. Practice is not `for_chips`."""
        self._game, self._at_rest, self._for_chips = game, at_rest, for_chips
        self.playback = Playback(view, self._on_cue)
        self.motion = Motion()
        self.counted = view.chips  # the number on the stack, which counts up to winnings
        self._count_rate = 0.0
        self._shuffling: float | None = None  # seconds so far
        self._sounds: list[str] = []
        self._room: Room | None = None
        self._shown: tuple[object, ...] = ()
        self._snap = True
        self._held = 0  # steps before a command shows: its own frame has the save and the buttons to see to
        self._picture = 0

    @property
    def view(self) -> View:
        return self.playback.view

    @property
    def moving(self) -> bool:
        return self.playback.playing or self.motion.moving or self.counted != self.view.chips

    def room(self, viewport: Viewport) -> Room:
        if self._room is None or self._room.viewport != viewport:
            self._room, self._snap = room_for(viewport), True
        return self._room

    def jump(self, view: View) -> None:
        self.playback.jump(view)
        self.counted = view.chips

    def play(self, events: list[ev.Event]) -> None:
        self.playback.play(events)
        self._held = 2 if self.playback.playing else 0
        if self._game.settings.speed not in PACE:
            self.hurry()
        self._sound()

    def hurry(self) -> None:
        self.playback.finish()
        self.motion.finish()
        self.counted, self._snap, self._held = self.view.chips, True, 0
        del self._sounds[:-1]  # all at once they would only be noise
        self._sound()

    def update(self, seconds: float) -> None:
        self._held = max(0, self._held - 1)
        if self._held:
            return
        seconds *= PACE.get(self._game.settings.speed, 1000)
        self.motion.update(seconds)
        if self._shuffling is not None:
            self._shuffling += seconds
        self.playback.update(seconds)
        self.counted = min(self.view.chips, self.counted + self._count_rate * seconds)
        self._sound()

    def draw(self, canvas: Canvas, stake: Chips = (), odds_shown: bool = False, band_taken: bool = False) -> None:
        self._picture += not self._held
        canvas.part(self, partial(self._draw, canvas, stake, odds_shown, band_taken), self._picture)

    def _draw(self, canvas: Canvas, stake: Chips, odds_shown: bool, band_taken: bool) -> None:
        room, tr, settings = self.room(canvas.viewport), self._game.tr, self._game.settings
        band_taken |= self._shuffling is not None
        shown = (room, self.playback.staged, self.view, stake, odds_shown, band_taken, tr, settings)
        if shown != self._shown:
            self._shown, self.motion.reduced = shown, settings.reduced_motion
            layout = lay_out(room, self.playback.staged, odds_shown)
            self.motion.show(self._figures(room, layout, stake, band_taken))
        if self._snap or settings.speed not in PACE:
            self.motion.finish()
            self._snap = False
        self._draw_fixtures(canvas, room)
        self.motion.draw(canvas)
        if self._shuffling is not None:
            progress = 0.8 if settings.reduced_motion else self._shuffling / SHUFFLE
            gestures.draw_shuffle(canvas, tr, room, progress)

    def _draw_fixtures(self, canvas: Canvas, room: Room) -> None:
        tr, staged, view = self._game.tr, self.playback.staged, self.view
        canvas.part(fixtures.draw_table, partial(fixtures.draw_table, canvas, room, staged), *_levels(staged))
        if self._for_chips:
            stack = (view.chips, self.counted if self.counted == view.chips else self.counted // 1)
            canvas.part(fixtures.draw_counts, partial(fixtures.draw_counts, canvas, tr, room, view), *_levels(view))
            canvas.part(fixtures.draw_stack, partial(fixtures.draw_stack, canvas, tr, room, *stack), stack)
            if room.tall and view.hands:
                fixtures.draw_stakes(canvas, tr, room, view)

    def _figures(self, room: Room, layout: Layout, stake: Chips, band_taken: bool) -> pieces.Figures:
        tr, staged, view = self._game.tr, self.playback.staged, self.view
        figures = pieces.cards(room, layout, staged) | signs.totals(tr, layout, view)
        if not band_taken:
            rules = view.rules if view.hands else self._game.settings.rules
            figures |= cloth.printing(tr, room, view, rules)
        if self._for_chips:
            figures |= pieces.chips(room, layout, staged, stake) | signs.tags(tr, layout, view)
        if self._for_chips and view.phase is Phase.BETTING:
            figures |= cloth.bet(tr, layout, int(sum(stake)))
        if view.phase is Phase.RESULT:
            figures |= banner(tr, room, layout, view)
        return figures

    def _on_cue(self, event: ev.Event, landing: bool) -> None:
        if landing:
            self._land(event)
            return
        if type(event) in SOUNDS and (self._for_chips or SOUNDS[type(event)] != "chips"):
            self._sounds.append(SOUNDS[type(event)])
        match event:
            case ev.Shuffled() | ev.RanDry():
                self._shuffling = 0
            case ev.Split(hand):
                self.motion.rename(partial(pieces.after_split, hand))
            case ev.Peeked():
                self.motion.gesture([pieces.HOLE], gestures.peek, 0.7)
            case ev.InsuranceChanged(insurance) if insurance is not Insurance.UNAFFORDABLE:
                self._sounds.append("chips")
            case ev.Settled(hand, Outcome.BUST):
                held = [("card", hand, index) for index in range(len(self.view.hands[hand].cards))]
                self.motion.gesture([*held, ("total", hand)], gestures.jolt, 0.36)
                self._sounds.append("bust")
                self._game.rumble(0.5, 120)

    def _land(self, event: ev.Event) -> None:
        view = self.view
        if isinstance(event, ev.Shuffled | ev.RanDry):
            self._shuffling = None
        # Only winnings count up: a stake coming back from a lost round is no cause for show.
        if isinstance(event, ev.Paid) and view.net > 0 and not self._game.settings.reduced_motion:
            self._count_rate = event.chips / COUNT_UP
        else:
            self.counted = view.chips
        if isinstance(event, ev.Paid) and any(hand.outcome is not Outcome.BUST for hand in view.hands):
            self._sounds.append(result_sound(view))
        if isinstance(event, ev.Paid) and view.net > 0:
            self._game.rumble(0.3, 90)
        if not self.playback.playing:
            self._at_rest()

    def _sound(self) -> None:
        for name in self._sounds:
            self._game.sounds.play(name)
        self._sounds.clear()
