"""The forms that an answer can take. Each reads what was given into the text that is stored."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from trainer.engine.errors import InputError
from trainer.engine.wording import say

LONGEST_AMOUNT = 20


class AnswerError(InputError):
    """Something that is no answer to this question. It is asked again, not marked wrong."""


@dataclass(frozen=True, slots=True)
class Option:
    id: str
    label: str
    key: str
    """One capital letter or digit."""


@dataclass(frozen=True, slots=True)
class Choice:
    options: tuple[Option, ...]
    """From left to right."""

    def read(self, given: str) -> str:
        if all(option.id != given for option in self.options):
            raise AnswerError(say("Choose one of the options."))
        return given

    def label(self, answer: str) -> str:
        return next(option.label for option in self.options if option.id == answer)


@dataclass(frozen=True, slots=True)
class Digit:
    """One key from 0 to 9."""

    def read(self, given: str) -> str:
        if len(given) != 1 or not given.isdecimal():
            raise AnswerError(say("Press a digit from 0 to 9."))
        return str(int(given))

    def label(self, answer: str) -> str:
        return answer


# A mark before three digits groups thousands, unless it is a lone point: 1,250 but not 1.250.
_GROUPED_BY_COMMAS = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_GROUPED_BY_POINTS = re.compile(r"-?[1-9]\d{0,2}((\.\d{3})+,\d*|(\.\d{3}){2,})")
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)")


@dataclass(frozen=True, slots=True)
class Amount:
    """A typed sum of money: `23.75`, `23,75`, `$23.75` and ` 23. 75` are all the same."""

    def read(self, given: str) -> str:
        text = "".join(
            character
            for character in unicodedata.normalize("NFKC", given).replace("−", "-")
            if not character.isspace() and unicodedata.category(character) != "Sc"
        )
        if _GROUPED_BY_COMMAS.fullmatch(text):
            text = text.replace(",", "")
        elif _GROUPED_BY_POINTS.fullmatch(text):
            text = text.replace(".", "")
        text = text.replace(",", ".")
        if len(text) > LONGEST_AMOUNT or not _NUMBER.fullmatch(text):
            raise AnswerError(say("That is not an amount. Type a number, such as 12.50."))
        amount = (Decimal(text) + 0).normalize()  # Adding zero turns -0 into 0.
        return f"{amount:.2f}" if amount == round(amount, 2) else f"{amount:f}"

    def label(self, answer: str) -> str:
        return answer


Form = Choice | Digit | Amount
