"""What standing and drawing are worth, as two bars."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.older.solution import Worth
from trainer.engine.tableau import Action
from trainer.i18n import Message, tr
from trainer.text.numbers import percent
from trainer.text.older import move_name, value_of
from trainer.ui.kit import theme
from trainer.ui.kit.painting import LEFT, RIGHT, fill, painting, write

_HEADINGS, _LINE = 18, 23
_NAME, _VALUE, _SHARE = 98, 70, 76
_SHORTEST_BAR = 60


class WorthBars(QWidget):
    """Each bar runs from the middle: left to −1, a sure loss, or right to +1, a sure win."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(tr("Expected values"))
        self.show_worth(None)

    def show_worth(self, worth: Worth | None, chosen: Action | None = None) -> None:
        self.worth, self._chosen = worth, chosen
        spoken = (self._spoken(worth, move) for move in Action) if worth else [tr("None yet.")]
        self.setAccessibleDescription(" ".join(spoken))
        self.update()

    def sizeHint(self) -> QSize:
        width = _NAME + _SHORTEST_BAR + _VALUE + _SHARE
        return QSize(theme.px(width), theme.px(_HEADINGS + len(Action) * _LINE))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        top, height = theme.px(_HEADINGS), theme.px(_LINE)
        with painting(self) as painter:
            headings = tr("Expected value"), tr("Best play")
            _write_figures(painter, QRectF(0, 0, self.width(), top), headings, 12, theme.QUIET)
            for place, move in enumerate(Action):
                line = QRectF(0, top + place * height, self.width(), height)
                self._paint_move(painter, line, move)

    def _paint_move(self, painter: QPainter, line: QRectF, move: Action) -> None:
        font = theme.font(13, bold=move is self._chosen)
        ink = theme.TEXT if self.worth else theme.QUIET
        write(painter, line, self._name(move), font, ink, LEFT)
        track = line.adjusted(theme.px(_NAME), 6, -theme.px(_VALUE + _SHARE), -6)
        middle = track.center().x()
        fill(painter, track, theme.LINE, 3)
        if self.worth:
            length = float(self.worth.of(move)) * track.width() / 2
            bar = QRectF(middle, track.top(), length, track.height()).normalized()
            fill(painter, bar, theme.WRONG if self.worth.cost(move) else theme.RIGHT, 2)
            _write_figures(painter, line, _figures(self.worth, move), 13, ink)
        fill(painter, QRectF(middle - 0.5, track.top() - 3, 1, track.height() + 6), theme.QUIET, 0)

    def _name(self, move: Action) -> str:
        return tr("{name} (you)", name=move_name(move)) if move is self._chosen else move_name(move)

    def _spoken(self, worth: Worth, move: Action) -> str:
        value, often = _figures(worth, move)
        sentence = Message("{move}: worth {value}, in best play {often}.")
        return sentence.format(move=self._name(move), value=value, often=often)


def _write_figures(
    painter: QPainter, line: QRectF, texts: tuple[str, str], size: int, ink: QColor
) -> None:
    for text, inset in zip(texts, (theme.px(_SHARE), 0), strict=True):
        write(painter, line.adjusted(0, 0, -inset, 0), text, theme.font(size), ink, RIGHT)


def _figures(worth: Worth, move: Action) -> tuple[str, str]:
    share = worth.draw_chance if move is Action.DRAW else 1 - worth.draw_chance
    often = tr("always") if share == 1 else percent(share, 1) if share else tr("never")
    return value_of(worth, move), often
