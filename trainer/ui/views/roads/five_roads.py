"""The band of roads under the Table's felt."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.roads.road import CASINO_DERIVED, Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.services import Services
from trainer.ui.views.roads.paper import Overlay
from trainer.ui.views.roads.road_view import RoadView


class FiveRoads(QWidget):
    """A casino's five roads in one low band. The cells grow with its height."""

    picked = Signal(int)
    """The coup whose mark was clicked, or on which Enter was pressed."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        roads = (Road.BEAD_PLATE, Road.BIG_ROAD, *CASINO_DERIVED)
        self.views = [RoadView(road, services) for road in roads]
        for view in self.views:
            view.placeholder = view.road.label
            view.setToolTip(view.road.label)
            view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            view.picked.connect(self.picked)
        beads, rings, big_eye, small, cockroach = self.views
        derived = column((big_eye, 1), (row((small, 1), (cockroach, 1), gap=6), 1), gap=6)
        row((beads, 5), (rings, 11), (derived, 9), gap=6, on=self)

    def show_board(self, board: Scoreboard) -> None:
        for view in self.views:
            view.show_board(board)

    def light(self, coup: int | None) -> None:
        for view in self.views:
            view.show_overlay(Overlay(lit=coup))

    def minimumSizeHint(self) -> QSize:
        return QSize(480, 96)

    sizeHint = minimumSizeHint
