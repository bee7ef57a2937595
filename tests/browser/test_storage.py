"""The save in a browser, and what can go wrong around it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from build.web.phone import PHONE, SAVE, Phone, stacked_save

WIN = "TS 9H KD 8C"
AN_HOUR = 3_600_000  # milliseconds
IPHONE = PHONE | {"user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1"}
FILL_STORAGE = """
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
        try { localStorage.setItem(`filler ${key++}`, "x".repeat(size)); } catch { size /= 2; }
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
    phone.tap("Chip of 25")
    keys = phone.page.evaluate("Object.keys(localStorage)")
    assert ([key for key in keys if key.endswith("save.json")], phone.page.evaluate("asked")) == ([SAVE], True)


def test_full_storage_is_told_loses_nothing_and_saving_resumes(device):
    phone = device(WIN).open()
    before = phone.stored()
    phone.page.evaluate(f"() => {{{FILL_STORAGE}}}")
    phone.tap("Chip of 25", "Deal")
    assert "Your browser has no room left" in phone.text
    assert phone.stored() == before
    phone.page.evaluate("localStorage.removeItem('filler 0')")
    phone.tap("OK", "Stand")
    assert phone.stored()["table"]["chips"] == 1025


def test_blocked_storage_is_told_and_the_game_can_be_played_and_exported(device):
    phone = device(script=BLOCK_STORAGE).open()
    assert "does not let this site store anything" in phone.text
    phone.tap("OK", "Let’s play", "Chip of 25", "Deal", "Menu", "Settings", "Export and import")
    with phone.page.expect_download() as download:
        phone.tap("Export")
    assert json.loads(Path(download.value.path()).read_bytes())["table"]["round"]["bet"] == 25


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


def test_a_page_thawed_from_the_history_starts_again_from_the_save(device):
    phone = device(WIN).open()
    phone.page.evaluate("([key, save]) => localStorage.setItem(key, save)", [SAVE, stacked_save(WIN, 500).decode()])
    with phone.page.expect_navigation():  # only WebKit has been seen to freeze the page
        phone.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    phone.wait_for_table().tap("Chip of 25", "Deal", "Stand")
    assert phone.stored()["table"]["chips"] == 525


@pytest.mark.parametrize("script", ["delete window.WebAssembly", "WebAssembly.validate = () => false"])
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
    phone.page.evaluate("() => { CanvasRenderingContext2D.prototype.putImageData = () => { throw Error('no ink'); }; }")
    phone.button("Menu").tap()
    expect_message(phone, "because of an error")
    assert "no ink" in phone.page.inner_text("#details")
    with phone.page.expect_navigation():
        phone.page.get_by_role("button", name="Try again").click()
    phone.wait_for_table().tap("Stand")
    assert phone.stored()["table"]["chips"] == 1025


def test_an_import_is_checked_asks_first_and_keeps_what_it_replaces(device):
    phone = device(WIN).open()
    phone.tap("Menu", "Settings", "Export and import")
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


def test_on_an_iphone_installing_warns_of_the_separate_storage_and_offers_the_export(device):
    phone = device(WIN, IPHONE).open()
    phone.tap("Menu", "Install")
    assert "storage of its own" in phone.text
    with phone.page.expect_download() as download:
        phone.tap("Export")
    assert json.loads(Path(download.value.path()).read_bytes()) == phone.stored()


def test_another_table_is_remembered_and_its_chart_can_be_saved(device):
    phone = device("").open()
    phone.tap("Menu", "Tables")
    phone.page.locator("#mirror button", has_text="Strip").tap()
    phone.settle()
    phone.reload().tap("Chip of 25", "Deal")
    assert phone.stored()["table"]["rules"]["surrender"]
    phone.tap("Menu", "Basic strategy")
    with phone.page.expect_download() as download:
        phone.page.locator("#mirror button[name=print]").tap()
    assert download.value.suggested_filename == "blackjack-chart-strip.html"
    assert "Surrender, or else hit" in Path(download.value.path()).read_text("utf-8")
