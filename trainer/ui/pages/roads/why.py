"""The panel that says what one coup did to each road, and why."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.roads.road import DERIVED, Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.i18n import labelled
from trainer.storage.preferences import SECOND_CUE
from trainer.text.caption import Caption
from trainer.text.roads import colours_mean, explain_coup, name_coup, roads_predict_nothing
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, boxed, column, row
from trainer.ui.kit.painting import fill, painting
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.pages.roads.display import EXTENDED_ROADS, derived_roads
from trainer.ui.views.roads.glyphs import Glyph, added_glyph, draw_on_scrap

_CHIP = 24


class RoadReason(QWidget):
    """One road's mark on a chip of paper, with its sentence."""

    entered = Signal(object)

    def __init__(self, road: Road, services: Services) -> None:
        super().__init__()
        self._road, self._services = road, services
        self.glyph: Glyph | None = None
        self._current = False
        self.verdict = Text(role="felt")
        self.sentence = Text(role="note", wrap=True)
        heading = row(Text(road.label, "heading"), STRETCH, self.verdict, gap=4)
        column(heading, self.sentence, gap=1, on=self).setContentsMargins(_CHIP + 16, 5, 8, 6)
        services.follow(self, SECOND_CUE, lambda _: self.update())

    def show_reason(self, caption: Caption, glyph: Glyph | None, *, current: bool) -> None:
        self.verdict.setText(caption.title.rstrip(".。"))
        self.sentence.setText(caption.reason)
        self.glyph, self._current = glyph, current
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.entered.emit(self._road)

    def paintEvent(self, event: QPaintEvent) -> None:
        chip = QRectF(8, 8, _CHIP, _CHIP)
        with painting(self) as painter:
            if self._current:
                fill(painter, QRectF(self.rect()), theme.LINE, 8)
                fill(painter, QRectF(0, 8, 3, self.height() - 16), theme.ACCENT, 1.5)
            draw_on_scrap(painter, chip, self.glyph, second_cue=self._services.get(SECOND_CUE))


class WhyPanel(Panel):
    """A reason for each road, or a hint while there is no coup to explain."""

    road_entered = Signal(object)

    def __init__(self, services: Services, watch: Button, example: Button) -> None:
        self._services, self._example = services, example
        self._current, self._is_compact = Road.BIG_EYE_BOY, False
        self.title = Text(role="heading", wrap=True)
        self.hint = Text(role="note", wrap=True)
        self.reasons = {road: RoadReason(road, services) for road in (Road.BIG_ROAD, *DERIVED)}
        self._key = Text(colours_mean(), "small", wrap=True)
        self._key.setContentsMargins(8, 6, 6, 0)
        self._list = boxed(column(*self.reasons.values(), self._key, gap=2))
        self._hints = boxed(column(self.hint, row(example, STRETCH), gap=8))
        self._scroller = Scroller(
            boxed(column(self._hints, self._list, STRETCH, gap=0)), modest=True
        )
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        head = self._head = boxed(row((self.title, 1), watch, gap=4))
        self._foot = Text(roads_predict_nothing(), "small", wrap=True)
        for part, above in ((head, 0), (self._hints, 0), (self._foot, 6)):
            part.setContentsMargins(8, above, 6, 0)
        super().__init__("", head, (self._scroller, 1), self._foot, gap=4)
        self.body.setContentsMargins(6, 3, 6, 3)
        self.title.setMinimumHeight(watch.sizeHint().height())
        services.follow(self, EXTENDED_ROADS, lambda _: self._choose_reasons())
        for reason in self.reasons.values():
            reason.entered.connect(self.road_entered)

    def set_compact(self, compact: bool) -> None:
        """Compact, it has room for the current road's reason alone."""
        self._is_compact = compact
        self._key.setVisible(not compact)
        self._foot.setVisible(not compact)
        self._head.setVisible(not compact)
        self._choose_reasons()

    def explain(self, board: Scoreboard, coup: int, current: Road, title: str = "") -> None:
        self._current = current
        self.title.setText(title or name_coup(coup, board.outcomes[coup - 1]))
        for road, reason in self.reasons.items():
            glyph = added_glyph(board, road, coup)
            reason.show_reason(explain_coup(board, road, coup), glyph, current=road is current)
        self._choose_reasons()
        self._hints.hide()
        self._list.show()
        if not self.underMouse():
            self._scroller.ensureWidgetVisible(self.reasons[current], 0, 0)
        # Apart, so that it is not said twice when a road's own cursor names the coup.
        announce(self, self.title.text())
        announce(self, labelled(current.label, explain_coup(board, current, coup)))

    def show_hint(self, caption: Caption, *, is_empty: bool) -> None:
        self.title.setText(caption.title)
        self.hint.setText(caption.reason)
        self._example.setVisible(is_empty)
        self._hints.show()
        self._list.hide()
        announce(self, str(caption))

    def _choose_reasons(self) -> None:
        on_board = (Road.BIG_ROAD, *derived_roads(self._services))
        for road, reason in self.reasons.items():
            # Big Eye Boy says why there is no mark, and the others need not repeat it.
            is_listed = road in on_board and (bool(reason.glyph) or road is Road.BIG_EYE_BOY)
            reason.setVisible(road is self._current or (is_listed and not self._is_compact))
