"""The Player's and the Banker's charts as a grid of tiles."""

from collections.abc import Callable, Sequence
from math import dist
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.tableau import (
    BANKER_ROWS,
    CARD_VALUES,
    OPEN_TOTALS,
    Action,
    BankerCell,
    Cell,
    PlayerCell,
    is_natural,
)
from trainer.i18n import Message, stated, tr, tr_context
from trainer.text.tableau import cell_name
from trainer.ui.kit import theme
from trainer.ui.kit.keys import ENTER_KEYS, came_by_tab
from trainer.ui.kit.painting import fill, fitted_font, grown, outline, painting, write
from trainer.ui.kit.screen_reader import announce

Rows = Sequence[Sequence[Cell]]

PLAYER_ROWS: Rows = [[PlayerCell(total) for total in CARD_VALUES]]
OPEN_PLAYER_ROWS: Rows = [[PlayerCell(total) for total in OPEN_TOTALS]]

_AFTER_STAND_ROWS: Rows = [[BankerCell(total, None) for total in OPEN_TOTALS]]
_ARROWS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
_MARGIN = 3
_REST_MS = 280
"""How long the pointer must be still to mean a cell, and not just pass over it."""
_PAUSE_MS = 1000
"""The same, far from a cell that it has just rested on: it may be on its way to a button."""


class Tile(NamedTuple):
    """How one cell looks, and what a screen reader says for it."""

    text: str
    fill: QColor
    ink: QColor
    meaning: str | Message
    edge: QColor | None = None


def rule_tile(cell: Cell) -> Tile:
    if is_natural(cell.total):
        return Tile(tr_context("natural", "N"), theme.STAND, theme.ACCENT, tr("natural"))
    return action_tile(cell.action)


def action_tile(action: Action) -> Tile:
    if action is Action.DRAW:
        return Tile(tr_context("draw", "D"), theme.DRAW, theme.INK, tr("draw"))
    return Tile(tr_context("stand", "S"), theme.STAND, theme.TEXT, tr("stand"))


def row_of(cell: Cell) -> Rows:
    """Just the row that holds this cell."""
    return PLAYER_ROWS if isinstance(cell, PlayerCell) else [BANKER_ROWS[cell.total]]


def excerpt_for(cell: Cell) -> Rows:
    """The one row to show for a cell. After a stand, that runs along the Banker's totals."""
    after_stand = isinstance(cell, BankerCell) and cell.third is None
    return _AFTER_STAND_ROWS if after_stand else row_of(cell)


class Chart(QWidget):
    """A grid of chart cells, whose tiles grow from `smallest` to `largest` pixels."""

    pointed = Signal(object)
    """The pointer came to rest on a cell, or the cell was tapped or reached by arrow."""
    chosen = Signal(object)
    """A cell was clicked, or Enter was pressed on it."""
    row_chosen = Signal(object)
    """A row's label was clicked, or Shift+Enter was pressed: gives the row's cells."""
    left_by_top = Signal()
    left_by_bottom = Signal()
    """An arrow ran off the chart."""

    def __init__(
        self,
        rows: Rows = BANKER_ROWS,
        tile: Callable[[Cell], Tile] = rule_tile,
        *,
        interactive: bool = False,
        smallest: int = 18,
        largest: int = 48,
    ) -> None:
        super().__init__()
        self.lit: Cell | None = None
        self._interactive, self._smallest, self._largest = interactive, smallest, largest
        self._under_pointer: Cell | None = None
        self._rested = self._clicked = False
        """What the pointer has done since it came over the chart."""
        self.resting = QTimer(self)
        self.resting.setSingleShot(True)
        self.resting.timeout.connect(self._point_where_it_rests)
        self.setMouseTracking(interactive)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if interactive else Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.rows: Rows = ()
        self._tiles: dict[Cell, Tile] = {}
        self.set_rows(rows, tile)

    def set_rows(self, rows: Rows, tile: Callable[[Cell], Tile] = rule_tile) -> None:
        """Show these cells. Call it again when what `tile` gives has changed."""
        if rows != self.rows:
            self._lay_out(rows)
        before, self._tiles = self._tiles, {cell: tile(cell) for cell in self._places}
        for cell, now in self._tiles.items():
            if now != before.get(cell):
                self._repaint(cell)
        self._describe()

    def light(self, cell: Cell | None) -> None:
        """Ring one cell, or none. A cell of another chart counts as none."""
        cell = cell if cell in self._places else None
        if cell != self.lit:
            for each in filter(None, (self.lit, cell)):
                self._repaint(each)
                for label in self._label_rects(self.cell_rect(each)):
                    self.update(label.adjusted(-self._origin()[0], 0, 0, 0).toAlignedRect())
            self.lit = cell
        self._describe()

    def _describe(self) -> None:
        """Only the lit cell: all of them would take a screen reader over three minutes."""
        if not self.hasFocus():
            hint = tr("The arrow keys move from cell to cell.") if self._interactive else ""
            self.setAccessibleDescription(self._spoken(self.lit) if self.lit else hint)

    def cell_rect(self, cell: Cell) -> QRectF:
        return _moved(self._first_rect(), *self._places[cell])

    def sizeHint(self) -> QSize:
        return self._size_for(theme.zoomed(self._smallest))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        first, dirty = self._first_rect(), event.region()
        size = min(first.width(), first.height())
        inset, radius = max(1, size / 22), size / 6
        letters = theme.fixed_font(round(max(10, size * 0.4)), bold=True)
        with painting(self) as painter:
            self._paint_labels(painter, first, dirty)
            for tile, place in zip(self._tiles.values(), self._places.values(), strict=True):
                rect = _moved(first, *place)
                if not dirty.intersects(rect.toAlignedRect()):
                    continue
                rect = grown(rect, -inset)
                fill(painter, rect, tile.fill, radius)
                if tile.edge is not None:
                    outline(painter, rect, tile.edge, radius, 2)
                write(painter, rect, tile.text, letters, tile.ink)
            if self._under_pointer is not None:
                outline(painter, self.cell_rect(self._under_pointer), theme.QUIET, radius + 2, 1.5)
            if self.lit is not None:
                ring = theme.TEXT if self.hasFocus() else theme.ACCENT
                rect = grown(self.cell_rect(self.lit), 3 - inset)
                outline(painter, rect, theme.GROUND, radius + 2, 4)
                outline(painter, rect, ring, radius + 2, 2.5)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # The way from a cell to the button that acts on it leads over other cells.
        if self._interactive:
            self._hover(cell := self._cell_at(event.position()))
            if not self._clicked:
                self.resting.start(_PAUSE_MS if self._rested and self._is_far(cell) else _REST_MS)

    def leaveEvent(self, event: QEvent) -> None:
        self._rested = self._clicked = False
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        position, left = event.position(), self._origin()[0]
        if not self._interactive:
            event.ignore()
        elif cell := self._cell_at(position):
            self._clicked = True
            self._point_at(cell)
            self.chosen.emit(cell)
        elif position.x() < left and (cell := self._cell_at(QPointF(left + 1, position.y()))):
            self.row_chosen.emit(self._row_with(cell))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _ARROWS:
            self._move(*_ARROWS[key])
        elif key not in ENTER_KEYS or self.lit is None:
            event.ignore()
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.row_chosen.emit(self._row_with(self.lit))
        else:
            self.chosen.emit(self.lit)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if came_by_tab(event) and self.lit is None:
            self._point_at(self.rows[0][0])

    def _lay_out(self, rows: Rows) -> None:
        self.rows, self._tiles = rows, {}
        self._places = {
            cell: (down, across)
            for down, cells in enumerate(rows)
            for across, cell in enumerate(cells)
        }
        self._under_pointer = None
        self.lit = self.lit if self.lit in self._places else None
        self.setAccessibleName(tr("The {side}'s chart", side=rows[0][0].side.label))
        self.setMaximumHeight(self._size_for(theme.px(self._largest)).height())
        self.updateGeometry()
        self.update()

    def _repaint(self, cell: Cell) -> None:
        """Just one cell and its ring: painting every tile would take a third of a frame."""
        if self.isVisible():
            self.update(grown(self.cell_rect(cell), _MARGIN).toAlignedRect())

    def _first_rect(self) -> QRectF:
        left, top = self._origin()
        largest = theme.px(self._largest)
        width = min((self.width() - left - _MARGIN) / len(self.rows[0]), largest * 1.25)
        height = min((self.height() - top - _MARGIN) / len(self.rows), largest, width * 1.15)
        return QRectF(left, top, width, height)

    def _label_rects(self, tile: QRectF) -> tuple[QRectF, QRectF]:
        """The places of the labels above a tile and to its left."""
        left, top = self._origin()
        above = QRectF(tile.x(), 0, tile.width(), top - _MARGIN)
        return above, QRectF(0, tile.y(), left - 2 * _MARGIN, tile.height())

    def _move(self, down: int, across: int) -> None:
        if self.lit is None:
            self._point_at(self.rows[0][0])
            return
        line, place = self._places[self.lit]
        if not 0 <= line + down < len(self.rows):
            (self.left_by_top if down < 0 else self.left_by_bottom).emit()
        elif 0 <= place + across < len(self.rows[0]):
            self._point_at(self.rows[line + down][place + across])

    def _hover(self, cell: Cell | None) -> None:
        if cell != self._under_pointer:
            for each in filter(None, (self._under_pointer, cell)):
                self._repaint(each)
            self._under_pointer = cell

    def _is_far(self, cell: Cell | None) -> bool:
        """Whether it is neither the lit cell nor next to it."""
        if cell is None or self.lit is None:
            return False
        return dist(self._places[cell], self._places[self.lit]) >= 2

    def _point_where_it_rests(self) -> None:
        self._rested |= self._under_pointer is not None
        if self._under_pointer is not None and self._under_pointer != self.lit:
            self._point_at(self._under_pointer)

    def _point_at(self, cell: Cell) -> None:
        self.resting.stop()
        self.light(cell)
        announce(self, self._spoken(cell))
        self.pointed.emit(cell)

    def _spoken(self, cell: Cell) -> str:
        return stated(cell_name(cell), self._tiles[cell].meaning)

    def _row_with(self, cell: Cell) -> tuple[Cell, ...]:
        return tuple(self.rows[self._places[cell][0]])

    def _cell_at(self, position: QPointF) -> Cell | None:
        return next(
            (cell for cell in self._places if self.cell_rect(cell).contains(position)), None
        )

    def _origin(self) -> tuple[int, int]:
        """The room for the row labels and the column labels."""
        return theme.px(16) + _MARGIN, theme.px(18) + _MARGIN

    def _size_for(self, tile: int) -> QSize:
        left, top = self._origin()
        return QSize(
            left + tile * len(self.rows[0]) + _MARGIN, top + tile * len(self.rows) + _MARGIN
        )

    def _paint_labels(self, painter: QPainter, first: QRectF, dirty: QRegion) -> None:
        lit_line, lit_place = self._places[self.lit] if self.lit else (None, None)
        roomy = first.width() >= theme.px(40)

        def label(rect: QRectF, text: str, lit: bool) -> None:
            if dirty.intersects(rect.toAlignedRect()):
                size = theme.px(13 if roomy and text.isdigit() else 11.5)
                font = fitted_font(text, size, rect.width(), bold=lit)
                write(painter, rect, text, font, theme.ACCENT if lit else theme.QUIET)

        by_total = self.rows[0][0].total != self.rows[0][-1].total
        for place, cell in enumerate(self.rows[0]):
            number = cell.third if isinstance(cell, BankerCell) and not by_total else cell.total
            above = self._label_rects(_moved(first, 0, place))[0]
            if number is None and not roomy:
                above.setLeft(0)  # The word needs the empty corner too.
            label(above, tr("Stood") if number is None else str(number), place == lit_place)
        for line, (cell, *_) in enumerate(self.rows):
            is_banker = isinstance(cell, BankerCell)
            initial = tr_context("Banker", "B") if is_banker else tr_context("Player", "P")
            text = initial if by_total else str(cell.total)
            label(self._label_rects(_moved(first, line, 0))[1], text, line == lit_line)


def _moved(first: QRectF, down: int, across: int) -> QRectF:
    return first.translated(across * first.width(), down * first.height())
