"""The roads, counts and reasons for one shoe, and the ways to look through it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QSlider, QWidget

from trainer.engine.coup import play
from trainer.engine.roads.outcome import Outcome
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Side, Winner
from trainer.i18n import tr
from trainer.text.caption import Caption
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import boxed, column, row
from trainer.ui.kit.painting import RIGHT
from trainer.ui.kit.services import Services
from trainer.ui.pages.roads.display import EXTENDED_ROADS, Counts, RoadDisplay, derived_roads
from trainer.ui.pages.roads.why import WhyPanel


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
        self.display, self._counts = RoadDisplay(services), Counts()
        self._watch = Button(tr("Watch"), "V Enter", self._watch_coup, compact=True)
        self._why = WhyPanel(services, self._watch, example)
        self._back = Button(tr("Back"), "[ ,", partial(self._slide, -1), repeats=True)
        self._next = Button(tr("Next"), "] .", partial(self._slide, 1), repeats=True)
        self._slider, self._place = QSlider(Qt.Orientation.Horizontal), Text(role="quiet")
        self._lay_out()
        self._add_keys()
        self._slider.valueChanged.connect(self._replay_to)
        self.display.hovered.connect(self._hover)
        self.display.chosen.connect(self.choose)
        self.display.activated.connect(self._watch_coup)
        self._why.road_entered.connect(self._turn_to)
        services.follow(self, EXTENDED_ROADS, lambda _: self._turn_to(self._road))

    @property
    def coup(self) -> int:
        """The coup being explained, or 0 if there is none."""
        return self._hovered or self._chosen or len(self.board)

    def show_shoe(self, shoe: Sequence[Outcome], unchanged: int, empty: Caption) -> None:
        """Show all of a shoe whose first `unchanged` coups are those shown before."""
        self._shoe, self._empty = shoe, empty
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

    def ask(self, side: Side | None) -> None:
        """Preview this side's win on every road, and explain the marks that it would add."""
        if side != self._asked:
            self._asked = side
            self._explain()

    def set_compact(self, compact: bool) -> None:
        """Compact, the counts and one reason go under the roads, and not beside them."""
        direction = QBoxLayout.Direction
        self._halves.setDirection(direction.TopToBottom if compact else direction.LeftToRight)
        self._halves.setStretch(1, 0 if compact else 4)
        self._side.setMaximumWidth(theme.px(2000 if compact else 420))
        for part in (self.display, self._counts, self._why):
            part.set_compact(compact)

    def _lay_out(self) -> None:
        self.setAccessibleName(tr("Roads. The arrow keys go from coup to coup and road to road."))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._slider.setAccessibleName(tr("Replay the shoe"))
        self._slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._place.setMinimumWidth(theme.px(104))
        self._place.setAlignment(RIGHT)
        self._back.describe(tr("Take a coup off the roads"))
        self._next.describe(tr("Put the next coup on the roads"))
        self._side = boxed(column(self._counts, (self._why, 1), gap=8))
        self._side.setMinimumWidth(theme.px(300))
        self._halves = row((self.display, 8), self._side, gap=8)
        self.picture = boxed(self._halves)
        replay = row(self._back, self._next, (self._slider, 1), self._place, gap=6)
        column((self.picture, 1), replay, gap=8, on=self)

    def _add_keys(self) -> None:
        for keys, description, action in (
            ("Left", tr("Earlier coup"), lambda: self._step(-1)),
            ("Right", tr("Later coup"), lambda: self._step(1)),
            ("Up", tr("Road above"), lambda: self._next_road(-1)),
            ("Down", tr("Road below"), lambda: self._next_road(1)),
            ("Home", tr("First coup"), lambda: self._step(-len(self.board))),
            ("End Esc", tr("Newest coup"), self._to_newest),
        ):
            Hotkey(self, keys, description, action, repeats=True)

    def _slide(self, coups: int) -> None:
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
        self._counts.show_board(self.board)
        self._explain()
        self.changed.emit()

    def _show_place(self) -> None:
        shown = len(self.board)
        self._back.enable(shown > 0)
        self._next.enable(shown < len(self._shoe))
        self._place.setText(tr("Coup {at:,} of {count:,}", at=shown, count=len(self._shoe)))

    def _hover(self, road: Road, coup: int | None) -> None:
        self._hovered = coup
        if coup is not None:
            self._asked = None
            self._turn_to(road if road.lookback else self._road)
        else:
            # Scrolling back now would make the roads jump between one mark and the next.
            self._explain(scroll=False)

    def _turn_to(self, road: Road) -> None:
        """Make this the road whose reason comes first and whose columns are outlined."""
        wanted = (road, self._road, Road.BIG_EYE_BOY)
        self._road = next(each for each in wanted if each in self._roads())
        self._explain()

    def _roads(self) -> tuple[Road, ...]:
        return Road.BIG_ROAD, *derived_roads(self._services)

    def _next_road(self, step: int) -> None:
        roads = self._roads()
        self._turn_to(roads[(roads.index(self._road) + step) % len(roads)])

    def _step(self, coups: int) -> None:
        if self.board:
            self.choose(None, min(max(self.coup + coups, 1), len(self.board)))

    def _to_newest(self) -> None:
        self._slider.setValue(len(self._shoe))
        self.choose(None, None)

    def _explain(self, *, scroll: bool = True) -> None:
        board, coup, asked, mark = self.board, self.coup, self._asked, None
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
            start = Caption(
                tr("No coup is on the roads yet."), tr("Drag the slider, or press Next.")
            )
            self._why.show_hint(start if self._shoe else self._empty, is_empty=not self._shoe)
        compared = (mark.column, mark.compared) if mark else ()
        lit = None if asked else coup or None
        self.display.light(lit, compared, asked)
        if scroll:
            self.display.reveal(lit if self._hovered or self._chosen else None, compared)
        self._watch.setVisible(bool(lit and board.outcomes[coup - 1].cards))

    def _watch_coup(self) -> None:
        if self.coup and (cards := self.board.outcomes[self.coup - 1].cards):
            self._services.watch(play(cards))
