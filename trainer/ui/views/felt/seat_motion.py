"""The chips and markers that slide when one table with seats becomes another."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from decimal import Decimal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from trainer.engine.chips import stack_for
from trainer.engine.money import ZERO
from trainer.engine.seats import SeatedTable
from trainer.ui.kit.painting import grown
from trainer.ui.views.felt.animation import Animation, MovingChips, glide
from trainer.ui.views.felt.piles import draw_marker
from trainer.ui.views.felt.seat_geometry import SeatGeometry


def slides(
    places: SeatGeometry, before: SeatedTable, after: SeatedTable, handed_back: Collection[str]
) -> Iterator[tuple[Hashable, Animation]]:
    """Each with a name for what it carries, which is not painted at rest until it lands."""

    def stack(
        chips: Sequence[Decimal], start: QPointF, end: QPointF, *, leaving: bool = False
    ) -> MovingChips:
        return MovingChips(chips, places.chip, start, end, tallest=places.tallest, leaving=leaving)

    rack, tray = places.rack.center(), places.tray.center()
    for bet in set(before.bets) - set(after.bets):
        end = places.owner(bet.seat) if bet.id in handed_back or bet in before.paid else rack
        yield ("gone", bet), stack(bet.chips, places.foot(bet), end, leaving=True)
        if bet in before.paid:
            won, foot = stack_for(before.paid[bet], before.house), places.foot(bet, paid=True)
            yield ("won", bet), stack(won, foot, end, leaving=True)
    for bet in set(after.bets) - set(before.bets):
        yield bet, stack(bet.chips, places.owner(bet.seat), places.foot(bet))
    for bet in set(after.bets) & (after.paid.keys() - before.paid.keys()):
        won = stack_for(after.paid[bet], after.house)
        yield ("paid", bet), stack(won, tray, places.foot(bet, paid=True))
    for seat in after.owed.keys() | before.owed.keys():
        if change := after.owed.get(seat, ZERO) - before.owed.get(seat, ZERO):
            box = places.box(seat)
            ends = (tray, box.center()) if change > 0 else (box.center(), rack)
            yield ("owed", seat), _MovingMarker(abs(change), box.height(), *ends)


class _MovingMarker(Animation):
    """A commission marker on its way into a seat's box, or out of it."""

    def __init__(self, amount: Decimal, size: float, start: QPointF, end: QPointF) -> None:
        self._amount, self._size, self._start, self._end = amount, size, start, end

    def bounds(self) -> QRectF:
        return grown(QRectF(self._centre(), self._centre()), self._size * 0.6 + 2)

    def paint(self, painter: QPainter) -> None:
        draw_marker(painter, self._centre(), self._size, self._amount)

    def _centre(self) -> QPointF:
        return self._start + (self._end - self._start) * glide(self.progress)
