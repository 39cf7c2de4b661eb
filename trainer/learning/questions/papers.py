"""Short codes for a set of house rules, and for a test paper that a whole class can sit.

A code is one number in base 32, with a place for each rule. Codes are stored and written down, so
a place and its choices never change. The side bets come last, so that more can be added.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from trainer.engine import bets
from trainer.engine.errors import InputError
from trainer.engine.house import (
    DECK_COUNTS,
    HIGH_STAKES,
    LOW_STAKES,
    TIE_PAYOUTS,
    Collection,
    HouseRules,
    LimitChoices,
    Rounding,
    Variant,
)
from trainer.i18n import Message
from trainer.learning.questions.drill import ExamSize, QuestionSource

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "-–—")
_LONGEST = 20
SEEDS = range(2**18)
_KINDS, _VERSIONS = 2, 32
_CHECK = 37
"""A prime above the base, so that any one wrong digit or swapped pair is noticed."""
_UNVERSIONED, _VERSIONED = 1, 2
"""What a paper's code leaves when divided by the check. The first codes carried no version."""

_NO_PAPER = Message("No paper has the code {code}. Check each letter and digit.")
_EARLIER = Message(
    "Unless it is mistyped, the code {code} is from an earlier version of this app, "
    "and would no longer give the same paper. Ask for a new code."
)
_LATER = Message(
    "The code {code} is from a later version of this app. Update the app to sit its paper."
)

_PLACES: dict[str, Sequence[Any]] = {
    "decks": DECK_COUNTS,
    "variant": tuple(Variant),
    "tie_pays": TIE_PAYOUTS,
    "rounding": tuple(Rounding),
    "collection": tuple(Collection),
}
_HIGH_STAKES = "high-stakes"
_HIGH_STAKES_FLAG = 11
"""Its place among the side bets' flags: the first that released codes leave unset."""


@lru_cache(maxsize=8)
def house_code(house: HouseRules) -> str:
    """It leaves out the burn and the cut card, on which no question depends."""
    return _spell(_house_number(house))


def read_house(code: str) -> HouseRules:
    """Raises ValueError for what is no code."""
    return _house_of(_number(code))


class CodeFormat(NamedTuple):
    """How one kind of paper is written as a code: its house, its own places, and its version."""

    kind: int
    version: int
    """Raise it whenever a code would give another paper than it did."""
    places: Mapping[str, Sequence[Any]]
    other_kind: Message
    """Why a code of the other kind is refused."""

    def write(self, house: HouseRules, values: Mapping[str, Any]) -> str:
        """Such as `1F7K-2MQ9-XB`."""
        number = _packed(_house_number(house), self.places, values)
        number = (number * _VERSIONS + self.version) * _KINDS + self.kind
        digits = _spell(number * _CHECK + _VERSIONED)
        return "-".join(digits[at : at + 4] for at in range(0, len(digits), 4))

    def read(self, text: str) -> dict[str, Any]:
        """The house and each place's value. Case and dashes are ignored, and O is read as 0."""
        refusal = _NO_PAPER
        with suppress(ValueError):
            number, remainder = divmod(_number(text), _CHECK)
            number, kind = divmod(number, _KINDS)
            number, version = divmod(number, _VERSIONS)
            if remainder == _UNVERSIONED and number >= SEEDS.stop // _VERSIONS:
                refusal = _EARLIER
            elif remainder == _VERSIONED and kind != self.kind:
                refusal = self.other_kind
            elif remainder == _VERSIONED and version != self.version:
                refusal = _EARLIER if version < self.version else _LATER
            elif remainder == _VERSIONED:
                number, places = _unpacked(number, self.places)
                values = {name: self.places[name][place] for name, place in places.items()}
                return {"house": _house_of(number), **values}
        raise InputError(refusal.format(code=repr(text[:24])))


_TEST = CodeFormat(
    kind=0,
    version=2,
    places={"seed": SEEDS, "exam_size": tuple(ExamSize)},
    other_kind=Message("The code {code} is for an audition. Type it in “Deal by hand”."),
)


class Paper(NamedTuple):
    """All that decides a test's questions. Its code brings the house rules with it."""

    seed: int
    house: HouseRules
    exam_size: ExamSize

    @classmethod
    def new(cls, rng: Random, house: HouseRules, exam_size: ExamSize) -> "Paper":
        return cls(rng.choice(SEEDS), read_house(house_code(house)), exam_size)

    @classmethod
    def read(cls, text: str) -> "Paper":
        return cls(**_TEST.read(text))

    @property
    def code(self) -> str:
        return _TEST.write(self.house, self._asdict())

    def source(self) -> QuestionSource:
        return QuestionSource(Random(self.seed), self.house)


def _packed(number: int, places: Mapping[str, Sequence[Any]], values: Mapping[str, Any]) -> int:
    """The number with a digit added for each place, the first place last."""
    for name, choices in reversed(list(places.items())):
        number = number * len(choices) + choices.index(values[name])
    return number


def _unpacked(number: int, places: Mapping[str, Sequence[Any]]) -> tuple[int, dict[str, int]]:
    """What is left of the number, and the index of each place's choice."""
    chosen = {}
    for name, choices in places.items():
        number, chosen[name] = divmod(number, len(choices))
    return number, chosen


def _flags() -> list[str]:
    flags = [bet.id for bet in bets.SIDE_BETS]
    flags.insert(_HIGH_STAKES_FLAG, _HIGH_STAKES)
    return flags


def _places(limits: LimitChoices) -> dict[str, Sequence[Any]]:
    return _PLACES | limits._asdict()


def _house_number(house: HouseRules) -> int:
    raised = {*bets.offered_bets(house), *[_HIGH_STAKES] * house.high_stakes}
    number = sum(1 << place for place, flag in enumerate(_flags()) if flag in raised)
    return _packed(number, _places(house.limit_choices), asdict(house))


def _house_of(number: int) -> HouseRules:
    number, chosen = _unpacked(number, _places(LOW_STAKES))
    if number >> len(_flags()):
        raise ValueError("The code names an unknown side bet.")
    raised = [flag for place, flag in enumerate(_flags()) if number >> place & 1]
    places = _places(HIGH_STAKES if _HIGH_STAKES in raised else LOW_STAKES)
    return HouseRules(
        side_bets=tuple(flag for flag in raised if flag != _HIGH_STAKES),
        **{name: places[name][place] for name, place in chosen.items()},
    )


def _spell(number: int) -> str:
    rest, last = divmod(number, len(_DIGITS))
    return (_spell(rest) if rest else "") + _DIGITS[last]


def _number(text: str) -> int:
    digits = "".join(unicodedata.normalize("NFKC", text).upper().translate(_LOOKALIKES).split())
    if not 0 < len(digits) <= _LONGEST:
        raise ValueError("No code has this length.")
    return sum(_DIGITS.index(digit) * 32**place for place, digit in enumerate(reversed(digits)))
