"""A shoe drawn on the roads coup by coup, with the reason for each mark."""

from functools import partial
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout

from trainer.engine.roads.outcome import Outcome
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Side, Winner
from trainer.i18n import labelled, tr
from trainer.learning.lessons.boards import RoadsSpec
from trainer.text.caption import Caption
from trainer.text.roads import explain_asking, explain_coup, name_coup, name_pattern
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.services import Services
from trainer.ui.pages.learn.boards.board import CaptionedBoard, back_button
from trainer.ui.views.roads.ask_button import AskButton
from trainer.ui.views.roads.paper import Overlay
from trainer.ui.views.roads.result_entry import WINNERS
from trainer.ui.views.roads.road_view import RoadView


class RoadsBoard(CaptionedBoard):
    """Stepping follows the lesson's shoe. A result of the learner's own is put in at that point."""

    def __init__(self, spec: RoadsSpec, services: Services, rng: Random) -> None:
        super().__init__(0.33 if len(spec.roads) > 2 else 0.2)
        self._spec = spec
        results = spec.results(rng)
        self._scoreboard = Scoreboard(results[: spec.start])
        self._to_come = list(reversed(results[spec.start :]))
        self._derived = [road for road in spec.roads if road.lookback]
        self._views = [self._view(road, services) for road in spec.roads]
        self._askers = {
            side: AskButton(side, services, partial(self._ask, side))
            for side in reversed(Side)
            if spec.ask
        }
        self._asked_side: Side | None = None
        adders = (
            Button(winner.label, winner.letter, partial(self._add, winner))
            for winner in WINNERS
            if spec.own_results or spec.ask
        )
        self._back = back_button(self._go_back)
        self._more = Button(tr("Another coup"), "N", self.step, look="quiet", repeats=True)
        self._left_over = max(len(self._to_come) - spec.steps, 0)
        controls = row(self._back, self._more, STRETCH, *adders, gap=6)
        asking = row(*self._askers.values(), gap=8)
        column((self._lay_out_roads(), 1), asking, self.caption, controls, gap=8, on=self)
        self._redraw()

    def _view(self, road: Road, services: Services) -> RoadView:
        view = RoadView(road, services, numbered=road is Road.BIG_ROAD)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.hovered.connect(self._explain)
        return view

    def _lay_out_roads(self) -> QBoxLayout:
        """The first road across the top, and the others side by side below it."""
        first, *others = (
            column(Text(view.road.label, "quiet"), (view, 1), gap=3) for view in self._views
        )
        if not others:
            return column((first, 1))
        below = row(*((other, 1) for other in others), gap=8)
        return column((first, 3), (below, 2 if len(others) > 1 else 3), gap=6)

    def step(self) -> None:
        self._scoreboard.append(self._to_come.pop())
        self._redraw()

    def _go_back(self) -> None:
        self._to_come.append(self._scoreboard.pop())
        self._redraw()

    def _add(self, winner: Winner) -> None:
        self._scoreboard.append(Outcome(winner))
        self._redraw()

    def _ask(self, side: Side) -> None:
        self._asked_side = None if side is self._asked_side else side
        self._explain(None)

    def _redraw(self) -> None:
        self._asked_side = None
        has_more = len(self._to_come) > self._left_over and not self._spec.ask
        self.set_offer(tr("Step") if has_more else "")
        self._back.enable(len(self._scoreboard) > 1)
        self._more.setVisible(bool(self._to_come) and not (has_more or self._spec.ask))
        for view in self._views:
            view.show_board(self._scoreboard)
        for asker in self._askers.values():
            asker.show_board(self._scoreboard, self._derived)
        self._explain(None)

    def _explain(self, hovered: int | None) -> None:
        scoreboard, road = self._scoreboard, self._spec.roads[-1]
        coup = hovered or len(scoreboard)
        mark = scoreboard.mark(road, coup) if len(self._derived) == 1 else None
        compared = (mark.column, mark.compared) if mark else ()
        for view in self._views:
            outlined = compared if view.road is Road.BIG_ROAD else ()
            view.show_overlay(Overlay(lit=coup, outlined=outlined, preview=self._asked_side))
        for side, asker in self._askers.items():
            asker.setChecked(side is self._asked_side)
        title = name_coup(coup, scoreboard.outcomes[coup - 1])
        asking = self._spec.ask and hovered is None
        lines = self._asked() if asking else self._reasons(coup)
        self.caption.show_caption(Caption(title, "\n".join(lines)))

    def _reasons(self, coup: int) -> list[str]:
        if self._derived:
            return [
                labelled(road.label, explain_coup(self._scoreboard, road, coup).reason)
                for road in self._derived
            ]
        road = self._spec.roads[-1]
        return [explain_coup(self._scoreboard, road, coup).reason]

    def _asked(self) -> list[str]:
        patterns = {road: self._scoreboard.pattern(road) for road in self._derived}
        return [
            *(explain_asking(self._scoreboard, side, self._derived) for side in reversed(Side)),
            *(labelled(road.label, name_pattern(each)) for road, each in patterns.items() if each),
        ]
