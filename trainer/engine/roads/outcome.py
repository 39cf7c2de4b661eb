"""The results that a scoreboard records, and how they are written as letters."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from trainer.engine.cards import Card
from trainer.engine.coup import Coup, play
from trainer.engine.errors import InputError
from trainer.engine.finish import Finish
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import is_natural
from trainer.i18n import Message


class ResultsError(InputError):
    """Text or a file that cannot be read as results."""


class Outcome(NamedTuple):
    """One coup, as a scoreboard records it."""

    winner: Winner
    pairs: frozenset[Side] = frozenset()
    natural: bool = False
    cards: tuple[Card, ...] = ()
    """In dealing order, if the coup was dealt here, so that it can be replayed."""
    entered_total: int | None = None
    """The winning total, or the tied one, if someone gave it for a coup that has no cards."""

    @classmethod
    def of(cls, coup: Coup) -> "Outcome":
        return cls(coup.winner, frozenset(coup.pairs), coup.natural, coup.cards)

    @classmethod
    def entered(
        cls, winner: Winner, pairs: frozenset[Side], *, natural: bool, total: int | None
    ) -> "Outcome":
        """A coup as someone describes it. Raises `ResultsError` if none could end so."""
        if total == 0 and winner is not Winner.TIE:
            raise ResultsError(Message("No hand wins with a total of 0.").format())
        if natural and total is not None and not is_natural(total):
            refusal = Message("A natural has a total of 8 or 9, not {total}.")
            raise ResultsError(refusal.format(total=total))
        return cls(winner, pairs, natural, entered_total=total)

    @property
    def total(self) -> int | None:
        """The winning or tied total, if it is known."""
        return _winning_total(self.cards) if self.cards else self.entered_total


@lru_cache(maxsize=1024)
def _winning_total(cards: tuple[Card, ...]) -> int:
    return Finish.of(play(cards)).winning_total


BY_LETTER = {winner.letter: Outcome(winner) for winner in Winner}


def parse_results(text: str) -> tuple[Outcome, ...]:
    """Read letters such as `BBP pt`, in any case, with or without spaces."""
    for place, letter in enumerate(text, 1):
        if not letter.isspace() and letter.upper() not in BY_LETTER:
            message = Message("Character {place}, {letter}, is not a result. Write B, P or T.")
            raise ResultsError(message.format(place=place, letter=repr(letter)))
    return tuple(BY_LETTER[letter] for letter in "".join(text.upper().split()))


def format_results(outcomes: Iterable[Outcome]) -> str:
    return "".join(outcome.winner.letter for outcome in outcomes)


WORKED_SHOE = parse_results("BBPPBBBPPBBPBBPPBPTBB")
"""A short shoe that shows every rule of the derived roads."""
