"""A seeded monkey: random input from every device through the real loop."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from build.trials import checks, expect
from build.trials.ledger import Ledger
from build.trials.random_input import RandomInput
from engine.snapshot import snapshot
from game.panel.scene import Panel
from game.platform.desktop.fitting import SMALLEST
from game.storage import replaced
from game.timing import LONGEST_FRAME, STEP
from scenes.match.scene import MatchScene
from scenes.selftest.driver import Driver

EVENTS_PER_SEED = 20_000
MOST_GESTURES = 7  # in one frame
DEEPEST_VISIT = 5  # presses from the menu
WAYS_OUT = ("quit", "close")
NIGHT = 8 * 3600  # seconds
FRAME_LENGTHS = (0, STEP, STEP, 0.05, LONGEST_FRAME, NIGHT)


class Monkey:
    """Mashes one game's controls, and now and then stops to check it."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.tally: Counter[str] = Counter()
        self._folder = folder
        self._random = Random(seed)
        self._driver = Driver(folder, SMALLEST, seed, welcomed=None)
        self._ledger = Ledger(self._driver.table)
        self._table = self._driver.table
        self._last_replaced: str | None = None
        self._input = RandomInput(self._driver, self._random, self.tally, self._frame)

    def run(self, events: int) -> None:
        while self.tally["events"] < events:
            for _ in range(self._random.randint(1, MOST_GESTURES)):
                self._input.do_something()
            self._frame(self._random.choice(FRAME_LENGTHS))
            self._maybe_pause()
        self._prove_playable()
        self.tally["rounds"] = self._ledger.rounds

    def close(self) -> None:
        self._input.unplug_pads()
        self._driver.close()

    def _frame(self, elapsed: float) -> None:
        driver = self._driver
        driver.app.frame(self._watched_events(), elapsed)
        driver.game.running = True  # Quit is pressed far more often than a restart can be afforded
        self.tally[f"frames on {type(driver.scene).__name__}"] += 1
        self._check_chips()

    def _watched_events(self) -> Iterator[pygame.Event]:
        """A round can end and be swept away within one frame, so the ledger looks after each event."""
        for event in pygame.event.get():
            yield event
            self._check_chips()

    def _check_chips(self) -> None:
        table = self._driver.table
        if table is not self._table:
            self._table = table
            last_replaced = replaced.last_name(self._driver.desktop.folder)
            if last_replaced != self._last_replaced:  # it has imported one of its own exports
                self._last_replaced = last_replaced
                self._ledger.open_with(table)
        self._ledger.check(table)

    def _maybe_pause(self) -> None:
        chance = self._random.random()
        if chance < 0.001:
            self._restart()
        elif chance < 0.03:
            self._prove_playable()
            self._maybe_open_a_screen()
        elif chance < 0.15:
            self._rest()
        elif chance < 0.65:
            self._wait_for_guard()

    def _wait_for_guard(self) -> None:
        while self._driver.app.router.guard.active:
            self._frame(LONGEST_FRAME)

    def _rest(self) -> None:
        driver = self._driver
        self._input.send(pygame.Event(pygame.WINDOWRESTORED))
        driver.settle()
        self._check_chips()
        can_press = any(control.enabled for control in driver.scene.controls)
        expect(can_press, f"{type(driver.scene).__name__} has nothing to press")
        if driver.scene is driver.table_scene:
            checks.check_picture(driver)
            self.tally["pictures checked"] += 1
        else:
            checks.check_pixels(driver)
            self.tally["pictures of other screens checked"] += 1
        if isinstance(driver.scene, MatchScene):
            checks.check_match(driver, driver.scene)

    def _prove_playable(self) -> None:
        self._rest()
        checks.play_on(self._driver)
        self._rest()
        checks.check_save(self._driver)
        self.tally["ways back to play"] += 1

    def _maybe_open_a_screen(self) -> None:
        """Left alone it would seldom get past the menu."""
        driver = self._driver
        if self._random.random() < 0.4:
            return
        driver.press("menu")
        for _ in range(self._random.randint(1, DEEPEST_VISIT)):
            ways_on = [each.name for each in driver.scene.controls if each.enabled and each.name not in WAYS_OUT]
            if not (ways_on and isinstance(driver.scene, Panel)):
                return
            driver.press(self._random.choice(ways_on))
            self._check_chips()

    def _restart(self) -> None:
        self._rest()
        before = snapshot(self._driver.table)
        self.close()
        tomorrow = self._driver.today + timedelta(days=1)  # so that reviews come due
        self._driver = Driver(self._folder, SMALLEST, today=tomorrow, welcomed=None, language=None)
        self._input.driver = self._driver
        expect(snapshot(self._driver.table) == before, "the table changed with a restart")
        self._ledger.follow(self._driver.table)
        self.tally["restarts"] += 1


def monkey(count: int, seed: int) -> Counter[str]:
    """Runs from `seed` upwards, each with a new game and an empty folder."""
    tally: Counter[str] = Counter()
    for run_seed, done in enumerate(range(0, count, EVENTS_PER_SEED), seed):
        with TemporaryDirectory() as folder, closing(Monkey(Path(folder), run_seed)) as player:
            try:
                player.run(min(EVENTS_PER_SEED, count - done))
            except Exception as error:
                error.add_note(f"with seed {run_seed}, after {player.tally['events']} events")
                raise
            tally += player.tally
    return tally
