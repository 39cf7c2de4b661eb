"""The app's one table widget: a row for each record, and a function for each column."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHeaderView, QTableView

from trainer.ui.kit import theme
from trainer.ui.kit.keys import SCROLL_KEYS
from trainer.ui.kit.painting import LEFT, RIGHT

R = TypeVar("R")

Fetch = Callable[[int, int], Sequence[R]]
"""Takes how many records to give at most, and how many to skip first."""

Index = QModelIndex | QPersistentModelIndex

_BATCH = 40
_MEASURED = 200
"""Columns are as wide as the texts of so many rows, however many more there are."""
_PADDING = 22
_ROOT = QModelIndex()


@dataclass(frozen=True)
class Column(Generic[R]):
    title: str
    text: Callable[[R], str]
    wide: bool = False
    """Whether it takes the spare width. The others fit their texts."""
    wraps: bool = False
    """Whether a long text makes its row taller. It is measured for every record."""
    figure: bool = False
    """Whether it is aligned to the right."""
    ink: Callable[[R], QColor] | None = None
    sort_key: Callable[[R], Any] | None = None
    """With one, a click on the heading sorts the table."""


class _Model(QAbstractTableModel, Generic[R]):
    """The records, sorted or fetched in batches, as Qt asks for them."""

    def __init__(self, parent: QTableView, columns: Sequence[Column[R]]) -> None:
        super().__init__(parent)
        self.records: Sequence[R] = ()
        self.order: tuple[int, bool] | None = None
        """The column that it is sorted by, and whether from the highest down."""
        self._columns, self.titles = columns, [column.title for column in columns]
        self._fetch: Fetch[R] | None = None

    def reset(self, records: Sequence[R], more: Fetch[R] | None) -> None:
        self.beginResetModel()
        self.records, self._fetch = records, more
        if self.order and (key := self._columns[self.order[0]].sort_key):
            self.records = sorted(records, key=key, reverse=self.order[1])
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.records)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def canFetchMore(self, parent: Index) -> bool:
        return self._fetch is not None and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        batch = self._fetch(_BATCH, len(self.records)) if self._fetch else ()
        if len(batch) < _BATCH:
            self._fetch = None
        if batch:
            self.beginInsertRows(_ROOT, len(self.records), len(self.records) + len(batch) - 1)
            self.records = [*self.records, *batch]
            self.endInsertRows()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        column = self._columns[index.column()]
        if role == Qt.ItemDataRole.DisplayRole:
            return column.text(self.records[index.row()])
        if role == Qt.ItemDataRole.ForegroundRole and column.ink:
            return column.ink(self.records[index.row()])
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self.headerData(index.column(), Qt.Orientation.Horizontal, role)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if orientation is Qt.Orientation.Vertical:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return (RIGHT if self._columns[section].figure else LEFT).value
        return self.title(section) if role == Qt.ItemDataRole.DisplayRole else None

    def title(self, place: int) -> str:
        arrow = {(place, False): " ▴", (place, True): " ▾", None: ""}.get(self.order, "")
        return self.titles[place] + arrow


class Table(QTableView, Generic[R]):
    """A list of records, one of which is current. It leaves letters and digits to the page."""

    current_changed = Signal(object)
    """Carries the current record, or None when there are no records."""

    def __init__(
        self, name: str, *columns: Column[R], row_height: int = 28, scrolls: bool = True
    ) -> None:
        """Unless it `scrolls`, it asks for room for every row, and its rows fill its height."""
        super().__init__()
        self._columns, self._row_height, self._scrolls = columns, row_height, scrolls
        self._model = _Model(self, columns)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(any(column.wraps for column in columns))
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        across, down, mode = self.horizontalHeader(), self.verticalHeader(), QHeaderView.ResizeMode
        across.setHighlightSections(False)
        across.setSectionsClickable(any(column.sort_key for column in columns))
        across.sectionClicked.connect(self.sort_by)
        for place, column in enumerate(columns):
            across.setSectionResizeMode(place, mode.Stretch if column.wide else mode.Fixed)
        # Queued, since the signal comes before a stretched column has its new width.
        across.sectionResized.connect(self._fit_rows, Qt.ConnectionType.QueuedConnection)
        down.hide()
        down.setMinimumSectionSize(1)
        if not scrolls:
            down.setSectionResizeMode(mode.Stretch)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().currentRowChanged.connect(self._emit_current)
        self._model.rowsInserted.connect(self._fit_columns)

    def rename_column(self, place: int, title: str) -> None:
        self._model.titles[place] = title
        self._model.headerDataChanged.emit(Qt.Orientation.Horizontal, place, place)

    @property
    def records(self) -> Sequence[R]:
        """Those fetched so far."""
        return self._model.records

    @property
    def current(self) -> R | None:
        index = self.currentIndex()
        return self.records[index.row()] if index.isValid() else None

    @property
    def selected(self) -> list[R]:
        """For a table whose selection mode allows several rows."""
        spans = self.selectionModel().selection().toList()
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return [self.records[row] for row in sorted(rows)]

    def show_records(self, records: Sequence[R], current_row: int = 0) -> None:
        self._model.reset(records, None)
        self._start_at(current_row)

    def show_fetched(self, fetch: Fetch[R]) -> None:
        """Show the first records, and fetch more as the table is scrolled."""
        self._model.reset((), fetch)
        self._model.fetchMore(_ROOT)
        self._start_at(0)

    def sort_by(self, place: int) -> None:
        """Sort by this column, or reverse the order if it is sorted by that one already."""
        if self._columns[place].sort_key:
            current = self.current
            self._model.order = place, self._model.order == (place, False)
            self._model.reset(self.records, None)
            self._start_at(0 if current is None else self.records.index(current))

    def sizeHint(self) -> QSize:
        if self._scrolls:
            return QSize(theme.px(240), theme.px(84))  # Small, to scroll before the page does.
        width = sum(map(self._width_needed, range(len(self._columns))))
        height = len(self.records) * theme.px(self._row_height)
        frame = 2 * self.frameWidth()
        return QSize(width + frame, height + self.horizontalHeader().sizeHint().height() + frame)

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint() if self._scrolls else self.sizeHint()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_columns()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            row = 0 if event.key() == Qt.Key.Key_Home else len(self.records) - 1
            self.setCurrentIndex(self._model.index(row, 0))
        elif event.key() in SCROLL_KEYS or event.matches(QKeySequence.StandardKey.SelectAll):
            super().keyPressEvent(event)
            event.accept()
        else:
            event.ignore()  # Qt would spend the letters on searching the rows.

    def _start_at(self, row: int) -> None:
        self.ensurePolished()
        self._fit_columns()
        self.updateGeometry()
        if self.records:
            self.selectRow(min(row, len(self.records) - 1))
        else:
            self._emit_current()

    def _emit_current(self) -> None:
        self.current_changed.emit(self.current)

    def _width_needed(self, place: int) -> int:
        """Qt's own fitting would ask the model about each cell many times over."""
        cells = map(self._columns[place].text, self.records[:_MEASURED])
        texts = {line for cell in cells for line in cell.splitlines()}
        title = QFontMetrics(theme.font(12)).horizontalAdvance(self._model.title(place))
        return max([title, *map(self.fontMetrics().horizontalAdvance, texts)]) + _PADDING

    def _fit_columns(self) -> None:
        self.verticalHeader().setDefaultSectionSize(theme.px(self._row_height))
        for place, column in enumerate(self._columns):
            if not column.wide:
                self.setColumnWidth(place, self._width_needed(place))
        self._fit_rows()

    def _fit_rows(self) -> None:
        metrics = self.fontMetrics()
        spare = theme.px(self._row_height) - metrics.height()
        for place, column in enumerate(self._columns):
            room = QRect(0, 0, max(self.columnWidth(place) - _PADDING, 1), 0)
            for row, record in enumerate(self.records if column.wraps else ()):
                text = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, column.text(record))
                self.setRowHeight(row, text.height() + spare)
