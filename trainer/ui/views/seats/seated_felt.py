"""The seated table: give it a scene, and it deals cards and slides chips until it matches."""

import math
from collections.abc import Hashable, Mapping
from decimal import Decimal

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.controllers import timing
from trainer.controllers.spread import Hand
from trainer.engine.bets import find_bet
from trainer.engine.cards import Card
from trainer.engine.chips import stack_for
from trainer.engine.coup import CardDealt, Coup
from trainer.engine.house import STANDARD_HOUSE
from trainer.engine.money import ZERO
from trainer.engine.seats import MAIN_ROWS, SeatedTable
from trainer.engine.sides import Side
from trainer.i18n import tr
from trainer.learning.questions.money_scenes import CloseUp, SeatScene
from trainer.storage.preferences import DRILL_SPEED, REDUCED_MOTION, SECOND_CUE
from trainer.ui.kit import theme
from trainer.ui.kit.pacing import Pacer
from trainer.ui.kit.painting import CachedPicture, grown, outline, painting
from trainer.ui.kit.services import Services
from trainer.ui.kit.sound import Sound
from trainer.ui.views.chip_art import draw_amount, draw_stack
from trainer.ui.views.felt import table_art
from trainer.ui.views.felt.animation import GLIDE, Animation, AnimationLayer, MovingChips
from trainer.ui.views.felt.card_art import ASPECT, SHADOW, draw_card
from trainer.ui.views.seats import art
from trainer.ui.views.seats.close_up import draw_close_up
from trainer.ui.views.seats.seat_geometry import SeatGeometry

Tags = Mapping[str, tuple[str, bool]]
"""By bet id: a word to show over the stack, and whether it is a warning."""

_CARD_MS = timing.SLIDE / 3
_CHIPS_MS = timing.CHIPS_SLIDE / 2
_SMALLEST = QSize(720, 370)
"""With a pad. A table with none is drawn at this size and shrunk to fit a smaller place."""


class SeatedFelt(QWidget):
    """Draws a `SeatScene`. Only cards are waited for: chips slide while the dealer goes on."""

    dealt = Signal()
    """Every card of the scene given to `deal_to` is down."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.scene = SeatScene(Coup(), 0, table=SeatedTable(STANDARD_HOUSE))
        self.table = self.scene.table
        """The chips as they lie once all that is sliding has arrived."""
        self.pad: QWidget | None = None
        self._totals = self._revealed = False
        self._tags: Tags = {}
        self._cards_down = 0
        self._moving: dict[Hashable, tuple[Animation, Pacer]] = {}
        """By what is hidden until it lands: the next card, a bet's winnings or a seat's box."""
        self._backdrop = CachedPicture(self)
        self._layer = AnimationLayer(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("The table, from the dealer's side"))

    # What is shown

    def show_scene(self, scene: SeatScene) -> None:
        """At once, with no motion."""
        self._stop()
        self._set_scene(scene)
        self.table, self._cards_down = scene.table, len(scene.before.cards)

    def deal_to(self, scene: SeatScene, *, fresh: bool) -> None:
        """Unless `fresh`, go on from the scene before. `dealt` may come before this returns."""
        if fresh:
            self.show_scene(scene)
            # A scene that gives the totals is about its chips, which need not wait for a deal.
            self._cards_down *= bool(scene.totals)
        else:
            self.move_chips(scene.table)
            self._set_scene(scene)
        self._deal_next()

    def move_chips(self, table: SeatedTable) -> None:
        """Slide taken bets to the rack, winnings to their bets, and markers in or out."""
        before, self.table, places = self.table, table, self.places
        if table == before:
            return
        self._services.sounds.play(Sound.CHIPS)
        rack, tray = places.rack.center(), places.right_panel.center()
        for bet in set(before.bets) - set(table.bets):
            taken = MovingChips(
                bet.chips, places.chip, places.foot(bet), rack, tallest=places.tallest, leaving=True
            )
            self._slide(("taken", bet), taken)
        for bet in table.paid.keys() - before.paid.keys():
            chips, foot = stack_for(table.paid[bet]), places.foot(bet, paid=True)
            self._slide(bet, MovingChips(chips, places.chip, tray, foot, tallest=places.tallest))
        for seat in table.owed.keys() | before.owed.keys():
            box, change = places.box(seat), table.owed.get(seat, ZERO) - before.owed.get(seat, ZERO)
            if change:
                ends = (tray, box.center()) if change > 0 else (box.center(), rack)
                self._slide(("box", seat), _MovingMarker(abs(change), box.height(), *ends))
        self.update()

    def reveal(self, tags: Tags) -> None:
        """Show the working of the close-up, and put these tags on the stacks."""
        self._revealed, self._tags = True, tags
        self.update()

    def show_totals(self, shown: bool) -> None:
        self._totals = shown
        self.update()

    def finish(self) -> None:
        """Skip to the end of any motion."""
        was_dealing = self._cards_down < len(self.scene.before.cards)
        self._stop()
        if was_dealing:
            self._cards_down = len(self.scene.before.cards)
            self.dealt.emit()

    def set_pad(self, pad: QWidget) -> None:
        """Lay a widget over the whole felt, with room kept for it along the dealer's edge."""
        self.pad = pad
        pad.setParent(self)
        pad.setGeometry(self.rect())
        self._layer.raise_()
        self.updateGeometry()

    @property
    def places(self) -> SeatGeometry:
        size = QSizeF(self.size()) / self._scale
        return SeatGeometry(size, self.table.house, strip=self.pad is not None)

    def minimumSizeHint(self) -> QSize:
        return _SMALLEST if self.pad is not None else _SMALLEST / 2

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._layer.resize(self.size())
        if self.pad is not None:
            self.pad.resize(self.size())

    def _set_scene(self, scene: SeatScene) -> None:
        self.scene, self._revealed, self._tags = scene, False, {}
        self.setAccessibleDescription(scene.describe(self._totals))
        self.update()

    @property
    def _scale(self) -> float:
        fit = min(self.width() / _SMALLEST.width(), self.height() / (_SMALLEST.height() * 0.8))
        return min(max(fit, 0.1), 1)

    # Motion

    @property
    def _moves(self) -> bool:
        instant = math.isinf(self._services.get(DRILL_SPEED))
        return self.isVisible() and not instant and not self._services.get(REDUCED_MOTION)

    def _deal_next(self) -> None:
        cards = self._cards()
        if self._cards_down >= len(cards) or not self._moves:
            self._cards_down = len(cards)
            self.update()
            self.dealt.emit()
            return
        self._services.sounds.play(Sound.CARD)
        self._slide("card", _SlidingCard(self.places, *cards[self._cards_down]), _CARD_MS)

    def _slide(self, key: Hashable, animation: Animation, milliseconds: float = _CHIPS_MS) -> None:
        if not self._moves:
            return
        self._drop(key)
        pacer = Pacer(self, frames=True)
        pacer.set_speed(self._services.get(DRILL_SPEED))
        pacer.moved.connect(lambda: self._layer.draw(animation, pacer.progress))
        self._moving[key] = animation, pacer
        pacer.start(milliseconds, lambda: self._land(key))
        self._layer.draw(animation)

    def _land(self, key: Hashable) -> None:
        self._drop(key)
        self.update()
        if key == "card":
            self._cards_down += 1
            self._deal_next()

    def _drop(self, key: Hashable) -> None:
        if key in self._moving:
            animation, pacer = self._moving.pop(key)
            pacer.stop()
            pacer.deleteLater()
            self._layer.remove(animation)

    def _stop(self) -> None:
        for key in list(self._moving):
            self._drop(key)
        self.update()

    def _cards(self) -> list[tuple[Side, int, Card]]:
        """Each card of the scene in dealing order, with its place in its hand."""
        dealt = [step for step in self.scene.before.steps if isinstance(step, CardDealt)]
        return [
            (step.side, sum(each.side is step.side for each in dealt[:place]), step.card)
            for place, step in enumerate(dealt)
        ]

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        places = self.places
        with painting(self) as painter:
            key = self.table.house, self.scene.is_magnified, places.strip, places.text
            self._backdrop.draw(painter, key, self._paint_layout)
            painter.scale(self._scale, self._scale)
            if self.scene.coup.steps:
                self._paint_hands(painter, places)
            if not self.scene.is_magnified:
                self._paint_boxes(painter, places)
                self._paint_bets(painter, places)
            if self.scene.close_up:
                cut = self._services.get(SECOND_CUE)
                draw_close_up(painter, places, self.scene, revealed=self._revealed, cut=cut)

    def _paint_layout(self, painter: QPainter) -> None:
        painter.scale(self._scale, self._scale)
        art.draw_layout(painter, self.places, self.table.house, faint=self.scene.is_magnified)

    def _paint_boxes(self, painter: QPainter, places: SeatGeometry) -> None:
        for seat, owed in self.table.owed.items():
            box = places.box(seat)
            if self.scene.close_up is CloseUp.BOX:
                # Adding the markers up is the question.
                art.draw_marker(painter, box.center() + QPointF(4, 0), box.height() * 0.6, None)
            elif ("box", seat) not in self._moving:
                art.draw_owed(painter, box, owed, places.text)
        if self.scene.lit_box:
            outline(painter, grown(places.box(self.scene.lit_box), 1), theme.ACCENT, 5, 3)

    def _paint_hands(self, painter: QPainter, places: SeatGeometry) -> None:
        scene, down = self.scene, self._cards()[: self._cards_down]
        totals = self._totals if scene.totals is None else scene.totals
        totals |= bool(self._tags)
        for side in Side:
            cards = tuple(card for each, _, card in down if each is side)
            won = bool(scene.totals) and scene.before.finished and scene.before.winner.side is side
            hand = Hand(side, cards, active=side is scene.side or won)
            table_art.draw_plate(painter, places.plate(side), hand, totals=totals)
        for side, index, card in down:
            draw_card(
                painter, card, places.card(side, index), places.card_width, sideways=index == 2
            )

    def _paint_bets(self, painter: QPainter, places: SeatGeometry) -> None:
        chip, bets = places.chip, sorted(self.table.bets, key=lambda bet: places.foot(bet).y())
        for bet in bets:
            foot = places.foot(bet)
            if bet == self.scene.lit:
                painter.setPen(QPen(theme.ACCENT, 3))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(foot - QPointF(0, chip * 0.14), chip * 0.72, chip * 0.72)
            if bet in self.table.paid and bet not in self._moving:
                paid = stack_for(self.table.paid[bet])
                draw_stack(painter, places.foot(bet, paid=True), chip, paid, tallest=places.tallest)
            draw_stack(painter, foot, chip, bet.chips, tallest=places.tallest)
        for bet in bets:
            if bet.bet not in MAIN_ROWS:
                draw_amount(painter, places.name_tag(bet), find_bet(bet.bet).name, places.text - 1)
            if bet.id in self._tags:
                text, warning = self._tags[bet.id]
                tag = places.tag(bet, text)
                table_art.draw_tag(painter, tag.center(), tag.height(), text, warning=warning)


class _SlidingCard(Animation):
    """A card on its way from the shoe, face up."""

    def __init__(self, places: SeatGeometry, side: Side, index: int, card: Card) -> None:
        self._card, self._width, self._angle = card, places.card_width, 90 * (index == 2)
        self._start, self._end = table_art.shoe_mouth(places.shoe), places.card(side, index)

    def bounds(self) -> QRectF:
        return grown(QRectF(self._centre(), self._centre()), self._width * ASPECT * 0.65 + SHADOW)

    def paint(self, painter: QPainter) -> None:
        painter.translate(self._centre())
        painter.rotate(self._angle * GLIDE.valueForProgress(self.progress))
        draw_card(painter, self._card, QPointF(), self._width)

    def _centre(self) -> QPointF:
        return self._start + (self._end - self._start) * GLIDE.valueForProgress(self.progress)


class _MovingMarker(Animation):
    """A commission marker on its way into a seat's box, or out of it."""

    def __init__(self, amount: Decimal, size: float, start: QPointF, end: QPointF) -> None:
        self._amount, self._size, self._start, self._end = amount, size, start, end

    def bounds(self) -> QRectF:
        return grown(QRectF(self._centre(), self._centre()), self._size * 0.6 + 2)

    def paint(self, painter: QPainter) -> None:
        art.draw_marker(painter, self._centre(), self._size, self._amount)

    def _centre(self) -> QPointF:
        return self._start + (self._end - self._start) * GLIDE.valueForProgress(self.progress)
