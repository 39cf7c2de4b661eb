"""The faults of translation that a program can find. Each check names the messages that have it."""

import re

import pytest
from opencc import OpenCC

from tests.languages.catalogue import read_translation, to_traditional, traditional_words
from trainer.learning.lessons.contents import Contents, course_folder
from trainer.learning.lessons.reference import SearchIndex, Section, read_section
from trainer.text.languages import Language, use_language

HAN = "[\u4e00-\u9fff]"


def pairs_of(catalogue):
    """Each translated message's English and Chinese, with its placeholders emptied."""
    texts = (
        (entry.id[-1], entry.string[0]) if entry.pluralizable else (entry.id, entry.string)
        for entry in catalogue
        if entry.id
    )
    return [tuple(re.sub(r"\{.*?\}", "{}", text) for text in pair) for pair in texts if pair[1]]


@pytest.fixture(scope="module")
def pairs():
    return pairs_of(read_translation())


@pytest.fixture(scope="module")
def sentences(pairs):
    """Labels and lists of search words are translated more freely."""
    return [pair for pair in pairs if re.search(r"[.?]”?$", pair[0])]


def test_every_condition_is_spelt_out(sentences):
    """Chinese may leave out "if", and then a supposition reads as a rule."""
    english = r"(?i)(?<!as )(?<!only )(?<!“)\b(?:if|unless|suppose)\b"
    chinese = "如果|除非|否则|即使|假设|只要"
    lost = [
        zh for en, zh in sentences if len(re.findall(english, en)) > len(re.findall(chinese, zh))
    ]
    assert lost == []


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        (r"\bunless\b", "除非"),
        (r"\bonly (if|when)\b", "只|才"),
        (r"\b([Nn]ever|not|cannot|[Nn]either|[Nn]obody)\b", "[不没无未别非免只]"),
        (r"\bBanker", "庄"),
        (r"\bPlayer", "闲"),
        (r"\bnaturals?\b", "例牌"),
        (r"\bred\b", "红"),
        (r"\bblue\b", "蓝"),
        (r"\b(your|the|its) left\b", "左"),
        (r"\b(your right|turns right)\b", "右"),
        (r"\b(at least|or more)\b", "至少|更多|以上|满|不能低于"),
        (r"\bthree\b", "[三3]"),
        (r"\bfour\b", "[四4]"),
        (r"\bfive\b", "[五5]"),
        (r"\bsix\b", "[六6]"),
        (r"\bhalf\b", "半"),
    ],
)
def test_a_word_that_a_rule_turns_on_is_kept(sentences, english, chinese):
    assert [
        zh for en, zh in sentences if re.search(english, en) and not re.search(chinese, zh)
    ] == []


@pytest.mark.parametrize(
    "wording",
    [
        r"补到\d",  # A total reached, or a card drawn? Write 补到一张6.
        r"左边第[二三]列",  # Two to the left, or the second from the left?
    ],
)
def test_no_rule_can_be_read_two_ways(pairs, wording):
    assert [zh for _, zh in pairs if re.search(wording, zh)] == []


def test_punctuation_is_full_width(sentences):
    """Qt's file filters and access keys are not sentences, and keep their brackets."""
    half_width = rf"""[,;:?!.()"' ]{HAN}|(?:{HAN}|\}})[,;:?!.()"']|{HAN} """
    assert [zh for _, zh in sentences if re.search(half_width, zh.lstrip("✓★ "))] == []


def test_every_word_that_opencc_would_convert_another_way_has_been_decided(pairs):
    """OpenCC is a second opinion. Add each word named here to assets/locale/traditional.toml."""
    decided = "|".join(sorted(traditional_words(), key=len, reverse=True))
    by_word, by_character = OpenCC("s2twp").convert, OpenCC("s2tw").convert
    parts = {part for _, zh in pairs for part in re.split(rf"{decided}|\W", zh)}
    usual = {character: by_character(character) for character in set("".join(parts))}
    doubts = {part: by_word(part) for part in parts}
    assert {part: its for part, its in doubts.items() if its != "".join(map(usual.get, part))} == {}


def test_the_traditional_text_has_no_known_wrong_conversion():
    derived = pairs_of(to_traditional(read_translation()))
    assert [
        zh for _, zh in derived if re.search("[閑傢註傭隻錶里后瞭髮麵]|資料資料|清單示", zh)
    ] == []


def search_index(language):
    use_language(language)
    contents = Contents(course_folder())
    return SearchIndex(entry for section in Section for entry in read_section(contents, section))


@pytest.mark.parametrize("language", Language)
def test_the_glossary_has_the_players_words(language):
    index = search_index(language)
    words = "长龙 單跳 双跳 一廳兩房 逢庄连 逢閒連 拍拍黐 齐脚 直落 無邊 两边 三邊 四边"
    assert {index.search(word)[0].section for word in words.split()} == {Section.GLOSSARY}


@pytest.mark.parametrize("language", [Language.SIMPLIFIED, Language.TRADITIONAL])
def test_the_search_finds_a_word_typed_in_either_script(language):
    index = search_index(language)
    for simplified, traditional in zip(
        ["问路", "庄家", "补牌规则", "概率", "龙", "三边", "怎样买筹码"],
        ["問路", "莊家", "補牌規則", "機率", "龍", "三邊", "怎樣買籌碼"],
        strict=True,
    ):
        assert index.search(simplified) == index.search(traditional) != []
