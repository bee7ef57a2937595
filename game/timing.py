"""How a frame's time is shared out."""

from itertools import chain, repeat
from math import inf

from game.render.renderer import Renderer
from game.render.warming import CacheWarmer
from game.scene import Game

STEP = 1 / 60
LONGEST_FRAME = 0.1  # after a stall or a night's sleep the game goes on from where it was
JITTER = 0.002  # a frame this close to a step is one step
# Seconds into a frame.
WORK_UNTIL = 0.002
HURRY_UNTIL = 0.0035
IDLE_UNTIL = 0.006
OWED_UNTIL = (inf, 0.009, 0.009, 0.009)  # for each turn of work that a frame owes
ART_UNTIL = 0.0012
ART_PATIENCE = 1.5  # times as long, for each frame that the art has already waited


class StepClock:
    """Turns real time into steps of equal length."""

    def __init__(self) -> None:
        self._lag = 0.0

    def steps(self, elapsed: float) -> int:
        # A screen at 59.94 Hz would build up half a step of lag, and then flutter between no step and two.
        if abs(elapsed - STEP) < JITTER:
            return 1
        self._lag += min(elapsed, LONGEST_FRAME)
        # Rounding keeps the clock's jitter from giving one frame no step and the next two.
        steps = round(self._lag / STEP)
        self._lag -= steps * STEP
        return steps


class SpareTime:
    """Spends what is left of a frame on grading and the top scene's calculations, and an idle frame on art."""

    def __init__(self, game: Game, renderer: Renderer) -> None:
        self._game = game
        self._warmer = CacheWarmer(renderer, game.platform.now)
        self._working = False

    def use(self, frame_started: float, painted: bool, is_full: bool) -> bool:
        """False if there was nothing to do."""
        game = self._game
        self._work(frame_started, painted, is_full)
        if not (painted or self._working or game.session.grader.busy or game.scene.moving or game.window.minimised):
            scene = game.visible_scenes[0]  # a hidden one may be laid out for another window
            settings = game.settings
            look = (scene, game.tr.language, settings.rules, settings.hands, settings.others, game.theme)
            return self._warmer.warm_cache(game.viewport, look, scene.previews)
        return self._working or game.session.grader.busy

    def _work(self, frame_started: float, painted: bool, is_full: bool) -> None:
        game = self._game
        grader = game.session.grader
        beside_painting = HURRY_UNTIL if grader.busy or game.scene.keeps_player_waiting else WORK_UNTIL
        until = beside_painting if painted else IDLE_UNTIL
        # A slow machine may have used up that time. Unless the frame is full with a layout, a save or new art,
        # the work still gets a turn, and a few more while the frame can be in time for the screen.
        owed = () if painted and is_full else OWED_UNTIL
        for limit in chain(owed, repeat(until)):
            if game.platform.now() >= frame_started + limit:
                return
            if grader.work():
                if not grader.busy:
                    game.changed()  # there is a grade to save, and the coach may have something to say
            elif game.scene.work():
                self._working = True
            else:
                if self._working:
                    game.changed()  # there is an answer to show
                self._working = False
                return
