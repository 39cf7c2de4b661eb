"""What a learner knows of a drill: a row for each rule or skill, with its evidence."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QFocusEvent, QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.i18n import tr
from trainer.learning.drills import DEFAULT_DRILL
from trainer.learning.questions.drill import Drill, Skill
from trainer.learning.record.standing import Level, Standing
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Pressable
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Item, Panel, column, row
from trainer.ui.kit.painting import LEFT, RIGHT, fill, outline, painting, write

_LEVEL_COLOURS = {
    Level.NEW: theme.QUIET,
    Level.LEARNING: theme.ACCENT,
    Level.KNOWN: theme.RIGHT,
    Level.FADING: theme.WRONG,
}
_ROW = 30
_TALLEST_ROW = 62
_INSET = 8
_SMALLEST_TEXT = 11


def rules_title(drill: Drill) -> str:
    return tr("The nine rules") if drill.id == DEFAULT_DRILL else tr("Skills")


def count_known(standings: Sequence[Standing]) -> str:
    known = sum(each.level is Level.KNOWN for each in standings)
    return tr("{known} of {count} known", known=known, count=len(standings))


class RuleLine(NamedTuple):
    """What one row shows."""

    skill: Skill
    label: str
    colour: QColor
    share: float
    evidence: str


def _line_of(standing: Standing) -> RuleLine:
    label, colour = standing.level.label, _LEVEL_COLOURS[standing.level]
    return RuleLine(standing.skill, label, colour, standing.strength, standing.evidence)


class RulesPanel(Panel):
    """One row for each rule or skill. A `detailed` one prints the evidence under each row."""

    pointed = Signal(str)
    """Carries the evidence of the row that was pointed at, focused or lit."""
    chosen = Signal(object)
    """Carries the row's `RuleLine`."""

    def __init__(self, title: str, *below: Item, detailed: bool = False) -> None:
        self._detailed = detailed
        self._rows: list[_Row] = []
        self._count = Text(role="small")
        self._list = column(gap=0)
        self.title = Text(title, "heading", wrap=True)
        head = row((self.title, 1), self._count, gap=4)
        head.setContentsMargins(_INSET, 0, _INSET, 0)
        super().__init__("", head, (self._list, 1000), *below, STRETCH, gap=4)
        self.body.setContentsMargins(_INSET, 12, _INSET, 8)

    def show_standings(self, standings: Sequence[Standing]) -> None:
        self._count.setText(count_known(standings))
        self.show_lines([_line_of(each) for each in standings])

    def light(self, skill_id: str | None) -> None:
        for each in self._rows:
            each.light(each.line.skill.id == skill_id)

    def show_lines(self, lines: Sequence[RuleLine]) -> None:
        for line in lines[len(self._rows) :]:
            self._rows.append(_Row(self, line, detailed=self._detailed))
            self._list.addWidget(self._rows[-1], 1)
        for place, each in enumerate(self._rows):
            each.setVisible(place < len(lines))
            if place < len(lines) and lines[place] != each.line:
                each.show_line(lines[place])


class _Row(Pressable):
    """A name, its level or grade in words, and a bar."""

    def __init__(self, panel: RulesPanel, line: RuleLine, *, detailed: bool) -> None:
        super().__init__("", action=lambda: panel.chosen.emit(self.line))
        self._panel, self._lit = panel, False
        self._evidence = Text(role="small", wrap=True) if detailed else None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMaximumHeight(theme.px(_TALLEST_ROW * (2 if detailed else 1)))
        if self._evidence is not None:
            self._evidence.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            layout = column(self._evidence, STRETCH, gap=0, on=self)
            layout.setContentsMargins(_INSET, theme.px(_ROW) + 2, _INSET, 4)
        self.show_line(line)

    def show_line(self, line: RuleLine) -> None:
        self.line = line
        self.setText(tr("{rule}: {level}", rule=line.skill, level=line.label))
        self.setAccessibleDescription(line.evidence)
        if self._evidence is None:
            self.setToolTip(f"<p>{escape(line.evidence)}</p>")
        else:
            self._evidence.setText(line.evidence)
        self.update()

    def light(self, lit: bool) -> None:
        if lit != self._lit:
            self._lit = lit
            self.update()
        if lit:
            self._panel.pointed.emit(self.line.evidence)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(180), theme.px(_ROW))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._panel.pointed.emit(self.line.evidence)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._panel.pointed.emit(self.line.evidence)

    def paintEvent(self, event: QPaintEvent) -> None:
        line, rect, colour = self.line, QRectF(self.rect()), self.line.colour
        size = 15 if self._evidence is None and rect.height() > theme.px(54) else 13
        top = 2 if self._evidence else (rect.height() - theme.px(size + 13)) / 2
        words = QRectF(_INSET, top, rect.width() - 2 * _INSET, theme.px(size + 5))
        bar = QRectF(_INSET, words.bottom() + 3, words.width(), theme.px(4))
        level = f"{'✓ ' * (colour == theme.RIGHT)}{line.label}"
        name = str(line.skill)
        while size > _SMALLEST_TEXT and _width(name + level, size) > words.width() - _INSET:
            size -= 1
        font, small = theme.font(size), theme.font(max(size - 1, _SMALLEST_TEXT))
        room = int(words.width() - QFontMetrics(small).horizontalAdvance(level) - 6)
        name = QFontMetrics(font).elidedText(name, Qt.TextElideMode.ElideRight, room)
        stands_out = self._lit or self.underMouse()
        with painting(self) as painter:
            if stands_out:
                fill(painter, rect, theme.LINE, 7)
            if self.hasFocus():
                outline(painter, rect, theme.TEXT, 7, 2)
            write(painter, words, name, font, theme.TEXT, LEFT)
            write(painter, words, level, small, colour, RIGHT)
            fill(painter, bar, theme.GROUND if stands_out else theme.LINE, 2)
            bar.setWidth(bar.width() * line.share)
            fill(painter, bar, colour, 2)


def _width(text: str, size: int) -> int:
    return QFontMetrics(theme.font(size)).horizontalAdvance(text)
