"""The forms that an answer can take. Each reads what was given into the text that is stored."""

from decimal import Decimal
from typing import NamedTuple, Protocol

from trainer.engine.errors import InputError
from trainer.engine.money import AmountError, decimal_string, format_amount, parse_amount
from trainer.i18n import Message, tr


class AnswerError(InputError):
    """Something that is no answer to this question. It is asked again, not marked wrong."""


class Form(Protocol):
    """The shape of an answer. The interface has a pad for each kind."""

    def read(self, given: str) -> str:
        """The answer in its stored spelling. Raises `AnswerError` if it is no answer."""

    def label(self, answer: str) -> str:
        """A stored answer as the learner reads it."""

    def how_to_answer(self) -> str:
        """How to answer by keyboard, for a screen reader."""


class Option(NamedTuple):
    """One answer that can be chosen."""

    id: str
    label: Message | str
    key: str
    """One capital letter or digit."""


class Choice(NamedTuple):
    """One of a few options. It is stored as the option's id."""

    options: tuple[Option, ...]
    """From left to right."""

    def read(self, given: str) -> str:
        if all(option.id != given for option in self.options):
            raise AnswerError(tr("Choose one of the options."))
        return given

    def label(self, answer: str) -> str:
        return next(str(option.label) for option in self.options if option.id == answer)

    def how_to_answer(self) -> str:
        return " ".join(
            tr("Press {key} for “{option}”.", key=option.key, option=option.label)
            for option in self.options
        )


class Series(NamedTuple):
    """A choice made several times over. It is stored as the options' keys, in order: `DDS`."""

    options: tuple[Option, ...]
    length: int

    def read(self, given: str) -> str:
        if len(given) != self.length or set(given) - {option.key for option in self.options}:
            raise AnswerError(tr("Choose an option {length} times.", length=self.length))
        return given

    def label(self, answer: str) -> str:
        return " ".join(answer)

    def how_to_answer(self) -> str:
        return Choice(self.options).how_to_answer()


class Digit:
    """One key from 0 to 9."""

    def read(self, given: str) -> str:
        if len(given) != 1 or not given.isdecimal():
            raise AnswerError(self.how_to_answer())
        return str(int(given))

    def how_to_answer(self) -> str:
        return tr("Press a digit from 0 to 9.")

    def label(self, answer: str) -> str:
        return answer


class Amount:
    """A typed sum of money: `23.75`, `23,75`, `$23.75` and ` 23. 75` are all the same."""

    def read(self, given: str) -> str:
        try:
            return decimal_string(parse_amount(given))
        except AmountError as error:
            raise AnswerError(str(error)) from None

    def how_to_answer(self) -> str:
        return tr("Type the amount, and press Enter.")

    def label(self, answer: str) -> str:
        return format_amount(Decimal(answer))


DIGIT, AMOUNT = Digit(), Amount()
