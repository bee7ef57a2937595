"""The checks that need a real window. Name some as arguments to run only those."""

import json
import signal
import sys
import tempfile
from functools import partial
from pathlib import Path

from desktop import SIZE, desktop, xvfb
from running import Running, running, stack_the_shoe
from touchscreen import BEGIN, END, MOVE, touch_desktop
from waiting import wait_for

SHOE = "5S 9H 4D 8C KH"  # 9 against 17, and a hit makes 19
DEALT, DRAWN = ["5S 4D"], ["5S 4D KH"]


def expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise AssertionError(f"{what} is {found}, not {expected}")


def pass_the_welcome(game: Running) -> None:
    wait_for("the welcome to close", lambda: game.settings["welcomed"], partial(game.key, "Return"))


def mouse_and_keys(folder: Path) -> None:
    stack_the_shoe(folder / "data", SHOE)
    with desktop(folder, xvfb()) as x:
        with running(x, "--size", "1000x600") as game:
            pass_the_welcome(game)
            for chip in (25, 25, 100):
                game.click(f"chip {chip}")
            game.click("dealer", button=3)
            game.key("2")
            wait_for("the deal", lambda: game.round_has(hands=DEALT), partial(game.click, "deal"))
            expect("the bet", game.table["round"]["bet"], 60)
            wait_for("the hit", lambda: game.round_has(hands=DRAWN), partial(game.click, "hit"))
            left = game.table
            game.close()
        with running(x, "--size", "400x700") as game:
            wait_for("the stand", lambda: not game.round_has(phase=left["round"]["phase"]), partial(game.key, "s"))
            expect("the hand after a restart", game.table["round"]["hands"], DRAWN)
            expect("the shoe after a restart", game.table["shoe"], left["shoe"])
            expect("the stack", game.table["chips"], 1060)
            wait_for("the next deal", lambda: not game.round_has(hands=DRAWN), partial(game.click, "deal"))
            game.close()


def window_modes(folder: Path) -> None:
    with desktop(folder, xvfb()) as x:
        with running(x) as game:
            wait_for("a fullscreen start", lambda: game.size == SIZE)
            pass_the_welcome(game)
            game.key("F11")
            wait_for("a window", lambda: game.size != SIZE)
            x.do("xdotool", "windowsize", game.window, 900, 600)
            wait_for("the size to be saved", lambda: game.settings["window_size"] == [900, 600])
            game.close()
        with running(x) as game:
            expect("the remembered size", game.size, (900, 600))
            wait_for("the odds panel", lambda: game.settings["odds"], partial(game.key, "o"))
            game.key("alt+Return")
            wait_for("fullscreen", lambda: game.size == SIZE and game.settings["fullscreen"])
            game.close()
            expect("the size kept for later", game.settings["window_size"], [900, 600])


def touch(folder: Path) -> None:
    stack_the_shoe(folder / "data", SHOE)
    (folder / "data/settings.json").write_text(json.dumps({"welcomed": True}))
    with touch_desktop(folder) as (x, glass), running(x, "--size", "400x640") as game:

        def tap(name: str) -> None:
            glass.tap(game.place(name))

        tap("chip 25")
        glass.send(BEGIN, 1, game.place("chip 500"))
        for kind in (MOVE, END):
            glass.send(kind, 1, game.place("dealer"))
        glass.send(BEGIN, 2, game.place("dealer"))  # a palm, which rests there for the whole round
        tap("chip 10")
        tap("chip 10")
        wait_for("the deal", lambda: game.round_has(hands=DEALT), partial(tap, "deal"))
        expect("the bet", game.table["round"]["bet"], 45)
        wait_for("the hit", lambda: game.round_has(hands=DRAWN), partial(tap, "hit"))
        wait_for("the win", lambda: game.table["chips"] == 1045, partial(tap, "stand"))
        game.close()


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a cancelled run still stops its servers
    checks = {check.__name__: check for check in (mouse_and_keys, window_modes, touch)}
    for name in sys.argv[1:] or checks:
        with tempfile.TemporaryDirectory() as folder:
            try:
                checks[name](Path(folder))
            except Exception:
                for log in Path(folder).rglob("*.log"):
                    print(f"--- {log.name}\n{log.read_text(errors='replace')[-3000:]}", file=sys.stderr)
                raise
        print(f"real window: {name} passed", flush=True)


if __name__ == "__main__":
    main()
