"""Learners' names: which are allowed, which are the same, and how one goes into a sentence."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count

from trainer.engine.errors import InputError
from trainer.i18n import tr

LONGEST_NAME = 60

_DIRECTION_MARK = "[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"
# Fillers and selectors that Unicode classes as letters, signs or accents, yet draw nothing.
_BLANK = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\U0001d159\U000e0000-\U000e0fff]"
)
_LONGEST_UNBROKEN = 20


def clean_name(text: str) -> str:
    """Direction marks are dropped, since one can turn the rest of a sentence backwards."""
    name = unicodedata.normalize("NFC", " ".join(re.sub(_DIRECTION_MARK, "", text).split()))
    if len(name) > LONGEST_NAME:
        raise InputError(tr("A name can have at most {most} characters.", most=LONGEST_NAME))
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise InputError(tr("A name cannot hold control characters."))
    if not _name_key(name):
        raise InputError(tr("A name cannot be empty. Type at least one letter, digit or sign."))
    return name


def find_name(name: str, known: Sequence[str]) -> str | None:
    """The known name that this one stands for, if there is one."""
    if name in known:
        return name
    key = _name_key(name)
    return next((each for each in known if _name_key(each) == key), None)


def free_name(name: str, taken: Sequence[str]) -> str:
    """The name itself if nobody has it, or else the first free one such as "Ann (2)"."""
    keys, free, numbers = set(map(_name_key, taken)), name, count(2)
    while _name_key(free) in keys:
        ending = f" ({next(numbers)})"
        free = name[: LONGEST_NAME - len(ending)].rstrip() + ending
    return free


def shown_name(name: str) -> str:
    """A name to put in a sentence: it can wrap, and its direction of writing stays its own."""
    name = re.sub(rf"\S{{{_LONGEST_UNBROKEN}}}(?=\w)", "\\g<0>\u200b", name)
    is_right_to_left = any(unicodedata.bidirectional(each) in ("R", "AL") for each in name)
    return f"\u200e\u2068{name}\u2069\u200e" if is_right_to_left else name


def _name_key(name: str) -> str:
    """What shows of a name, in lower case. Names with the same key cannot be told apart."""
    shown = re.sub(_BLANK, "", unicodedata.normalize("NFC", name))
    shown = "".join(each for each in shown if unicodedata.category(each) != "Cf")
    is_only_accents = all(unicodedata.category(each)[0] in "MZ" for each in shown)
    return "" if is_only_accents else " ".join(shown.split()).casefold()
