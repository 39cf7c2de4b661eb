import re
from itertools import product

import pytest

from trainer.engine.roads.derived import Rule
from trainer.engine.roads.outcome import parse_results
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.roads.shapes import shapes_of


def shapes(results):
    found = shapes_of(Scoreboard(parse_results(results)).big_road)
    return {each.shape.value: each.kept_by and each.kept_by.value[0].upper() for each in found}


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ("", {}),
        ("BP", {}),
        ("BBBBB", {}),
        ("BBBTBBB", {"dragon": "B"}),
        ("P" + "B" * 9, {"dragon": "B", "straight-down": "B"}),
        ("BPBP", {"single-jump": "B"}),
        ("PPPBPB", {"single-jump": "P"}),  # The road's own label says Ping pong ×4.
        ("BBPPBB", {"double-jump": "P"}),
        ("BBPPBBP", {"double-jump": "P"}),
        ("BPPBPP", {"hall-and-rooms": "B"}),
        ("BPPBPPB", {"hall-and-rooms": "P"}),
        ("BPPBPPBP", {"hall-and-rooms": "P"}),
        ("BBPPPBBBBPP", {"both-repeat": None}),
        ("BBPPPBBBBPPB", {"both-repeat": "B"}),
        ("BBPBBBPBB", {"banker-repeats": None}),
        ("PPBPPPBPPPBP", {"player-repeats": "P"}),
        ("BBBPPP", {"level-feet": "B"}),
        ("BBBPPPB", {"level-feet": "B"}),
        ("BBBPPBBPP", {"double-jump": "B", "both-repeat": None}),
        ("BBPPP", {}),
        ("BBPPPP", {"straight-down": "P"}),
    ],
)
def test_each_shape_and_the_side_that_keeps_it(results, expected):
    assert shapes(results) == expected


# Each shape again, read from the letters alone. A new column is spelled with a space before it.
DEEP, NEW = r"(?: \w\w+)", r"(?: \w)?"
PATTERNS = {
    "dragon": r"\w{6}",
    "single-jump": r"( \w){3}",
    "double-jump": r"( \w\w){3}" + NEW,
    "hall-and-rooms": r"( \w \w\w){2}|( \w\w \w){2}" + NEW,
    "both-repeat": DEEP + "{4}" + NEW,
    "banker-repeats": r" BB+( P+ BB+){2}( P+( B)?)?",
    "player-repeats": r" PP+( B+ PP+){2}( B+( P)?)?",
}


def holding(results):
    streaks = re.findall("B+|P+", results)
    spelled = "".join(f" {streak}" for streak in streaks)
    found = {name for name, each in PATTERNS.items() if re.search(f"(?:{each})$", spelled)}
    *_, third, second, last = 0, 0, *map(len, streaks)
    if last == second > 1 or last < second == third:
        found.add("level-feet")
    eye = Scoreboard(parse_results(results)).mark(Road.BIG_EYE_BOY, len(results))
    return found | {"straight-down"} if eye and eye.rule is Rule.LONG_ENDED else found


def test_every_short_shoe_has_the_shapes_that_its_letters_spell():
    shoes = ["B" + "".join(rest) for count in range(12) for rest in product("BP", repeat=count)]
    held = {results: holding(results) for results in shoes}
    for results in shoes[: len(shoes) // 2]:
        named = set(held[results])
        if "double-jump" in named:
            named -= {"level-feet"}
        if "both-repeat" in named:
            named -= {"banker-repeats", "player-repeats"}
        keepers = {name: [side for side in "BP" if name in held[results + side]] for name in named}
        expected = {name: None if len(both) == 2 else both[0] for name, both in keepers.items()}
        assert shapes(results) == expected, results
