import doctest
import re
from pathlib import Path

import pytest

import trainer.engine

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")


def test_the_python_example_runs_as_printed():
    example = doctest.DocTestParser().get_doctest(REFERENCE, {}, "command-line.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert (failed, attempted > 0) == (0, True)


def test_the_docs_name_exactly_what_the_engine_exports():
    table = REFERENCE.partition("| For | `trainer.engine` exports |")[2]
    assert set(re.findall(r"`(\w+)`", table)) - {"ValueError"} == set(trainer.engine.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
    ):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
            ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_source_file_that_is_named_exists(page):
    named = re.findall(r"`([\w/]+\.py)`", page.read_text(encoding="utf-8"))
    files = [
        file.as_posix()
        for top in ("trainer", "tests", "packaging")
        for file in (ROOT / top).rglob("*.py")
    ]
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []
