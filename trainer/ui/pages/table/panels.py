"""The panels around the felt: the Banker's chart or one row of it, and the steps of the coup."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.controllers.table_controller import Phase, TableController
from trainer.engine.sides import Winner
from trainer.engine.tableau import BANKER_ROWS, Action, BankerCell, Cell
from trainer.i18n import Message, tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, column, row
from trainer.ui.kit.painting import RIGHT, fill, painting, write
from trainer.ui.views.chart import Chart, Tile, excerpt_for, rule_tile

_MUTED_DRAW = QColor("#5B5580")
_KEY = Message("Each row is a total of the Banker's. D means draw, and S means stand.")
_WINS = Message("Player {player} · Banker {banker} · Tie {tie}")


class RulePanel(Panel):
    """The one row of the chart by which the Banker decided."""

    def __init__(self) -> None:
        self.chart = Chart(BANKER_ROWS[:1], smallest=17, largest=34)
        self._across = Text(role="small")
        super().__init__("", self._across, (self.chart, 1), gap=0)
        self.setToolTip(str(_KEY))
        self.body.setContentsMargins(12, 6, 10, 6)

    def show_cell(self, cell: Cell) -> None:
        if isinstance(cell, BankerCell) and cell.third is not None:
            self._across.setText(tr("Banker {total}, by the Player's third card", total=cell.total))
        else:
            self._across.setText(tr("The Player stood: by the Banker's total"))
        self.chart.set_rows(excerpt_for(cell))
        self.chart.light(cell)


class SidePanels(QWidget):
    """The whole chart above the list of steps."""

    def __init__(self, table: TableController) -> None:
        super().__init__()
        self.chart, self.steps = ChartPanel(), StepsPanel(table)
        column(self.chart, (self.steps, 1), gap=8, on=self)

    def fit(self, width: int) -> None:
        self.setFixedWidth(width)
        self.chart.setFixedHeight(round(width * 0.69) + theme.px(60))
        self.steps.list.set_text_size(max(theme.px(13), min(round(width / 19.5), 19)))


class ChartPanel(Panel):
    """The Banker's chart, lit at the cell that decided this coup."""

    def __init__(self) -> None:
        self._bright_row: int | None = None
        self.chart = Chart(tile=self._tile, smallest=17, largest=32)
        across = Text(tr("The Player's third card"), "small")
        across.setAlignment(RIGHT)
        super().__init__(tr("The Banker's chart"), across, self.chart, gap=1)
        self.setToolTip(str(_KEY))
        self.body.setContentsMargins(14, 10, 12, 8)

    def show_cell(self, cell: Cell | None) -> None:
        row = cell.total if isinstance(cell, BankerCell) else None
        if row != self._bright_row:
            self._bright_row = row
            self.chart.set_rows(BANKER_ROWS, self._tile)
        self.chart.light(cell)

    def _tile(self, cell: Cell) -> Tile:
        """Only the row in use is bright, so that the chart does not outshine the cards."""
        tile = rule_tile(cell)
        if cell.total == self._bright_row:
            return tile
        if cell.action is Action.DRAW:
            return tile._replace(fill=_MUTED_DRAW, ink=theme.TEXT)
        return tile._replace(ink=theme.QUIET)


class StepsPanel(Panel):
    """The dealer's calls so far, arrows to other coups, and the shoe's count of wins."""

    def __init__(self, table: TableController) -> None:
        super().__init__(gap=6)
        self._table = table
        self.title, self.list = Text(role="heading"), StepList()
        self._earlier = self._arrow("‹", tr("Replay the coup before"), -1)
        self._later = self._arrow("›", tr("Replay the coup after"), 1)
        self._wins = Text(role="small", wrap=True)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.body.addLayout(row((self.title, 1), self._earlier, self._later, gap=3))
        scroller = Scroller(self.list, modest=True)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        bar = scroller.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))  # Keeps the latest in view.
        self.body.addWidget(scroller, 1)
        self.body.addWidget(self._wins)
        self.body.setContentsMargins(14, 8, 8, 8)

    def refresh(self) -> None:
        table = self._table
        self.title.setText(self._title())
        self.list.show_steps(table.steps, lit=table.phase is not Phase.BETTING)
        self._earlier.enable(self._table.neighbour(-1) is not None)
        self._later.enable(self._table.neighbour(1) is not None)
        player, banker, tie = map([each.outcome.winner for each in table.called].count, Winner)
        self._wins.setText(_WINS.format(player=player, banker=banker, tie=tie))

    def _title(self) -> str:
        table, count = self._table, len(self._table.dealt.played)
        if table.phase is Phase.EXAMPLE:
            return tr("Example")
        if table.viewing is None:
            return tr("Last coup") if count else tr("New shoe")
        if (number := table.viewing.deal.number) == count:
            return tr("Coup {number}", number=number)
        return tr("Coup {number} of {count}", number=number, count=count)

    def _arrow(self, sign: str, name: str, way: int) -> Button:
        button = Button(
            sign,
            "",
            lambda: self._table.replay(self._table.neighbour(way)),
            look="quiet",
            compact=True,
        )
        button.describe(name)
        button.base_height = 26
        return button


class StepList(QWidget):
    """A numbered list of what has happened so far."""

    def __init__(self) -> None:
        super().__init__()
        self.steps: list[str] = []
        self._lit, self._size = True, 0
        self._labels: list[Text] = []
        self._layout = column(STRETCH, on=self)

    def set_text_size(self, size: int) -> None:
        if size != self._size:
            self._size = size
            self.setStyleSheet(f"QLabel {{ font-size: {size}px; }}")
            self._layout.setContentsMargins(2 * size, 2, 0, 2)
            self._layout.setSpacing(round(size * 0.65))

    def show_steps(self, steps: list[str], *, lit: bool) -> None:
        """`lit` marks the last step as the present one."""
        if (steps, lit) == (self.steps, self._lit):
            return
        self.steps, self._lit = steps, lit
        while len(self._labels) < len(steps):
            self._labels.append(Text(wrap=True))
            self._layout.insertWidget(len(self._labels) - 1, self._labels[-1])
        for place, label in enumerate(self._labels):
            label.setText(steps[place] if place < len(steps) else "")
            label.setVisible(place < len(steps))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = round(self._size * 1.45)
        font = theme.fixed_font(round(size * 0.58), bold=True)
        with painting(self) as painter:
            for number, label in enumerate(self._labels[: len(self.steps)], 1):
                latest = self._lit and number == len(self.steps)
                badge = QRectF(0, label.y() - 1, size, size)
                fill(painter, badge, theme.ACCENT if latest else theme.LINE, size / 2)
                write(painter, badge, str(number), font, theme.INK if latest else theme.TEXT)
