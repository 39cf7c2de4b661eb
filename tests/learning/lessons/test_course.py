"""The course as shipped."""

import re
from collections import Counter
from decimal import Decimal
from itertools import accumulate, islice, product
from math import ceil, prod
from pathlib import Path
from random import Random

import pytest

import trainer
from trainer.engine.bets import bets
from trainer.engine.cards import total
from trainer.engine.odds.edges import house_odds
from trainer.engine.roads.outcome import WORKED_SHOE, parse_results
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.settlement import Settlement
from trainer.engine.sides import Side
from trainer.engine.systems import System
from trainer.learning.drills import DRILL_IDS
from trainer.learning.lessons.boards import KINDS, BettorSpec
from trainer.learning.lessons.bookmarks import (
    Bookmark,
)
from trainer.learning.lessons.budget import stakes_needed
from trainer.learning.lessons.checks import DrillCheck, WrittenCheck
from trainer.learning.lessons.contents import Contents, course_folder
from trainer.learning.lessons.lesson import BoardStep, read_lesson
from trainer.learning.lessons.passages import passages
from trainer.learning.lessons.reference import SearchIndex, Section, read_section
from trainer.learning.planning.paths import PATHS
from trainer.storage.course_progress import BOOKMARKS
from trainer.text.roads import CHINESE_NAMES

CONTENTS = Contents(course_folder())


@pytest.fixture(scope="module")
def lessons():
    return {lesson_id: read_lesson(path) for lesson_id, path in CONTENTS.files.items()}


@pytest.fixture(scope="module")
def index():
    return SearchIndex(entry for section in Section for entry in read_section(CONTENTS, section))


def steps(lessons, kind):
    return [step for lesson in lessons.values() for step in lesson.step if isinstance(step, kind)]


def test_every_lesson_has_two_boards_and_two_checks(lessons):
    assert CONTENTS.problems == []
    assert len(lessons) == len(list(course_folder().glob("[0-9]*")))
    for lesson in lessons.values():
        assert len(lesson.checks) >= 2, lesson.title
        assert len(lesson.step) - len(lesson.checks) >= 2, lesson.title


def test_every_drill_and_kind_of_board_is_used(lessons):
    closing = {lesson.drill.id for lesson in lessons.values() if lesson.drill}
    closing |= {drill_id for path in PATHS.values() for drill_id in path.drill_ids}
    assert closing | {check.ask.id for check in steps(lessons, DrillCheck)} == set(DRILL_IDS)
    assert {type(step.board) for step in steps(lessons, BoardStep)} == set(KINDS.values())


def test_the_place_of_a_written_answer_gives_nothing_away(lessons):
    check = next(each for each in steps(lessons, WrittenCheck) if len(each.wrong) == 3)
    rng = Random(1)
    questions = [check.round(rng)[0] for _ in range(400)]
    keys = Counter(o.key for each in questions for o in each.form.options if o.id == each.expected)
    assert sorted(keys) == list("ABCD")
    assert min(keys.values()) > 70


def test_nor_does_its_length_and_two_answers_fit_side_by_side(lessons):
    checks = steps(lessons, WrittenCheck)
    assert [text for each in checks for text in (each.right, *each.wrong) if len(text) > 40] == []
    longest = sum(len(each.right) > max(map(len, each.wrong)) for each in checks)
    assert longest / len(checks) < 1 / 3


def test_the_big_eye_boy_boards_show_the_rules_that_their_text_promises(lessons):
    def rules(step):
        board = Scoreboard(step.board.shoe)
        coups = range(step.board.start + 1, len(board) + 1)
        return [mark and mark.rule for mark in (board.mark(step.board.roads[-1], n) for n in coups)]

    _, down, tail = (step for step in lessons["big-eye-boy"].step if isinstance(step, BoardStep))
    assert rules(down)[:3] == ["2A", "2B", "2C"]
    assert rules(tail)[:4] == ["2A", "2A", None, "2B"]


def test_the_worked_shoe_is_as_its_lesson_tells_it():
    board = Scoreboard(WORKED_SHOE)
    eye = [board.mark(Road.BIG_EYE_BOY, coup) for coup in range(3, 8)]
    assert [mark and mark.colour + mark.rule for mark in eye] == [None, "R2A", "R1", "R2A", "B2B"]
    small = [board.mark(Road.SMALL_ROAD, coup) for coup in range(5, 8)]
    assert [mark and mark.colour for mark in small] == [None, "R", "B"]
    new_column = Scoreboard(parse_results("BPBPBPBPB")).mark(Road.SMALL_ROAD, 9)
    assert (new_column.column, new_column.compared) == (8, 6)


def test_no_passage_uses_shorthand_for_a_range():
    assert [text for _, text in passages(course_folder()) if re.search(r"\d–\d", text)] == []


def test_no_example_of_a_third_card_has_one_number_for_two_things(lessons):
    deals = [step.board for step in steps(lessons, BoardStep) if getattr(step.board, "third", ())]
    rng = Random(1)
    assert deals
    for deal in deals:
        for coup in islice(deal.examples(rng), 21):
            *first_two, third = coup.hand(Side.PLAYER)
            totals = {total(first_two), coup.total(Side.PLAYER)}
            numbers = [*totals, third.value, total(coup.hand(Side.BANKER)[:2])]
            assert len(set(numbers)) == len(numbers), coup.cards


@pytest.mark.parametrize("bet_id", ["banker", "player", "tie"])
def test_the_money_needed_agrees_with_a_count_of_every_short_visit(bet_id):
    odds, coups = house_odds().bets[bet_id], 8
    results = [(Settlement(odds.bet, Decimal(1), line).net, p) for line, p in odds.chances.items()]
    chance_of_needing = Counter()
    for visit in product(results, repeat=coups - 1):
        lowest = min(accumulate((net for net, _ in visit), initial=0))
        chance_of_needing[ceil(1 - lowest)] += prod(float(p) for _, p in visit)
    lasts = [sum(chance_of_needing[n] for n in range(stakes + 1)) for stakes in range(coups + 1)]
    needed = stakes_needed(bet_id, coups)
    assert lasts[needed - 1] < 0.95 <= lasts[needed]


def test_a_martingale_mostly_ends_ahead_and_sometimes_far_behind():
    rng = Random(1)
    ends = [BettorSpec(system=System.MARTINGALE).play_shoe(rng)[0][-1] for _ in range(40)]
    assert sum(end > 0 for end in ends) > 25
    assert min(ends) < -3 * max(ends)


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("monkey", "Monkey"),
        ("  COMMIS", "Commission"),
        ("when does the banker draw?", "When does the Banker draw?"),
        ("buy chips", "How do I buy chips?"),
        ("etiquette", "What is the etiquette at the table?"),
        ("tip", "Tipping the dealer"),
        ("how much should I bring", "How much should I bring?"),
        ("how much money do I bring?", "How much should I bring?"),
        *((word, word.capitalize()) for word in ("cheque", "rack", "lammer", "toke", "misdeal")),
        ("egalite", "Tie"),
        ("dragon tail", "Dragon tail"),
        ("Kemeny", "Keep them guessing"),
        *((name, f"{road.label} ({name})") for road, name in CHINESE_NAMES.items()),
    ],
)
def test_the_best_match_comes_first(index, query, title):
    assert index.search(query)[0].title == title


def test_a_translation_is_searched_even_without_spaces(monkeypatch):
    chinese = {
        "Commission": "抽水",
        "When does the Banker draw?": "庄家什么时候补牌",
        "When does the Player draw?": "闲家什么时候补牌",
    }
    monkeypatch.setattr("trainer.i18n._catalogue.gettext", lambda text: chinese.get(text, text))
    index = SearchIndex(entry for section in Section for entry in read_section(CONTENTS, section))
    assert index.search("抽水")[0].title == "抽水"
    assert [entry.title for entry in index.search("庄家补牌")] == ["庄家什么时候补牌"]
    assert index.search("请问闲家什么时候要补牌")[0].title == "闲家什么时候补牌"
    assert index.search("水牌") == []


def test_the_passages_listed_for_translation_are_those_looked_up(monkeypatch):
    looked_up = set()
    monkeypatch.setattr("trainer.i18n._catalogue.gettext", lambda text: looked_up.add(text) or text)
    for section in Section:
        read_section(CONTENTS, section)
    listed = {text for _, text in passages(course_folder())}
    in_source = "".join(path.read_text("utf-8") for path in Path(trainer.__path__[0]).rglob("*.py"))
    assert listed <= looked_up
    assert [text for text in looked_up - listed if text[:20] not in in_source] == []


def test_every_entry_points_at_a_lesson():
    entries = [entry for section in Section for entry in read_section(CONTENTS, section)]
    assert [entry.title for entry in entries if entry.lesson not in CONTENTS.files] == []


def test_one_search_covers_all_three_sections(index):
    assert {entry.section for entry in index.search("natural")} == set(Section)


@pytest.mark.parametrize("query", ["", " ", "(.*", "roulette", "x" * 10_000])
def test_nonsense_matches_nothing(index, query):
    assert index.search(query) == []


def test_every_bet_can_be_looked_up(index):
    assert [bet.name for bet in bets().values() if not index.search(bet.name)] == []


def test_bookmarks_are_stored_in_the_order_visited():
    stored = [
        {"lesson": "b", "step": 3, "right": [1, 2], "done": False},
        {"lesson": "a", "step": 0, "right": [], "done": True},
        {"lesson": "c", "step": 4, "right": [1], "done": True, "done_on": "2026-03-01"},
    ]
    assert BOOKMARKS.decode(stored)["b"] == Bookmark(3, frozenset({1, 2}))
    assert BOOKMARKS.encode(BOOKMARKS.decode(stored)) == stored
