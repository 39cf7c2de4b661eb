"""Squeezing: bending a face-down card back to see its pips a few at a time."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPolygonF,
    QTransform,
)

from trainer.controllers.spread import Motion
from trainer.engine.cards import Card
from trainer.ui.kit.painting import fill, grown
from trainer.ui.views.felt.animation import Animation, glide, pose
from trainer.ui.views.felt.card_art import ASPECT, CORNER, FACE, draw_back, draw_face
from trainer.ui.views.felt.geometry import Geometry

_ZOOM = 2.1
_CURL = (
    (0, QColor(30, 24, 10, 150)),
    (0.1, QColor(30, 24, 10, 55)),
    (0.32, QColor(255, 255, 255, 60)),
    (0.6, QColor(255, 255, 255, 0)),
    (1, QColor(30, 24, 10, 28)),
)
_FAR = 400
_KEY_STEP = 0.2
_ENOUGH = 0.55


class Peel(NamedTuple):
    """The point of the card's edge that is held, and where it has been pulled to, in `FACE`."""

    grip: QPointF
    pulled_to: QPointF

    @classmethod
    def side(cls) -> "Peel":
        return cls.nearest(QPointF(0, FACE.center().y()))

    @classmethod
    def corner(cls) -> "Peel":
        return cls.nearest(FACE.bottomLeft())

    @classmethod
    def nearest(cls, point: QPointF) -> "Peel":
        """Take hold of the corner or the middle of the edge that is nearest."""
        xs, ys = (0, FACE.center().x(), FACE.width()), (0, FACE.center().y(), FACE.height())
        grips = [QPointF(x, y) for x in xs for y in ys if QPointF(x, y) != FACE.center()]
        grip = min(grips, key=lambda each: QLineF(each, point).length())
        return cls(grip, grip)

    @property
    def share(self) -> float:
        """How far across the card the fold has come."""
        inward, pull = FACE.center() - self.grip, self.pulled_to - self.grip
        return QPointF.dotProduct(pull, inward) / QPointF.dotProduct(inward, inward) / 4

    @property
    def done(self) -> bool:
        return self.share >= _ENOUGH

    def further(self) -> "Peel":
        """One key press more."""
        return Peel(self.grip, self.pulled_to + (FACE.center() - self.grip) * 4 * _KEY_STEP)


class SqueezedCard(Animation):
    """A face-down card that has come up large, beside its hand, for the learner to peel."""

    def __init__(self, places: Geometry, motion: Motion, card: Card, room: QRectF) -> None:
        """It stays within `room`. `progress` is how far it has come up."""
        self.peel, self._card = Peel.side(), card
        self.held_at: QPointF | None = None
        self._small = places.card_width
        self._large = min(_ZOOM * places.card_width, room.height() / ASPECT)
        self._angle = 90 * places.is_sideways(*motion.place)
        self._start = places.centre(*motion.place)
        across, down = self._large / 2, self._large * ASPECT / 2
        beside = places.centre(motion.place[0], 2)
        self._end = QPointF(
            max(room.left() + across, min(beside.x(), room.right() - across)),
            max(room.center().y(), min(beside.y() + down / 2, room.bottom() - down)),
        )

    def take_hold(self, point: QPointF) -> bool:
        """The mouse is pressed at this point of the felt. Returns whether it is on the card."""
        point = self._on_card(point)
        self.held_at = point if grown(FACE, 15).contains(point) else None
        if self.held_at is not None:
            self.peel = Peel.nearest(point)
        return self.held_at is not None

    def drag(self, point: QPointF) -> None:
        if self.held_at is not None:
            self.peel = Peel(self.peel.grip, self.peel.grip + self._on_card(point) - self.held_at)

    def step(self, hold: Peel) -> None:
        """Peel it further by this hold, or begin again if it was held elsewhere."""
        self.peel = (self.peel if self.peel.grip == hold.grip else hold).further()

    def _on_card(self, point: QPointF) -> QPointF:
        """From the felt's coordinates to those of `FACE`."""
        mapped: QPointF = self._pose().inverted()[0].map(point)
        return mapped

    def bounds(self) -> QRectF:
        # A corner that is bent over may stick out past the card.
        return self._pose().mapRect(grown(FACE, 90))

    def paint(self, painter: QPainter) -> None:
        painter.setTransform(self._pose())
        if self.peel.share <= 0:
            _draw_shadow(painter)
            draw_back(painter)
        else:
            _draw_bent(painter, self._card, self.peel)

    def _pose(self) -> QTransform:
        along = glide(self.progress)
        centre = self._start + (self._end - self._start) * along
        scale = (self._small + (self._large - self._small) * along) / FACE.width()
        placed = pose(centre, self._angle * (1 - along), scale)
        return placed.translate(-FACE.center().x(), -FACE.center().y())


def _draw_bent(painter: QPainter, card: Card, peel: Peel) -> None:
    """Paint into `FACE`: the back as far as the fold, and the face on the part bent over it."""
    pull = QLineF(peel.grip, peel.pulled_to)
    # In this frame the fold is the y axis, and the part that stays flat has x above 0.
    fold = QTransform().translate(pull.center().x(), pull.center().y()).rotate(-pull.angle())
    flat = QPainterPath()
    flat.addPolygon(fold.map(QPolygonF(QRectF(0, -_FAR, _FAR, 2 * _FAR))))
    painter.setClipPath(flat, Qt.ClipOperation.IntersectClip)
    _draw_shadow(painter)
    draw_back(painter)
    # The face is on the underside, so it is mirrored once more.
    turned_over = QTransform.fromTranslate(FACE.width(), 0).scale(-1, 1)
    flap = turned_over * fold.inverted()[0] * QTransform.fromScale(-1, 1) * fold
    painter.setTransform(flap, combine=True)
    _draw_shadow(painter, drop=0)
    draw_face(painter, card, indices=False)
    # The paper curves away at the fold, and catches the light just after it.
    to_face = flap.inverted()[0]
    curl = QLinearGradient(to_face.map(pull.center()), to_face.map(pull.p2()))
    for along, shade in _CURL:
        curl.setColorAt(along, shade)
    fill(painter, FACE, QBrush(curl), CORNER)


def _draw_shadow(painter: QPainter, drop: float = 3) -> None:
    for spread in (1, 2.5, 4, 6):
        shadow = grown(FACE, spread).translated(0, drop)
        fill(painter, shadow, QColor(0, 0, 0, 30), CORNER + spread)
