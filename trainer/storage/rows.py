"""How times, answers and shoes are written in the database's rows, and read back.

Each reader raises one of `NONSENSE` for a value that no writer could have given.
"""

import json
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from operator import attrgetter
from sqlite3 import Connection
from typing import Any

from trainer.engine.cards import DECK
from trainer.engine.coup import play
from trainer.engine.errors import InputError
from trainer.engine.roads.outcome import BY_LETTER, Outcome, format_results
from trainer.engine.sides import Side
from trainer.learning.answers import Answer, Mode

ANSWER_TEXTS = ("drill", "fact", "given", "expected", "cards", "data", "prompt", "shown")
_NAMES = ("at", "mode", "is_right", "totals_shown", "peeked", "by_ear", "ms", *ANSWER_TEXTS)
_AFTER_THE_TIME = attrgetter(
    "mode", "right", "totals_shown", "peeked", "by_ear", "ms", *ANSWER_TEXTS
)
ANSWER_COLUMNS = ", ".join(f"answers.{name}" for name in _NAMES)
ANSWERS_OF_RUN = f"SELECT {ANSWER_COLUMNS} FROM answers WHERE run = ? ORDER BY id"
INSERT_ANSWER = f"INSERT INTO answers (run, {', '.join(_NAMES)}) VALUES (?{', ?' * len(_NAMES)})"
# CROSS JOIN keeps this order: an index finds the runs, and only their answers are read.
JOIN_ANSWERS = "CROSS JOIN answers ON answers.run = runs.id"

_RUN_DETAILS = {"length": int, "pass_mark": int, "minutes": int, "paper": str, "house": str}

CARDS = {str(card): card for card in DECK}
_PAIR_WORDS = {Side.BANKER: "bp", Side.PLAYER: "pp"}
_NATURAL_WORD = "n"
_TOTALS = {f"t{total}": total for total in range(10)}
_WORDS = {*CARDS, *_PAIR_WORDS.values(), _NATURAL_WORD, *_TOTALS}

SECOND = 10**6
"""In stored time."""
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
EARLIEST, LATEST = ((_EPOCH.replace(year=year) - _EPOCH) // _MICROSECOND for year in (1900, 3000))


def encode_time(moment: datetime) -> int:
    """Whole microseconds since 1970 began in UTC."""
    return (moment - _EPOCH) // _MICROSECOND


def decode_time(microseconds: int) -> datetime:
    if not EARLIEST <= microseconds <= LATEST:
        raise ValueError("no clock gave this time")
    return _EPOCH + microseconds * _MICROSECOND


def insert_answer(connection: Connection, run: int, answer: Answer) -> int:
    values = (run, encode_time(answer.at), *_AFTER_THE_TIME(answer))
    return connection.execute(INSERT_ANSWER, values).lastrowid or 0


def decode_answer(row: Any) -> Answer:
    at, mode, right, totals_shown, peeked, by_ear, ms, *texts = row
    if "\0" in "".join(texts) or (ms or 0) < 0 or not {right, totals_shown, peeked} <= {0, 1}:
        raise ValueError("no answer has these values")
    return Answer(
        at=decode_time(at),
        mode=Mode(mode),
        right=bool(right),
        totals_shown=bool(totals_shown),
        peeked=bool(peeked),
        by_ear=bool(by_ear),
        ms=ms,
        **dict(zip(ANSWER_TEXTS, texts, strict=True)),
    )


def decode_details(stored: str) -> dict[str, Any]:
    """A run's details: a JSON object in which each known key has its own type, or null."""
    details = {**json.loads(stored)}
    for key, kind in _RUN_DETAILS.items():
        if details.get(key) is not None and type(details[key]) is not kind:
            raise TypeError(key)
    return details


def encode_shoe(outcomes: Sequence[Outcome]) -> tuple[str, str]:
    """Two texts: the results, such as `BPT`, and the details of each, with commas between.

    A coup's details are words such as `pp n 4H KS 4D 2C`: its pairs, a natural and its cards.
    One with no cards may have its winning total, such as `t6`.
    """
    details = [_detail(outcome) for outcome in outcomes]
    return format_results(outcomes), ",".join(details) if any(details) else ""


def is_well_formed(results: str, details: str) -> bool:
    return (
        set(results) <= BY_LETTER.keys()
        and set(details.replace(",", " ").split()) <= _WORDS
        and (not details or details.count(",") + 1 == len(results))
    )


def decode_shoe(results: str, details: str) -> list[Outcome]:
    if not is_well_formed(results, details):
        raise ValueError("no shoe is written this way")
    each = details.split(",") if details else [""] * len(results)
    return [_outcome(letter, detail) for letter, detail in zip(results, each, strict=True)]


def agrees_with_its_cards(outcome: Outcome) -> bool:
    try:
        return not outcome.cards or Outcome.of(play(outcome.cards)) == outcome
    except InputError:
        return False


def _detail(outcome: Outcome) -> str:
    if outcome == BY_LETTER[outcome.winner.letter]:
        return ""
    words = [word for side, word in _PAIR_WORDS.items() if side in outcome.pairs]
    words += [_NATURAL_WORD] * outcome.natural
    if outcome.entered_total is not None:
        words.append(f"t{outcome.entered_total}")
    return " ".join((*words, *map(str, outcome.cards)))


def _outcome(letter: str, detail: str) -> Outcome:
    if not detail:
        return BY_LETTER[letter]
    words = detail.split()
    return Outcome(
        BY_LETTER[letter].winner,
        frozenset(side for side, word in _PAIR_WORDS.items() if word in words),
        _NATURAL_WORD in words,
        tuple(CARDS[word] for word in words if word in CARDS),
        next((_TOTALS[word] for word in words if word in _TOTALS), None),
    )
