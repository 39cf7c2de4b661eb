import re
from itertools import islice, product
from random import Random

import pytest

from tests.learning.drills.by_hand import (
    LOOKBACKS,
    cells,
    derived,
    questions_of,
    shoes_drawing,
    streaks,
)
from trainer.engine.cards import parse_cards
from trainer.learning.drills import load_drill
from trainer.learning.questions.drill import QuestionSource
from trainer.learning.questions.road_scenes import board_of
from trainer.text.roads import PLACINGS, placing_of

NAMES = {"B": "banker", "P": "player", "T": "tie"}


def only(answers):
    (answer,) = set(answers)
    return answer


def number_in(prompt):
    return int(re.search(r"\d+", prompt)[0])


def test_the_next_bead_has_one_place_and_it_is_on_offer():
    for question in questions_of("next-bead", each=6):
        (sheet,), (sign,) = question.scene.asking, question.scene.signs
        rings = sheet.results.replace("T", "")
        if sign.kind == "tie" or not rings:
            assert question.expected == "latest-mark"
        else:
            shoes = shoes_drawing(sheet.results)
            goes_to = only(cells(shoe.replace("T", "") + sign.kind.letter)[-1] for shoe in shoes)
            assert (
                question.form.label(question.expected) == f"Cell {sheet.offered.index(goes_to) + 1}"
            )
        assert len(set(sheet.offered) - set(cells(rings))) == 3


@pytest.mark.parametrize(
    ("results", "rule"),
    [
        ("BB", "same-winner"),
        ("BP", "new-winner"),
        ("BT", "tie"),
        ("BTB", "same-winner-after-tie"),
        ("BTP", "new-winner-after-tie"),
        ("TTP", "after-opening-ties"),
        ("B" * 7, "turn-at-row-6"),
        ("B" * 7 + "P" * 6, "turn-when-blocked"),
        ("B" * 7 + "P" * 7, "along-tail"),
        ("B" * 8 + "P", "new-winner-after-tail"),
    ],
)
def test_each_placing_is_named(results, rule):
    assert placing_of(board_of(results)) == rule
    assert PLACINGS.keys() == load_drill("next-bead").fact_by_id.keys()


def test_tails_stacked_up_to_the_top_row_still_leave_three_cells_to_offer():
    wins = ("K 9 K K ", "9 K K K ")
    top = parse_cards("".join(wins[n % 2] * length for n, length in enumerate(range(14, 7, -1))))
    rounds = load_drill("next-bead").as_they_come(QuestionSource(Random(0), top=top))
    for (question,) in islice(rounds, 76):
        assert len(question.scene.asking[0].offered) == 3
        assert question.expected != "latest-mark"


def test_red_or_blue_is_the_mark_that_the_derived_road_still_lacks():
    for question in questions_of("red-or-blue", each=6):
        big, small = question.scene.asking
        lookback = LOOKBACKS[small.road]
        marks = only(derived(shoe, lookback) for shoe in shoes_drawing(big.results))
        assert question.expected == {"R": "red", "B": "blue"}[marks[-1]]
        assert derived(small.results, lookback) == marks[:-1]
        assert not big.outlined


def test_exactly_one_side_gives_the_marks_that_are_asked_about():
    for question in questions_of("ask-the-road", each=8):
        (sheet,), signs = question.scene.asking, question.scene.signs
        fitting = (
            NAMES[side]
            for shoe, side in product(shoes_drawing(sheet.results), "BP")
            if all(derived(shoe + side, LOOKBACKS[road])[-1] == colour for road, colour in signs)
        )
        assert question.expected == only(fitting)


def drawn(marks):
    return set(zip(cells(marks), marks, strict=True))


def possible_answers(question):
    """The answer under every shoe that would put the same pictures on screen."""
    sheet, *others = question.scene.asking
    shoes = [sheet.results] if sheet.road == "bead-plate" else shoes_drawing(sheet.results)
    for shoe in shoes:
        match question.fact:
            case "bead-plate-coup" | "big-road-coup":
                yield NAMES[shoe[number_in(question.prompt) - 1]]
            case "last-result":
                yield NAMES[shoe[-1]]
            case "win-count":
                yield str(shoe.count("B" if "Banker" in question.prompt else "P"))
            case "tie-count":
                yield str(shoe.count("T"))
            case "streak-length":
                yield str(streaks(shoe)[number_in(question.prompt) - 1])
            case _:
                lookback = LOOKBACKS[others[0].road]
                seen = drawn(derived(others[0].results, lookback))
                endings = map("".join, product("BP", repeat=3))
                yield from (end for end in endings if drawn(derived(shoe + end, lookback)) == seen)


def test_reading_the_board_asks_only_what_has_one_answer():
    questions = questions_of("read-the-board", each=25)
    for question in questions:
        assert question.expected == only(possible_answers(question))
    # The check has teeth only if some of these boards could be read in two ways.
    assert sum(len(shoes_drawing(each.scene.asking[0].results)) > 1 for each in questions) > 20
