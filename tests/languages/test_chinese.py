"""The Chinese catalogues, the search and the command line. tests/ui/test_chinese.py has the app."""

import re
from copy import deepcopy
from pathlib import Path
from shutil import copytree
from string import Formatter

import pytest

from tests.languages import catalogue
from tests.languages.catalogue import compiled, read_translation, to_traditional, untranslated
from trainer.learning.lessons.contents import Contents, course_folder
from trainer.learning.lessons.reference import SearchIndex, Section, read_section
from trainer.text.languages import Language, use_language

HOW_TO_MEND = "See docs/languages.md, under Changing text."
DOC = Path(__file__).parents[2] / "docs" / "languages.md"


@pytest.fixture(scope="module")
def stored():
    return read_translation()


def texts(translation):
    """Each message's English and Chinese. Chinese has one form, which stands for the plural."""
    return [
        (entry.id[-1], entry.string[0]) if entry.pluralizable else (entry.id, entry.string)
        for entry in translation
        if entry.id
    ]


def missing(translation):
    return [
        f"{entry.locations[0][0]}: {entry.id!r}"
        for entry in untranslated(catalogue.updated(translation))
    ]


def placeholders(text):
    """Leave out `{chinese big-road}`: a Chinese title gives the road's English name instead."""
    return {
        (name, form, conversion)
        for _, name, form, conversion in Formatter().parse(text)
        if name is not None and not name.startswith("chinese ")
    }


def numbers(text):
    return set(re.findall(r"\d+", re.sub(r"\{.*?\}", "", text)))


def test_every_message_is_translated(stored):
    assert missing(stored) == [], HOW_TO_MEND


def test_a_message_inside_an_f_string_is_found():
    assert list(catalogue.messages_in("f\"{tr('Sort by')} ▾\"")) == [("Sort by", None)]


def test_a_lesson_whose_english_has_changed_is_named(stored, tmp_path, monkeypatch):
    lessons = copytree(course_folder(), tmp_path / "lessons")
    lesson = lessons / "015-totals.toml"
    lesson.write_bytes(lesson.read_bytes().replace(b"Counting a hand", b"Adding up a hand"))
    monkeypatch.setattr(catalogue, "course_folder", lambda: lessons)
    monkeypatch.setattr(catalogue, "messages_in", lambda _: ())
    assert "assets/lessons/015-totals.toml: 'Adding up a hand'" in missing(stored)


def test_every_placeholder_is_kept(stored):
    assert [pair for pair in texts(stored) if placeholders(pair[0]) != placeholders(pair[1])] == []


def test_every_number_is_kept(stored):
    assert [pair for pair in texts(stored) if numbers(pair[0]) - numbers(pair[1])] == []


def test_a_ruling_names_the_same_hand_and_move(stored):
    words = {"Player": "闲家", "Banker": "庄家", "draws": "补牌", "stands": "不补牌"}
    rulings = [
        (chinese, f"所以{words[found[1]]}{words[found[2]]}。")
        for english, chinese in texts(stored)
        if (found := re.search(r", so the (Player|Banker) (draws|stands)\.$", english))
    ]
    assert len(rulings) >= 12
    assert [chinese for chinese, ending in rulings if not chinese.endswith(ending)] == []


def test_the_compiled_files_are_up_to_date(stored):
    files = compiled(deepcopy(stored))
    assert [path.name for path in files if path.read_bytes() != files[path]] == [], HOW_TO_MEND


def test_both_catalogues_use_the_terms_in_the_docs(stored):
    table = DOC.read_text(encoding="utf-8").split("| English |")[1].split("\n\n")[0]
    rows = [row.split("|")[2:4] for row in table.splitlines()[2:]]
    assert len(rows) > 10
    for column, translation in enumerate((stored, to_traditional(stored))):
        whole = "\n".join(chinese for _, chinese in texts(translation))
        terms = [term for row in rows for term in re.findall(r"\w+", row[column])]
        assert [term for term in terms if term not in whole.replace("{pays}", "8")] == []


@pytest.mark.parametrize(
    ("language", "lessons"),
    [
        (
            Language.SIMPLIFIED,
            {"买筹码": "joining-a-table", "小费": "joining-a-table", "礼仪": "joining-a-table"},
        ),
        (
            Language.TRADITIONAL,
            {"買籌碼": "joining-a-table", "小費": "joining-a-table", "禮儀": "joining-a-table"},
        ),
    ],
)
def test_the_search_finds_chinese_words(language, lessons):
    use_language(language)
    contents = Contents(course_folder())
    entries = [entry for section in Section for entry in read_section(contents, section)]
    assert {entry.lesson for entry in entries} == set(contents.files)  # So every lesson loads.
    index = SearchIndex(entries)
    assert {query: index.search(query)[0].lesson for query in lessons} == lessons


@pytest.mark.parametrize(
    ("command", "language", "words"),
    [
        (("deal", "--seed", 1), "zh-Hans", "闲家7点，所以闲家不补牌。"),
        (("deal", "--seed", 1), "zh-Hant", "閒家7點，所以閒家不補牌。"),
        (("roads", "BBPT"), "zh-Hans", "珠盘路"),
        (("roads", "BBPT"), "zh-Hant", "珠盤路"),
    ],
)
def test_a_command_speaks_chinese_and_keeps_its_json(cli, command, language, words):
    def same(english, chinese):
        if isinstance(english, dict):
            return list(english) == list(chinese) and same([*english.values()], [*chinese.values()])
        if isinstance(english, list):
            return all(same(*pair) for pair in zip(english, chinese, strict=True))
        return english == chinese or " " in english  # An id has no space, and a sentence has.

    assert words in cli(*command, "--language", language).out
    assert same(cli(*command, "--json").json, cli(*command, "--json", "--language", language).json)
