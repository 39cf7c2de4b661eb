"""Every bet, cheapest first, with its edge as a figure and as a bar."""

from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from trainer.engine.bets import BetKind
from trainer.engine.odds.edges import BetOdds, Odds
from trainer.i18n import tr, tr_context
from trainer.text.bets import short_payout
from trainer.text.numbers import percent
from trainer.ui.kit import theme
from trainer.ui.kit.painting import fill, saved
from trainer.ui.kit.record_table import Column, Index, Table


class BetsTable(Table[BetOdds]):
    """A row for each bet. `current_changed` carries the chosen bet's odds."""

    def __init__(self) -> None:
        super().__init__(
            tr("Every bet, cheapest first"),
            Column(tr("Bet"), lambda each: each.bet.name),
            Column(tr("Pays"), lambda each: short_payout(each.bet), figure=True),
            Column(tr_context("chance", "Wins"), lambda each: percent(each.win), figure=True),
            Column(tr("Of decided"), self._ties_aside, figure=True),
            Column(tr("Edge"), lambda each: percent(each.edge), figure=True),
            Column("", lambda _: "", wide=True),
            row_height=21,
            scrolls=False,
        )
        self._bars = _EdgeBars(self)
        self.setItemDelegateForColumn(self.model().columnCount() - 1, self._bars)

    def show_odds(self, odds: Odds, before: Odds | None = None) -> None:
        """The chosen bet stays chosen. A mark on each bar shows where its edge stood `before`."""
        chosen = self.current.bet.id if self.current else ""
        self._odds, self._bars.rows = odds, odds.by_edge()
        self._bars.marks = {each.bet.id: each.edge for each in before.by_edge()} if before else {}
        ids = [each.bet.id for each in self._bars.rows]
        self.show_records(self._bars.rows, ids.index(chosen) if chosen in ids else 0)

    def _ties_aside(self, each: BetOdds) -> str:
        share = self._odds.share_of_decided(each.bet.id)
        return "" if share is None else percent(share)


class _EdgeBars(QStyledItemDelegate):
    """An edge in the bettor's favour, which a depleted shoe can give, points left."""

    def __init__(self, table: BetsTable) -> None:
        super().__init__(table)
        self.rows: list[BetOdds] = []
        self.marks: dict[str, Fraction] = {}

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        each, room = self.rows[index.row()], QRectF(option.rect).adjusted(8, 0, -8, 0)
        ends = (Fraction(0), self.rows[0].edge, self.rows[-1].edge, *self.marks.values())
        least, most = float(min(ends)), float(max(ends))
        scale = room.width() / (most - least or 1)
        zero, thickness = room.left() - least * scale, min(room.height() / 2, 16)
        bar = QRectF(zero, room.center().y() - thickness / 2, float(each.edge) * scale, thickness)
        colour = theme.ACCENT if each.bet.kind is BetKind.MAIN else theme.DISABLED
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill(painter, bar.normalized(), theme.RIGHT if each.edge < 0 else colour, 3)
            painter.fillRect(QRectF(round(zero) - 1, room.top(), 1, room.height()), theme.DISABLED)
            if each.bet.id in self.marks:
                mark = round(zero + float(self.marks[each.bet.id]) * scale)
                painter.fillRect(QRectF(mark - 1, bar.top() - 3, 2, thickness + 6), theme.TEXT)
