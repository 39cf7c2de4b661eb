"""One or two roads, under any marks that the question gives."""

from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.roads.grid import ROWS
from trainer.engine.roads.road import Road
from trainer.learning.questions.road_scenes import (
    COLUMNS_IN_VIEW,
    LoneMark,
    RoadScene,
    RoadSheet,
    board_of,
    cell_id,
)
from trainer.storage.preferences import SECOND_CUE
from trainer.text.road_questions import name_sign
from trainer.ui.kit import theme
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, boxed, clear, column, row
from trainer.ui.kit.painting import painting
from trainer.ui.kit.services import Services
from trainer.ui.views.roads.glyphs import Glyph, draw_on_scrap
from trainer.ui.views.roads.paper import Overlay
from trainer.ui.views.roads.road_view import RoadView
from trainer.ui.views.scenes.scene_view import SceneView

# The Big Road is the one that is read cell by cell.
_HEIGHTS = (3, 2)


class RoadsView(SceneView[RoadScene]):
    """Shows the roads that a question is about. A click on a lettered cell answers it."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.roads: list[RoadView] = []
        self._sheets: tuple[RoadSheet, ...] = ()
        self._signs, self._papers = row(gap=18), column(gap=2)
        column(STRETCH, self._signs, (self._papers, 1000), STRETCH, gap=4, on=self)

    def present(self, scene: RoadScene) -> None:
        self._sheets = scene.asking
        if [view.road for view in self.roads] != [sheet.road for sheet in scene.asking]:
            self._lay_out_roads()
        self._show_signs(scene.signs)
        self._draw(scene.asking)

    def show_draft(self, draft: str) -> None:
        """Typed results go on the first road as they come."""
        first, *others = self._sheets
        self._draw((replace(first, results=first.results + draft), *others))

    def reveal(self, scene: RoadScene) -> None:
        self._draw(scene.answered)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._limit_heights()

    def _lay_out_roads(self) -> None:
        clear(self._papers)
        self.roads = []
        for sheet, height in zip(self._sheets, _HEIGHTS, strict=False):
            view = RoadView(sheet.road, self.services, numbered=sheet.road is Road.BIG_ROAD)
            # Its keyboard cursor reads out each coup, which may be the answer.
            view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            view.letter_clicked.connect(self._pick)
            self._papers.addWidget(Text(sheet.road.label, "small"))
            self._papers.addWidget(view, height)
            self.roads.append(view)
        self._limit_heights()

    def _limit_heights(self) -> None:
        """Cells grow with the height, so too tall a road would show too few columns."""
        for view in self.roads:
            view.setMaximumHeight(self.width() * ROWS // (COLUMNS_IN_VIEW + 1))

    def _draw(self, sheets: tuple[RoadSheet, ...]) -> None:
        for view, sheet in zip(self.roads, sheets, strict=True):
            board = board_of(sheet.results)
            letters = {
                at: str(number)
                for number, at in enumerate(sheet.offered, 1)
                if not board.coup_at(sheet.road, at)
            }
            overlay = Overlay(lit=sheet.lit, outlined=sheet.outlined, letters=letters)
            view.show_board(board, overlay)
            view.setAccessibleDescription(sheet.describe())

    def _show_signs(self, signs: tuple[LoneMark, ...]) -> None:
        clear(self._signs)
        self._signs.addStretch(1)
        for sign in signs:
            mark = _Mark(sign, second_cue=self.services.get(SECOND_CUE))
            words = Text(name_sign(*sign), "heading" if signs[1:] else "lead", wrap=bool(signs[1:]))
            self._signs.addWidget(boxed(row(mark, words, gap=8)))
        self._signs.addStretch(1)

    def _pick(self, number: str) -> None:
        self.picked.emit(cell_id(self._sheets[0].offered[int(number) - 1]))


class _Mark(QWidget):
    """One mark on a scrap of paper."""

    def __init__(self, sign: LoneMark, *, second_cue: bool) -> None:
        super().__init__()
        self._glyph, self._second_cue = Glyph(*sign), second_cue
        self.setFixedSize(theme.px(38), theme.px(38))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with painting(self) as painter:
            draw_on_scrap(painter, rect, self._glyph, second_cue=self._second_cue, radius=7)
