"""One road drawn on squared paper, with whatever is laid over it."""

from collections.abc import Mapping
from functools import cache, partial
from math import ceil, floor, inf
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from trainer.engine.roads.grid import ROWS, Position
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Side
from trainer.ui.kit import theme
from trainer.ui.kit.painting import fill, grown, outline, saved, write
from trainer.ui.views.roads.glyphs import draw_glyph, glyph_of, next_glyph, sprite

_RULER = 15
_MARGIN = 2
_THUMB = 3
_NARROWEST_NUMBERED = 13

_RULING = QColor("#E2DED2")
FAINT_INK = QColor("#6B6657")
_LIT = QColor("#F6D272")
_LIT_EDGE = QColor("#8A6414")


class Overlay(NamedTuple):
    """What is drawn on a road besides its marks."""

    lit: int | None = None
    """The coup to light up."""
    outlined: tuple[int, ...] = ()
    """True columns, outlined round their bends: the first solid, the others dashed."""
    preview: Side | None = None
    """Shows faintly what this side's win would add."""
    letters: Mapping[Position, str] = {}
    """Cells to pick from, each with its letter."""


class RoadPaper:
    """Where the cells are: six rows fill the height, and columns run on from `first`.

    Cells are square, unless that is wider than `widest`.
    """

    def __init__(self, rect: QRectF, numbered: bool, first: int, widest: float = inf) -> None:
        self.rect, self.numbered, self.first = rect, numbered, first
        self.left = rect.left() + _MARGIN
        self.top = rect.top() + (theme.zoomed(_RULER) if numbered else _MARGIN)
        self.row_height = max((rect.bottom() - _THUMB - 1 - self.top) / ROWS, 1)
        self.size = min(self.row_height, widest)
        self.whole_columns = max(floor((rect.width() - _MARGIN) / self.size), 1)
        self.columns = range(first, first + ceil(rect.width() / self.size))

    def cell(self, position: Position) -> QRectF:
        size = self.size
        left = self.left + (position.column - self.first) * size
        return QRectF(
            left, self.top + (position.row - 0.5) * self.row_height - size / 2, size, size
        )

    def position_at(self, point: QPointF) -> Position:
        across, down = (point.x() - self.left) / self.size, (point.y() - self.top) / self.row_height
        return Position(self.first + floor(across), 1 + floor(down))


class RoadPainter(NamedTuple):
    """Paints one road of a board, once."""

    painter: QPainter
    paper: RoadPaper
    board: Scoreboard
    road: Road
    second_cue: bool
    naturals: bool
    totals: bool = False

    def paint(self, overlay: Overlay) -> None:
        fill(self.painter, self.paper.rect, theme.PAPER, 7)
        self._rule_lines()
        if overlay.lit is not None and 0 < overlay.lit <= len(self.board):
            self._light(overlay.lit)
        self._marks()
        if self.road is not Road.BEAD_PLATE:
            for order, column in enumerate(overlay.outlined):
                self._outline(column, dashed=order > 0)
            if self.paper.numbered:
                self._number_columns(overlay.outlined)
        if overlay.preview is not None:
            self._preview(overlay.preview)
        for position, letter in overlay.letters.items():
            self._letter(position, letter)
        self._scroll_thumb()

    def _rule_lines(self) -> None:
        paper, rect = self.paper, self.paper.rect
        xs = [paper.left + across * paper.size for across in range(1, len(paper.columns))]
        ys = [paper.top + row * paper.row_height for row in range(0 if paper.numbered else 1, ROWS)]
        top = paper.top if paper.numbered else rect.top()
        with saved(self.painter):
            self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            self.painter.setPen(QPen(_RULING, 0))
            self.painter.drawLines(
                [QLineF(x, top, x, rect.bottom() - 1) for x in xs if x < rect.right() - 4]
                + [QLineF(rect.left(), y, rect.right() - 1, y) for y in ys]
            )

    def _light(self, coup: int) -> None:
        if position := self.board.position(self.road, coup):
            cell = grown(self.paper.cell(position), 1)
            fill(self.painter, cell, _LIT, 4)
            outline(self.painter, cell, _LIT_EDGE, 4)

    def _marks(self) -> None:
        """A road has hundreds of marks and few glyphs, so all else is worked out once."""
        painter, paper, board, road = self.painter, self.paper, self.board, self.road
        size, ratio = paper.size, painter.device().devicePixelRatioF()
        sprite_of = cache(
            partial(sprite, size=round(size), ratio=ratio, second_cue=self.second_cue)
        )
        left, top = (origin := paper.cell(Position(0, 0))).x(), origin.y()
        for (column, row), coup in board.cells(road, paper.columns):
            glyph = glyph_of(board, road, coup, naturals=self.naturals, totals=self.totals)
            at = QPointF(left + column * size, top + row * paper.row_height)
            painter.drawPixmap(at, sprite_of(glyph))

    def _outline(self, column: int, *, dashed: bool) -> None:
        grid = self.board.grid(self.road)
        if not 0 < column <= len(grid.depths):
            return
        streak = grid.streak(column)
        start, end = grid.positions[streak[0]], grid.positions[streak[-1]]
        # A tail may run far out of view, and dashing all of it would be slow.
        shown = self.paper.columns
        left, right = (min(max(at.column, shown[0] - 2), shown[-1] + 2) for at in (start, end))
        head, bend, tip = (
            grown(self.paper.cell(Position(*at)), -0.5)
            for at in ((left, 1), (left, end.row), (right, end.row))
        )
        down, across = QPainterPath(), QPainterPath()
        down.addRoundedRect(head.united(bend), 4, 4)
        across.addRoundedRect(bend.united(tip), 4, 4)
        pen = QPen(theme.INK, 1.6)
        if dashed:
            pen.setDashPattern([2.5, 2])
        self.painter.strokePath(down.united(across) if right > left else down, pen)

    def _number_columns(self, outlined: tuple[int, ...]) -> None:
        """Each streak gets its true number, which a tail along the top row does not advance."""
        grid = self.board.grid(self.road)
        for column in self.paper.columns[: self.paper.whole_columns]:
            index = grid.index_at(Position(column, 1))
            if index is None or (true := grid.true_position(index)).row != 1:
                continue
            cell, label = self.paper.cell(Position(column, 1)), str(true.column)
            named = true.column in outlined
            if cell.width() < _NARROWEST_NUMBERED:
                if true.column % 5:
                    continue
                cell = grown(cell, cell.width())
            pixels = min(theme.zoomed(10), int(1.35 * cell.width() / len(label)))
            font = theme.fixed_font(pixels, bold=named)
            place = QRectF(cell.left(), self.paper.rect.top(), cell.width(), theme.zoomed(_RULER))
            write(self.painter, place, label, font, theme.INK if named else FAINT_INK)

    def _preview(self, side: Side) -> None:
        position = self.board.next_position(self.road, side)
        glyph = next_glyph(self.board, self.road, side)
        if position and glyph:
            cell = self.paper.cell(position)
            fill(self.painter, cell, theme.faded(_LIT, 0.5), 4)
            with saved(self.painter):
                self.painter.setOpacity(0.65)
                draw_glyph(self.painter, cell, glyph, second_cue=self.second_cue)
            self.painter.setPen(QPen(_LIT_EDGE, 1.2, Qt.PenStyle.DotLine))
            self.painter.setBrush(Qt.BrushStyle.NoBrush)
            self.painter.drawRoundedRect(cell, 4, 4)

    def _letter(self, position: Position, letter: str) -> None:
        cell = grown(self.paper.cell(position), -1.5)
        fill(self.painter, cell, theme.faded(_LIT, 0.85), 5)
        outline(self.painter, cell, _LIT_EDGE, 5)
        font = theme.fixed_font(round(cell.height() * 0.6), bold=True)
        write(self.painter, cell, letter, font, theme.INK)

    def _scroll_thumb(self) -> None:
        paper = self.paper
        total = max(self.board.width(self.road), paper.first - 1 + paper.whole_columns)
        if total > paper.whole_columns:
            track = paper.rect.adjusted(6, paper.rect.height() - _THUMB - 1, -6, -1)
            width = max(track.width() * paper.whole_columns / total, 20)
            left = (track.width() - width) * (paper.first - 1) / (total - paper.whole_columns)
            thumb = QRectF(track.left() + left, track.top(), width, track.height())
            fill(self.painter, thumb, theme.faded(theme.INK, 0.4), 1.5)
