"""The player's language and folder on Linux."""

import os
import sys

import pytest

from game.i18n import best_language
from game.platform.desktop.user import system_languages, usual_folder

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such variables")

USUAL, STRAY = ".local/share/blackjack-arcade", "blackjack-arcade"


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ("LANG=en_US.UTF-8 LANGUAGE=fr:de", "de"),
        ("LANG=de_DE.UTF-8 LANGUAGE=fr", "en"),
        ("LANG=de_AT.UTF-8 LANGUAGE= LC_ALL=", "de"),
        ("LANG=en_US.UTF-8 LC_MESSAGES=de_DE@euro", "de"),
        ("LC_MESSAGES=de_DE LC_ALL=en_GB", "en"),
        ("LC_ALL=en_GB LANGUAGE=:de.UTF-8", "de"),
        ("LC_ALL=C LANG=de_DE LANGUAGE=de", "en"),
        ("", "en"),
    ],
)
def test_the_language_is_found_in_gettexts_order(monkeypatch, variables, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))
    assert best_language(system_languages()) == expected


@pytest.mark.parametrize("data_home", [None, "", "relative"])
@pytest.mark.parametrize(
    ("saves", "expected"), [((), USUAL), ((STRAY,), STRAY), ((STRAY, USUAL), USUAL), ((USUAL, STRAY), STRAY)]
)
def test_an_unusable_data_home_is_unset_and_the_latest_save_is_found(monkeypatch, tmp_path, data_home, saves, expected):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", data_home or "")
    if data_home is None:
        monkeypatch.delenv("XDG_DATA_HOME")
    for moment, folder in enumerate(saves):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "save.json").write_text(folder)
        os.utime(tmp_path / folder / "save.json", (moment, moment))
    assert usual_folder() == tmp_path / expected
    assert tuple((tmp_path / folder / "save.json").read_text() for folder in saves) == saves


def test_a_data_home_that_is_set_is_used(monkeypatch, tmp_path):
    (tmp_path / STRAY).mkdir()
    (tmp_path / STRAY / "save.json").touch()
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    assert usual_folder() == tmp_path / "data/blackjack-arcade"
