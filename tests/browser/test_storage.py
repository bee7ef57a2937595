"""The save in a browser, and what can go wrong around it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from build.web.phone import PHONE, SAVE, SETTINGS, Phone, stacked_save

WIN = "TS 9H KD 8C"
AN_HOUR = 3_600_000  # milliseconds
IPHONE = PHONE | {"user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1"}
FILL_STORAGE = """
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
        try { localStorage.setItem(`filler ${key++}`, "x".repeat(size)); } catch { size /= 2; }
    }
"""
SPOIL_EXTRAS = """
    const extras = [
        [window, "AudioContext OfflineAudioContext caches matchMedia ResizeObserver history"],
        [window, "BroadcastChannel CloseWatcher"],
        [navigator, "getGamepads serviceWorker clipboard share storage locks"],
        [document, "fullscreenEnabled fullscreenElement"],
    ];
    for (const [owner, names] of extras) {
        for (const name of names.split(" ")) Object.defineProperty(owner, name, { ...fault, configurable: true });
    }
"""
BLOCK_STORAGE = """
    Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied", "SecurityError"); } });
"""


def expect_message(phone, words):
    expect(phone.page.get_by_role("alert")).to_contain_text(words, timeout=20_000)


def pick(phone, name, data):
    with phone.page.expect_file_chooser() as chooser:
        phone.button("Import").tap()
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": data})


def test_the_save_has_one_key_and_the_page_asks_to_keep_it(device):
    phone = device(
        WIN, script="if (isSecureContext) navigator.storage.persist = async () => (window.asked = true)"
    ).open()
    phone.tap("Chip of 25", "Deal", "Stand")
    keys = phone.page.evaluate("Object.keys(localStorage)")
    assert ([key for key in keys if key.endswith("save.json")], phone.page.evaluate("asked")) == ([SAVE], True)


def test_a_move_is_saved_if_the_page_goes_before_the_next_frame(device):
    phone = device(WIN).open()
    phone.tap("Chip of 25", "Deal")
    stand_and_go = """button => {
        button.click();
        dispatchEvent(new Event("pagehide"));
        return JSON.parse(localStorage["blackjack/save.json"]).table.chips;
    }"""
    assert phone.button("Stand").evaluate(stand_and_go) == 1025


def test_full_storage_is_told_loses_nothing_and_saving_resumes(device):
    phone = device(WIN).open()
    phone.tap("Chip of 25")
    before = phone.stored()
    phone.page.evaluate(f"() => {{{FILL_STORAGE}}}")
    phone.tap("Deal")
    assert "Your browser has no room left" in phone.text
    assert phone.stored() == before
    phone.page.evaluate("localStorage.removeItem('filler 0')")
    phone.tap("OK", "Stand")
    assert phone.stored()["table"]["chips"] == 1025


def test_saving_resumes_while_the_page_rests(device):
    phone = device(WIN).open()
    phone.tap("Chip of 25")
    phone.page.evaluate(f"() => {{{FILL_STORAGE}}}")
    phone.tap("Deal", "OK")
    phone.page.wait_for_timeout(1500)
    phone.page.evaluate("localStorage.removeItem('filler 0')")
    phone.page.wait_for_function("JSON.parse(localStorage['blackjack/save.json']).table.chips === 975", timeout=15_000)


def test_a_reload_in_an_exam_goes_on_with_it(device):
    phone = device(WIN).open()
    phone.tap("Menu", "School", "Practice and exam", "Start the exam")
    before = phone.text
    assert phone.reload().text == before


def test_a_page_at_rest_follows_the_schools_new_day(device):
    phone = device(WIN)
    phone.page.clock.set_fixed_time("2030-01-01T12:00:00")
    phone.open().tap("Menu", "School", "Practice and exam", "Insurance")
    phone.tap("Insure", "Close")
    assert "returns tomorrow" in phone.text
    phone.page.wait_for_timeout(1500)
    phone.page.clock.set_fixed_time("2030-01-02T12:00:00")
    expect(phone.page.locator("#mirror")).to_contain_text("1 to repeat")


def test_blocked_storage_is_told_and_the_game_can_be_played_and_exported(device):
    phone = device(script=BLOCK_STORAGE).open()
    assert "does not let this site store anything" in phone.text
    phone.tap("OK", "Let’s play", "Chip of 25", "Deal", "Menu", "Settings", "More", "Export and import")
    with phone.page.expect_download() as download:
        phone.tap("Export")
    assert json.loads(Path(download.value.path()).read_bytes())["table"]["round"]["boxes"][0]["bet"] == 25


def test_a_damaged_save_is_kept_and_the_copy_is_used(device):
    phone = device(WIN).open()
    phone.tap("Chip of 25", "Deal", "Stand")
    phone.page.wait_for_function("localStorage['blackjack/save.backup.json'] === localStorage['blackjack/save.json']")
    phone.page.evaluate("localStorage['blackjack/save.json'] = '{\"version\": ['")
    phone.reload()
    assert "Your save is damaged" in phone.text
    assert phone.stored()["table"]["chips"] == 1025


@pytest.mark.parametrize("address", ["127.0.0.1", "phone.test"], ids=["secure", "plain http"])
def test_a_second_tab_waits_for_the_first_to_close(device, address):
    first = device(WIN)
    first.url = first.url.replace("127.0.0.1", address)
    first.open()
    assert first.page.evaluate("isSecureContext") == (address == "127.0.0.1")
    second = Phone(first.page.context.new_page(), first.url)
    second.page.goto(second.url)
    expect_message(second, "open in another tab")
    first.page.bring_to_front()
    first.tap("Chip of 25", "Deal")
    first.page.close()
    second.wait_for_table().tap("Stand")
    assert second.stored()["table"]["chips"] == 1025


@pytest.mark.parametrize("address", ["127.0.0.1", "phone.test"], ids=["secure", "plain http"])
def test_play_here_stops_the_other_tab_which_can_take_the_game_back(device, address):
    first = device(WIN)
    first.url = first.url.replace("127.0.0.1", address)
    first.open().tap("Chip of 25", "Deal")
    second = Phone(first.page.context.new_page(), first.url)
    second.page.goto(second.url)
    second.button("Play here").tap()
    expect_message(first, "has moved")
    second.wait_for_table().tap("Stand")
    with first.page.expect_navigation():
        first.button("Play here").tap()
    expect_message(second, "has moved")
    assert "1,025" in first.wait_for_table().text


def test_play_here_loses_no_move_that_full_storage_has_refused(device):
    first = device(WIN).open()
    first.page.evaluate(f"() => {{{FILL_STORAGE}}}")
    first.tap("Chip of 25", "OK", "Deal")
    second = Phone(first.page.context.new_page(), first.url)
    second.page.goto(second.url)
    second.button("Play here").tap()
    assert "Your browser has no room left" in second.wait_for_table().text
    second.tap("OK", "Stand")
    with first.page.expect_navigation():
        first.button("Play here").tap()
    first.wait_for_table().tap("OK")
    assert "1,025" in first.text
    first.page.evaluate("localStorage.removeItem('filler 0')")
    first.tap("Chip of 25")
    assert first.stored()["table"]["chips"] == 1025


@pytest.mark.parametrize(
    "fault", ["{ value: undefined }", "{ get() { throw Error('refused'); } }"], ids=["missing", "refused"]
)
def test_it_plays_without_all_that_it_can_do_without(device, fault):
    phone = device(WIN, script=f"const fault = {fault}; {SPOIL_EXTRAS}").open()
    phone.tap("Chip of 25", "Deal", "Menu", "Close", "Stand")
    assert phone.stored()["table"]["chips"] == 1025


def test_a_script_that_fails_as_it_loads_is_told(device):
    phone = device(script="HTMLCanvasElement.prototype.getContext = () => { throw Error('no canvas'); }")
    phone.page.add_init_script("addEventListener('error', (event) => event.preventDefault())")
    phone.page.goto(phone.url)
    expect_message(phone, "because of an error")


def test_an_installed_iphone_starts_with_its_wish_for_less_motion_and_exports_by_sharing(device):
    script = "navigator.standalone = true; navigator.share = async ({ files }) => { window.shared = files[0]; };"
    phone = device(kind=IPHONE | {"reduced_motion": "reduce"}, script=script).open()
    assert phone.stored(SETTINGS)["reduced_motion"]
    phone.tap("Let’s play", "Menu", "Settings", "Sound")
    assert "silent switch" in phone.text
    phone.tap("More", "Export and import", "Export")
    expect(phone.page.get_by_role("status")).to_contain_text("passed on")
    assert json.loads(phone.page.evaluate("shared.text()"))["table"]["chips"] == 1000


def test_a_page_thawed_from_the_history_starts_again_from_the_save(device):
    phone = device(WIN).open()
    phone.page.evaluate("([key, save]) => localStorage.setItem(key, save)", [SAVE, stacked_save(WIN, 500).decode()])
    with phone.page.expect_navigation():  # only WebKit has been seen to freeze the page
        phone.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    phone.wait_for_table().tap("Chip of 25", "Deal", "Stand")
    assert phone.stored()["table"]["chips"] == 525


@pytest.mark.parametrize(
    "script",
    [
        "delete window.WebAssembly",
        "WebAssembly.validate = () => false",
        "WebAssembly.Module = function () { throw new RangeError('larger than 4KB'); }",
        "Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (iPhone; CPU iPhone OS 16_4_1)' })",
    ],
)
def test_a_browser_that_is_too_old_is_told_so_before_any_download(device, host, script):
    phone = device(script=script, locale="de-DE")
    phone.page.goto(phone.url)
    expect_message(phone, "zu alt")
    assert host.sent < 100_000


@pytest.mark.parametrize("file", ["game.bin", ".wasm", "mirror.js"])
def test_a_download_that_breaks_off_can_be_tried_again(device, host, file):
    phone = device(WIN)
    host.breaks_off = file
    phone.page.goto(phone.url)
    expect_message(phone, "The download broke off")
    host.breaks_off = None
    with phone.page.expect_navigation():
        phone.page.get_by_role("button", name="Try again").tap()
    phone.wait_for_table().tap("Chip of 25", "Deal", "Stand")
    assert phone.stored()["table"]["chips"] == 1025


def test_a_damaged_file_of_the_right_length_is_fetched_again(device, host):
    phone = device(WIN)
    host.damages = ".wasm"
    phone.page.goto(phone.url)
    expect_message(phone, "The download broke off")
    host.damages = None
    with phone.page.expect_navigation():
        phone.page.get_by_role("button", name="Try again").tap()
    assert "Deal" in phone.wait_for_table().buttons


@pytest.mark.parametrize(
    ("file", "message"), [("BUILD.archives[0]", "The download broke off"), ("BUILD.main", "because of an error")]
)
def test_a_file_that_is_damaged_in_the_cache_is_fetched_again(device, file, message):
    phone = device(WIN).open()
    phone.wait_until_kept()
    phone.page.add_init_script("addEventListener('error', (event) => event.preventDefault())")
    phone.page.evaluate(f"""async () => {{
        const cache = await caches.open((await caches.keys())[0]);
        await cache.put({file}, new Response("half a file", {{ headers: {{ "content-type": "text/javascript" }} }}));
    }}""")
    phone.page.reload()
    expect_message(phone, message)
    with phone.page.expect_navigation():
        phone.page.get_by_role("button", name="Try again").tap()
    assert "Deal" in phone.wait_for_table().buttons


def test_damaged_webassembly_is_told_where_there_are_no_checksums(device, host):
    phone = device(WIN)
    host.damages = ".wasm"
    phone.page.goto(phone.url.replace("127.0.0.1", "phone.test"))
    expect_message(phone, "because of an error")


def test_a_download_that_stalls_is_told(device):
    phone = device(WIN)
    phone.page.clock.install()
    phone.page.route("**/game.bin", lambda route: None)
    with phone.page.expect_request("**/game.bin"):
        phone.page.goto(phone.url)
    expect_message(phone, "Loading")
    while not phone.page.is_visible("#retry") and phone.page.evaluate("performance.now()") < AN_HOUR:
        phone.page.clock.fast_forward("00:31")
    expect_message(phone, "The download broke off")


def test_an_error_in_the_game_is_told_and_the_round_goes_on_after_it(device):
    phone = device(WIN).open()
    phone.tap("Chip of 25", "Deal")
    phone.page.evaluate("() => { CanvasRenderingContext2D.prototype.drawImage = () => { throw Error('no ink'); }; }")
    phone.button("Menu").tap()
    expect_message(phone, "because of an error")
    assert "no ink" in phone.page.inner_text("#details")
    with phone.page.expect_navigation():
        phone.page.get_by_role("button", name="Try again").click()
    phone.wait_for_table().tap("Stand")
    assert phone.stored()["table"]["chips"] == 1025


def test_an_import_is_checked_asks_first_and_keeps_what_it_replaces(device):
    phone = device(WIN).open()
    phone.tap("Menu", "Settings", "More", "Export and import")
    pick(phone, "<b>list.json", b"[1, 2")
    expect(phone.page.get_by_role("status")).to_contain_text("<b>list.json")
    phone.settle()
    phone.tap("OK")
    pick(phone, "mine.json", b"\xef\xbb\xbf" + stacked_save("", chips=4321))
    expect(phone.button("Cancel")).to_be_attached()
    assert phone.stored()["table"]["chips"] == 1000
    phone.settle()
    phone.tap("Import")
    assert phone.stored()["table"]["chips"] == 4321
    assert phone.stored("blackjack/save.replaced-1.json")["table"]["chips"] == 1000


def test_an_iphone_is_warned_of_the_week_and_of_the_apps_own_storage_and_offered_the_export(device):
    phone = device(f"{WIN} {WIN} {WIN}", IPHONE).open()
    phone.tap("Chip of 25", "Deal", "Stand", "Deal again", "Stand", "Deal again", "Stand")
    expect(phone.page.locator("#mirror")).to_contain_text("after a week without a visit")
    phone.settle()
    phone.tap("Install")
    assert "storage of its own" in phone.text
    with phone.page.expect_download() as download:
        phone.tap("Export")
    assert json.loads(Path(download.value.path()).read_bytes()) == phone.stored() | {"screens": []}


def test_another_table_is_remembered_and_its_chart_can_be_saved(device):
    phone = device("").open()
    phone.tap("Menu", "Tables")
    phone.page.locator("#mirror button", has_text="High limit").tap()
    phone.settle()
    phone.reload().tap("Chip of 25", "Deal")
    assert phone.stored()["table"]["rules"]["surrender"]
    phone.tap("Menu", "Basic strategy")
    with phone.page.expect_download() as download:
        phone.page.locator("#mirror button[name=print]").tap()
    assert download.value.suggested_filename == "blackjack-chart-strip.html"
    assert "Surrender, or else hit" in Path(download.value.path()).read_text("utf-8")
