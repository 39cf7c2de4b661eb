"""What a sitting adds up to, in a dealer's terms."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from trainer.engine.dealing.judging import Finding
from trainer.engine.money import ZERO, format_amount
from trainer.i18n import Message, tr, tr_plural
from trainer.learning.answers import Answer
from trainer.learning.dealing.audition import Terms, terms_of
from trainer.learning.dealing.records import DealtCoup, read_coup
from trainer.learning.record.past_run import PastRun
from trainer.text.caption import Caption, joined
from trainer.text.numbers import right_of

_HOUR_MS = 3_600_000


class DealingResult(NamedTuple):
    """The coups that were dealt, out of so many. Only an audition has terms."""

    dealt: Sequence[DealtCoup]
    length: int
    completed: bool
    terms: Terms | None = None

    @classmethod
    def read(cls, run: PastRun, answers: Sequence[Answer]) -> "DealingResult":
        """A coup that cannot be read is left out, which leaves the sitting unfinished."""
        dealt = [coup for answer in answers if (coup := read_coup(answer))]
        length = run.length or len(answers)
        return cls(dealt, length, run.completed and len(dealt) == length, terms_of(run))

    @property
    def coups(self) -> int:
        return len(self.dealt)

    @property
    def clean(self) -> int:
        return sum(coup.judged.is_clean for coup in self.dealt)

    @property
    def faults(self) -> list[Finding]:
        return [fault for coup in self.dealt for fault in coup.judged.faults]

    @property
    def uncaught(self) -> int:
        return sum(not fault.caught for fault in self.faults)

    @property
    def overpayments(self) -> list[Decimal]:
        return [error for coup in self.dealt for error in coup.judged.errors if error > 0]

    @property
    def underpayments(self) -> list[Decimal]:
        return [-error for coup in self.dealt for error in coup.judged.errors if error < 0]

    @property
    def overpaid(self) -> Decimal:
        return sum(self.overpayments, ZERO)

    @property
    def underpaid(self) -> Decimal:
        return sum(self.underpayments, ZERO)

    @property
    def pace(self) -> int | None:
        """Coups an hour, rounded down. There is no shuffle or wait for bets in it."""
        times = [coup.ms for coup in self.dealt if coup.judged.table.cleared]
        return len(times) * _HOUR_MS // max(sum(times), 1) if times else None

    @property
    def seats(self) -> int:
        return len({bet.seat for coup in self.dealt for bet in coup.judged.start.setup.bets})

    @property
    def aids(self) -> list[str]:
        return sorted({aid for coup in self.dealt for aid in coup.aids})

    @property
    def passed(self) -> bool:
        return self.terms is not None and not self._shortfalls(self.terms)

    @property
    def verdict(self) -> Caption:
        """Whether it passed, why not, and where any money went."""
        clean = tr_plural(
            "{clean} of {count} coup was clean.",
            "{clean} of {count} coups were clean.",
            self.coups,
            clean=self.clean,
        )
        if self.terms is None:
            return Caption(clean)
        shortfalls = self._shortfalls(self.terms)
        title = tr("Not passed.") if shortfalls else tr("Passed.")
        return Caption(title, joined(*(shortfalls or [clean]), *self._money()))

    @property
    def figures(self) -> dict[str, str]:
        """The headline figures by their names. The supervisor leaves no wrong money in practice."""
        pace = tr_plural("Coups an hour, {count} seat", "Coups an hour, {count} seats", self.seats)
        figures = {tr("Clean coups"): right_of(self.clean, self.coups)}
        if self.terms is None:
            figures[tr("Faults")] = str(len(self.faults))
        else:
            figures[tr("Faults not caught")] = str(self.uncaught)
            figures[tr("Faults caught")] = str(len(self.faults) - self.uncaught)
            figures[tr("Overpaid")] = format_amount(self.overpaid)
            figures[tr("Underpaid")] = format_amount(self.underpaid)
        figures[pace if self.seats else tr("Coups an hour")] = (
            f"{self.pace:,}" if self.pace else "–"
        )
        return figures

    def _shortfalls(self, terms: Terms) -> list[str]:
        found = []
        if not self.completed:
            finished = sum(coup.judged.table.cleared for coup in self.dealt)
            sentence = Message("The audition ended after {count} of its {length} coups.")
            found.append(sentence.format(count=finished, length=self.length))
        if self.uncaught > terms.faults:
            found.append(
                tr_plural(
                    "{count} fault was not caught.",
                    "{count} faults were not caught.",
                    self.uncaught,
                )
            )
        needed = -(-terms.clean * self.length // 100)
        if self.completed and self.clean < needed:
            sentence = Message("It takes {needed} clean coups to pass, and you dealt {clean}.")
            found.append(sentence.format(needed=needed, clean=self.clean))
        if self.completed and (self.pace or 0) < terms.pace:
            sentence = Message("It takes {needed} coups an hour to pass, and you dealt {pace}.")
            found.append(sentence.format(needed=terms.pace, pace=self.pace))
        return found

    def _money(self) -> list[str]:
        over = tr_plural(
            "You overpaid {count} bet, by {amount}.",
            "You overpaid {count} bets, by {amount} in all.",
            len(self.overpayments),
            amount=format_amount(self.overpaid),
        )
        under = tr_plural(
            "You underpaid {count} bet, by {amount}.",
            "You underpaid {count} bets, by {amount} in all.",
            len(self.underpayments),
            amount=format_amount(self.underpaid),
        )
        return [over] * bool(self.overpaid) + [under] * bool(self.underpaid)
