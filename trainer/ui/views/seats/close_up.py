"""The stack or the commission box that a question is about, drawn large enough to count."""

from decimal import Decimal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from trainer.engine.bets import commission_on
from trainer.engine.chips import CHIPS, stack_for
from trainer.engine.money import format_amount
from trainer.i18n import tr
from trainer.learning.questions.money_scenes import CloseUp, SeatScene
from trainer.text.procedure import name_seat_bet
from trainer.ui.views.chip_art import draw_chip
from trainer.ui.views.seats import art
from trainer.ui.views.seats.seat_geometry import SeatGeometry


def draw_close_up(
    painter: QPainter, places: SeatGeometry, scene: SeatScene, *, revealed: bool, cut: bool
) -> None:
    """Once `revealed`, a stack is cut into its colours, over their sums. `cut` does so at once."""
    has_cards = bool(scene.coup.steps)
    rect = places.lens(over_cards=not has_cards) if scene.is_magnified else places.left_panel
    label = art.worth if revealed else art.how_many
    if scene.lit is None:
        heading = tr("The box of seat {seat}", seat=scene.lit_box)
        room = art.draw_panel(painter, rect, heading, places.text)
        art.draw_piles(
            painter, room, stack_for(scene.table.owed[scene.lit_box]), label, markers=True
        )
        return
    heading = name_seat_bet(scene.lit.seat, scene.lit.bet)
    if scene.close_up is CloseUp.PAYOUT:
        rect, right = (
            QRectF(rect.x() + rect.width() * x, rect.y(), rect.width() * w, rect.height())
            for x, w in ((0, 0.44), (0.45, 0.55))
        )
        room = art.draw_panel(painter, right, tr("What was paid"), places.text)
        art.draw_piles(painter, room, stack_for(scene.table.paid[scene.lit]), label)
    elif revealed and scene.close_up is CloseUp.COMMISSION:
        heading, label = tr("The commission on each colour"), _commission
    room = art.draw_panel(painter, rect, heading, places.text)
    if not has_cards:
        room = _draw_key(painter, room)
    # Beside the cards there is too little room to count the edges of a whole stack.
    if revealed or cut or has_cards:
        art.draw_piles(painter, room, scene.lit.chips, label)
    else:
        art.draw_whole_stack(painter, room, scene.lit.chips)


def _commission(value: Decimal, count: int) -> str:
    return format_amount(commission_on(value * count))


def _draw_key(painter: QPainter, room: QRectF) -> QRectF:
    """One chip of each value down the side, as the rack is out of sight. Returns the room left."""
    step = min(room.height() / len(CHIPS), room.width() * 0.11)
    for place, chip in enumerate(CHIPS):
        centre = QPointF(
            room.right() - step * 0.6, room.bottom() - step * (len(CHIPS) - place - 0.45)
        )
        draw_chip(painter, centre, step * 0.84, chip)
    return room.adjusted(step * 1.1, 0, -step * 1.1, 0)
