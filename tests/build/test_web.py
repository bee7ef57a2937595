"""The parts of the site's build that need none of its tools."""

import shutil
import sys
import threading
import urllib.request
from functools import partial
from http.server import ThreadingHTTPServer

import pytest

from build.web import sources, tools
from build.web.serve import LOOPBACK, SiteHandler, serve

PATCH = "--- a/file.c\n+++ b/file.c\n@@ -1,2 +1,2 @@\n one\n-two\n+three\n"


def test_every_source_has_a_checksum_at_its_pinned_version():
    listed = {line.split()[1] for line in sources.CHECKSUMS.read_text().splitlines()}
    assert listed == {sources.archive(source).name for source in sources.SOURCES.values()}


def test_a_source_that_differs_stops_the_build_and_is_not_kept(tmp_path):
    path = tmp_path / sources.archive(sources.SOURCES["pyodide"]).name
    path.write_bytes(b"something else")
    with pytest.raises(SystemExit, match="does not match"):
        sources.check(path)
    assert not path.exists()


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("patch"), reason="the site is built on Debian")
def test_a_patch_that_no_longer_applies_stops_the_build(tmp_path):
    (tmp_path / "ours.patch").write_text(PATCH)
    (tmp_path / "file.c").write_text("one\ntwo\n")
    sources.apply(tmp_path / "ours.patch", tmp_path)
    assert (tmp_path / "file.c").read_text() == "one\nthree\n"
    (tmp_path / "file.c").write_text("upstream has changed\ntwo\n")
    with pytest.raises(SystemExit, match="FAILED"):
        sources.apply(tmp_path / "ours.patch", tmp_path)


def test_a_missing_tool_is_named_with_the_way_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(tools, "TOOLS", tmp_path / "tools")
    with pytest.raises(SystemExit, match=r"(?s)needs micromamba.*apt-get install npm.*Debian container"):
        tools.install()


def test_work_that_broke_off_is_done_again(tmp_path):
    with pytest.raises(KeyboardInterrupt), tools.remaking(tmp_path / "out", "recipe"):
        (tmp_path / "out").mkdir()
        raise KeyboardInterrupt
    assert not tools.is_current(tmp_path / "out", "recipe")


def test_the_site_is_served_fresh_and_a_busy_port_is_named(tmp_path):
    (tmp_path / "index.html").write_text("table")
    with ThreadingHTTPServer((LOOPBACK, 0), partial(SiteHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.handle_request).start()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://{LOOPBACK}:{server.server_port}/") as response:
            assert (response.read(), response.headers["Cache-Control"]) == (b"table", "no-cache")
        if sys.platform != "win32":  # which lets two servers share a port
            with pytest.raises(SystemExit, match=f"port {server.server_port}"):
                serve(tmp_path, server.server_port, lan=False)
