"""Reading lesson files, sound and faulty."""

import re
from pathlib import Path
from random import Random

import pytest

from trainer.learning.lessons.boards import KINDS
from trainer.learning.lessons.contents import Contents
from trainer.learning.lessons.lesson import read_lesson
from trainer.learning.lessons.loader import LessonError
from trainer.learning.lessons.placeholders import FIGURES
from trainer.learning.lessons.reference import Section, read_section

MANUAL = (Path(__file__).parents[3] / "docs" / "lessons.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
BOARD = '{ kind = "deal", banker = [3], third = [8], chart = true }'


def write(folder, name, text=EXAMPLE):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def test_the_manuals_example_is_a_lesson(tmp_path):
    lesson = read_lesson(write(tmp_path, "5-eights.toml"))
    showing, asked, _ = lesson.step
    assert "0.45% of coups" in showing.text
    assert next(showing.board.examples(Random(1))).decisions[-1].cell.fact == "banker-3-vs-8"
    assert asked.round(Random(1))[0].fact in {"banker-3-vs-7", "banker-3-vs-8", "banker-3-vs-9"}
    assert lesson.checks == {1, 2}
    assert len(lesson.focus.facts) == 11


def test_the_manual_lists_every_board_and_figure():
    assert [kind for kind in KINDS if f"| `{kind}`" not in MANUAL] == []
    assert [name for name in FIGURES if not re.search(rf"`{{{name}[ }}]", MANUAL)] == []


@pytest.mark.parametrize(
    ("sound", "faulty", "message"),
    [
        ('title = "Three', "title = Three", "5-x.toml: Invalid value (at line 1"),
        ("module =", "modul =", "5-x.toml: There is no key 'modul'"),
        ("module =", "# module =", "5-x.toml: The key 'module' is missing"),
        ('drill = "draw-or-stand"', 'drill = "x"', "5-x.toml, drill: There is no drill 'x'"),
        ("{exposes", "{expose", "5-x.toml, step 1, text: 'expose' is not one of decks"),
        ('"deal"', '"dael"', "step 1, board: 'dael' is not one of hand, deal"),
        ("banker = [3]", "banker = 3", "step 1, board, banker: Write a list"),
        ("banker = [3]", "banker = [3, 12]", "board, banker 2: 12 is not one of 0, 1, 2"),
        ("banker = [3]", "banker = [9]", "step 1, board: No coup meets"),
        ("chart = true", "chart = 1", "board, chart: Write true or false"),
        ("chart = true", 'cards = "A 2 3"', "board: The Banker still needs a second card"),
        ("chart = true", 'winner = "me"', "winner: 'me' is not one of player, banker, tie"),
        ("chart = true", "stakes = { red = 5 }", "board: There is no bet 'red'"),
        (
            BOARD,
            '{ kind = "roads", roads = ["big-road"], shoe = "BP", start = 3 }',
            "not one of 1, 2",
        ),
        (BOARD, '{ kind = "chart", cell = "banker-4-vs-1", rows = [3] }', "not in these rows"),
        (BOARD, '{ kind = "older-table", game = "banque", seat = "player" }', "is not one of"),
        ("banker-3-vs-[789]", "banker-9*", "step 2: No fact matches 'banker-9*'"),
        ("\nask =", "\naks =", "step 2: A step needs one of the keys board, ask, question"),
        ('"A 9"', '"An 8"', "step 3: Two of the answers are the same"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, sound, faulty, message):
    assert sound in EXAMPLE
    with pytest.raises(LessonError, match=re.escape(message)):
        read_lesson(write(tmp_path, "5-x.toml", EXAMPLE.replace(sound, faulty, 1)))


def test_lessons_are_ordered_by_number_and_a_faulty_one_spares_the_rest(tmp_path):
    for name in ("100-last.toml", "20-first.toml", "notes.txt"):
        write(tmp_path, name)
    (tmp_path / "30-broken.toml").write_bytes(b"\xff\xfe")
    contents = Contents(tmp_path)
    assert contents.modules() == {"The Banker's rule": ["first", "last"]}
    assert contents.ids == ["first", "last"]
    assert [problem.split(":")[0] for problem in contents.problems] == ["30-broken.toml"]
    assert {entry.lesson for entry in read_section(contents, Section.LESSONS)} == {"first", "last"}
