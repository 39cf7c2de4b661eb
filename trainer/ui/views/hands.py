"""A coup's two hands in small cards, with third cards ringed, to stand beside some text."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.controllers.spread import spread_of
from trainer.engine.coup import Coup
from trainer.i18n import tr
from trainer.storage.preferences import DEALER_VIEW
from trainer.ui.kit import theme
from trainer.ui.kit.painting import centred_on, fill, outline, painting, write
from trainer.ui.kit.services import Services
from trainer.ui.views.felt.card_art import ASPECT, draw_card

_CARD = 38
_PITCH = _CARD + 3
_PLATE = 17
_MARGIN = 6
_HAND = 3 * _PITCH + _MARGIN
_WIDTH = 2 * _HAND + _MARGIN


class Hands(QWidget):
    """Both hands in miniature, with their totals, for a list or a note."""

    def __init__(self, so_far: Coup, services: Services, *, as_dealer: bool = False) -> None:
        super().__init__()
        self._services, self._as_dealer = services, as_dealer
        self.spread = spread_of(so_far)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(tr("Cards"))
        self.setAccessibleDescription(self.spread.describe(totals=True))

    def sizeHint(self) -> QSize:
        return QSize(theme.zoomed(_WIDTH), theme.zoomed(_PLATE + _CARD * ASPECT + 3 * _MARGIN))

    def paintEvent(self, event: QPaintEvent) -> None:
        width, plate_height, margin = map(theme.zoomed, (_CARD, _PLATE, _MARGIN))
        pitch, font = theme.zoomed(_PITCH), theme.fixed_font(theme.zoomed(11), bold=True)
        way = -1 if self._as_dealer or self._services.get(DEALER_VIEW) else 1
        with painting(self) as painter:
            fill(painter, QRectF(self.rect()), theme.FELT_LIGHT, 8)
            for seat, hand in enumerate(self.spread.hands[::way]):
                middle = theme.zoomed((_MARGIN + _HAND) / 2 + seat * _HAND)
                plate = QRectF(middle - pitch, margin, 2 * pitch, plate_height)
                fill(painter, plate, theme.SIDE_COLOURS[hand.side], plate_height / 2)
                write(painter, plate, f"{hand.label} {hand.total}", font, theme.WHITE)
                down = plate.bottom() + margin + width * ASPECT / 2
                for place, card in enumerate(hand.cards):
                    across = middle + (place - (len(hand.cards) - 1) / 2) * pitch
                    draw_card(painter, card, centre := QPointF(across, down), width)
                    if place == 2:
                        ring = centred_on(centre, QSizeF(width + 4, width * ASPECT + 4))
                        outline(painter, ring, theme.ACCENT, 4, 2)
