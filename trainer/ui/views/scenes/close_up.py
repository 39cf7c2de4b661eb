"""The stack or the commission box that a question is about, drawn large enough to count."""

from collections.abc import Sequence
from decimal import Decimal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.bets import commission_on
from trainer.engine.chips import chips_of, stack_for
from trainer.engine.money import format_amount
from trainer.i18n import tr
from trainer.learning.questions.money_scenes import CloseUp, SeatScene
from trainer.storage.preferences import SECOND_CUE
from trainer.text.procedure import name_seat_bet
from trainer.ui.kit.painting import CachedPicture, painting
from trainer.ui.kit.services import Services
from trainer.ui.views.chip_art import draw_chip
from trainer.ui.views.felt import piles
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.seat_geometry import SeatGeometry


class CloseUpPanel(QWidget):
    """Lies over a felt, and is empty unless the scene has a close-up."""

    def __init__(self, felt: Felt, services: Services) -> None:
        super().__init__()
        self._felt, self._services = felt, services
        self._shown: tuple[SeatScene, bool] | None = None
        self._picture = CachedPicture(self)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        felt.cover_with(self)

    def show_scene(self, scene: SeatScene, *, revealed: bool) -> None:
        self._shown = (scene, revealed) if scene.close_up else None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        scene, revealed = self._shown
        places, cut = self._felt.seat_places, self._services.get(SECOND_CUE)

        def paint(own: QPainter) -> None:
            own.scale(places.scale, places.scale)
            _draw_close_up(own, places, scene, revealed=revealed, cut=cut)

        with painting(self) as painter:
            self._picture.draw(painter, (self._shown, places, cut), paint)


def _draw_close_up(
    painter: QPainter, places: SeatGeometry, scene: SeatScene, *, revealed: bool, cut: bool
) -> None:
    """Once `revealed`, a stack is cut into its colours, over their sums. `cut` does so at once."""
    has_cards, house = bool(scene.coup.steps), scene.table.house
    rect = places.lens(over_cards=not has_cards) if scene.is_magnified else places.left_panel
    label = piles.worth if revealed else piles.how_many
    if scene.lit is None:
        heading = tr("The box of seat {seat}", seat=scene.lit_box)
        room = piles.draw_panel(painter, rect, heading, places.text)
        piles.draw_piles(
            painter, room, stack_for(scene.table.owed[scene.lit_box], house), label, markers=True
        )
        return
    heading = name_seat_bet(scene.lit.seat, scene.lit.bet)
    if scene.close_up is CloseUp.PAYOUT:
        rect, right = (
            QRectF(rect.x() + rect.width() * x, rect.y(), rect.width() * w, rect.height())
            for x, w in ((0, 0.44), (0.45, 0.55))
        )
        room = piles.draw_panel(painter, right, tr("What was paid"), places.text)
        piles.draw_piles(painter, room, stack_for(scene.table.paid[scene.lit], house), label)
    elif revealed and scene.close_up is CloseUp.COMMISSION:
        heading, label = tr("The commission on each colour"), _commission
    room = piles.draw_panel(painter, rect, heading, places.text)
    if not has_cards:
        room = _draw_key(painter, room, chips_of(house))
    # Beside the cards there is too little room to count the edges of a whole stack.
    if revealed or cut or has_cards:
        piles.draw_piles(painter, room, scene.lit.chips, label)
    else:
        piles.draw_whole_stack(painter, room, scene.lit.chips)


def _commission(value: Decimal, count: int) -> str:
    return format_amount(commission_on(value * count))


def _draw_key(painter: QPainter, room: QRectF, chips: Sequence[Decimal]) -> QRectF:
    """One chip of each value down the side, as the rack is out of sight. Returns the room left."""
    step = min(room.height() / len(chips), room.width() * 0.11)
    for place, chip in enumerate(chips):
        centre = QPointF(
            room.right() - step * 0.6, room.bottom() - step * (len(chips) - place - 0.45)
        )
        draw_chip(painter, centre, step * 0.84, chip)
    return room.adjusted(step * 1.1, 0, -step * 1.1, 0)
