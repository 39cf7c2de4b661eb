"""What each mark looks like. A glyph is drawn once for each size, then copied."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from trainer.engine.roads.derived import Colour
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Side, Winner
from trainer.i18n import tr_context
from trainer.ui.kit import theme
from trainer.ui.kit.painting import blank_pixmap, fill, fitted_font, grown, painting, write

_INKS = {Colour.RED: theme.BANKER, Colour.BLUE: theme.PLAYER}
_PAIR_CORNERS = {Side.BANKER: 0.2, Side.PLAYER: 0.8}
_RING, _DOT, _SLASH = range(3)


class Glyph(NamedTuple):
    road: Road
    kind: Winner | Colour
    ties: int = 0
    pairs: frozenset[Side] = frozenset()
    natural: bool = False
    total: int | None = None


def glyph_of(
    board: Scoreboard, road: Road, coup: int, *, naturals: bool, totals: bool = False
) -> Glyph:
    """The glyph in the cell that this coup took."""
    if mark := road.lookback and board.mark(road, coup):
        return Glyph(road, mark.colour)
    outcome = board.outcomes[coup - 1]
    ties = 0
    if road is Road.BIG_ROAD:
        ring = board.big_road.index_of(coup)
        if ring is None:
            return Glyph(road, Winner.TIE, len(board))
        ties = board.ties_on(ring)
    total = outcome.total if totals and road is Road.BEAD_PLATE else None
    return Glyph(road, outcome.winner, ties, outcome.pairs, naturals and outcome.natural, total)


def added_glyph(board: Scoreboard, road: Road, coup: int) -> Glyph | None:
    """What this coup alone added to the Big Road or a derived road."""
    if road is Road.BIG_ROAD:
        winner = board.outcomes[coup - 1].winner
        return Glyph(road, winner, ties=int(winner is Winner.TIE))
    mark = board.mark(road, coup)
    return Glyph(road, mark.colour) if mark else None


def next_glyph(board: Scoreboard, road: Road, side: Side) -> Glyph | None:
    """What a road would get if this side won next."""
    if not road.lookback:
        return Glyph(road, Winner(side))
    mark = board.ask(road, side)
    return Glyph(road, mark.colour) if mark else None


def draw_glyph(painter: QPainter, cell: QRectF, glyph: Glyph, *, second_cue: bool) -> None:
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(cell.topLeft(), sprite(glyph, round(cell.width()), ratio, second_cue))


def draw_on_scrap(
    painter: QPainter, scrap: QRectF, glyph: Glyph | None, *, second_cue: bool, radius: int = 5
) -> None:
    """A mark apart from its road, on a square of paper of its own."""
    fill(painter, scrap, theme.PAPER, radius)
    if glyph:
        draw_glyph(painter, grown(scrap, -2), glyph, second_cue=second_cue)


def sprite(glyph: Glyph, size: int, ratio: float, second_cue: bool) -> QPixmap:
    """With the second cue, rings carry letters, and blue marks are square or lean left."""
    return _sprite(glyph, _initial(glyph.kind), size, ratio, second_cue)


def _initial(kind: Winner | Colour) -> str:
    match kind:
        case Winner.BANKER:
            return tr_context("Banker", "B")
        case Winner.PLAYER:
            return tr_context("Player", "P")
        case Winner.TIE:
            return tr_context("Tie", "T")
    return ""


@lru_cache(maxsize=512)
def _sprite(glyph: Glyph, initial: str, size: int, ratio: float, second_cue: bool) -> QPixmap:
    """The initial is passed in so that a change of language misses the cache."""
    pixmap = blank_pixmap(QSizeF(max(size, 1), max(size, 1)), ratio)
    cell = QRectF(0, 0, size, size)
    with painting(pixmap) as painter:
        if isinstance(glyph.kind, Colour):
            _derived_mark(painter, cell, glyph.road, glyph.kind, second_cue)
        elif glyph.road is Road.BEAD_PLATE:
            _bead(painter, cell, glyph, initial, second_cue)
        else:
            _ring(painter, cell, glyph, initial, second_cue)
        for side in glyph.pairs:
            painter.setPen(QPen(theme.PAPER, size * 0.05))
            painter.setBrush(theme.SIDE_COLOURS[side])
            centre = size * _PAIR_CORNERS[side]
            painter.drawEllipse(QPointF(centre, centre), size * 0.15, size * 0.15)
    return pixmap


def _bead(painter: QPainter, cell: QRectF, glyph: Glyph, initial: str, second_cue: bool) -> None:
    """A total takes the letter's place, but not with the second cue: the letter is that cue."""
    size = cell.width()
    label = initial if glyph.total is None else initial * second_cue + str(glyph.total)
    painter.setBrush(theme.SIDE_COLOURS[glyph.kind])
    painter.drawEllipse(grown(cell, -size * 0.07))
    if glyph.natural:
        painter.setPen(QPen(theme.WHITE, size * 0.05))
        painter.drawEllipse(grown(cell, -size * 0.16))
    write(painter, cell, label, fitted_font(label, size * 0.56, size * 0.74), theme.WHITE)


def _ring(painter: QPainter, cell: QRectF, glyph: Glyph, initial: str, second_cue: bool) -> None:
    size, ink = cell.width(), theme.SIDE_COLOURS[glyph.kind]
    decided = glyph.kind is not Winner.TIE
    if decided:
        painter.setPen(QPen(ink, max(size * 0.11, 1.4)))
        if glyph.natural:
            painter.setBrush(theme.faded(ink, 0.3))
        painter.drawEllipse(grown(cell, -size * 0.15))
    if glyph.ties:
        _slash(painter, grown(cell, -size * 0.12), theme.TIE, size * 0.1)
    if decided and second_cue:
        font = theme.fixed_font(round(size * 0.42), bold=True)
        write(painter, cell, initial, font, ink)
    elif glyph.natural:
        fill(painter, grown(cell, -size * 0.39), ink, size)
    if glyph.ties > 1:
        badge = QRectF(size * 0.48, 0, size * 0.52, size * 0.52)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.TIE)
        painter.drawEllipse(badge)
        count = str(glyph.ties)
        font = theme.fixed_font(round(size * min(0.42, 0.7 / len(count))), bold=True)
        write(painter, badge, count, font, theme.WHITE)


def _derived_mark(
    painter: QPainter, cell: QRectF, road: Road, colour: Colour, second_cue: bool
) -> None:
    size, ink = cell.width(), _INKS[colour]
    reshaped = second_cue and colour is Colour.BLUE
    inside = grown(cell, -size * 0.2)
    shape = (road.lookback - 1) % 3
    if shape == _SLASH:
        _slash(painter, inside, ink, size * 0.16, leans_left=reshaped)
        return
    painter.setPen(QPen(ink, max(size * 0.13, 1.2)))
    if shape == _DOT:
        painter.setBrush(ink)
    if reshaped:
        painter.drawRect(grown(inside, -size * 0.03))
    else:
        painter.drawEllipse(inside)


def _slash(
    painter: QPainter, rect: QRectF, ink: QColor, width: float, *, leans_left: bool = False
) -> None:
    painter.setPen(QPen(ink, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    if leans_left:
        painter.drawLine(rect.topLeft(), rect.bottomRight())
    else:
        painter.drawLine(rect.bottomLeft(), rect.topRight())
