"""Every bet, cheapest first, with its edge as a figure, a verdict and a bar."""

from collections.abc import Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem

from trainer.engine.odds.edges import BetOdds, Odds
from trainer.i18n import tr, tr_context
from trainer.text.bets import short_payout
from trainer.text.numbers import percent
from trainer.text.odds import CostBand
from trainer.ui.kit import theme
from trainer.ui.kit.painting import LEFT, fill, saved, write
from trainer.ui.kit.record_table import Column, Index, Table

_INKS = {
    CostBand.GAINS: theme.RIGHT,
    CostBand.LOW: theme.RIGHT,
    CostBand.HIGH: theme.WRONG,
    CostBand.VERY_HIGH: QColor("#FF8585"),
}
_ROW = 30
_FULL_BAR = 0.15
"""The least edge that fills the column, so that a bar's length means the same in any list."""


def cost_ink(odds: BetOdds) -> QColor:
    return _INKS[CostBand.of(odds)]


class BetsTable(Table[BetOdds]):
    """A row for each bet. `current_changed` carries the chosen bet's odds."""

    def __init__(self, *, scrolls: bool = False) -> None:
        super().__init__(
            tr("Every bet, cheapest first"),
            Column(tr("Bet"), lambda each: each.bet.name),
            Column(tr("Pays"), lambda each: short_payout(each.bet), figure=True),
            Column(tr_context("chance", "Wins"), lambda each: percent(each.win), figure=True),
            Column(tr("Edge"), lambda each: percent(each.edge), figure=True, ink=cost_ink),
            Column("", lambda each: str(CostBand.of(each).value), wide=True),
            row_height=_ROW,
            scrolls=scrolls,
        )
        self.setProperty("roomy", scrolls)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setMinimumSectionSize(theme.px(_ROW))
        self._bars = _EdgeBars(self)
        self.setItemDelegateForColumn(self.model().columnCount() - 1, self._bars)

    def show_odds(self, odds: Odds, bet_ids: Collection[str], before: Odds | None = None) -> None:
        """The chosen bet stays chosen. A mark on each bar shows where its edge stood `before`."""
        chosen = self.current.bet.id if self.current else ""
        self._bars.rows = [each for each in odds.by_edge() if each.bet.id in bet_ids]
        self._bars.marks = {bet: float(before.bets[bet].edge) for bet in bet_ids} if before else {}
        ids = [each.bet.id for each in self._bars.rows]
        self.show_records(self._bars.rows, ids.index(chosen) if chosen in ids else 0)


class _EdgeBars(QStyledItemDelegate):
    """A bar and a verdict. An edge in the bettor's favour, from a spent shoe, points left."""

    def __init__(self, table: BetsTable) -> None:
        super().__init__(table)
        self.rows: list[BetOdds] = []
        self.marks: dict[str, float] = {}

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""  # `paint` writes it, in the bar's colour.

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        each, room = self.rows[index.row()], QRectF(option.rect).adjusted(8, 0, -8, 0)
        ends = float(self.rows[0].edge), float(self.rows[-1].edge)
        edges = (0, _FULL_BAR, *ends, *self.marks.values())
        least, most, ink = min(edges), max(edges), cost_ink(each)
        scale, line = room.width() / (most - least), theme.px(19)
        zero = room.left() - least * scale
        thickness = min(max((room.height() - line) * 0.4, 4), theme.px(22))
        top = room.center().y() - (line + thickness) / 2
        words = QRectF(room.left(), top, room.width(), line)
        bar = QRectF(zero, words.bottom(), float(each.edge) * scale, thickness)
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            write(painter, words, index.data(), theme.font(13, bold=True), ink, LEFT)
            fill(painter, bar.normalized(), ink, 3)
            if each.bet.id in self.marks:
                mark = round(zero + self.marks[each.bet.id] * scale)
                painter.fillRect(QRectF(mark - 1, bar.top() - 2, 2, thickness + 4), theme.TEXT)
