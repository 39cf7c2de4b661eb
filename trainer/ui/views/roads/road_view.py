"""The widget for any one road, which paints only the columns in view."""

from bisect import bisect_right
from collections.abc import Sequence
from math import inf

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from trainer.engine.roads.grid import ROWS, Position
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.storage.preferences import SECOND_CUE
from trainer.text.roads import describe_road, name_coup
from trainer.ui.kit import theme
from trainer.ui.kit.keys import ENTER_KEYS, came_by_tab, is_held
from trainer.ui.kit.painting import outline, painting, write
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.views.roads.paper import FAINT_INK, Overlay, RoadPainter, RoadPaper

_WHEEL_STEP = 40
_NARROWEST = {Road.BEAD_PLATE: 13, Road.BIG_ROAD: 11}
_NARROWEST_DERIVED = 8
"""Below these widths a letter, a tie's slash or a colour is lost, so the road scrolls instead."""


class RoadView(QWidget):
    """Six rows fill the height. A long road scrolls by wheel, drag or arrow keys."""

    hovered = Signal(object)
    """The coup under the mouse, or None."""
    moved_to = Signal(int)
    """The coup that the arrow keys reached."""
    picked = Signal(int)
    """The coup that was clicked, or on which Enter was pressed."""
    activated = Signal(int)
    """The coup that was double-clicked, or on which Enter was pressed. `picked` comes first."""
    letter_clicked = Signal(str)

    def __init__(
        self, road: Road, services: Services, *, numbered: bool = False, whole_shoe: bool = False
    ) -> None:
        """`numbered` puts each streak's number above it.

        `whole_shoe` is as a casino's screen: the columns narrow to keep a real shoe in view, and
        beads show their totals.
        """
        super().__init__()
        self.road, self._services, self._numbered = road, services, numbered
        self._whole_shoe = whole_shoe
        self.placeholder = ""
        """Written on the paper while the road has no marks."""
        self._naturals = False
        self._scrolled_to: int | None = None
        """The first column in view, or None to keep the newest mark in view."""
        self._hovered: int | None = None
        self._cursor: int | None = None
        self._press: tuple[float, int] | None = None
        self._dragged = False
        self._wheel = 0
        self.setAccessibleName(road.label)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        services.follow(self, SECOND_CUE, lambda _: self.update())
        self.show_board(Scoreboard())

    def show_board(self, board: Scoreboard, overlay: Overlay | None = None) -> None:
        """Show this board's road from its newest mark. Call it again after each change."""
        self.board = board
        self._scrolled_to = self._cursor = self._hovered = None
        self.setAccessibleDescription(describe_road(board, self.road))
        self.overlay = overlay or Overlay()
        self.update()

    def show_overlay(self, overlay: Overlay) -> None:
        if overlay != self.overlay:
            self.overlay = overlay
            self.update()

    def show_naturals(self, shown: bool) -> None:
        self._naturals = shown
        self.update()

    def reveal(self, coup: int, *, with_column: int | None = None) -> None:
        """Scroll as little as shows this coup, and this true column too if there is room."""
        position = self.board.position(self.road, coup)
        if position is None:
            return
        wanted = [position.column]
        if with_column is not None:
            grid = self.board.grid(self.road)
            wanted.insert(0, grid.positions[grid.streak(with_column)[0]].column)
        first, fitting = self.paper.first, self.paper.whole_columns
        for each in wanted:
            first = min(max(first, each - fitting + 1), each)
        self._scroll_to(first)

    def show_newest(self) -> None:
        self._scrolled_to = None
        self.update()

    @property
    def is_hovered(self) -> bool:
        return self._hovered is not None

    @property
    def paper(self) -> RoadPaper:
        rect, widest = QRectF(self.rect()), self._widest_cell()
        fitting = RoadPaper(rect, self._numbered, 1, widest).whole_columns
        spare = int(fitting > 2)
        last = max((self.board.width(self.road), *(at.column for at in self.overlay.letters)))
        furthest = max(last + spare - fitting + 1, 1)
        first = self._scrolled_to
        if first is None:
            # A long dragon tail may reach far to the right of the newest mark.
            newest = self._newest().column
            first = furthest if furthest <= newest else newest - fitting // 2
        return RoadPaper(rect, self._numbered, min(max(first, 1), furthest), widest)

    def sizeHint(self) -> QSize:
        return QSize(160, 64)

    def minimumSizeHint(self) -> QSize:
        return QSize(80, 46)

    def paintEvent(self, event: QPaintEvent) -> None:
        overlay, cue = self.overlay, self._services.get(SECOND_CUE)
        if overlay.lit is None and self.hasFocus():
            overlay = overlay._replace(lit=self._current())
        with painting(self) as painter:
            road = RoadPainter(
                painter, self.paper, self.board, self.road, cue, self._naturals, self._whole_shoe
            )
            road.paint(overlay)
            if self.placeholder and not self.board.coup_at(self.road, Position(1, 1)):
                write(painter, QRectF(self.rect()), self.placeholder, theme.font(12), FAINT_INK)
            if self.hasFocus():
                outline(painter, QRectF(self.rect()), theme.ACCENT, 6, 3)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        coup = self._current()
        if coup is not None and event.key() in ENTER_KEYS:
            if not is_held(event):
                self.picked.emit(coup)
                self.activated.emit(coup)
        elif coup is not None and (target := self._neighbour(coup, event.key())):
            self._move_to(target)
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if came_by_tab(event) and (coup := self._current()):
            self._move_to(coup)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._press, self._dragged = (event.position().x(), self.paper.first), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press is not None and event.buttons():
            distance = event.position().x() - self._press[0]
            self._dragged |= abs(distance) > QApplication.startDragDistance()
            if self._dragged:
                self._scroll_to(self._press[1] - round(distance / self.paper.size))
        self._hover(self.board.coup_at(self.road, self.paper.position_at(event.position())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        clicked, self._press = self._press is not None and not self._dragged, None
        position = self.paper.position_at(event.position())
        if clicked and position in self.overlay.letters:
            self.letter_clicked.emit(self.overlay.letters[position])
        elif clicked and (coup := self.board.coup_at(self.road, position)):
            self.picked.emit(coup)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if coup := self.board.coup_at(self.road, self.paper.position_at(event.position())):
            self.activated.emit(coup)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.board.width(self.road) < self.paper.whole_columns:
            event.ignore()
            return
        turned = event.angleDelta().x() or event.angleDelta().y()
        columns, self._wheel = divmod(self._wheel + turned, _WHEEL_STEP)
        self._scroll_to(self.paper.first - columns)

    def _widest_cell(self) -> float:
        """It narrows in steps, so that the marks do not shift with each new column."""
        if not self._whole_shoe:
            return inf
        step, most = (2, 16) if self.road is Road.BEAD_PLATE else (6, 54)
        columns = min((self.board.width(self.road) // step + 1) * step, most)
        return max(self.width() / (columns + 0.5), _NARROWEST.get(self.road, _NARROWEST_DERIVED))

    def _scroll_to(self, first: int) -> None:
        if first != self.paper.first:
            self._scrolled_to = first
            self.update()

    def _hover(self, coup: int | None) -> None:
        if coup != self._hovered:
            self._hovered = coup
            self.hovered.emit(coup)

    def _move_to(self, coup: int) -> None:
        self._cursor = coup
        self.reveal(coup)
        self.update()
        announce(self, name_coup(coup, self.board.outcomes[coup - 1]))
        self.moved_to.emit(coup)

    def _coups(self) -> Sequence[int]:
        """The coups that have a cell on this road."""
        if self.road is Road.BEAD_PLATE:
            return range(1, len(self.board) + 1)
        return self.board.grid(self.road).coups

    def _newest(self) -> Position:
        coups = self._coups()
        return (self.board.position(self.road, coups[-1]) if coups else None) or Position(1, 1)

    def _current(self) -> int | None:
        """Where the keyboard is: on the lit coup's mark, or on the nearest before it."""
        coups = self._coups()
        wanted = self.overlay.lit or self._cursor or len(self.board)
        return coups[max(bisect_right(coups, wanted) - 1, 0)] if coups else None

    def _neighbour(self, coup: int, key: int) -> int | None:
        """Up and down follow the marks in order, round tails; left and right change column."""
        coups = self._coups()
        index, last = bisect_right(coups, coup) - 1, len(coups) - 1
        in_order: dict[int, int] = {
            Qt.Key.Key_Up: max(index - 1, 0),
            Qt.Key.Key_Down: min(index + 1, last),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: last,
        }
        if key in in_order:
            return coups[in_order[key]]
        here = self.board.position(self.road, coup)
        if here is None or key not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            return None
        across = here.column + (1 if key == Qt.Key.Key_Right else -1)
        rows = sorted(range(1, ROWS + 1), key=lambda down: abs(down - here.row))
        beside = (self.board.coup_at(self.road, Position(across, down)) for down in rows)
        return next(filter(None, beside), coup)
