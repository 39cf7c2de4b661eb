"""The panel that explains a teaching step."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.engine.tableau import Action, BankerCell, Cell
from trainer.i18n import tr
from trainer.learning.drills.draw_or_stand import ACTION_OF_KEY
from trainer.learning.drills.nine_rules import row_of_rule
from trainer.learning.questions.forms import Series
from trainer.learning.questions.question import Question, Teaching
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, boxed, row
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.routes import OpenLesson
from trainer.ui.views.chart import Chart, Tile, action_tile, excerpt_for
from trainer.ui.views.pads import Pad, pad_for
from trainer.ui.views.question.feedback import QuestionPanel

_link = partial(Button, look="link", compact=True)
_LONG_TITLE = 60
"""Characters. At full size, more would take three lines of the smallest window."""


class _Rows(QWidget):
    """A rule's row of the chart, under the learner's own answers if there are any."""

    def __init__(self, cell: Cell, own: Mapping[Cell, Action], *, to_fill: bool) -> None:
        super().__init__()
        self._cell, self._own, self._revealed = cell, own, False
        self._row = row_of_rule(cell)
        compared = to_fill or any(each in own for each in self._row)
        self._cells = [self._row] if compared else excerpt_for(cell)
        self.yours, self.rule = (Chart(self._cells, smallest=26, largest=36) for _ in range(2))
        name = tr("Your answers") if to_fill else tr("You last said")
        self.yours.setAccessibleName(name)
        self._names = Text(name, "quiet"), Text(tr("The rule"), "quiet")
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for line, chart in enumerate((self.yours, self.rule)):
            chart.setMaximumWidth(theme.px(520))
            self._names[line].setContentsMargins(0, theme.px(18), 0, 0)
            grid.addWidget(self._names[line], line, 0)
            grid.addWidget(chart, line, 1)
        grid.setColumnStretch(1, 100)
        grid.setColumnStretch(2, 1)
        row(grid, on=self)
        for part in (self._names[0], self.yours):
            part.setVisible(compared)
        self._names[1].hide()
        self.rule.hide()
        self._show_own({} if to_fill else own)

    def reveal(self) -> None:
        self._revealed = True
        self._names[1].setVisible(not self.yours.isHidden())
        self.rule.show()
        self.rule.light(self._cell if self.yours.isHidden() else None)
        self._show_own(self._own)

    def show_draft(self, draft: str) -> None:
        self._show_own(dict(zip(self._row, (ACTION_OF_KEY[key] for key in draft), strict=False)))
        self.yours.light(next(iter(self._row[len(draft) :]), None))

    def _show_own(self, own: Mapping[Cell, Action]) -> None:
        self._own = own
        self.yours.set_rows(self._cells, self._tile)

    def _tile(self, cell: Cell) -> Tile:
        if (given := self._own.get(cell)) is None:
            return Tile("", theme.GROUND, theme.QUIET, tr("not answered"))
        tile = action_tile(given)
        if given is cell.action or not self._revealed:
            return tile
        meaning = tr("{action}, missed", action=tile.meaning)
        return Tile(f"{tile.text} ✕", theme.WRONG, theme.INK, meaning)


class TeachingPanel(QuestionPanel):
    """The rule in words, its row of the chart, and a question about it if there is one."""

    given = Signal(str)
    continued = Signal()

    def __init__(self, services: Services, teaching: Teaching) -> None:
        super().__init__()
        self.step = teaching
        self.set_stripe(theme.ACCENT)
        self.body.setContentsMargins(22, 6, 16, 14)
        kicker = Text(tr("Let's fix one thing") if teaching.repairs else tr("Learn this"), "small")
        kicker.setStyleSheet(f"color: {theme.ACCENT.name()}; font-weight: 600;")
        caption, check = teaching.caption, teaching.check
        self._prompt = Text(check.prompt if check else "", "lead", wrap=True)
        self._pad = pad_for(check.form) if check else Pad()
        self._pad.given.connect(self.given)
        self._go_on = Button(tr("Go on"), "Space Enter", self.continued.emit, look="primary")
        self._go_on.base_height, self._go_on.text_size = 52, 16
        self._go_on.setMinimumWidth(theme.px(170))
        watch = partial(services.watch, teaching.scene.coup)
        head = row(kicker, STRETCH, _link(tr("Watch it slowly"), "W", watch), gap=0)
        if teaching.lesson:
            open_lesson = partial(services.open_page, OpenLesson(teaching.lesson))
            head.addWidget(_link(tr("Open the lesson"), "O", open_lesson))
        self.body.addLayout(head)
        is_long = len(caption.title) > _LONG_TITLE
        self.body.addWidget(Text(caption.title, "lead" if is_long else "title", wrap=True))
        self._reason = Text(caption.reason, "explanation", wrap=True)
        self.body.addWidget(self._reason)
        self._fills = check is not None and isinstance(check.form, Series)
        self.rows: _Rows | None = None
        if teaching.cell:
            self.rows = _Rows(teaching.cell, teaching.own, to_fill=self._fills)
            self.body.addWidget(self.rows)
        self.body.addWidget(self._prompt)
        self.body.addWidget(self._pad)
        key = Text(_chart_key(teaching.cell) if teaching.cell else "", "small", wrap=True)
        self._way_on = boxed(row(self._go_on, (key, 1), gap=14))
        self.body.addWidget(self._way_on)
        self._pad.setVisible(check is not None)
        self._prompt.setVisible(check is not None)
        self._way_on.setVisible(check is None)
        if self.rows and self._fills:
            self._pad.reset()
            self._pad.drafted.connect(self.rows.show_draft)
            self.rows.show_draft("")
        elif self.rows and check:
            self.rows.hide()
        elif self.rows:
            self.rows.reveal()

    def speak(self) -> None:
        teaching = self.step
        announce(self, f"{teaching.caption} {teaching.scene.describe(totals_shown=True)}")
        if teaching.check is None:
            announce(self, tr("Press Enter to go on."))
        else:
            announce(self, f"{teaching.check.prompt} {teaching.check.form.how_to_answer()}")

    def mark(self, check: Question, given: str) -> None:
        """After a wrong pick, say why and leave the question open."""
        right = given == check.expected
        self._pad.mark(given, "")
        if self._fills:
            self._pad.reset()
        if self.rows:
            self.rows.show()
            self.rows.reveal()
            self._reason.hide()  # The rows take its room.
        verdict = (
            tr("That is right. {reason}", reason=check.reason)
            if right
            else tr("Not quite. {reason} Try again.", reason=check.reason)
        )
        self._prompt.setText(verdict)
        self._pad.setVisible(not right)
        self._way_on.setVisible(right)
        announce(self, verdict)
        if right:
            announce(self, tr("Press Enter to go on."))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (parent := self.parentWidget()) is not None:
            self.fit_text(parent.height())
            self._pad.grow(self.scale)
            self.body.setSpacing(round(7 + 30 * (self.scale - 1)))


def _chart_key(cell: Cell) -> str:
    if isinstance(cell, BankerCell) and cell.third is None:
        return tr("The numbers are the Banker's total. D is draw, and S is stand.")
    if isinstance(cell, BankerCell):
        return tr("The numbers are the Player's third card. D is draw, and S is stand.")
    return tr(
        "The numbers are the total of the Player (P). D is draw, and S is stand. "
        "N is a two-card 8 or 9."
    )
