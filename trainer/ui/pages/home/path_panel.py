"""The stages of the learner's path, as numbered stops along a line."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.i18n import tr, tr_plural
from trainer.learning.planning.paths import PathProgress
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Pressable
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, boxed, row
from trainer.ui.kit.painting import (
    TOP_CENTRE,
    disc_at,
    fill,
    fitted_font,
    outline,
    painting,
    ring_if_focused,
    write,
    write_wrapped,
)
from trainer.ui.kit.services import Services
from trainer.ui.next_steps import route_to

DISC = 30
_STOP_HEIGHT = 74


class StageState(Enum):
    DONE = auto()
    CURRENT = auto()
    LATER = auto()


def draw_disc(painter: QPainter, centre: QPointF, number: int, state: StageState) -> None:
    """A step's number in a ring, or a tick once it is done."""
    size = theme.px(DISC)
    disc = disc_at(centre, size)
    font = theme.font(14, bold=True)
    fill(painter, disc, theme.RIGHT if state is StageState.DONE else theme.PANEL, size / 2)
    if state is StageState.DONE:
        write(painter, disc, "✓", font, theme.INK)
        return
    is_current = state is StageState.CURRENT
    outline(painter, disc, theme.ACCENT if is_current else theme.HOVER, size / 2, 2 + is_current)
    write(painter, disc, str(number), font, theme.TEXT if is_current else theme.QUIET)


class PathPanel(Panel):
    """Nothing is locked: any stop opens the first thing in its stage that is not done."""

    def __init__(self, services: Services, progress: PathProgress) -> None:
        super().__init__(gap=4)
        time_left, stops = Text(role="quiet"), row(gap=0)
        self.body.addLayout(row(Text(tr("Your path"), "heading"), STRETCH, time_left))
        self.body.addWidget(line := boxed(stops), 1)
        line.setMinimumHeight(theme.px(_STOP_HEIGHT))
        left = progress.minutes_left
        to_go = tr_plural("About {count} minute to go", "About {count} minutes to go", left)
        time_left.setText(to_go if progress.next_item else tr("You have finished this path"))
        for place, stage in enumerate(progress.path.stages):
            item = next((each for each in stage.items if each not in progress.done), stage.items[0])
            begin = partial(services.open_page, route_to(item))
            stops.addWidget(_Stop(progress, place, begin), 1)


class _Stop(Pressable):
    """One stage: its disc, its name and its halves of the line."""

    def __init__(self, progress: PathProgress, place: int, begin: Callable[[], object]) -> None:
        stages = progress.path.stages
        name, number = str(stages[place].name), place + 1
        super().__init__(name, "", begin)
        done = [progress.stage_is_done(stage) for stage in stages]
        state = (
            StageState.DONE
            if done[place]
            else StageState.CURRENT
            if all(done[:place])
            else StageState.LATER
        )
        self._number, self._state = number, state
        self._lines = {
            half: done[place + half] for half in (-1, 0) if 0 < number + half < len(done)
        }
        """The lines to the left (-1) and the right (0), and whether each is travelled."""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        spoken = {
            StageState.DONE: tr("Stage {number}, {name}, is done.", number=number, name=name),
            StageState.CURRENT: tr("You are at stage {number}, {name}.", number=number, name=name),
            StageState.LATER: tr("Stage {number}, {name}, comes later.", number=number, name=name),
        }
        self.setAccessibleName(spoken[state])

    def sizeHint(self) -> QSize:
        return QSize(theme.px(80), theme.px(_STOP_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        centre = QPointF(rect.center().x(), theme.px(DISC / 2 + 4))
        with painting(self) as painter:
            if self.underMouse():
                fill(painter, rect, theme.faded(theme.LINE, 0.5), 8)
            for half, is_done in self._lines.items():
                line = QRectF((half + 1) * centre.x(), centre.y() - 1.5, centre.x(), 3)
                painter.fillRect(line, theme.RIGHT if is_done else theme.LINE)
            draw_disc(painter, centre, self._number, self._state)
            longest = max(self.text().split(), key=len)
            font = fitted_font(longest, theme.px(13), rect.width() - 8, bold=False)
            ink = theme.QUIET if self._state is StageState.LATER else theme.TEXT
            under = rect.adjusted(2, theme.px(DISC + 10), -2, 0)
            write_wrapped(painter, under, self.text(), font, ink, TOP_CENTRE)
            ring_if_focused(painter, self)
