"""The roads, counts and reasons for one shoe, and the ways to look through it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSlider, QWidget

from trainer.engine.coup import play
from trainer.engine.roads.outcome import Outcome
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.roads.shapes import shapes_of
from trainer.engine.sides import Side, Winner
from trainer.i18n import tr
from trainer.text.caption import Caption
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import FittedText, Text
from trainer.ui.kit.layout import Panel, boxed, column, row
from trainer.ui.kit.services import Services
from trainer.ui.pages.roads.counts import Counts
from trainer.ui.pages.roads.display import EXTENDED_ROADS, RoadDisplay, derived_roads
from trainer.ui.pages.roads.shapes_panel import ShapesPanel
from trainer.ui.pages.roads.why import WhyPanel
from trainer.ui.views.roads.ask_button import AskButton


class Explorer(QWidget):
    """Explains the coup under the mouse, or else the one chosen, or else the newest."""

    changed = Signal()
    """The coups on show have changed."""

    def __init__(self, services: Services, example: Button) -> None:
        """`example` is offered while the shoe is empty."""
        super().__init__()
        self._services = services
        self.board = Scoreboard()
        """The shoe as far as the slider."""
        self._shoe: Sequence[Outcome] = ()
        self._empty = Caption("")
        self._chosen: int | None = None
        self._hovered: int | None = None
        self._asked: Side | None = None
        self._road = Road.BIG_EYE_BOY
        self._is_compact = False
        self.counts, self.shapes = Counts(), ShapesPanel()
        self.asks = {
            side: AskButton(side, services, partial(self.ask, side))
            for side in (Side.BANKER, Side.PLAYER)
        }
        self._watch = Button(tr("Watch"), "V Enter", self._watch_coup, compact=True)
        self._why = WhyPanel(services, self._watch, example)
        asking = row(*self.asks.values(), gap=4)
        self._side = boxed(column(asking, self.shapes, (self._why, 1), gap=4))
        self.display = RoadDisplay(services, self._side)
        self._back = Button("◀", "", partial(self._slide, -1))
        self._next = Button("▶", "", partial(self._slide, 1))
        self._slider, self._place = QSlider(Qt.Orientation.Horizontal), FittedText("heading")
        self._lay_out()
        self._add_keys()
        self._slider.valueChanged.connect(self._replay_to)
        self.display.hovered.connect(self._hover)
        self.display.chosen.connect(self.choose)
        self.display.activated.connect(self._watch_coup)
        self._why.road_entered.connect(self._turn_to)
        services.follow(self, EXTENDED_ROADS, lambda _: self._change_roads())

    @property
    def coup(self) -> int:
        """The coup being explained, or 0 if there is none."""
        return self._hovered or self._chosen or len(self.board)

    @property
    def is_replaying(self) -> bool:
        return not self._replay.isHidden()

    def start_replay(self) -> None:
        """Show the replay's controls. They change what is on show, and never the shoe."""
        if self._shoe and not self.is_replaying:
            self._replay.show()
            self.changed.emit()

    def show_shoe(self, shoe: Sequence[Outcome], unchanged: int, empty: Caption) -> None:
        """Show all of a shoe whose first `unchanged` coups are those shown before."""
        self._shoe, self._empty = shoe, empty
        self._replay.hide()
        if unchanged:
            self._rewind(unchanged)
        else:
            self.board = Scoreboard()
        with QSignalBlocker(self._slider):
            self._slider.setMaximum(len(shoe))
            self._slider.setValue(len(shoe))
        self._replay_to(len(shoe))

    def show_growth(self, shoe: Sequence[Outcome]) -> None:
        """The shoe has more coups. A slider pulled back, or a coup chosen, stays as it is."""
        at_the_end = len(self.board) == len(self._shoe)
        self._shoe = shoe
        self._slider.setMaximum(len(shoe))
        self._show_place()
        if at_the_end:
            chosen = self._chosen
            self._slider.setValue(len(shoe))
            self.choose(None, chosen)

    def choose(self, road: Road | None, coup: int | None) -> None:
        self._chosen, self._hovered, self._asked = coup, None, None
        # A click on the Big Road keeps the outlines. With the focus there, its own reason is read.
        self._turn_to(
            road if road and (road.lookback or self.display.views[road].hasFocus()) else self._road
        )

    def ask(self, side: Side) -> None:
        """Preview this side's win on every road, or stop if that is the preview on show."""
        self._asked = None if side is self._asked else side
        self._explain()

    def set_compact(self, compact: bool) -> None:
        """Compact, one panel goes under the roads, and not two beside them."""
        self._is_compact = compact
        self._side.setMinimumWidth(0 if compact else theme.px(300))
        # One height for both panels, or the roads would move under the pointer.
        self._side.setMinimumHeight(theme.px(116) if compact else 0)
        self._side.setMaximumHeight(theme.px(116) if compact else self.maximumHeight())
        for part in (self.display, self.counts, self._why):
            part.set_compact(compact)
        self._show_shapes()
        self._explain()

    def _lay_out(self) -> None:
        self.setAccessibleName(tr("Roads. The arrow keys go from coup to coup and road to road."))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._slider.setAccessibleName(tr("Replay the shoe"))
        self._slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._back.describe(tr("Replay: one coup earlier"))
        self._next.describe(tr("Replay: one coup later"))
        end = Button(tr("End the replay"), "Esc", self._to_newest, look="primary")
        said = Text(tr("The record does not change."), "quiet")
        self._replay = Panel(
            "",
            row((self._place, 1), said, gap=6),
            row(self._back, self._next, (self._slider, 1), end, gap=6),
            gap=4,
        )
        self._replay.body.setContentsMargins(10, 6, 10, 8)
        self.picture = boxed(column(self.counts, (self.display, 1), gap=4))
        column((self.picture, 1), self._replay, gap=6, on=self)
        self._replay.hide()

    def _add_keys(self) -> None:
        for keys, description, action in (
            ("Left", tr("Earlier coup"), lambda: self._step(-1)),
            ("Right", tr("Later coup"), lambda: self._step(1)),
            ("Up", tr("Road above"), lambda: self._next_road(-1)),
            ("Down", tr("Road below"), lambda: self._next_road(1)),
            (",", tr("Replay: one coup earlier"), partial(self._slide, -1)),
            (".", tr("Replay: one coup later"), partial(self._slide, 1)),
            ("Home", tr("First coup"), lambda: self._step(-len(self.board))),
            ("End Esc", tr("Newest coup"), self._to_newest),
        ):
            Hotkey(self, keys, description, action, repeats=True)

    def _slide(self, coups: int) -> None:
        self.start_replay()
        self._slider.setValue(len(self.board) + coups)

    def _rewind(self, count: int) -> None:
        while len(self.board) > count:
            self.board.pop()

    def _replay_to(self, count: int) -> None:
        self._rewind(count)
        for outcome in self._shoe[len(self.board) : count]:
            self.board.append(outcome)
        self._chosen = self._hovered = self._asked = None
        self._show_place()
        self.display.show_board(self.board)
        self.counts.show_board(self.board)
        self._show_shapes()
        self._change_roads()
        self.changed.emit()

    def _show_place(self) -> None:
        shown = len(self.board)
        self._back.enable(shown > 0)
        self._next.enable(shown < len(self._shoe))
        self._place.show_forms(
            tr("Replay: coup {at:,} of {count:,}", at=shown, count=len(self._shoe))
        )

    def _hover(self, road: Road, coup: int | None) -> None:
        self._hovered = coup
        if self._asked:
            return
        if coup is not None:
            self._turn_to(road if road.lookback else self._road)
        else:
            # Scrolling back now would make the roads jump between one mark and the next.
            self._explain(scroll=False)

    def _turn_to(self, road: Road) -> None:
        """Make this the road whose reason comes first and whose columns are outlined."""
        wanted = (road, self._road, Road.BIG_EYE_BOY)
        self._road = next(each for each in wanted if each in self._roads())
        self._explain()

    def _change_roads(self) -> None:
        for button in self.asks.values():
            button.show_board(self.board, derived_roads(self._services))
        self._turn_to(self._road)

    def _show_shapes(self) -> None:
        self.shapes.show_shapes(shapes_of(self.board.big_road), briefly=self._is_compact)

    def _roads(self) -> tuple[Road, ...]:
        return Road.BIG_ROAD, *derived_roads(self._services)

    def _next_road(self, step: int) -> None:
        roads, self._chosen = self._roads(), self.coup or None
        self._turn_to(roads[(roads.index(self._road) + step) % len(roads)])

    def _step(self, coups: int) -> None:
        if self.board:
            self.choose(None, min(max(self.coup + coups, 1), len(self.board)))

    def _to_newest(self) -> None:
        self._slider.setValue(len(self._shoe))
        self._replay.hide()
        self.choose(None, None)
        self.changed.emit()

    def _explain(self, *, scroll: bool = True) -> None:
        board, coup, asked, mark = self.board, self.coup, self._asked, None
        compact = self._is_compact
        if asked:
            mark = board.ask(self._road, asked) if self._road.lookback else None
            board.append(Outcome(Winner(asked)))
            title = tr("If the {side} wins the next coup:", side=asked.label)
            self._why.explain(board, len(board), self._road, title)
            board.pop()
        elif coup:
            mark = board.mark(self._road, coup) if self._road.lookback else None
            self._why.explain(board, coup, self._road)
        else:
            start = Caption(tr("No coup is on the roads yet."), tr("Drag the slider to replay."))
            self._why.show_hint(start if self._shoe else self._empty, is_empty=not self._shoe)
        # Compact, there is room for one panel: the reason while one is wanted, or else the shapes.
        shows_reason = bool(asked or self._hovered or self._chosen or not (board and compact))
        self._why.setVisible(shows_reason)
        self.shapes.setVisible(not shows_reason if compact else bool(shapes_of(board.big_road)))
        compared = (mark.column, mark.compared) if mark and shows_reason else ()
        lit = None if asked else coup or None
        self.display.light(lit, compared, asked)
        if scroll:
            self.display.reveal(lit if self._hovered or self._chosen else None, compared)
        for side, button in self.asks.items():
            button.setChecked(side is asked)
        # Not for a mark that is only pointed at: the way to the button would leave that mark.
        stays = coup == (self._chosen or len(board))
        self._watch.setVisible(bool(lit and stays and board.outcomes[coup - 1].cards))

    def _watch_coup(self) -> None:
        if self.coup and (cards := self.board.outcomes[self.coup - 1].cards):
            self._services.watch(play(cards))
