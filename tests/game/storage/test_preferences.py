import json
from contextlib import closing

import pytest

from game.i18n import Translator
from game.platform.desktop.folder import DesktopFolder
from game.settings import Settings
from game.storage.preferences import Preferences
from game.storage.writer import Writer

EDITED = '{\n  "decks": 2,\n  "language": "de"\n}\n'


def read(path, data=None, flags=None, **changes):
    if data is not None:
        (path / "settings.json").write_bytes(data)
    with closing(DesktopFolder(path)) as folder:
        writer = Writer(folder)
        preferences = Preferences(writer, flags or {})
        preferences.change(**changes)
    return preferences.current, " ".join(notice(Translator("en")) for notice in writer.notices)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_from_any_editor_reads_as_usual(tmp_path, encoding, line_end):
    assert read(tmp_path, EDITED.replace("\n", line_end).encode(encoding)) == (Settings(decks=2, language="de"), "")


@pytest.mark.parametrize(
    "entry",
    [
        '"volume": 250',
        '"volume": NaN',
        '"volume": "loud"',
        '"volume": true',
        '"muted": "maybe"',
        '"speed": null',
        '"speed": "\\ud800"',
        '"volme": 50',
        '"window_size": "big"',
    ],
)
def test_a_bad_value_is_named_and_the_others_are_kept(tmp_path, entry):
    data = EDITED.replace("{", "{" + entry + ",").encode()
    settings, told = read(tmp_path, data)
    assert settings == Settings(decks=2, language="de") and entry in told
    assert (tmp_path / "settings.damaged-1.json").read_bytes() == data
    assert read(tmp_path) == (settings, "")


def test_a_slip_in_the_syntax_is_placed_by_its_line(tmp_path):
    settings, told = read(tmp_path, EDITED.replace('"de"', "de").encode())
    assert settings == Settings() and "line 3" in told


def test_a_flag_holds_for_one_run_unless_the_player_chooses_it(tmp_path):
    flags = {"language": "de", "fullscreen": False}
    assert read(tmp_path, flags=flags, fullscreen=False)[0] == Settings(**flags)
    assert read(tmp_path)[0] == Settings(fullscreen=False)
    assert json.loads((tmp_path / "settings.json").read_bytes())["version"] == 1


def test_a_number_may_be_quoted_or_have_a_point(tmp_path):
    assert read(tmp_path, b'{"decks": "2", "volume": 40.0}') == (Settings(decks=2, volume=40), "")
