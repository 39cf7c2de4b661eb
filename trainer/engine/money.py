"""Exact amounts, and how they are read and written."""

import re
from decimal import Decimal

from trainer.engine.errors import InputError
from trainer.i18n import Message, tr

ZERO = Decimal(0)

# Within these, every payout fits Decimal's 28 digits, so nothing is ever rounded.
MOST_DIGITS = 15
MOST_PLACES = 6

# An East Asian input method types these in place of ASCII.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)} | {
    ord("。"): ord(".")
}
_CURRENCY = "$€£¥￥ "
_SPELLINGS = (
    r"(?P<whole>\d*)(?:[.,](?P<part>\d*))?",
    r"(?P<whole>[1-9]\d{0,2}(?:[, ']\d{3})+)(?:\.(?P<part>\d*))?",
    r"(?P<whole>[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(?P<part>\d*))?",
)
_AMBIGUOUS = r"[1-9]\d{0,2},\d{3}"


class AmountError(InputError):
    """Text that is not an amount."""


def parse_amount(text: str) -> Decimal:
    """Read an amount of zero or more, such as `23.75`, `23,75`, `$ 23.75` or `1,200.50`."""
    tidy = " ".join(text.translate(_FULL_WIDTH).split())
    if not tidy:
        raise AmountError(tr("Type an amount, such as 23.75."))
    text = repr(tidy[:24])
    number = re.sub(r" ?([.,]) ?", r"\1", tidy).strip(_CURRENCY).removeprefix("+")
    if number.startswith(("-", "−")):
        raise AmountError(tr("{text} is negative: an amount has no minus sign.", text=text))
    if re.fullmatch(_AMBIGUOUS, number):
        sentence = Message("{text} can be read two ways: write {one} or {other}.", text=text)
        raise AmountError(
            sentence.format(one=number.replace(",", ""), other=number.replace(",", "."))
        )
    match = next(filter(None, (re.fullmatch(each, number) for each in _SPELLINGS)), None)
    if not match or not (match["whole"] or match["part"]):
        raise AmountError(tr("{text} is not a number: write an amount such as 23.75.", text=text))
    whole, part = re.sub(r"\D", "", match["whole"]).lstrip("0"), (match["part"] or "").rstrip("0")
    if len(whole) > MOST_DIGITS:
        raise AmountError(
            tr("{text} is too large: use at most {n} digits.", text=text, n=MOST_DIGITS)
        )
    if len(part) > MOST_PLACES:
        raise AmountError(tr("{text} has more than {n} decimal places.", text=text, n=MOST_PLACES))
    return Decimal(f"0{whole}.{part}")


def parse_stake(text: str) -> Decimal:
    stake = parse_amount(text)
    if not stake:
        raise AmountError(tr("A stake must be more than 0."))
    return stake


def format_amount(amount: Decimal) -> str:
    """For people: `19`, `23.75`, `0.50`, `11.875`. Never rounded."""
    return decimal_string(amount).removesuffix(".00")


def format_net(net: Decimal) -> str:
    """A gain or loss, with its sign: `+19`, `−25`, `0`."""
    sign = "+" if net > 0 else "−" if net < 0 else ""
    return sign + format_amount(abs(net))


def decimal_string(amount: Decimal) -> str:
    """For programs: `-25.00`, `11.875`. Two places, or as many more as it takes."""
    whole, _, part = f"{amount or ZERO:f}".partition(".")
    return f"{whole}.{part.rstrip('0'):0<2}"
