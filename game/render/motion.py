"""Pieces glide to wherever the layout says they belong: change the state, then animate the difference."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from math import pi, sin
from typing import NamedTuple

import pytweening

from game.render.canvas import Canvas

FADE = 0.1  # seconds: all that is left of any movement under reduced motion
FADE_STEPS = 3
TURN_STARTS = 0.4  # a card turns over in the rest of its flight
SMALL_RESIZE = 0.12  # of the width
IN_FLIGHT = 1000  # added to the layer of a card in the air
FOR_EVER = 3600  # seconds


class Pose(NamedTuple):
    """Where and how a piece lies, in points."""

    x: float
    y: float
    width: float = 0
    angle: float = 0
    turn: float = 1  # 0 is face down
    alpha: float = 1
    passing: bool = False  # its width or its angle will be another in the next frame


Gesture = Callable[[Pose, float], Pose]  # bends a pose as its progress runs from 0 to 1


class Exit(NamedTuple):
    """How a piece leaves."""

    pose: Pose
    seconds: float
    delay: float = 0


class Piece(NamedTuple):
    """Anything that moves on the table: a card, a chip, a label."""

    draw: Callable[[Canvas, Pose], None]
    pose: Pose
    layer: int = 0
    seconds: float = 0.2
    enter: Pose | None = None  # by default it fades in and out where it stands
    leave: Exit | None = None
    delay: float = 0
    arc: float = 0  # how far an entrance bows upwards, as a share of its length
    ease: Callable[[float], float] = pytweening.easeOutCubic
    fades_in_steps: bool = False  # for what is large and faint, since each step repaints all that lies on it


Pieces = dict[Hashable, Piece]  # a piece that keeps its key glides to its new pose


def _from(time: float, start: float) -> float:
    """The progress of something that takes only the rest of a movement."""
    return max(0, (time - start) / (1 - start))


@dataclass
class _Tween:
    piece: Piece
    start: Pose
    goal: Pose
    seconds: float
    elapsed: float = 0
    entering: bool = False
    leaving: bool = False

    @property
    def done(self) -> bool:
        return self.elapsed >= self.seconds

    @property
    def layer(self) -> int:
        is_flying = self.entering and self.piece.arc != 0 and not self.done
        return self.piece.layer + (IN_FLIGHT if is_flying else 0)

    @property
    def pose(self) -> Pose:
        """It is worked out in every frame for all that moves, so it calls as little as it can."""
        if self.elapsed >= self.seconds:
            return self.goal
        if self.elapsed <= 0:
            return self.start
        x, y, width, angle, turn, alpha, _ = self.start
        goal = self.goal
        time = self.elapsed / self.seconds
        eased = pytweening.easeInOutQuad(time) if self.leaving else self.piece.ease(time)
        lift = 0.0
        rotating = eased
        turning = time
        fading = time / 0.5
        if self.entering and self.piece.arc:
            lift = sin(pi * eased) * self.piece.arc * abs(goal.x - x)
            # Rotation is dear, so it is over while the card is still small and face down.
            rotating = min(1, time / (0.16 if goal.angle else TURN_STARTS))
            turning = _from(time, TURN_STARTS)
            fading = time / 0.125
        elif self.entering and self.piece.enter:
            fading = time / 0.25
        elif goal.alpha < alpha and (goal.x, goal.y) != (x, y):
            turning = min(1, time / 0.4)
            fading = _from(time, 0.8)  # only as it arrives
        if self.piece.fades_in_steps:
            fading = int(fading * FADE_STEPS) / FADE_STEPS
        return Pose(
            x + (goal.x - x) * eased,
            y + (goal.y - y) * eased - lift,
            width + (goal.width - width) * eased,
            angle + (goal.angle - angle) * rotating,
            turn + (goal.turn - turn) * turning,
            alpha + (goal.alpha - alpha) * min(1, fading),
            passing=width != goal.width or angle != goal.angle,
        )


@dataclass
class _RunningGesture:
    bend: Gesture
    seconds: float
    elapsed: float = 0


class _Resting(NamedTuple):
    """A piece that lies still."""

    key: Hashable
    piece: Piece
    pose: Pose


def _draw_resting(canvas: Canvas, pieces: list[_Resting]) -> None:
    alpha = canvas.alpha
    for key, piece, pose in pieces:
        canvas.alpha = pose.alpha
        canvas.group(piece.draw, pose, key=key)
    canvas.alpha = alpha


class Motion:
    """Pieces on their way."""

    def __init__(self) -> None:
        self.reduced = False
        self.moving = False
        self._tweens: dict[Hashable, _Tween] = {}
        self._under_way: list[_Tween | _RunningGesture] = []
        self._stacked: list[tuple[Hashable, _Tween] | list[_Resting]] = []  # bottom first; resting neighbours as one
        self._gestures: dict[Hashable, _RunningGesture] = {}

    def show(self, pieces: Pieces) -> None:
        """Set off towards these. Pieces that are no longer among them leave."""
        for key, tween in list(self._tweens.items()):
            if key not in pieces and not tween.leaving:
                del self._tweens[key]
                # Under a key of its own, so that a newcomer with the old key does not call it back.
                self._tweens[object()] = self._leaving(tween)
        for key, piece in pieces.items():
            known = self._tweens.get(key)
            if known is None:
                self._tweens[key] = self._entering(piece)
            elif known.piece.pose != piece.pose:
                self._tweens[key] = self._moving_on(known.pose, piece)
            else:
                known.piece = piece
        self._sort()

    def toss(self, piece: Piece) -> None:
        """It only passes through, from its pose to its exit."""
        resting = _Tween(piece, piece.pose, piece.pose, seconds=0)
        self._tweens[object()] = self._leaving(resting)
        self._sort()

    def rename(self, new_key: Callable[[Hashable], Hashable]) -> None:
        self._tweens = {new_key(key): tween for key, tween in self._tweens.items()}
        self._sort()

    def gesture(self, keys: Iterable[Hashable], bend: Gesture, seconds: float) -> None:
        if not self.reduced:
            self._gestures.update({key: _RunningGesture(bend, seconds) for key in keys})
            self._sort()

    def update(self, seconds: float) -> None:
        if not self.moving:
            return
        has_ended = False
        for movement in self._under_way:
            movement.elapsed += seconds
            has_ended |= movement.elapsed >= movement.seconds
        if has_ended:
            self._gestures = {key: each for key, each in self._gestures.items() if each.elapsed < each.seconds}
            self._tweens = {key: tween for key, tween in self._tweens.items() if not (tween.leaving and tween.done)}
            self._sort()

    def finish(self) -> None:
        self.update(FOR_EVER)

    def draw(self, canvas: Canvas) -> None:
        alpha = canvas.alpha
        for entry in self._stacked:
            if isinstance(entry, list):
                canvas.section(id(entry), _draw_resting, entry)
                continue
            key, tween = entry
            pose = tween.pose
            if self._gestures and (gesture := self._gestures.get(key)):
                pose = gesture.bend(pose, gesture.elapsed / gesture.seconds)
            if pose.alpha > 0:
                canvas.alpha = pose.alpha
                canvas.group(tween.piece.draw, pose, key=key)
        canvas.alpha = alpha

    def _sort(self) -> None:
        """Find the pieces that move and the order of drawing, which stay the same until one sets off or arrives."""
        self._under_way = [*self._gestures.values()]
        self._stacked = []
        resting: list[_Resting] = []
        for key, tween in sorted(self._tweens.items(), key=lambda item: item[1].layer):
            is_under_way = tween.leaving or tween.elapsed < tween.seconds
            if is_under_way:
                self._under_way.append(tween)
            if is_under_way or key in self._gestures:
                self._stacked.append((key, tween))
                resting = []
            elif tween.goal.alpha > 0:
                if not resting:
                    self._stacked.append(resting)
                resting.append(_Resting(key, tween.piece, tween.goal))
        self.moving = bool(self._under_way)

    def _entering(self, piece: Piece) -> _Tween:
        start = piece.enter or piece.pose
        tween = self._tween(piece, start._replace(alpha=0), piece.pose)
        tween.entering = True
        if not self.reduced:
            tween.elapsed = -piece.delay
        return tween

    def _moving_on(self, start: Pose, piece: Piece) -> _Tween:
        # Scaling costs more than moving, and a small change of size hides in the movement.
        if abs(start.width - piece.pose.width) < SMALL_RESIZE * start.width:
            start = start._replace(width=piece.pose.width)
        return self._tween(piece, start, piece.pose)

    def _leaving(self, last: _Tween) -> _Tween:
        leave = last.piece.leave or Exit(last.pose, FADE)
        tween = self._tween(last.piece, last.pose, leave.pose._replace(alpha=0))
        tween.leaving = True
        if not self.reduced:
            tween.seconds = leave.seconds
            tween.elapsed = -leave.delay
        return tween

    def _tween(self, piece: Piece, start: Pose, goal: Pose) -> _Tween:
        if not self.reduced:
            return _Tween(piece, start, goal, piece.seconds)
        place = goal if goal.alpha else start
        return _Tween(piece, place._replace(alpha=start.alpha), place._replace(alpha=goal.alpha), FADE)
