from itertools import product

import pytest

from trainer.engine.roads.outcome import parse_results
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.roads.shapes import Shape, shapes_of


def shapes(results):
    found = shapes_of(Scoreboard(parse_results(results)).big_road)
    return {each.shape.value: each.kept_by and each.kept_by.value[0].upper() for each in found}


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ("", {}),
        ("BPB", {}),
        ("BBBBB", {}),
        ("BBBTBBB", {"dragon": "B"}),
        ("P" + "B" * 9, {"dragon": "B", "straight-down": "B"}),
        ("BPBP", {"single-jump": "B"}),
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
        ("BBPPP", {}),
        ("BBPPPP", {"straight-down": "P"}),
    ],
)
def test_each_shape_and_the_side_that_keeps_it(results, expected):
    assert shapes(results) == expected


def test_only_the_side_that_is_said_to_keep_a_rhythm_keeps_it():
    rhythms = {Shape.DRAGON, Shape.SINGLE_JUMP, Shape.DOUBLE_JUMP, Shape.HALL_AND_ROOMS}
    for results in map("".join, product("BP", repeat=9)):
        for shape, side in shapes(results).items():
            if shape in rhythms:
                assert [each for each in "BP" if shape in shapes(results + each)] == [side]
