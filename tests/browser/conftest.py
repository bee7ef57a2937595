import pytest
from playwright.sync_api import sync_playwright

from build.web import SITE
from build.web.phone import PHONE, Phone, chromium_options, start_with
from build.web.static_host import StaticHost


@pytest.fixture(scope="session")
def chromium():
    options = chromium_options()
    options["args"] = [*options["args"], "--host-resolver-rules=MAP phone.test 127.0.0.1"]  # a name without https
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**options)


@pytest.fixture
def host():
    host = StaticHost(SITE)
    yield host
    host.close()


@pytest.fixture
def device(chromium, host):
    """Gives a tab that has yet to be opened. Without `cards` it is a first visit. No page may throw or go elsewhere."""
    contexts, faults = [], []

    def note_request(request):
        if f":{host.server_port}/" not in request.url:
            faults.append(request.url)

    def device(cards=None, kind=PHONE, script="", locale="en-GB", **settings):
        context = chromium.new_context(**kind, locale=locale)
        contexts.append(context)
        context.on("request", note_request)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        if cards is not None:
            start_with(context, cards, **({"speed": "instant"} | settings))
        context.add_init_script(script)
        return Phone(context.new_page(), host.url)

    yield device
    for context in contexts:
        context.close()
    assert faults == []
