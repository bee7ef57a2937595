"""Damages saves and settings, starts the game on them and plays."""

import json
import shutil
from collections import Counter
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import pygame

from build.trials import checks, expect
from build.trials.ledger import Ledger
from build.trials.mutations import mutate
from engine.coach import judge
from engine.rules import DECK_COUNTS, Rules
from engine.snapshot import snapshot
from engine.view import View
from game.session import Session
from game.storage.folder import Folder
from game.storage.preferences import Preferences
from game.storage.save import Save, read_save
from game.window import SMALLEST
from selftest.driver import Driver

# One case in this many is played through the real loop, which takes a hundred times as long as loading.
PLAYED_EVERY = {"accepted": 10, "recovered": 300, "left alone": 30}
Files = dict[str, bytes]


def _command(session: Session, random: Random) -> None:
    table = session.table
    if table.in_play:
        move = random.choice(sorted(table.legal_actions, key=str))
        session.act(judge(View.of(table), move, dict.fromkeys(table.legal_actions, 0) | {move: -0.1}), False)
    elif random.random() < 0.2:
        table.change_rules(Rules(random.choice(DECK_COUNTS), random.random() < 0.5))
        session.clear()
    else:
        session.deal(int(min(random.choice((10, 15, 25, 500)), table.chips_to_bet)))


def good_files(path: Path, random: Random) -> Generator[Files, None, None]:
    """The folder's files, at one moment after another of careless play."""
    with closing(Folder(path)) as folder:
        Preferences(folder, {}).change(welcomed=True, language="en")
        session = Session(Save(folder), Rules(), random.getrandbits(32))
        while True:
            _command(session, random)
            yield {name: (path / name).read_bytes() for name in ("save.json", "settings.json")}


def _load(path: Path, good: Files, name: str, data: bytes) -> str:
    """Read the folder as the game does, and say what came of it."""
    with closing(Folder(path)) as folder:
        preferences = Preferences(folder, {})
        session = Session(Save(folder), preferences.current.rules, 1)
        preferences.write()
    kept = [file.read_bytes() for file in path.glob("*.damaged-*")]
    if kept or name == "settings.json":
        table: Any = json.loads(good["save.json"])["table"]
        loaded = snapshot(session.table)
        expect((loaded.chips, loaded.shoe) == (table["chips"], table["shoe"]), "the stack or the shoe was lost")
    if kept:
        expect(kept == [data] and folder.notices, "the damaged file was not kept, or the player not told")
        return "recovered"
    if folder.notices:
        expect((path / name).read_bytes() == data, "a newer release's save was overwritten")
        return "left alone"
    return "accepted"


def _play_unseen(path: Path, random: Random) -> None:
    """What the game accepts it has to be able to play on from, and to read again afterwards."""
    with closing(Folder(path)) as folder:
        session = Session(Save(folder), Rules(), 1)
        ledger = Ledger(session.table)
        for _ in range(6):
            _command(session, random)
            ledger.check(session.table)
    read_save(folder.save_file)


def _play(path: Path, random: Random, saves: bool) -> None:
    size = random.choice((SMALLEST, (800, SMALLEST[1])))
    with closing(Driver(path, size, speed="instant", language=None, welcomed=None)) as driver:
        ledger = Ledger(driver.table)
        checks.return_to_table(driver)
        checks.check_picture(driver)
        _browse(driver)
        for _ in range(4):
            checks.play_on(driver)
            ledger.check(driver.table)
        checks.check_picture(driver)
        if saves:
            checks.check_save(driver)


def _browse(driver: Driver) -> None:
    """The screens that show what a save holds."""
    driver.press("menu", "graph", "tab 1")
    for _ in range(2):
        driver.press("page right")
    driver.press("tab 2")
    if "page left" in driver.names:
        driver.press("page left")
    driver.press("close", "chart", "tab 1", "close", "target", "mistakes")
    driver.key(pygame.K_s)
    checks.return_to_table(driver)


def _lay_out(path: Path, files: Files) -> None:
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir()
    for name, data in files.items():
        (path / name).write_bytes(data)


def fuzz(count: int, seed: int) -> Counter[str]:
    random, tally = Random(seed), Counter[str]()
    with TemporaryDirectory() as scratch, closing(good_files(Path(scratch, "good"), random)) as source:
        path = Path(scratch, "damaged")
        for case, good in zip(range(count), source, strict=False):
            name = random.choice(("save.json",) * 4 + ("settings.json",))
            data = mutate(good[name], random)
            files = good | {"save.backup.json": good["save.json"], name: data}
            try:
                _lay_out(path, files)
                outcome = _load(path, good, name, data)
                tally[f"{name} {outcome}"] += 1
                if outcome == "accepted":
                    _play_unseen(path, random)
                if tally[f"{name} {outcome}"] % PLAYED_EVERY[outcome] == 0:
                    _lay_out(path, files)
                    _play(path, random, saves=outcome != "left alone")
                    tally[f"played in the window after being {outcome}"] += 1
            except Exception as error:
                error.add_note(f"with seed {seed}, in case {case}, on {name}")
                raise
    return tally
