"""Reading a file or pasted text, and showing what was read before anything is loaded."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QWidget

from trainer.controllers.road_board import RoadBoardController
from trainer.engine.roads.outcome import ResultsError, format_results
from trainer.i18n import listed, tr, tr_plural
from trainer.reporting import Report
from trainer.shoe_files.importing import read_record
from trainer.shoe_files.reading import ColumnError, ImportChoices, NamedShoe, Reading
from trainer.shoe_files.text import ENCODINGS
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import ErrorText, Text
from trainer.ui.kit.layout import STRETCH, Scroller, column, row
from trainer.ui.kit.progress_dialog import ProgressBar, run_job
from trainer.ui.kit.record_table import Column, Table
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.window import Window
from trainer.ui.kit.worker import Worker
from trainer.ui.pages.roads.shoe_list import with_roads

_NOTES_HEIGHT = 84
_RESULTS_SHOWN = 90
_PREVIEW_HEIGHT = 600


class _Picker(QWidget):
    """A labelled list that starts at Automatic. It is hidden until it has something to offer."""

    def __init__(self, name: str, key: str, changed: Callable[[], object]) -> None:
        super().__init__()
        self.box = QComboBox()
        self.box.addItem(tr("Automatic"))
        self.box.setAccessibleName(name)
        self.box.setToolTip(tr("Key: {key}", key=key))
        self.box.currentIndexChanged.connect(changed)
        Hotkey(self, key, name, self.box.showPopup)
        column(Text(name, "small"), self.box, gap=2, on=self)
        self.setFixedWidth(theme.px(190))
        self.hide()

    def offer(self, labels: Mapping[str, str]) -> None:
        for value, label in labels.items():
            if (index := self.box.findData(value)) < 0:
                self.box.addItem(label, value)
            else:
                self.box.setItemText(index, label)
        self.setVisible(self.box.count() > 1)


class ImportDialog(Dialog):
    """The preview of a record. `fetch` gives its bytes, and is called off the interface thread."""

    def __init__(
        self, parent: Window, board: RoadBoardController, source: str, fetch: Callable[[], bytes]
    ) -> None:
        super().__init__(parent, tr("Import: {source}", source=source))
        self._clock, self._board = parent.services.clock, board
        self._source, self._fetch = source, fetch
        self._reader = Worker(self)
        self._progress = ProgressBar(tr("Reading…"), self._reader)
        self._reader.succeeded.connect(lambda result: self._finish(*result))
        self.finished.connect(self._reader.cancel)
        self._read = self._shown = Reading()
        self._summary, self._problem = Text(role="heading"), ErrorText()
        self._notes = Text(role="note", wrap=True)
        self._notes.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._notes_box = Scroller(self._notes)
        self._notes_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._notes_box.setAccessibleName(tr("Notes"))
        self.table = Table[int](
            tr("Shoes"),
            Column(tr("Shoe"), lambda row: self._shoe(row).name[:30] or str(row + 1)),
            Column(tr("Coups"), lambda row: f"{len(self._shoe(row).outcomes):,}", figure=True),
            Column(tr("Results"), self._first_results, wide=True),
        )
        self.table.doubleClicked.connect(self._accept_one)
        self._list = with_roads(self.table, parent.services, lambda row: self._shoe(row).outcomes)
        self.columns = Table[int](
            tr("Columns"),
            Column(tr("Column"), lambda row: self._read.columns[row].name),
            Column(tr("First values"), lambda row: self._read.columns[row].preview, wide=True),
        )
        self.columns.doubleClicked.connect(self._pick_column)
        self._pick = Button(tr("Read this column"), "Enter", self._pick_column, look="primary")
        self._join = Button(tr("Join into one shoe"), "J", self._arrange)
        self._reverse = Button(tr("The newest coup is first"), "R", self._arrange)
        for button in (self._join, self._reverse):
            button.setCheckable(True)
        self._load_all = Button(tr("Load, and keep all in the archive"), "A", self._accept_all)
        self._load_one = Button(tr("Load"), "Enter", self._accept_one, look="primary")
        self.pickers = (
            _Picker(tr("Result column"), "C", self._start),
            _Picker(tr("Shoe column"), "S", self._start),
            _Picker(tr("Text encoding"), "E", self._start),
        )
        cancel = Button(tr("Cancel"), "Esc", self.reject)
        self.lay_out(
            column(self._summary, self._progress, self._problem, self._notes_box, gap=4),
            row(*self.pickers, STRETCH, gap=8),
            (self._list, 1000),
            (self.columns, 1000),
            row(self._join, self._reverse, STRETCH, gap=8),
            STRETCH,
            buttons=(cancel, self._load_all, self._load_one, self._pick),
        )
        self.resize(theme.px(820), 200)
        self._start()

    def _start(self) -> None:
        choices = ImportChoices(*(each.box.currentData() for each in self.pickers))

        def work(report: Report) -> tuple[Reading, str]:
            try:
                return read_record(self._fetch(), choices, report), ""
            except ColumnError as error:
                return Reading(columns=error.columns), str(error)
            except ResultsError as error:
                return Reading(), str(error)

        self._read = Reading()
        self._show(self._read, tr("Reading…"))
        self._progress.show_share(0)
        self._progress.show()
        self._reader.start(work)

    def _finish(self, reading: Reading, problem: str) -> None:
        self._read = reading
        self._progress.hide()
        columns = {str(number): each.name for number, each in enumerate(reading.columns, 1)}
        for picker, labels in zip(self.pickers, (columns, columns, ENCODINGS), strict=True):
            picker.offer(labels)
        if reading.shoes or columns:
            growth = max(_PREVIEW_HEIGHT - self.height(), 0) // 2
            self.setGeometry(self.geometry().adjusted(0, -growth, 0, growth))
        if reading.shoes:
            self._arrange()
            self.table.setFocus()
        elif columns:
            self._show(reading, tr("Which column holds the winners?"), problem)
            self.columns.setFocus()
        else:
            self._show(reading, tr("Nothing was imported."), problem)

    def _pick_column(self) -> None:
        self.pickers[0].box.setCurrentIndex((self.columns.current or 0) + 1)

    def _arrange(self) -> None:
        reading, problem = self._read, ""
        try:
            reading = reading.joined() if self._join.isChecked() else reading
        except ResultsError as error:
            self._join.setChecked(False)
            problem = str(error)
        reading = reading.reversed() if self._reverse.isChecked() else reading
        summary = tr(
            "This record has {coups} in {shoes}.",
            coups=tr_plural("{count:,} coup", "{count:,} coups", reading.coups),
            shoes=tr_plural("{count:,} shoe", "{count:,} shoes", len(reading.shoes)),
        )
        self._show(reading, summary, problem)

    def _show(self, reading: Reading, summary: str, problem: str = "") -> None:
        self._shown = reading
        self.table.show_records(range(len(reading.shoes)))
        unpicked = () if reading.shoes else reading.columns
        likely = (row for row, each in enumerate(unpicked) if each.has_results)
        self.columns.show_records(range(len(unpicked)), next(likely, 0))
        for asking in (self.columns, self._pick):
            asking.setVisible(bool(unpicked))
        self._summary.setText(summary)
        announce(self, summary)
        self._problem.show_error(problem)
        self._notes.setText("\n".join(reading.notes))
        needed = self._notes.heightForWidth(self.contentsRect().width() * 9 // 10)
        self._notes_box.setFixedHeight(min(max(needed, 0), theme.px(_NOTES_HEIGHT)))
        self._notes_box.setVisible(bool(reading.notes))
        for widget in (self._list, self._reverse, self._load_one):
            widget.setVisible(bool(reading.shoes))
        self._join.setVisible(len(self._read.shoes) > 1)
        self._load_all.setVisible(len(reading.shoes) > 1)

    def _shoe(self, row: int) -> NamedShoe:
        return self._shown.shoes[row]

    def _first_results(self, row: int) -> str:
        return format_results(self._shoe(row).outcomes[:_RESULTS_SHOWN])

    def _named(self, row: int) -> NamedShoe:
        """A shoe with the name that it will be kept under."""
        name = self._shoe(row).name or (str(row + 1) if len(self._shown.shoes) > 1 else "")
        return self._shoe(row)._replace(name=listed((self._source, name)) if name else self._source)

    def _accept_all(self) -> None:
        shoes = list(map(self._named, self.table.records))
        add = partial(self._board.archive.add, shoes, self._clock.now())
        run_job(self, tr("Adding to the archive"), add, lambda _: self._accept_one())

    def _accept_one(self) -> None:
        self._board.load(*self._named(self.table.current or 0))
        self.accept()
