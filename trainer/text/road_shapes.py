"""The Big Road's shapes in words: their names, our definitions, and what would keep them."""

from typing import NamedTuple

from trainer.engine.odds.chances import full_shoe_ways
from trainer.engine.roads.shapes import Shape, ShownShape
from trainer.i18n import Message, tr
from trainer.text.numbers import percent


class _Words(NamedTuple):
    name: Message
    chinese: str
    definition: Message


_WORDS = {
    Shape.DRAGON: _Words(
        Message("Dragon"), "長龍", Message("One side has won six times or more in a row.")
    ),
    Shape.SINGLE_JUMP: _Words(
        Message("Single jump"),
        "單跳",
        Message("Three or more columns in a row have one ring each."),
    ),
    Shape.DOUBLE_JUMP: _Words(
        Message("Double jump"),
        "雙跳",
        Message("Three or more columns in a row have two rings each."),
    ),
    Shape.HALL_AND_ROOMS: _Words(
        Message("One hall, two rooms"),
        "一廳兩房",
        Message("Four or more columns have one ring and two rings in turn."),
    ),
    Shape.BOTH_REPEAT: _Words(
        Message("Both sides repeat"),
        "拍拍黐",
        Message("Four or more columns in a row have at least two rings each."),
    ),
    Shape.BANKER_REPEATS: _Words(
        Message("Banker repeats"),
        "逢莊連",
        Message("Three or more Banker columns in a row have at least two rings each."),
    ),
    Shape.PLAYER_REPEATS: _Words(
        Message("Player repeats"),
        "逢閒連",
        Message("Three or more Player columns in a row have at least two rings each."),
    ),
    Shape.LEVEL_FEET: _Words(
        Message("Level feet"),
        "齊腳",
        Message("Two columns in a row have the same depth, of two rings or more."),
    ),
    Shape.STRAIGHT_DOWN: _Words(
        Message("Straight down"),
        "直落",
        Message("This column is at least two rings deeper than the one before it."),
    ),
}


def name_shape(shape: Shape, *, with_chinese: bool = False) -> str:
    """`Dragon 長龍`. A name that is already in Chinese is not given twice."""
    name = str(_WORDS[shape].name)
    return f"{name} {_WORDS[shape].chinese}" if with_chinese and name.isascii() else name


def define_shape(shape: Shape) -> str:
    return str(_WORDS[shape].definition)


def explain_keeping(shown: ShownShape) -> str:
    """With the true chance: that side's share of decided coups off a full shoe."""
    if shown.kept_by is None:
        return tr("The next coup cannot break it, whichever side wins.")
    return tr(
        "A {side} win would keep it. That has its usual chance: {chance}, not counting ties.",
        side=shown.kept_by.label,
        chance=percent(full_shoe_ways().share_of_decided(shown.kept_by), 1),
    )
