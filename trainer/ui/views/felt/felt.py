"""The felt: give it a spread, and it moves cards and chips until it matches."""

import math
from collections import deque
from collections.abc import Callable, Collection, Hashable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.controllers import timing
from trainer.controllers.spread import Motion, Spread, motions
from trainer.engine.cards import Card
from trainer.i18n import tr
from trainer.storage.preferences import DEALER_VIEW, REDUCED_MOTION
from trainer.storage.settings import Setting
from trainer.ui.kit import theme
from trainer.ui.kit.layout import column
from trainer.ui.kit.pacing import Pacer
from trainer.ui.kit.painting import grown, painting, ring_if_focused
from trainer.ui.kit.services import Services
from trainer.ui.kit.sound import Sound
from trainer.ui.views.felt.animation import (
    Animation,
    AnimationLayer,
    MovingCard,
    MovingChips,
    SweptCards,
)
from trainer.ui.views.felt.geometry import Geometry
from trainer.ui.views.felt.layouts import BETTORS_VIEW, FeltLayout
from trainer.ui.views.felt.picture import FeltPicture, FeltStyle, places_for

if TYPE_CHECKING:  # Most felts have no boxes, seats or squeeze, and need not import them.
    from trainer.ui.views.bet_boxes import Box, Boxes
    from trainer.ui.views.felt.peel import Peel, SqueezedCard
    from trainer.ui.views.felt.seat_geometry import SeatGeometry

SUMS = Setting("table.sums", True)

_LEAST_FOR_CARDS = 130
_COVER = "cover"


class Felt(QWidget):
    """Shows a `Spread`. What lies still is one cached picture, and what moves is on `layer`."""

    settled = Signal()
    """The spread given to `deal_to` is reached, and every card in it is readable."""
    squeeze_changed = Signal()
    """The felt began or stopped waiting for the learner to squeeze a card."""

    def __init__(
        self, services: Services, layout: FeltLayout = BETTORS_VIEW, *, on_panel: bool = False
    ) -> None:
        """It follows the settings for the sums and reduced motion."""
        super().__init__()
        self._services = services
        self.spread = self._target = Spread()
        """What lies there now."""
        self.squeeze = False
        """Whether a card of a squeezed hand waits for the learner to turn it."""
        self.layer = AnimationLayer(self)
        self._style = FeltStyle(layout, mirrored=bool(layout.dealers_side), strip=layout.rack)
        self._picture = FeltPicture(self, theme.PANEL if on_panel else theme.GROUND)
        self._queue: deque[Motion | Box] = deque()
        """The cards still to move, and then the boxes still to be taken or paid."""
        self._then: Callable[[], object] = lambda: None
        self._moving: Animation | None = None
        self._sliding: dict[Hashable, Callable[[], None]] = {}
        """The seats' chips that are on their way, each with what lands it at once."""
        self._squeezed: SqueezedCard | None = None
        """`_moving`, if that is a card that waits for the learner."""
        self._footer: QWidget | None = None
        self._boxes: Boxes | None = None
        self._pacer = Pacer(self, frames=True)
        self._pacer.moved.connect(self._draw_motion)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Cards"))
        self._show(self.spread)
        services.follow(self, SUMS, lambda shown: self._restyle(sums=shown))
        if layout.dealers_side is None:
            services.follow(self, DEALER_VIEW, lambda mirrored: self._restyle(mirrored=mirrored))

    # What is shown

    def place(self, spread: Spread) -> None:
        """Show a spread at once, dropping any motion. Does not emit `settled`."""
        self._land_slides()
        self._stop_at(spread)

    def deal_to(self, spread: Spread, then: Callable[[], object] = lambda: None) -> None:
        """Move to a spread. With nothing to animate, `then` is called before this returns.

        The seats' chips are not waited for: they slide while the dealer goes on.
        """
        before = self.spread
        start = self._target if self._target.leads_to(spread) else spread.cleared()
        chips: dict[str, Any] = {"table": spread.table, "marks": spread.marks}
        self._stop_at(start._replace(banner="", countdown=0, stakes=spread.stakes, **chips))
        self._target, self._then = spread, then
        self._slide_from(before, spread.marks.handed_back)
        self._queue.extend(motions(self.spread, spread, face_up=self._style.layout.deals_face_up))
        if boxes := self._shown_boxes:
            self._queue.extend(
                boxes[id] for id, net in spread.nets.items() if net and id not in start.nets
            )
        self._begin_motion()

    def sweep_to(self, spread: Spread) -> None:
        """As `place`, while the old cards go to the discards and the winnings to the learner."""
        if self.spread.cards and self.animates:
            self._play(Sound.CARD)
            leaving: list[Animation] = [SweptCards(self.places, self.spread)]
            for box in self._shown_boxes.values():
                if box.net and box.net > 0:
                    edge = QPointF(box.mapTo(self, box.rect().center()).x(), self.height())
                    leaving += [self._leaving(box, edge, paid=paid) for paid in (False, True)]
            for animation in leaving:
                self.layer.play(animation, timing.SWEEP / max(self._pacer.speed, 1))
        before = self.spread
        self.place(spread)
        self._slide_from(before, [bet.id for bet in before.table.bets] if before.table else ())

    def finish(self) -> None:
        """Skip to the end of any motion."""
        self._land_slides()
        if self.moving:
            self._settle()

    @property
    def moving(self) -> bool:
        return bool(self._queue)

    @property
    def animates(self) -> bool:
        """Whether cards and chips are seen to travel."""
        return not (self._reduces_motion or math.isinf(self._pacer.speed) or self.places.scale < 1)

    @property
    def _reduces_motion(self) -> bool:
        return self._services.get(REDUCED_MOTION)

    def set_speed(self, speed: float) -> None:
        self._pacer.set_speed(speed)

    def pause(self) -> None:
        if not self.squeezing:
            self._pacer.pause()

    def resume(self) -> None:
        self._pacer.resume()

    def show_totals(self, shown: bool) -> None:
        """Hiding the totals hides the sums too."""
        self._restyle(totals=shown)

    def set_cloth(self, *, example: bool, sign: tuple[str, ...]) -> None:
        """Put up a sign with these lines, beside the discards. With no sign, both are left out.

        An example has a cloth of another colour.
        """
        self._restyle(example=example, sign=sign, bare=not sign)

    def set_footer(self, footer: QWidget, boxes: "Boxes | None" = None, percent: int = 0) -> None:
        """Lay a widget on the cloth below the cards. With `percent` it grows with the felt.

        Each spread's chips are shown on `boxes`, which are the footer or are in it.
        """
        self._footer, self._boxes = footer, boxes
        layout = column(gap=0, on=self)
        layout.addStretch(100 - percent)
        layout.addWidget(footer, percent)
        layout.setContentsMargins(18, _LEAST_FOR_CARDS, 18, 12)
        footer.installEventFilter(self)
        self.layer.raise_()
        if boxes is not None:
            self._services.follow(boxes, DEALER_VIEW, boxes.mirror)
            self._show(self.spread)

    def cover_with(self, widget: QWidget, *, takes_strip: bool = False) -> None:
        """Lay a widget over the whole felt. A pad `takes_strip`: room along the dealer's edge."""
        if takes_strip:
            self._restyle(strip=True)
        widget.setParent(self)
        widget.setGeometry(self.rect())
        widget.setObjectName(_COVER)
        self.layer.raise_()

    def sizeHint(self) -> QSize:
        return QSize(320, _LEAST_FOR_CARDS)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().expandedTo(QSize(super().minimumSizeHint().width(), 0))

    @property
    def places(self) -> Geometry:
        footer = self._footer
        bottom = self.height() if footer is None or footer.isHidden() else footer.y()
        table, hands, burned = self.spread.table, len(self.spread.hands), len(self._target.burned)
        house = table.house if table else None
        return places_for(self.width(), bottom, hands, burned, house, self._style)

    @property
    def seat_places(self) -> "SeatGeometry":
        """`places`, for a spread that has a table."""
        return cast("SeatGeometry", self.places)

    @property
    def _shown_boxes(self) -> "Mapping[str, Box]":
        return self._boxes.boxes if self._boxes and self._boxes.isVisibleTo(self) else {}

    def _restyle(self, **changes: Any) -> None:
        if (style := self._style._replace(**changes)) != self._style:
            self._style = style
            self._show(self.spread)
            self.update()

    def _show(self, spread: Spread) -> None:
        before, self.spread = self.spread, spread
        self.setAccessibleDescription(spread.describe(totals=self._style.totals))
        if self._boxes is not None:
            self._boxes.show_stakes(spread.stakes, spread.nets)
        if spread != before:
            self.update(self.places.area.toAlignedRect())

    # Motion

    def _stop_at(self, spread: Spread) -> None:
        if self._queue:
            self.update()
        self._pacer.stop()
        self._queue.clear()
        self._set_moving()
        self._target = spread
        self._show(spread)

    def _slide_from(self, before: Spread, handed_back: Collection[str]) -> None:
        table = self.spread.table
        if table is None or before.table is None or table == before.table:
            return
        self._play(Sound.CHIPS)
        if self.animates and self.isVisible():
            from trainer.ui.views.felt.seat_motion import slides

            self._land_slides()
            milliseconds = timing.CHIPS_SLIDE / self._pacer.speed
            for key, slide in slides(self.seat_places, before.table, table, handed_back):
                self._sliding[key] = self.layer.play(slide, milliseconds, partial(self._slid, key))

    def _slid(self, key: Hashable) -> None:
        del self._sliding[key]
        self.update()

    def _land_slides(self) -> None:
        for land in list(self._sliding.values()):
            land()

    def _begin_motion(self) -> None:
        instant = math.isinf(self._pacer.speed)
        if not self._queue or (instant and not self.squeeze):
            self._settle()
        elif isinstance(next_up := self._queue[0], Motion):
            self._begin_card(next_up, instant)
        elif instant:
            self._land()
        else:
            self._begin_chips(next_up)

    def _begin_card(self, motion: Motion, instant: bool) -> None:
        card, places, pile = self._target.cards[motion.place], self.places, motion.place[0]
        hands = self._target.hands
        burning = pile == len(hands)
        if motion.turns:
            self.update(grown(places.card_rect(*motion.place), 8).toAlignedRect())
        if card and motion.turns and self.squeeze and not burning and hands[pile].squeezed:
            self._lift(motion, card)
        elif instant:
            self._land()
        else:
            slide = timing.BURN_SLIDE if burning else timing.SLIDE
            self._run(MovingCard(places, motion, card), timing.TURN if motion.turns else slide)
            self._play(Sound.TURN if motion.turns else Sound.CARD)

    def _begin_chips(self, box: "Box") -> None:
        """A losing stake goes to the dealer. A payout comes from there to stand beside it."""
        net, dealer = self._target.nets[box.bet.id], self.places.dealer
        if net < 0:
            self._run(self._leaving(box, dealer, paid=False), timing.CHIPS_SLIDE)
            self._show_settled(box)
        else:
            foot, tallest = box.mapTo(self, box.foot(paid=True)), box.tallest(paid=True)
            payout = MovingChips(box.stack(net), box.chip_width, dealer, foot, tallest=tallest)
            self._run(payout, timing.CHIPS_SLIDE)

    def _leaving(self, box: "Box", end: QPointF, *, paid: bool) -> MovingChips:
        """A box's stake, or else what it was paid, leaving the table."""
        chips = box.stack(box.net if paid and box.net else box.stake)
        start, tallest = box.mapTo(self, box.foot(paid=paid)), box.tallest(paid=paid)
        return MovingChips(chips, box.chip_width, start, end, tallest=tallest, leaving=True)

    def _show_settled(self, box: "Box") -> None:
        nets = {**self.spread.nets, box.bet.id: self._target.nets[box.bet.id]}
        if nets != self.spread.nets:
            self._show(self.spread._replace(nets=nets))
            self._play(Sound.CHIPS)

    def _play(self, sound: Sound) -> None:
        # At launch, loading the sound library on its thread would also hold up the first paint.
        if self.isVisible():
            self._services.sounds.play(sound)

    def _run(self, animation: Animation, milliseconds: int) -> None:
        self._pacer.start(milliseconds, self._land)
        self._set_moving(animation if self.animates else None)

    def _land(self) -> None:
        self._pacer.stop()
        if isinstance(done := self._queue.popleft(), Motion):
            card = self._target.cards[done.place] if done.shows else None
            self._show(self.spread.with_card(*done.place, card))
        else:
            self._show_settled(done)
        self._set_moving()
        self._begin_motion()

    def _settle(self) -> None:
        self._stop_at(self._target)
        self._then()
        self.settled.emit()

    def _set_moving(
        self, animation: Animation | None = None, squeezed: "SqueezedCard | None" = None
    ) -> None:
        was_squeezing = self.squeezing
        self.layer.remove(self._moving)
        self._moving, self._squeezed = animation or squeezed, squeezed
        self._draw_motion()
        if self.squeezing != was_squeezing:
            if self._boxes is not None:
                # The card may lie over them, and must get the mouse.
                self._boxes.take_clicks(not self.squeezing)
            self.squeeze_changed.emit()

    def _draw_motion(self) -> None:
        if self._moving is not None:
            self.layer.draw(self._moving, self._pacer.progress if self._pacer.active else 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for cover in (self.layer, *self.findChildren(QWidget, _COVER)):
            cover.resize(self.size())
        self._refit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The footer moves when it grows or shrinks, and the cards take the room that is left."""
        if event.type() in (QEvent.Type.Move, QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self._refit()
        return False

    def _refit(self) -> None:
        self._land_slides()
        self.update()
        if self.squeezing:
            self._begin_motion()
        else:
            # Its path no longer fits. It still lands on time.
            self._set_moving()

    # Squeezing

    @property
    def squeezing(self) -> bool:
        return self._squeezed is not None

    def peel(self, hold: "Peel") -> None:
        """Peel the waiting card one step further, by its side or its corner."""
        if card := self._squeezed:
            card.step(hold)
            self._show_peel(card)

    def turn_squeezed(self) -> None:
        if self.squeezing:
            self._play(Sound.TURN)
            self._land()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.ignore()
        if (card := self._squeezed) and card.take_hold(event.position()):
            event.accept()
            self._show_peel(card)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if card := self._squeezed:
            card.drag(event.position())
            self._show_peel(card)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if card := self._squeezed:
            card.held_at = None

    def _lift(self, motion: Motion, card: Card) -> None:
        from trainer.ui.views.felt.peel import SqueezedCard

        if not self._reduces_motion:
            self._pacer.start(timing.CARD_RISES, self._draw_motion)
        self._set_moving(squeezed=SqueezedCard(self.places, motion, card, self._room_to_squeeze()))

    def _show_peel(self, card: "SqueezedCard") -> None:
        if card.peel.done:
            self.turn_squeezed()
        else:
            self.layer.draw(card)

    def _room_to_squeeze(self) -> QRectF:
        room = QRectF(self.rect())
        if self._boxes is not None and self._shown_boxes:
            room.setBottom(self._boxes.mapTo(self, self._boxes.rect().bottomLeft()).y())
        return grown(room, -14)

    # Painting

    def hideEvent(self, event: QHideEvent) -> None:
        """Its pictures are megabytes each, and take less than a frame to paint again."""
        self._picture.forget()

    def paintEvent(self, event: QPaintEvent) -> None:
        lifted = self._queue[0] if self._moving is not None else None
        turning = lifted.place if isinstance(lifted, Motion) and lifted.turns else None
        with painting(self) as painter:
            sliding = frozenset(self._sliding)
            self._picture.draw(painter, self.places, self.spread, self._style, turning, sliding)
            ring_if_focused(painter, self, 18)
