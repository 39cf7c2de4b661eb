"""The nine rules as the tableau itself, with a mark in each cell for how far it is proved."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.tableau import (
    CARD_VALUES,
    CELL_OF_FACT,
    NATURAL_FACT,
    OPEN_TOTALS,
    PLAYER_CELLS,
    BankerCell,
)
from trainer.i18n import listed, stated, tr
from trainer.learning.drills import nine_rules
from trainer.learning.questions.drill import Skill
from trainer.learning.record.progress import Progress
from trainer.learning.record.readiness import CellState
from trainer.text.caption import joined
from trainer.text.numbers import right_of, seconds
from trainer.ui.kit import theme
from trainer.ui.kit.painting import LEFT, RIGHT, fill, fitted_font, grown, outline, painting, write
from trainer.ui.kit.screen_reader import announce
from trainer.ui.views.progress.skill_rows import INSET, SkillRow

FACTS_OF_RULE: dict[Skill, list[list[str]]] = {
    nine_rules.PLAYER: [[cell.fact for cell in PLAYER_CELLS]],
    nine_rules.STOOD: [[BankerCell(total, None).fact for total in OPEN_TOTALS]],
    nine_rules.NATURAL: [[NATURAL_FACT]],
} | {
    rule: [
        [BankerCell(total, third).fact for third in CARD_VALUES]
        for total in OPEN_TOTALS
        if nine_rules.ROWS[total] == rule
    ]
    for rule in nine_rules.ROWS.values()
}
"""Each rule's lines of cells, from the top of the picture down."""

_NAME_LINE = 18
"""The height of a name that stands over its cells."""
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class _Look(NamedTuple):
    mark: str
    ink: QColor
    ground: QColor | None = None
    """Without one, the cell is an outline."""


LOOKS = {
    CellState.READY: _Look("★", theme.INK, theme.ACCENT),
    CellState.QUICK: _Look("☆", theme.INK, theme.RIGHT),
    CellState.RIGHT: _Look("✓", theme.TEXT, QColor("#275C51")),
    CellState.MISSED: _Look("✕", theme.WRONG),
    CellState.UNASKED: _Look("", theme.HOVER),
}
"""The best first."""


def draw_cell(painter: QPainter, rect: QRectF, state: CellState) -> None:
    look, side = LOOKS[state], min(rect.width(), rect.height())
    if look.ground is None:
        outline(painter, rect, look.ink, side / 6, 1.2)
    else:
        fill(painter, rect, look.ground, side / 6)
    write(
        painter, rect, look.mark, theme.fixed_font(round(min(side * 0.75, 5 + side / 3))), look.ink
    )


def _columns(width: float) -> tuple[float, float]:
    """Where a row's cells begin, between its name and its level, and their pitch."""
    name = min(max(width * 0.22, theme.px(92)), theme.px(150))
    return INSET + name, (width - 2 * INSET - 2 * name + theme.px(12)) / len(CARD_VALUES)


class CellsRow(SkillRow):
    """One rule's cells in their places. Each can be pointed at, and pressed to practise it."""

    def __init__(self, lines: Sequence[Sequence[str]]) -> None:
        super().__init__()
        self.lines, self.facts = lines, list(chain(*lines))
        self.states: list[CellState] = []
        self.fact: str | None = None
        """The one that is pointed at, if any."""
        self.setMouseTracking(True)

    @property
    def is_begun(self) -> bool:
        return any(state is not CellState.UNASKED for state in self.states)

    def show_cells(self, progress: Progress, states: Mapping[str, CellState]) -> None:
        self._progress = progress
        if (shown := self._arranged([states[fact] for fact in self.facts])) != self.states:
            self.states = shown
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(300), theme.px(19) * len(self.lines))

    def draw(self, painter: QPainter) -> None:
        left, pitch = _columns(self.width())
        rect = QRectF(self.rect()).adjusted(INSET, 0, -INSET, 0)
        size = theme.px(15 if pitch > theme.px(32) else 13)
        level, line = self.line.marked_label, QRectF(rect)
        line.setHeight(rect.height() / len(self.lines))
        for name in self._line_names():
            font = fitted_font(name, size, left - INSET - 6, bold=False)
            write(painter, line, name, font, theme.TEXT, LEFT)
            line.translate(0, line.height())
        room = rect.right() - left - pitch * len(CARD_VALUES) - 4
        font = fitted_font(level, size - 1, room, bold=self.line.is_new)
        write(painter, rect, level, font, self.line.colour, RIGHT)
        self._draw_cells(painter)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._point_at(self._fact_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A touch comes with no move before it.
        self._point_at(self._fact_at(event.position()))
        super().mousePressEvent(event)

    def leaveEvent(self, event: object) -> None:
        self.fact = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Left and right go along the cells, from the rule as a whole and back to it."""
        if step := _STEPS.get(Qt.Key(event.key())):
            stops = [None, *self.facts]
            announce(self, self._point_at(stops[(stops.index(self.fact) + step) % len(stops)]))
        else:
            super().keyPressEvent(event)

    def _line_names(self) -> list[str]:
        if len(self.lines) == 1:
            return [str(self.line.skill)]
        return [tr("Banker {total}", total=CELL_OF_FACT[line[0]].total) for line in self.lines]

    def _arranged(self, states: list[CellState]) -> list[CellState]:
        return states

    def _area(self) -> QRectF:
        """The room for ten columns of cells."""
        left, pitch = _columns(self.width())
        return QRectF(left, 0, pitch * len(CARD_VALUES), self.height())

    def _rects(self) -> list[QRectF]:
        area = self._area()
        across, down = area.width() / len(CARD_VALUES), area.height() / len(self.lines)
        return [
            QRectF(area.left() + place * across, area.top() + number * down, across, down)
            for number, line in enumerate(self.lines)
            for place in range(len(line))
        ]

    def _draw_cells(self, painter: QPainter) -> None:
        for fact, rect, state in zip(self.facts, self._rects(), self.states, strict=True):
            spare = max(rect.height() - 1.2 * rect.width(), 0) / 2
            rect.adjust(0, spare, 0, -spare)
            draw_cell(painter, grown(rect, -max(min(rect.width(), rect.height()) / 16, 1)), state)
            if fact == self.fact and (self.underMouse() or self.hasFocus()):
                outline(painter, rect, theme.TEXT, 6, 2)

    def _fact_at(self, point: QPointF) -> str | None:
        places = zip(self.facts, self._rects(), strict=True)
        return next((fact for fact, rect in places if rect.contains(point)), None)

    def _point_at(self, fact: str | None) -> str:
        said = self.line.evidence if fact is None else self._describe(fact)
        if fact != self.fact:
            self.fact = fact
            self.setToolTip(f"<p>{escape(said)}</p>")
            self.pointed.emit(said)
            self.update()
        return said

    def _describe(self, fact: str) -> str:
        record, name = self._progress.record(fact), self._progress.drill.fact_by_id[fact].name
        state = self.states[self.facts.index(fact)]
        said = [stated(name, state.label)]
        if record.asked:
            said.append(tr("You got {count} right.", count=right_of(record.right, record.asked)))
        if record.typical_ms is not None:
            said.append(tr("You usually take {time}.", time=seconds(record.typical_ms)))
        return joined(*said)


class GatheredRow(CellsRow):
    """For beside a question: the proved cells are gathered at the left, and misses are blank.

    In their places, the misses and the cells that were asked first would show where a rule turns.
    """

    def sizeHint(self) -> QSize:
        return QSize(theme.px(180), theme.px(_NAME_LINE + 3 + 14 * len(self.lines)))

    def draw(self, painter: QPainter) -> None:
        area = self._area()
        top = area.top() - theme.px(_NAME_LINE)
        self.draw_words(painter, QRectF(INSET, top, area.width(), theme.px(_NAME_LINE)), 13)
        self._draw_cells(painter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        SkillRow.keyPressEvent(self, event)  # The arrows answer the question.

    def _arranged(self, states: list[CellState]) -> list[CellState]:
        proved = (CellState.UNASKED if each is CellState.MISSED else each for each in states)
        return sorted(proved, key=list(LOOKS).index)

    def _area(self) -> QRectF:
        width, name = self.width() - 2 * INSET, theme.px(_NAME_LINE)
        height = min(self.height() - name - 3, width / len(CARD_VALUES) * len(self.lines))
        return QRectF(INSET, (self.height() - height + name) / 2, width, height)

    def _fact_at(self, point: QPointF) -> None:
        return None


class ColumnHeads(QWidget):
    """What the columns under it stand for, and their numbers."""

    def __init__(self, name: str, numbers: range) -> None:
        super().__init__()
        self._name, self._numbers = name, numbers
        self.setFixedHeight(theme.px(20))

    def paintEvent(self, event: QPaintEvent) -> None:
        (left, pitch), height = _columns(self.width()), self.height()
        font = fitted_font(self._name, theme.px(12), left - INSET - 2, bold=False)
        with painting(self) as painter:
            write(painter, QRectF(INSET, 0, left, height), self._name, font, theme.QUIET, LEFT)
            for number in self._numbers:
                place = QRectF(left + number * pitch, 0, pitch, height)
                write(painter, place, str(number), theme.font(12), theme.QUIET)


class Legend(QWidget):
    """Each kind of cell with its meaning, on as many lines as that takes."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(listed(state.label for state in LOOKS))
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return round(self._swatches(width)[-1].bottom()) + 2

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for state, swatch in zip(LOOKS, self._swatches(self.width()), strict=True):
                draw_cell(painter, swatch, state)
                words = swatch.translated(swatch.width() + 5, 0)
                write(painter, words, state.label, theme.font(12), theme.QUIET, LEFT)

    def _swatches(self, width: int) -> list[QRectF]:
        size, left, top, swatches = theme.px(15), INSET, 6, []
        for state in LOOKS:
            length = size + 5 + QFontMetrics(theme.font(12)).horizontalAdvance(state.label)
            if left > INSET and left + length > width - INSET:
                left, top = INSET, top + size + 4
            swatches.append(QRectF(left, top, size, size))
            left += length + 14
        return swatches
