"""A seeded monkey: random input from every device through the real loop."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from build.trials import checks, expect
from build.trials.ledger import Ledger
from engine.snapshot import snapshot
from game.app import LONGEST_FRAME, STEP
from game.input.keyboard import KEYS
from game.settings import OPTIONS
from game.window import SMALLEST
from selftest.driver import Driver
from selftest.virtual_pad import AXES, BUTTONS, VirtualPad

RUN = 20_000  # events to a seed
KEY_CODES = sorted({key for keys in KEYS.values() for key in keys} - {pygame.K_F11} | {pygame.K_z, pygame.K_F1})
MODIFIERS = (0,) * 12 + (pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_CAPS)
PAD_NAMES = ("Xbox Controller", "PS5 Controller", "Nintendo Switch Pro Controller", "Steam Deck")
MOUSE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
FINGER = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
HOURS = 8 * 3600


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        self.random = Random(seed)
        self.tally: Counter[str] = Counter()
        self.driver = Driver(folder, SMALLEST, seed, welcomed=None)
        self.ledger = Ledger(self.driver.table)
        self.pads: list[VirtualPad] = []
        self.gestures: dict[Callable[[], None], float] = {
            self.click: 200,
            self.tap: 200,
            self.key: 200,
            self.pad_press: 150,
            self.pad_tilt: 30,
            self.stray_mouse: 40,
            self.stray_finger: 40,
            self.drag: 200,
            self.hot_plug: 5,
            self.window_event: 5,
            self.change_setting: 3,
            self.resize: 1.5,
            self.fullscreen: 0.05,
        }

    def run(self, events: int) -> None:
        random = self.random
        while self.tally["events"] < events:
            for gesture in random.choices(list(self.gestures), list(self.gestures.values()), k=random.randint(1, 7)):
                self.tally["gestures"] += 1
                self.tally[gesture.__name__] += 1
                gesture()
            self.frame(random.choice((0, STEP, STEP, 0.05, LONGEST_FRAME, HOURS)))
            chance = random.random()
            if chance < 0.001:
                self.restart()
            elif chance < 0.03:
                self.prove_playable()
            elif chance < 0.15:
                self.rest()
            elif chance < 0.65:
                self.wait_for_guard()
        self.prove_playable()
        self.tally["rounds"] = self.ledger.rounds

    def close(self) -> None:
        while self.pads:
            self.pads.pop().unplug()
        self.driver.close()

    # Time

    def frame(self, elapsed: float) -> None:
        driver = self.driver
        driver.app.frame(self.watched_events(), elapsed)
        driver.game.running = True  # Quit is pressed far more often than a restart can be afforded
        self.tally[f"frames on {type(driver.scene).__name__}"] += 1
        self.ledger.check(driver.table)

    def watched_events(self) -> Iterator[pygame.Event]:
        """A round can end and be swept away within one frame, so the ledger looks after each event."""
        for event in pygame.event.get():
            yield event
            self.ledger.check(self.driver.table)

    def wait_for_guard(self) -> None:
        """Mashing never gets through, so a monkey that never paused would never play."""
        while self.driver.scene.guard.raised:
            self.frame(LONGEST_FRAME)

    def rest(self) -> None:
        driver = self.driver
        self.send(pygame.Event(pygame.WINDOWRESTORED))
        driver.settle()
        self.ledger.check(driver.table)
        expect(any(control.enabled for control in driver.canvas.controls), f"{driver.scene} has nothing to press")
        if driver.scene is driver.table_scene:
            checks.check_picture(driver)
            self.tally["pictures checked"] += 1

    def prove_playable(self) -> None:
        self.rest()
        checks.return_to_table(self.driver)
        checks.play_on(self.driver)
        self.rest()
        checks.check_save(self.driver)
        self.tally["ways back to play"] += 1
        # Left alone it would seldom get past the menu.
        if self.random.random() < 0.3:
            self.driver.press("menu")
            self.driver.press(self.random.choice([name for name in self.driver.names if name != "quit"]))

    def restart(self) -> None:
        self.rest()
        before = snapshot(self.driver.table)
        self.close()
        self.driver = Driver(self.driver.folder.path, SMALLEST, welcomed=None, language=None)
        expect(snapshot(self.driver.table) == before, "the table changed with a restart")
        self.ledger.follow(self.driver.table)
        self.tally["restarts"] += 1

    # Gestures

    def send(self, *events: pygame.Event) -> None:
        self.tally["events"] += len(events)
        for event in events:
            pygame.event.post(event)

    def somewhere(self) -> tuple[float, float]:
        """Mostly on a control, sometimes anywhere, even just outside the window."""
        random, driver = self.random, self.driver
        if random.random() < 0.25:
            return random.uniform(-0.05, 1.05), random.uniform(-0.05, 1.05)
        name = random.choice(driver.names)
        if name in ("close", "menu", "fullscreen") or not driver.control(name).enabled:
            name = random.choice(driver.names)
        return driver.place(name)

    def click(self) -> None:
        at, button = self.somewhere(), self.random.choice((1,) * 8 + (2, 3))
        kinds = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.send(*(self.driver.mouse_event(kind, at, button) for kind in kinds))

    def tap(self) -> None:
        at, mouse, finger = self.somewhere(), self.driver.mouse_event, self.driver.finger_event
        self.send(mouse(pygame.MOUSEMOTION, at, touch=True), mouse(pygame.MOUSEBUTTONDOWN, at, touch=True))
        self.send(finger(pygame.FINGERDOWN, at), mouse(pygame.MOUSEBUTTONUP, at, touch=True))
        self.send(finger(pygame.FINGERUP, at))

    def key(self) -> None:
        self.send(*self.driver.key_events(self.random.choice(KEY_CODES), self.random.choice(MODIFIERS)))

    def stray_mouse(self) -> None:
        self.send(self.driver.mouse_event(self.random.choice(MOUSE), self.somewhere()))

    def stray_finger(self) -> None:
        self.send(self.driver.finger_event(self.random.choice(FINGER), self.somewhere(), self.random.randint(1, 3)))

    def drag(self) -> None:
        """A short stroke, in a few steps."""
        random, driver = self.random, self.driver
        (x, y), dx, dy = self.somewhere(), random.gauss(0, 0.02), random.gauss(0, 0.02)
        event, (down, move, up) = random.choice(((driver.mouse_event, MOUSE), (driver.finger_event, FINGER)))
        kinds = (down, *[move] * random.randint(1, 5), up)
        self.send(*(event(kind, (x + dx * step, y + dy * step)) for step, kind in enumerate(kinds)))

    def pad_press(self) -> None:
        self.some_pad().press(self.random.randrange(BUTTONS))
        self.tally["events"] += 2

    def pad_tilt(self) -> None:
        pad, axis = self.some_pad(), self.random.randrange(AXES)
        pad.tilt(axis, self.random.uniform(-1, 1))
        pad.tilt(axis, 0 if axis < pygame.CONTROLLER_AXIS_TRIGGERLEFT else -1)
        self.tally["events"] += 2

    def some_pad(self) -> VirtualPad:
        if not self.pads:
            self.hot_plug()
        return self.random.choice(self.pads)

    def hot_plug(self) -> None:
        self.tally["events"] += 1
        if self.random.randrange(3) < len(self.pads):
            pad = self.pads.pop(self.random.randrange(len(self.pads)))
            pad.hold(self.random.randrange(BUTTONS))
            pad.unplug()
        else:
            self.pads.append(VirtualPad(pygame.event.pump, self.random.choice(PAD_NAMES)))

    def window_event(self) -> None:
        kinds = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED)
        self.send(pygame.Event(self.random.choice((*kinds, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED))))

    def change_setting(self) -> None:
        """At any moment, which is more than the settings screen allows. The key press makes the game look."""
        name = self.random.choice(("language", "decks", "decks", "dealer_hits_soft_17", "speed", "coach"))
        self.driver.game.preferences.change(**{name: self.random.choice(OPTIONS[name].values)})
        self.tally[f"changes of {name}"] += 1
        self.send(*self.driver.key_events(pygame.K_TAB))

    def resize(self) -> None:
        most = self.random.choice((80, 80, 80, 700))  # small windows keep it fast
        width, height = (least + self.random.randrange(most) for least in SMALLEST)
        self.driver.app.window.native.size = self.random.choice(((width, height), (width + 440, SMALLEST[1])))
        self.tally["events"] += 1

    def fullscreen(self) -> None:
        self.send(*self.driver.key_events(pygame.K_F11))


def monkey(count: int, seed: int) -> Counter[str]:
    """Independent runs from `seed` upwards, so that any one can be repeated alone."""
    tally: Counter[str] = Counter()
    for run, done in enumerate(range(0, count, RUN), seed):
        with TemporaryDirectory() as folder, closing(Monkey(Path(folder), run)) as ape:
            try:
                ape.run(min(RUN, count - done))
            except Exception as error:
                error.add_note(f"with seed {run}, after {ape.tally['events']} events")
                raise
            tally += ape.tally
    return tally
