"""Cards and chips that move over the felt, and the layer that paints them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from decimal import Decimal

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from trainer.controllers.spread import Motion, Spread
from trainer.engine.cards import Card
from trainer.ui.kit.pacing import Pacer
from trainer.ui.kit.painting import painting, saved
from trainer.ui.views.chip_art import draw_stack, stack_rect
from trainer.ui.views.felt import table_art
from trainer.ui.views.felt.card_art import ASPECT, SHADOW, draw_card
from trainer.ui.views.felt.geometry import Geometry

_LIFT = 0.08


def glide(progress: float) -> float:
    """How far along a thing is that sets off fast and slows down."""
    return 1 - (1 - progress) ** 3


def _push(progress: float) -> float:
    """As `glide`, but it also sets off slowly."""
    return 4 * progress**3 if progress < 0.5 else 1 - 4 * (1 - progress) ** 3


class Animation(ABC):
    """A card or some chips off their resting place. `progress` runs from 0 to 1."""

    progress = 0.0

    @abstractmethod
    def bounds(self) -> QRectF:
        """All that `paint` touches at this moment."""

    @abstractmethod
    def paint(self, painter: QPainter) -> None: ...


class MovingCard(Animation):
    """A card that slides from the shoe, or turns over in its place."""

    def __init__(self, places: Geometry, motion: Motion, card: Card | None) -> None:
        self._turns, self._width = motion.turns, places.card_width
        self._card = card if motion.shows else None
        self._start = table_art.shoe_mouth(places.shoe)
        self._small = table_art.shoe_card_width(places.shoe) / places.card_width
        self._end = places.centre(*motion.place)
        self._angle = 90 * places.is_sideways(*motion.place)

    def bounds(self) -> QRectF:
        return self._pose().mapRect(_card_at_origin(self._width))

    def paint(self, painter: QPainter) -> None:
        face_up = not self._turns or self.progress > 0.5
        painter.setTransform(self._pose())
        draw_card(painter, self._card if face_up else None, QPointF(), self._width)

    def _pose(self) -> QTransform:
        if self._turns:
            lift = 1 + _LIFT * math.sin(math.pi * self.progress)
            narrowed = max(0.02, abs(math.cos(math.pi * self.progress)))
            return pose(self._end, self._angle, lift).scale(narrowed, 1)
        along = glide(self.progress)
        centre = self._start + (self._end - self._start) * along
        return pose(centre, self._angle * along, self._small + (1 - self._small) * along)


class SweptCards(Animation):
    """Every card of a spread, on its way to the discards."""

    def __init__(self, places: Geometry, spread: Spread) -> None:
        self._width, self._end = places.card_width, places.discards.center()
        self._small = table_art.shoe_card_width(places.discards) / places.card_width
        self._cards = [
            (card, places.centre(*place), 90 * places.is_sideways(*place))
            for place, card in spread.cards.items()
        ]

    def bounds(self) -> QRectF:
        whole = QRectF()
        for _, transform in self._poses():
            whole |= transform.mapRect(_card_at_origin(self._width))
        return whole

    def paint(self, painter: QPainter) -> None:
        painter.setOpacity(min(1, 6 * (1 - self.progress)))
        for card, transform in self._poses():
            painter.setTransform(transform)
            draw_card(painter, card, QPointF(), self._width)

    def _poses(self) -> list[tuple[Card | None, QTransform]]:
        along = _push(self.progress)
        scale = 1 + (self._small - 1) * along
        return [
            (card, pose(start + (self._end - start) * along, angle * (1 - along), scale))
            for card, start, angle in self._cards
        ]


class MovingChips(Animation):
    """A stack that slides over the cloth. It fades out if it is `leaving` the table."""

    def __init__(
        self,
        chips: Sequence[Decimal],
        width: float,
        start: QPointF,
        end: QPointF,
        *,
        tallest: float | None = None,
        leaving: bool = False,
    ) -> None:
        self._chips, self._width, self._tallest = chips, width, tallest
        self.start, self._end, self._leaving = start, end, leaving

    def bounds(self) -> QRectF:
        return stack_rect(self._foot(), self._width, len(self._chips), self._tallest)

    def paint(self, painter: QPainter) -> None:
        if self._leaving:
            painter.setOpacity(min(1, 4 * (1 - self.progress)))
        draw_stack(painter, self._foot(), self._width, self._chips, tallest=self._tallest)

    def _foot(self) -> QPointF:
        return self.start + (self._end - self.start) * _push(self.progress)


class AnimationLayer(QWidget):
    """Lies over the felt and the widgets on it, and repaints only where something moved."""

    def __init__(self, felt: QWidget) -> None:
        super().__init__(felt)
        self.animations: dict[Animation, QRect] = {}
        """Each with where it was last shown, the lowest first."""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def draw(self, animation: Animation, progress: float | None = None) -> None:
        """Add an animation, or show that it has moved."""
        if progress is not None:
            animation.progress = progress
        now = animation.bounds().toAlignedRect()
        self.update(now.united(self.animations.get(animation, now)))
        self.animations[animation] = now

    def remove(self, animation: Animation | None) -> None:
        if animation in self.animations:
            self.update(self.animations.pop(animation))

    def play(
        self, animation: Animation, milliseconds: float, then: Callable[[], object] = lambda: None
    ) -> Callable[[], None]:
        """Run a short animation on a clock of its own. Returns a function that ends it early."""
        pacer = Pacer(self, frames=True)

        def finish() -> None:
            pacer.stop()
            self.remove(animation)
            pacer.deleteLater()
            then()

        pacer.moved.connect(lambda: self.draw(animation, pacer.progress))
        pacer.start(milliseconds, finish)
        self.draw(animation)
        return finish

    def paintEvent(self, event: QPaintEvent) -> None:
        stale = event.region()
        if touched := [each for each, rect in self.animations.items() if stale.intersects(rect)]:
            with painting(self) as painter:
                for animation in touched:
                    with saved(painter):
                        animation.paint(painter)


def pose(centre: QPointF, angle: float, scale: float) -> QTransform:
    """Puts what is drawn around the origin at `centre`, turned and scaled."""
    return QTransform.fromTranslate(centre.x(), centre.y()).rotate(angle).scale(scale, scale)


def _card_at_origin(width: int) -> QRectF:
    across, down = width / 2 + SHADOW + 2, width * ASPECT / 2 + SHADOW + 2
    return QRectF(-across, -down, 2 * across, 2 * down)
