import logging

import pytest

from game.platform.desktop.log import ENTRY_LIMIT, LOG_LIMIT, start_log


@pytest.fixture(autouse=True)
def closed_log():
    yield
    logging.basicConfig(handlers=[logging.NullHandler()], force=True)


def test_the_log_stays_bounded_and_keeps_the_end_of_the_last_entry(tmp_path):
    path = start_log(tmp_path)
    assert not path.exists()
    for number in range(40):
        logging.error("x" * ENTRY_LIMIT * 20 + "entry %d", number)
    assert path.read_text().endswith("entry 39\n")
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 2 * LOG_LIMIT


def test_a_log_that_cannot_be_written_is_no_further_error(tmp_path, capsys):
    start_log(tmp_path / "not there")
    logging.error("lost")
    assert capsys.readouterr().err == ""
