"""Short codes for a set of house rules, and for a test paper that a whole class can sit.

A code is one number in base 32, with a place for each rule. Codes are stored and written down, so
a place and its choices never change. The side bets come last, so that more can be added.
"""

import unicodedata
from collections.abc import Sequence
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
from trainer.i18n import tr
from trainer.learning.questions.drill import ExamSize, QuestionSource

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "-–—")
_LONGEST = 16
_SEEDS = 2**18
_CHECK = 37
"""A prime above the base, so that any one wrong digit or swapped pair is noticed."""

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


class Paper(NamedTuple):
    """All that decides a test's questions. Its code brings the house rules with it."""

    seed: int
    house: HouseRules
    exam_size: ExamSize

    @classmethod
    def new(
        cls, rng: Random, house: HouseRules, exam_size: ExamSize, seed: int | None = None
    ) -> "Paper":
        seed = rng.randrange(_SEEDS) if seed is None else seed
        return cls(seed, read_house(house_code(house)), exam_size)

    @classmethod
    def read(cls, text: str) -> "Paper":
        """Case, spaces and dashes are ignored, O is read as 0, and I and L as 1."""
        try:
            number, remainder = divmod(_number(text), _CHECK)
            number, seed = divmod(number, _SEEDS)
            number, full = divmod(number, 2)
            if remainder == 1:
                return cls(seed, _house_of(number), ExamSize.FULL if full else ExamSize.SHORT)
        except ValueError:
            pass
        raise InputError(
            tr("No paper has the code {code}. Check each letter and digit.", code=repr(text[:24]))
        )

    @property
    def has_code(self) -> bool:
        """A seed from the command line may be too large for one."""
        return 0 <= self.seed < _SEEDS

    @property
    def code(self) -> str:
        """Such as `1F7K-2MQ9X`."""
        number = (
            _house_number(self.house) * 2 + (self.exam_size is ExamSize.FULL)
        ) * _SEEDS + self.seed
        digits = _spell(number * _CHECK + 1).zfill(8)
        return f"{digits[: len(digits) // 2]}-{digits[len(digits) // 2 :]}"

    def source(self) -> QuestionSource:
        return QuestionSource(Random(self.seed), self.house)


def _flags() -> list[str]:
    flags = [bet.id for bet in bets.SIDE_BETS]
    flags.insert(_HIGH_STAKES_FLAG, _HIGH_STAKES)
    return flags


def _places(limits: LimitChoices) -> dict[str, Sequence[Any]]:
    return _PLACES | limits._asdict()


def _house_number(house: HouseRules) -> int:
    raised = {*bets.offered_bets(house), *[_HIGH_STAKES] * house.high_stakes}
    number = sum(1 << place for place, flag in enumerate(_flags()) if flag in raised)
    for name, choices in reversed(_places(house.limit_choices).items()):
        number = number * len(choices) + choices.index(getattr(house, name))
    return number


def _house_of(number: int) -> HouseRules:
    chosen = {}
    for name, choices in _places(LOW_STAKES).items():
        number, chosen[name] = divmod(number, len(choices))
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
