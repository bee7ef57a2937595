"""Figures glide to wherever the layout says they belong: change the state, then animate the difference."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import partial
from math import pi, sin
from typing import NamedTuple

import pytweening

from game.ui.canvas import Canvas

FADE = 0.1  # all that is left of any movement under reduced motion
TURN_STARTS = 0.4  # a card turns over in the rest of its flight


class Pose(NamedTuple):
    x: float
    y: float
    width: float = 0
    angle: float = 0
    turn: float = 1  # 0 is face down
    alpha: float = 1


Gesture = Callable[[Pose, float], Pose]  # bends a pose as its progress runs from 0 to 1


class Exit(NamedTuple):
    pose: Pose
    seconds: float
    delay: float = 0


class Figure(NamedTuple):
    paint: partial[None]  # takes a canvas and a pose; a partial, so that two can be compared
    pose: Pose
    layer: int = 0
    seconds: float = 0.2
    enter: Pose | None = None  # by default it fades in and out where it stands
    leave: Exit | None = None
    delay: float = 0
    arc: float = 0  # how far an entrance bows upwards, as a share of its length
    ease: Callable[[float], float] = pytweening.easeOutCubic


@dataclass
class _Glide:
    figure: Figure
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
    def pose(self) -> Pose:
        if self.done:
            return self.goal
        start, goal, time = self.start, self.goal, max(0, self.elapsed / self.seconds)
        eased = pytweening.easeInOutQuad(time) if self.leaving else self.figure.ease(time)
        x, y, width, angle = (a + (b - a) * eased for a, b in zip(start[:4], goal[:4], strict=True))
        turning, fading = time, min(1, time * 2)
        if self.entering and self.figure.arc:
            y -= sin(pi * eased) * self.figure.arc * abs(goal.x - start.x)
            turning, fading = max(0, (time - TURN_STARTS) / (1 - TURN_STARTS)), min(1, time * 8)
            # Rotation is dear, so it is over while the card is still small and face down.
            angle = start.angle + (goal.angle - start.angle) * min(1, time / TURN_STARTS * (2.5 if goal.angle else 1))
        elif self.entering and self.figure.enter:
            fading = min(1, time * 4)
        elif goal.alpha < start.alpha and goal[:2] != start[:2]:
            turning, fading = min(1, time * 2.5), max(0, time * 5 - 4)  # it fades only as it arrives
        turn = start.turn + (goal.turn - start.turn) * turning
        return Pose(x, y, width, angle, turn, start.alpha + (goal.alpha - start.alpha) * fading)


class Motion:
    def __init__(self) -> None:
        self.reduced = False
        self.moving = False
        self._glides: dict[Hashable, _Glide] = {}
        self._gestures: dict[Hashable, tuple[Gesture, float, float]] = {}

    def show(self, figures: dict[Hashable, Figure]) -> None:
        self.moving = True
        for key, glide in list(self._glides.items()):
            if key not in figures and not glide.leaving:
                # Under a key of its own, so that a newcomer with the old key does not call it back.
                leave = glide.figure.leave or Exit(glide.pose, FADE)
                del self._glides[key]
                self._glides[object()] = gone = self._glide(glide.figure, glide.pose, leave.pose._replace(alpha=0))
                gone.leaving = True
                if not self.reduced:
                    gone.seconds, gone.elapsed = leave.seconds, -leave.delay
        for key, figure in figures.items():
            known = self._glides.get(key)
            if known is None:
                start = (figure.enter or figure.pose)._replace(alpha=0)
                self._glides[key] = new = self._glide(figure, start, figure.pose)
                new.entering, new.elapsed = True, 0 if self.reduced else -figure.delay
            elif known.figure.pose != figure.pose:
                start = known.pose
                # Scaling costs more than moving, and a small change of size hides in the movement.
                if abs(start.width - figure.pose.width) < 0.12 * start.width:
                    start = start._replace(width=figure.pose.width)
                self._glides[key] = self._glide(figure, start, figure.pose)
            else:
                known.figure = figure

    def rename(self, new_key: Callable[[Hashable], Hashable]) -> None:
        self._glides = {new_key(key): glide for key, glide in self._glides.items()}

    def gesture(self, keys: Iterable[Hashable], bend: Gesture, seconds: float) -> None:
        if not self.reduced:
            self.moving = True
            self._gestures.update(dict.fromkeys(keys, (bend, 0, seconds)))

    def update(self, seconds: float) -> None:
        if not self.moving:
            return
        for glide in self._glides.values():
            glide.elapsed += seconds
        self._glides = {key: glide for key, glide in self._glides.items() if not (glide.leaving and glide.done)}
        self._gestures = {
            key: (bend, elapsed + seconds, length)
            for key, (bend, elapsed, length) in self._gestures.items()
            if elapsed + seconds < length
        }
        self.moving = bool(self._gestures) or not all(glide.done for glide in self._glides.values())

    def finish(self) -> None:
        self.update(3600)

    def draw(self, canvas: Canvas) -> None:
        def depth(entry: tuple[Hashable, _Glide]) -> float:
            glide = entry[1]
            return glide.figure.layer + (1000 if glide.figure.arc and glide.entering and not glide.done else 0)

        for key, glide in sorted(self._glides.items(), key=depth):
            pose = glide.pose
            if key in self._gestures:
                bend, elapsed, length = self._gestures[key]
                pose = bend(pose, elapsed / length)
            if pose.alpha > 0:
                canvas.alpha, paint = pose.alpha, glide.figure.paint
                canvas.part((Figure, key), partial(paint, canvas, pose), paint.func, paint.args, pose)
        canvas.alpha = 1

    def _glide(self, figure: Figure, start: Pose, goal: Pose) -> _Glide:
        if not self.reduced:
            return _Glide(figure, start, goal, figure.seconds)
        place = goal if goal.alpha else start
        return _Glide(figure, place._replace(alpha=start.alpha), place._replace(alpha=goal.alpha), FADE)
