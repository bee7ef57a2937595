import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("name", ["architecture.md", "strategy.md", "counting.md", "match.md"])
def test_the_examples_run_as_shown(name):
    failed, tried = doctest.testfile(str(ROOT / "docs" / name), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_named_files_exist(page):
    text = page.read_text("utf-8")
    links = [page.parent / link for link in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]+)', text)]
    files = [ROOT / name for name in re.findall(r"`((?:engine|game|scenes|selftest|build|tests)/[\w/]+\.py)`", text)]
    assert [path for path in links + files if not path.exists()] == []
