"""A list of shoes, however long, above the Bead Plate and Big Road of the current one."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from trainer.engine.roads.outcome import Outcome
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.ui.kit.layout import boxed, column, row
from trainer.ui.kit.record_table import R, Table
from trainer.ui.kit.services import Services
from trainer.ui.views.roads.road_view import RoadView


def with_roads(
    table: Table[R], services: Services, outcomes: Callable[[R], Sequence[Outcome]]
) -> QWidget:
    views = [RoadView(road, services) for road in (Road.BEAD_PLATE, Road.BIG_ROAD)]

    def preview(shoe: R | None) -> None:
        board = Scoreboard(() if shoe is None else outcomes(shoe))
        for view in views:
            view.show_board(board)

    for view in views:
        view.setFixedHeight(118)
    table.current_changed.connect(preview)
    return boxed(column((table, 1), row((views[0], 1), (views[1], 2), gap=8), gap=8))
