"""The tables at which a trainee deals by hand."""

from enum import StrEnum

from trainer.i18n import Message

WHILE_DEALING = "while-dealing"
"""The variant of a run of another drill, which holds the answers that a sitting gave to it."""


class Stage(StrEnum):
    """Practice grows through the first three. The value is stored, as each coup's fact."""

    CARDS = "cards-only"
    ONE_SEAT = "one-seat"
    FULL_TABLE = "full-table"
    AUDITION = "audition"

    @property
    def label(self) -> Message:
        return _LABELS[self]

    @property
    def summary(self) -> Message:
        return _SUMMARIES[self]

    @property
    def following(self) -> "Stage":
        """The audition is followed by itself."""
        stages = list(Stage)
        return stages[min(stages.index(self) + 1, len(stages) - 1)]


_LABELS = {
    Stage.CARDS: Message("Cards only"),
    Stage.ONE_SEAT: Message("One seat"),
    Stage.FULL_TABLE: Message("Full table"),
    Stage.AUDITION: Message("Audition"),
}
_SUMMARIES = {
    Stage.CARDS: Message("Deal the cards and make the calls. There are no bets yet."),
    Stage.ONE_SEAT: Message("Deal each coup, and settle the bets of one seat."),
    Stage.FULL_TABLE: Message("Watch for late bets, bets outside the limits and the cut card."),
    Stage.AUDITION: Message("Deal a whole table without help, and see your result at the end."),
}
