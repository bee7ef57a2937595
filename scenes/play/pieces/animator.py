"""Plays a round's events out on the table, as moving pieces."""

from functools import partial
from math import ceil

from engine import events as ev
from engine.hand import Outcome
from engine.view import View
from game.art.cards import Back
from game.render.canvas import Canvas
from game.render.motion import Motion, Piece, Pieces
from game.scene import Game
from scenes.play.layout.window import WindowLayout
from scenes.play.pieces import gestures
from scenes.play.pieces.card_pieces import HOLE, after_split
from scenes.play.pieces.playback import SHUFFLE, Cue, Playback
from scenes.play.pieces.sounds import play_cues

PACE = {"relaxed": 0.66, "normal": 1, "fast": 1.8}  # at the instant speed nothing moves
COUNT_UP = 0.5  # seconds
COUNT_STEPS = 10  # each number has to be lettered, and more could not be told apart
STILL_SHUFFLE = 0.8  # the moment of the shuffle that reduced motion shows


class TableAnimator:
    """The table as the player sees it, which lags behind the engine's while cards are moving."""

    def __init__(self, game: Game, view: View, for_chips: bool) -> None:
        self._game = game
        self._for_chips = for_chips
        self._playback = Playback(view)
        self._motion = Motion()
        self._winnings = 0.0  # that the stack counts up by
        self._count_left = 0.0  # seconds
        self._shuffled_for: float | None = None  # seconds
        self._skip_movement = True
        self.own_speed: str | None = None  # in place of the setting

    @property
    def view(self) -> View:
        """The table after the events that have landed."""
        return self._playback.view

    @property
    def staged(self) -> View:
        """The table after the events that have set off, including those still in flight."""
        return self._playback.staged

    @property
    def playing(self) -> bool:
        """Whether events are still to land."""
        return self._playback.playing

    @property
    def moving(self) -> bool:
        return self._motion.moving or self._playback.playing or self._count_left > 0

    @property
    def shuffling(self) -> bool:
        return self._shuffled_for is not None

    @property
    def stack_shown(self) -> float:
        """The number shown for the stack, which counts up to winnings in whole chips."""
        if not self._count_left:
            return self.view.chips
        steps_left = ceil(COUNT_STEPS * self._count_left / COUNT_UP)
        return (self.view.chips - self._winnings * steps_left / COUNT_STEPS) // 1

    @property
    def _speed(self) -> str:
        return self.own_speed or self._game.settings.speed

    @property
    def _instant(self) -> bool:
        return self._speed not in PACE

    def jump(self, view: View) -> None:
        self._playback.jump(view)
        self._count_left = 0

    def play(self, events: list[ev.Event]) -> None:
        self._follow(self._playback.finish(), hurried=True)
        self._playback.start(events)
        if self._instant:
            self.hurry()
        else:
            self._follow(self._playback.update(0))

    def hurry(self) -> None:
        self._follow(self._playback.finish(), hurried=True)
        self._count_left = 0
        self._skip_movement = True

    def update(self, seconds: float) -> bool:
        """Move time on. Returns True if the views have changed, so that there are other pieces to show."""
        seconds *= PACE.get(self._speed, 1)
        self._motion.update(seconds)
        if self._shuffled_for is not None:
            self._shuffled_for += seconds
        self._count_left = max(0, self._count_left - seconds)
        cues = self._playback.update(seconds)
        if cues:
            self._follow(cues)
        return bool(cues)

    def show(self, pieces: Pieces, at_once: bool) -> None:
        self._motion.reduced = self._game.settings.reduced_motion
        self._motion.show(pieces)
        if at_once or self._skip_movement or self._instant:
            self._motion.finish()
        self._skip_movement = False

    def toss(self, pieces: list[Piece]) -> None:
        if not (self._instant or self._motion.reduced):
            for piece in pieces:
                self._motion.toss(piece)

    def draw(self, canvas: Canvas, window: WindowLayout, back: Back) -> None:
        self._motion.draw(canvas)
        if self._shuffled_for is not None:
            progress = STILL_SHUFFLE if self._motion.reduced else self._shuffled_for / SHUFFLE
            gestures.draw_shuffle(canvas, self._game.tr, window, back, progress)

    def _follow(self, cues: list[Cue], hurried: bool = False) -> None:
        for cue in cues:
            if cue.landing:
                self._land(cue.event)
            else:
                self._set_off(cue.event, cue.view)
        play_cues(self._game, cues, self.view, self._for_chips, hurried)

    def _set_off(self, event: ev.Event, view: View) -> None:
        match event:
            case ev.Shuffled() | ev.RanDry():
                self._shuffled_for = 0
            case ev.Split(hand):
                self._motion.rename(partial(after_split, hand))
            case ev.Peeked():
                self._motion.gesture([HOLE], gestures.peek, gestures.PEEK_SECONDS)
            case ev.Settled(hand, Outcome.BUST) if view.box_of(hand).is_own:
                cards = [("card", hand, index) for index in range(len(view.hands[hand].cards))]
                self._motion.gesture([*cards, ("total", hand)], gestures.jolt, gestures.JOLT_SECONDS)

    def _land(self, event: ev.Event) -> None:
        if isinstance(event, ev.Shuffled | ev.RanDry):
            self._shuffled_for = None
        # Only winnings count up: a stake coming back from a lost round is no cause for show.
        if isinstance(event, ev.Paid) and self.view.net > 0 and not self._game.settings.reduced_motion:
            self._winnings = event.chips
            self._count_left = COUNT_UP
        else:
            self._count_left = 0
