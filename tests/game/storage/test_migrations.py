"""Files of every released format, in tests/samples, open whole."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from engine.rules import Rules
from game.platform.desktop.folder import DesktopFolder
from game.session import Session
from game.storage import migrations
from game.storage.migrations import Format
from game.storage.preferences import Preferences
from game.storage.save import Save
from game.storage.writer import Writer

SAMPLES = Path(__file__).parents[2] / "samples"
FORMATS = {"save.json": "SAVE", "settings.json": "SETTINGS"}


def sample(name, version):
    return (SAMPLES / str(version) / name).read_bytes()


def holds(written, old):
    """Whether all that the old content says is still there."""
    if isinstance(old, dict):
        return all(name in written and holds(written[name], old[name]) for name in old if name != "version")
    return written == old


@pytest.fixture
def released(tmp_path):
    for name in FORMATS:
        (tmp_path / name).write_bytes(sample(name, 1))


@pytest.fixture
def add_migrations(monkeypatch):
    """Stands in for later releases."""

    def add(name, *more):
        chain = getattr(migrations, FORMATS[name]).migrations
        monkeypatch.setattr(migrations, FORMATS[name], Format((*chain, *more)))
        return len(chain) + len(more) + 1

    return add


@pytest.mark.parametrize(
    ("name", "version"),
    [(name, version + 1) for name, kind in FORMATS.items() for version in range(getattr(migrations, kind).version)],
)
def test_each_version_has_a_sample_that_loses_nothing(tmp_path, name, version):
    data = sample(name, version)
    assert json.loads(data)["version"] == version
    (tmp_path / name).write_bytes(data)
    with closing(DesktopFolder(tmp_path)) as folder:
        writer = Writer(folder)
        Preferences(writer, {}).write()
        Session(Save(writer), Rules(), seed=1)
    assert writer.notices == []
    assert holds(json.loads((tmp_path / name).read_bytes()), json.loads(data))


def test_the_first_releases_game_is_played_on(released, launch):
    driver = launch(language=None, welcomed=None)
    assert (driver.game.tr.language, driver.table.rules) == ("de", Rules(2, True))
    assert [hand.values for hand in driver.table.round.hands] == [(8, 3), (8,)]
    assert driver.game.session.player.statistics.rounds == 30
    driver.press("double", "stand")
    assert driver.game.session.player.statistics.rounds == 31


@pytest.mark.parametrize(("fresh_stacks", "rounds", "complete"), [(0, 30, True), (2, 0, False)])
def test_a_first_releases_stack_takes_its_record_from_the_statistics(tmp_path, launch, fresh_stacks, rounds, complete):
    content = json.loads(sample("save.json", 1))
    content["player"]["statistics"]["fresh_stacks"] = fresh_stacks
    (tmp_path / "save.json").write_text(json.dumps(content))
    stack = launch().game.session.stack
    assert (stack.rounds, stack.complete) == (rounds, complete)


def test_migrations_run_in_order_and_only_once(released, tmp_path, launch, add_migrations):
    version = add_migrations(
        "settings.json",
        lambda content: content.update(volume=10),
        lambda content: content.update(volume=content["volume"] * 3),
    )
    driver = launch()
    assert driver.game.settings.volume == 30
    driver.game.change_settings(volume=50)
    assert launch().game.settings.volume == 50
    assert json.loads((tmp_path / "settings.json").read_bytes())["version"] == version


@pytest.mark.parametrize("name", FORMATS)
def test_a_copy_is_kept_before_the_first_write_in_a_newer_format(released, tmp_path, launch, add_migrations, name):
    version = add_migrations(name, lambda content: None)
    launch().press("stand", "odds")
    launch()
    copies = list(tmp_path.glob(name.replace(".json", ".v*")))
    assert [(path.name, path.read_bytes()) for path in copies] == [(name.replace(".", ".v1."), sample(name, 1))]
    assert json.loads((tmp_path / name).read_bytes())["version"] == version


def test_an_earlier_copy_is_not_replaced(released, tmp_path, launch, add_migrations):
    add_migrations("save.json", lambda content: None)
    (tmp_path / "save.v1.json").write_text("earlier")
    launch()
    assert (tmp_path / "save.v1.json").read_text() == "earlier"
    assert (tmp_path / "save.v1-2.json").read_bytes() == sample("save.json", 1)


def test_the_old_file_stays_while_its_copy_cannot_be_written(released, tmp_path, launch, add_migrations):
    add_migrations("save.json", lambda content: None)
    (tmp_path / "save.v1.tmp").mkdir()
    assert "cannot save" in launch().text
    assert (tmp_path / "save.json").read_bytes() == sample("save.json", 1)


def test_a_file_that_a_migration_cannot_read_counts_as_damaged(released, tmp_path, launch, add_migrations):
    add_migrations("save.json", lambda content: content["no such field"])
    assert "does not hold what the game writes" in launch().text
    assert (tmp_path / "save.damaged-1.json").read_bytes() == sample("save.json", 1)
