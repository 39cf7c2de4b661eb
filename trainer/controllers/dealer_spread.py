"""The dealer's table, laid out on the felt."""

from trainer.controllers.spread import Hand, SeatMarks, ShoeLevel, Spread, Tag
from trainer.engine.dealing.judging import Move
from trainer.engine.dealing.table import DealerTable
from trainer.engine.sides import Side
from trainer.i18n import tr


def spread_at(
    table: DealerTable, shoe: ShoeLevel | None = None, marks: SeatMarks | None = None
) -> Spread:
    """The felt as the dealer sees it. Nothing on it says what is due."""
    leaving = dict.fromkeys(table.setup.leaving, Tag(tr("Leaving")))
    handed_back = tuple(bet.id for bet in table.refused)
    return Spread(
        tuple(Hand(side, table.hand(side)) for side in Side),
        cut_card=table.cut_card_out,
        shoe=shoe,
        table=table.chips,
        marks=(marks or SeatMarks())._replace(seat_tags=leaving, handed_back=handed_back),
    )


def mistake_marks(move: Move) -> SeatMarks:
    """A ring round the bet or the box that a move's first mistake is about."""
    for mistake in (*move.faults, *move.mistakes):
        return SeatMarks(lit=mistake.bet.id) if mistake.bet else SeatMarks(lit_box=mistake.seat)
    return SeatMarks()
