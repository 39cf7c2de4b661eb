"""The detail behind the rules: every cell of the two charts, or a list of a drill's facts."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.tableau import BankerCell, Cell, PlayerCell
from trainer.i18n import tr, tr_plural
from trainer.learning.answers import DEFAULT_TARGET_MS
from trainer.learning.record.tally import Tally
from trainer.text.numbers import percent, right_of, seconds
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.painting import LEFT, fill, painting, write
from trainer.ui.kit.record_table import Column, Table
from trainer.ui.pages.scores.filters import Selection
from trainer.ui.views.answer_chart import CELL_TILES, answer_tile
from trainer.ui.views.chart import BANKER_ROWS, PLAYER_ROWS, Chart, Tile

ANSWERS_COUNTED = 3000
"""Accuracy and time are of so many of the latest answers: enough to reach every cell."""

_GOOD, _POOR = (theme.RIGHT, theme.INK), (theme.WRONG, theme.INK)
_FAIR, _BLANK = (QColor("#2C6E71"), theme.WHITE), (theme.LINE, theme.QUIET)
_GOOD_SHARE, _FAIR_SHARE = 0.95, 0.8
_QUICK_SHARE_OF_TARGET = 0.5


class Measure(Enum):
    """What the cells of the charts are coloured by."""

    LAST_ANSWER = auto()
    ACCURACY = auto()
    TIME = auto()


class _Facts(QWidget):
    """Says how the current fact has gone, and offers to practise it."""

    practice_requested = Signal(list)
    """The ids of the facts to focus on."""
    selection: Selection

    def __init__(self) -> None:
        super().__init__()
        self.stats: dict[str, Tally] = {}
        self.fact: str | None = None
        self.hint = ""
        self.detail = Text(role="small", wrap=True)
        self.detail.setMinimumHeight(theme.px(46))
        self._button = Button(
            tr("Practise"), "P", lambda: self.practice_requested.emit([self.fact]), compact=True
        )
        self.foot = row((self.detail, 1), self._button)

    def load(self, selection: Selection) -> None:
        self.selection = selection
        self.stats = selection.history.by_fact(selection.scope, ANSWERS_COUNTED)

    def explain(self, fact: str | None) -> None:
        """A chart may have cells that its drill does not ask about."""
        self.fact = fact if fact and fact in self.selection.drill.fact_by_id else None
        self._button.setEnabled(self.fact is not None)
        self.detail.setText(self._describe(self.fact) if self.fact else self.hint)

    def _describe(self, fact: str) -> str:
        name, stats = self.selection.fact_name(fact), self.stats.get(fact)
        if stats is None:
            return tr("{fact}: there are no answers to show.", fact=name)
        right, time = right_of(stats.right, stats.asked), seconds(stats.median_ms)
        if stats.median_ms is None:
            return tr("{fact}: you got {count} right.", fact=name, count=right)
        return tr(
            "{fact}: you got {count} right, and usually take {time}.",
            fact=name,
            count=right,
            time=time,
        )


class FactList(_Facts):
    """A table of a drill's facts, with the score and the time of each."""

    def __init__(self) -> None:
        super().__init__()
        self.table = Table[str](
            tr("Every kind of question"),
            Column(tr("Question"), self._name, wide=True, wraps=True),
            Column(tr("Right"), self._right, figure=True, ink=self._ink),
            Column(tr("Time"), self._time, figure=True),
        )
        self.table.current_changed.connect(self.explain)
        column((self.table, 1), self.foot, gap=4, on=self)

    def present(self, selection: Selection) -> None:
        # Any change of layout redraws the table, whose facts may be another drill's.
        self.table.show_records([])
        self.load(selection)
        self.table.show_records(list(selection.drill.fact_by_id))

    def enter(self) -> None:
        self.table.setFocus()

    def _name(self, fact: str) -> str:
        return self.selection.fact_name(fact)

    def _right(self, fact: str) -> str:
        stats = self.stats.get(fact)
        return right_of(stats.right, stats.asked) if stats else "–"

    def _ink(self, fact: str) -> QColor:
        return theme.WRONG if self.selection.progress.record(fact).is_missed else theme.TEXT

    def _time(self, fact: str) -> str:
        return seconds(self.stats[fact].median_ms if fact in self.stats else None)


class CellMap(_Facts):
    """The two charts as heat maps. Each tile's text carries what its colour does."""

    def __init__(self) -> None:
        super().__init__()
        self.measure = Measure.LAST_ANSWER
        self.player = Chart(PLAYER_ROWS, interactive=True, smallest=24, largest=80)
        self.banker = Chart(BANKER_ROWS, interactive=True, smallest=22, largest=72)
        for chart in (self.player, self.banker):
            chart.pointed.connect(self._point_at)
            chart.chosen.connect(lambda cell: self._practise([cell]))
            chart.row_chosen.connect(self._practise)
        self.player.left_by_bottom.connect(lambda: self._point_at(BankerCell(0, None)))
        self.banker.left_by_top.connect(lambda: self._point_at(PlayerCell(0)))
        self._legend = _Legend()
        column((self.player, 2), (self.banker, 9), self._legend, self.foot, gap=4, on=self)

    def present(self, selection: Selection) -> None:
        self.load(selection)
        self.player.set_rows(PLAYER_ROWS, self._tile)
        self.banker.set_rows(BANKER_ROWS, self._tile)
        self._legend.show_tiles(self._legend_tiles())
        self.hint = tr(
            "The top row is the Player's total. Below it, each row is a Banker's total and each "
            "column is the Player's third card. Click a cell to practise it."
        )
        if self.measure is not Measure.LAST_ANSWER:
            counted = sum(stats.asked for stats in self.stats.values())
            source = tr_plural(
                "This is from {count} answer.", "This is from your last {count:,} answers.", counted
            )
            self.hint = f"{source} {self.hint}"
        self.explain(self.fact)

    def enter(self) -> None:
        self.player.setFocus()
        self._point_at(self.player.lit or self.banker.lit or PlayerCell(0))

    def _point_at(self, cell: Cell) -> None:
        for chart in (self.player, self.banker):
            chart.light(cell)
        if self.player.hasFocus() or self.banker.hasFocus():
            (self.player if self.player.lit else self.banker).setFocus()
        self.explain(cell.fact)

    def _practise(self, cells: Sequence[Cell]) -> None:
        if facts := [cell.fact for cell in cells if cell.fact in self.selection.drill.fact_by_id]:
            self.practice_requested.emit(facts)

    def _tile(self, cell: Cell) -> Tile:
        progress, stats = self.selection.progress, self.stats.get(cell.fact)
        if self.measure is Measure.LAST_ANSWER:
            return answer_tile(progress, cell)
        if stats is None:
            return Tile("", *_BLANK, tr("not asked"))
        if self.measure is Measure.ACCURACY:
            share = percent(stats.accuracy, 0)
            colours = _band(stats.accuracy >= _GOOD_SHARE, stats.accuracy >= _FAIR_SHARE)
            return Tile(share.rstrip("%"), *colours, tr("{percent} right", percent=share))
        if stats.median_ms is None:
            return Tile("", *_BLANK, tr("not timed"))
        target_ms = progress.target_ms or DEFAULT_TARGET_MS  # With timing off, it needs a scale.
        target_ms = round(target_ms * progress.drill.fact_by_id[cell.fact].pace)
        time = stats.median_ms / 1000
        text = f"{time:.1f}" if round(time, 1) < 10 else f"{min(time, 999):.0f}"
        is_quick = stats.median_ms <= _QUICK_SHARE_OF_TARGET * target_ms
        return Tile(text, *_band(is_quick, stats.median_ms <= target_ms), seconds(stats.median_ms))

    def _legend_tiles(self) -> Sequence[Tile]:
        """Each tile's meaning is its label."""
        if self.measure is Measure.LAST_ANSWER:
            return CELL_TILES
        labels = tr("quick"), tr("within your target time"), tr("slower")
        if self.measure is Measure.ACCURACY:
            labels = (
                tr("{percent} or more", percent=percent(_GOOD_SHARE, 0)),
                tr("{percent} or more", percent=percent(_FAIR_SHARE, 0)),
                tr("less"),
            )
        bands = zip((_GOOD, _FAIR, _POOR), labels, strict=True)
        return [Tile("", *colours, label) for colours, label in bands]


def _band(good: bool, fair: bool) -> tuple[QColor, QColor]:
    return _GOOD if good else _FAIR if fair else _POOR


class _Legend(QWidget):
    """A swatch and a meaning for each kind of tile."""

    def __init__(self) -> None:
        super().__init__()
        self._tiles: Sequence[Tile] = ()
        self.setMinimumSize(theme.px(340), theme.px(22))

    def show_tiles(self, tiles: Sequence[Tile]) -> None:
        self._tiles = tiles
        self.setAccessibleName(", ".join(str(tile.meaning) for tile in tiles))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        font, size, left = theme.font(12), theme.px(15), 0.0
        with painting(self) as painter:
            for tile in self._tiles:
                swatch = QRectF(left, (self.height() - size) / 2, size, size)
                fill(painter, swatch, tile.fill, 3)
                write(painter, swatch, tile.text, theme.font(10, bold=True), tile.ink)
                label = swatch.translated(size + 5, 0)
                write(painter, label, str(tile.meaning), font, theme.QUIET, LEFT)
                left = label.left() + QFontMetrics(font).horizontalAdvance(str(tile.meaning)) + 12
