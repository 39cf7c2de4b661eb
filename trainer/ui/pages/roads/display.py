"""The roads side by side, as a casino's screen shows them."""

from functools import cache

from PySide6.QtCore import Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QBoxLayout, QWidget

from trainer.engine.roads.road import CASINO_DERIVED, DERIVED, EXTENDED, Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Side
from trainer.i18n import tr
from trainer.storage.settings import Setting
from trainer.text.roads import CHINESE_NAMES, explain_pattern, name_pattern
from trainer.ui.kit.labels import FittedText, Text
from trainer.ui.kit.layout import boxed, column, row
from trainer.ui.kit.painting import RIGHT
from trainer.ui.kit.services import Services
from trainer.ui.views.roads.paper import Overlay
from trainer.ui.views.roads.road_view import RoadView

EXTENDED_ROADS = Setting("roads.extended", False)
NATURAL_MARKS = Setting("roads.natural-marks", False)

_GAP = 4
_BAND = 9


@cache
def can_write_chinese() -> bool:
    return QFontDatabase.WritingSystem.TraditionalChinese in QFontDatabase.writingSystems()


def derived_roads(services: Services) -> tuple[Road, ...]:
    """Those that the learner has chosen to see."""
    return DERIVED if services.get(EXTENDED_ROADS) else CASINO_DERIVED


class RoadDisplay(QWidget):
    """Every road under its name and its pattern label. The Big Road has the whole width."""

    hovered = Signal(object, object)
    """A road, and the coup under the mouse or None."""
    chosen = Signal(object, int)
    """A road, and the coup that was clicked or reached by arrow key."""
    activated = Signal(int)
    """The coup that was double-clicked, or on which Enter was pressed."""

    def __init__(self, services: Services, beside: QWidget) -> None:
        """`beside` stands next to the smaller roads, or under them when compact."""
        super().__init__()
        self.views = {
            road: RoadView(road, services, numbered=road is Road.BIG_ROAD, whole_shoe=True)
            for road in Road
        }
        self.patterns = {road: FittedText("quiet") for road in Road if road is not Road.BEAD_PLATE}
        self._chinese: list[Text] = []
        self._is_compact = False
        headed = {road: self._headed(road) for road in Road}
        second = row((headed[Road.BEAD_PLATE], 2), (headed[Road.BIG_EYE_BOY], 3), gap=_GAP)
        self._pair = row((headed[Road.SMALL_ROAD], 1), (headed[Road.COCKROACH_PIG], 1), gap=_GAP)
        self._extended = boxed(row(*((headed[road], 1) for road in EXTENDED), gap=_GAP))
        self._bands = column((second, 11), self._pair, (self._extended, _BAND), gap=_GAP)
        self._lower = row((self._bands, 2), beside, gap=8)
        self._halves = column((headed[Road.BIG_ROAD], 1), self._lower, gap=_GAP, on=self)
        services.follow(self, EXTENDED_ROADS, self._show_extended)
        for road, view in self.views.items():
            services.follow(view, NATURAL_MARKS, view.show_naturals)
            view.hovered.connect(lambda coup, road=road: self.hovered.emit(road, coup))
            for signal in (view.moved_to, view.picked):
                signal.connect(lambda coup, road=road: self.chosen.emit(road, coup))
            view.activated.connect(self.activated)

    def show_board(self, board: Scoreboard) -> None:
        for view in self.views.values():
            view.show_board(board)
        for road, label in self.patterns.items():
            pattern = board.pattern(road)
            name = name_pattern(pattern) if pattern else ""
            label.show_forms(name and tr("{pattern} so far", pattern=name), name, "")
            label.setToolTip(f"<p>{explain_pattern(pattern)}</p>" if pattern else "")

    def light(self, coup: int | None, compared: tuple[int, ...], preview: Side | None) -> None:
        for road, view in self.views.items():
            outlined = compared if road is Road.BIG_ROAD else ()
            view.show_overlay(Overlay(lit=coup, outlined=outlined, preview=preview))

    def reveal(self, coup: int | None, compared: tuple[int, ...]) -> None:
        """Scroll to a coup, or to the newest marks, but never move a road under the mouse."""
        for road, view in self.views.items():
            if coup is None:
                view.show_newest()
            elif not view.is_hovered:
                earliest = min(compared, default=None) if road is Road.BIG_ROAD else None
                view.reveal(coup, with_column=earliest)

    def set_compact(self, compact: bool) -> None:
        self._is_compact, direction = compact, QBoxLayout.Direction
        self._lower.setDirection(direction.TopToBottom if compact else direction.LeftToRight)
        self._lower.setStretch(1, 0 if compact else 1)
        self._halves.setStretch(0, 4)
        self._halves.setStretch(1, 10 if compact else 9)
        self._show_extended(not self._extended.isHidden())
        for name in self._chinese:
            name.setVisible(not compact)

    def _show_extended(self, shown: bool) -> None:
        """The two roads above make room by standing side by side."""
        direction, abreast = QBoxLayout.Direction, shown or self._is_compact
        self._extended.setVisible(shown)
        self._pair.setDirection(direction.LeftToRight if abreast else direction.TopToBottom)
        self._bands.setStretchFactor(self._pair, _BAND if abreast else 2 * _BAND)

    def _headed(self, road: Road) -> QWidget:
        heading = row(Text(road.label, "heading"), gap=6)
        if can_write_chinese() and road in CHINESE_NAMES and road.label.isascii():
            self._chinese.append(Text(CHINESE_NAMES[road], "small"))
            heading.addWidget(self._chinese[-1])
        heading.setContentsMargins(2, 0, 6, 0)
        if road in self.patterns:
            self.patterns[road].setAlignment(RIGHT)
            heading.addWidget(self.patterns[road], 1)
        else:
            heading.addStretch(1)
        return boxed(column(heading, (self.views[road], 1), gap=1))
