"""Measure the site in Chromium, as a phone of 390x844 with a pixel ratio of 3."""

import sys
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from build.bench import start
from build.bench.frames import FOUR_SPLITS
from build.bench.report import Measurement, report
from build.web import SITE
from build.web.phone import PHONE, Phone, chromium_options, start_with
from build.web.static_host import StaticHost

STARTS = 5
SLOWED = 4
BET = ("Chip of 25", "Chip of 10")
ROUNDS = {
    FOUR_SPLITS: ("Split", "Split", "Split", "Double", "Stand", "Hint", "Hit", "Hit", "Stand", "Stand"),
    "AS 9H KD 7C": (),
    "2S AH 2D 7C TS KC": ("No insurance", "Hit", "Hit"),
    "TS 6H 9D TC 8S": ("Stand",),
}
# Times each task of the page's in which the canvas is painted: a frame, or a release that is acted on at once.
STOPWATCH = """
    window.frameTimes = [];
    window.lastFrame = 0;
    let painted = false;
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (...all) { painted = true; put.apply(this, all); };
    const timed = (work) => (argument) => {
        const started = performance.now();
        painted = false;
        work(argument);
        lastFrame = performance.now();
        if (painted) frameTimes.push(lastFrame - started);
    };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (work) => request(timed(work));
    const listen = HTMLElement.prototype.addEventListener;
    HTMLElement.prototype.addEventListener = function (type, work, options) {
        listen.call(this, type, type === "pointerup" ? timed(work) : work, options);
    };
"""
AT_REST = "performance.now() - lastFrame > 1000"


def _seconds_to_table(phone: Phone) -> float:
    return float(phone.page.evaluate("performance.getEntriesByName('table')[0].startTime")) / 1000


def _frames(phone: Phone, slowed: int) -> list[Measurement]:
    page = phone.page
    page.wait_for_function(AT_REST, polling=500)  # until the art is drawn ahead
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
    page.evaluate("frameTimes.length = 0")
    for moves in ROUNDS.values():
        for name in (*BET, "Deal", *moves):
            # Playwright's own waiting would run in the page, and take its time from the game.
            box = phone.button(name).bounding_box()
            assert box
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.wait_for_function("mirror.ariaBusy === 'false'", polling=200)
    times = page.evaluate("frameTimes")
    label = f"{slowed} x slower" if slowed > 1 else "frame"
    return [
        Measurement(f"{label}, median of {len(times)}", median(times), "ms"),
        Measurement(f"{label}, 99th percentile", quantiles(times, n=100)[98], "ms", 33 if slowed > 1 else 16),
    ]


def measure() -> list[Measurement]:
    desktop = start.measure(STARTS)["game"]
    host = StaticHost(SITE)
    # A profile on disk, since only there does Chromium keep compiled wasm.
    with sync_playwright() as playwright, TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(profile, **chromium_options(), **PHONE)
        start_with(context, " ".join([*ROUNDS] * 2), odds=True, coach="after")
        context.add_init_script(STOPWATCH)
        phone = Phone(context.new_page(), host.url).open()
        phone.wait_until_kept()
        found = [Measurement("first download", host.sent / 1e6, "MB", 7)]
        found.append(Measurement("first start", _seconds_to_table(phone), "s"))
        cached = median(_seconds_to_table(phone.reload()) for _ in range(STARTS))
        found.append(Measurement("start from the cache", cached, "s"))
        found.append(Measurement("start from the cache", cached / desktop, "x desktop", 3))
        found += _frames(phone, 1)
        found += _frames(phone.reload(), SLOWED)
        context.close()
    host.close()
    return found


if __name__ == "__main__":
    sys.exit(0 if report(measure()) else 1)
