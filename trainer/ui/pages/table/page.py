"""The Table page: the felt, its caption and controls, and whatever the learner adds to them."""

from collections.abc import Collection
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent

from trainer.controllers import timing
from trainer.controllers.dealt_shoe import BETTING, CALLING, CALLING_TOTALS, PlayedCoup
from trainer.controllers.playback import Beat, BeatKind
from trainer.controllers.table_controller import (
    BeatReached,
    BetRefused,
    Phase,
    TableController,
    TableEvent,
)
from trainer.engine.coup import NaturalChecked
from trainer.engine.sides import Winner
from trainer.engine.tableau import BankerCell
from trainer.i18n import tr
from trainer.storage.preferences import HOUSE, TABLE_SPEED, TABLE_STYLE
from trainer.storage.settings import Setting
from trainer.text.caption import Caption
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.pacing import Pacer
from trainer.ui.kit.page import Page
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services, ShownShoe
from trainer.ui.kit.setting_controls import SpeedControl, switch
from trainer.ui.pages.table.header import TableHeader
from trainer.ui.pages.table.settings import SHOW_ROADS, SHOW_STEPS
from trainer.ui.routes import PageId, Route, Watch, page_of
from trainer.ui.views.caption_bar import SteadyCaptionBar
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.playback_controls import PlaybackControls

if TYPE_CHECKING:  # Each is imported and built when it is first shown.
    from trainer.ui.pages.table.panels import RulePanel, SidePanels
    from trainer.ui.pages.table.tray import Tray
    from trainer.ui.views.bet_boxes import Box
    from trainer.ui.views.roads.five_roads import FiveRoads

_GAP = 8
_NARROW = 780
"""Below this width, as beside the road board, there is no room for the side panels."""
_FOLLOWED: tuple[Setting[Any], ...] = (
    HOUSE,
    TABLE_STYLE,
    BETTING,
    CALLING,
    CALLING_TOTALS,
    SHOW_ROADS,
    SHOW_STEPS,
)

_FASTEST_CALLS = 3
"""Above this speed a coup moves on too soon for any call but its result."""


class TablePage(Page):
    """Draws a `TableController`, and forwards the learner's keys and clicks to it."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.felt = felt = Felt(services)
        self.table = table = TableController(
            services.store,
            services.new_rng(),
            services.clock,
            felt,
            partial(Pacer, self),
            self._on_event,
        )
        felt.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._way_back: PageId | None = None
        """The page that sent the learner here to watch, if one did."""
        self._on_roads: list[PlayedCoup] | None = None
        self._pointed: Caption | None = None
        """What is said of the box under the pointer."""
        self.header = TableHeader(
            services,
            table,
            go_back=self._go_back,
            ask_for_cards=self._ask_for_cards,
            ask_for_stake=self._ask_for_stake,
            show_history=self._show_history,
        )
        self.caption, self.controls = SteadyCaptionBar(), self._controls()
        self._told = row((self.caption, 3), gap=_GAP)
        self._middle = row((column((felt, 1), self._told, gap=_GAP), 1), gap=_GAP)
        self._whole = column(self.header, (self._middle, 1), self.controls, gap=_GAP, on=self)
        self._first_bets = [
            Hotkey(self, winner.letter, "", partial(self._begin_betting, winner))
            for winner in Winner
        ]
        services.follow(self, TABLE_SPEED, table.playback.set_speed)
        table.open(services.launch.cards)
        for setting in _FOLLOWED:
            services.follow(self, setting, lambda _: self._follow_settings())
        felt.squeeze_changed.connect(self._on_squeeze)
        services.page_requested.connect(self._note_look_up)

    @cached_property
    def tray(self) -> "Tray":
        from trainer.ui.pages.table.tray import Tray

        tray = Tray(self.services, self.felt, self.table, self._show_history)
        tray.boxes.pointed.connect(self._point_at)
        self.felt.set_footer(tray, tray.boxes, percent=45)
        return tray

    @cached_property
    def roads(self) -> "FiveRoads":
        from trainer.ui.views.roads.five_roads import FiveRoads

        roads = FiveRoads(self.services)
        roads.picked.connect(self.table.replay)
        self._whole.addWidget(roads)
        return roads

    @cached_property
    def panels(self) -> "SidePanels":
        from trainer.ui.pages.table.panels import SidePanels

        self._middle.addWidget(panels := SidePanels(self.table))
        return panels

    @cached_property
    def rule(self) -> "RulePanel":
        from trainer.ui.pages.table.panels import RulePanel

        self._told.addWidget(rule := RulePanel(), 2)
        return rule

    def visit(self, route: Route) -> None:
        self._way_back = self.services.came_from if isinstance(route, Watch) else None
        if isinstance(route, Watch) and route.coup is not None:
            self._slow_down()
            self.table.show_example(route.coup)
        else:
            self.table.leave_example()
            self.table.follow_settings()
            if isinstance(route, Watch):
                self._slow_down()
                if not self.table.running:
                    self.table.play_or_pause()
        self._refresh()

    def leave(self) -> None:
        self.table.look_away()
        self.services.sounds.speak()
        self.services.end_override(TABLE_SPEED)

    def showEvent(self, event: QShowEvent) -> None:
        announce(self, str(self.caption.caption))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _controls(self) -> PlaybackControls:
        table = self.table
        auto = Button(tr("Auto"), "A", lambda: table.deal_continuously(auto.isChecked()))
        auto.describe(tr("Deal coup after coup"))
        auto.setCheckable(True)
        self.totals = switch(self.services, CALLING_TOTALS, tr("Totals"), "/")
        self.totals.describe(tr("Show the totals while I call"))
        auto.padding = self.totals.padding = 9
        self._speed = SpeedControl(self.services, TABLE_SPEED)
        return PlaybackControls(
            self._press_main,
            table.back,
            auto,
            self.totals,
            step=table.step,
            choose=table.call,
            trailing=(self._speed, 100),
        )

    def _note_look_up(self, route: Route) -> None:
        if (page := page_of(route)) is not PageId.TABLE:
            self.table.look_at(page.shows)

    def _press_main(self) -> None:
        if self.felt.squeezing:
            self.felt.turn_squeezed()
        else:
            self.table.play_or_pause()

    def _go_back(self) -> None:
        if self._way_back:
            self.services.open_page(self._way_back)
        else:
            self.table.leave_example()

    def _slow_down(self) -> None:
        self.services.override(TABLE_SPEED, min(timing.SLOW, self.services.get(TABLE_SPEED)))

    def _begin_betting(self, winner: Winner) -> None:
        """The key of a main bet brings the boxes out."""
        self.services.set(BETTING, True)
        self.tray.boxes.bet_on.emit(winner.value)

    def _point_at(self, box: "Box | None") -> None:
        self._pointed = box.explain() if box else None
        self._show_caption(between=(Phase.BETTING, Phase.OVER))

    def _follow_settings(self) -> None:
        # A hidden page may be a past learner's, which must not publish its shoe again.
        if self.isVisible():
            self.table.follow_settings()

    def _on_event(self, event: TableEvent) -> None:
        if isinstance(event, BetRefused):
            refusal = Caption(tr("Your bets are unchanged."), event.reason)
            self.caption.show_caption(refusal, theme.WRONG)
        elif isinstance(event, BeatReached):
            self._call(event.beat)
            self._tell_cards(event.beat)
        else:
            self._refresh()

    def _call(self, beat: Beat) -> None:
        """Speak a beat once it can be seen. Each call cuts off the one before."""
        table, unhurried = self.table, self.services.get(TABLE_SPEED) <= _FASTEST_CALLS
        if beat.kind.is_step:
            heard = unhurried or beat.so_far.finished or not table.running
        else:
            about_bets = beat.kind in (BeatKind.BETTING, BeatKind.NO_MORE_BETS)
            heard = unhurried and (table.dealt.betting or not about_bets)
        if heard and self.isVisible():
            from trainer.controllers.table_script import calls_for  # Not for the first paint.

            if calls := calls_for(beat):
                self.services.sounds.speak(*calls)

    def _tell_cards(self, beat: Beat) -> None:
        """A card that the learner stepped to or turned has no caption for a screen reader."""
        if beat.kind is BeatKind.TURN or (beat.kind is BeatKind.CARD and not self.table.running):
            announce(self, beat.spread.describe(totals=not self.table.hides_totals))

    def _on_squeeze(self) -> None:
        if self.felt.squeezing:
            announce(self, tr("A card is waiting for you. Press Space to turn it over."))
        self._refresh()

    def _refresh(self) -> None:
        table, playback, phase = self.table, self.table.playback, self.table.phase
        dealt, called = table.dealt, table.called
        coups = tuple(each.deal.coup for each in called)
        shown = ShownShoe(dealt.shoe.rules, dealt.contents, coups, table.other_cards)
        self.services.publish_shoe(shown)
        house, is_example = table.bankroll.house, phase is Phase.EXAMPLE
        betting, narrow = dealt.betting and not is_example, self.width() < _NARROW
        sign = tr("MIN {amount}", amount=house.minimum), tr("MAX {amount}", amount=house.maximum)
        self.felt.set_cloth(example=is_example, sign=sign if betting else ())
        self.felt.show_totals(not table.hides_totals)
        self.header.refresh(self._way_back.label if self._way_back else "", narrow=narrow)
        share = 0.11 if betting or self.services.get(SHOW_ROADS) else 0.165
        self.caption.setFixedHeight(max(theme.px(88), round(self.height() * share)))
        self._show_caption()
        can_go_back = playback.index > 0 or self.felt.moving or phase is Phase.BETTING
        self.controls.show_state(
            self._next_action(), back=can_go_back, step=not table.asking, asking=table.asking
        )
        # A narrow page has room for only one of them at a time.
        calls = self.services.get(CALLING) and not is_example
        self._speed.setHidden(narrow and table.asking)
        self.totals.setVisible(table.asking if narrow else calls)
        for hotkey in self._first_bets:
            hotkey.enabled = not (betting or is_example)
        if self._show("tray", betting):
            self.tray.refresh()
        self._show_charts(with_panels=self.services.get(SHOW_STEPS) and not narrow)
        if self._show("roads", self.services.get(SHOW_ROADS) and not is_example):
            self._show_roads(called)

    def _show(self, part: str, shown: bool) -> bool:
        """Show or hide a part, by its name. One that was never shown is not built to be hidden."""
        if shown or part in vars(self):
            getattr(self, part).setVisible(shown)
        return shown

    def _show_caption(self, between: Collection[Phase] = (Phase.BETTING,)) -> None:
        """In the phases `between` coups, a box that is pointed at has the caption."""
        table, beat = self.table, self.table.beat
        if self._pointed and table.phase in between:
            self.caption.show_caption(self._pointed)
            return
        four_out = bool(beat.so_far.steps) and isinstance(beat.so_far.steps[-1], NaturalChecked)
        told = four_out or table.asking
        self.caption.show_beat(beat, said_first=beat.spread.describe(totals=False) if told else "")

    def _show_charts(self, *, with_panels: bool) -> None:
        """The whole chart, or else the row by which the Banker has just decided."""
        beat = self.table.playback.beat
        # It would answer the questions.
        whole_chart = with_panels and not self.services.get(CALLING)
        if self._show("panels", with_panels):
            self.panels.fit(max(240, round(self.width() * 0.215)))
            self.panels.chart.setVisible(whole_chart)
            self.panels.chart.show_cell(beat.cell)
            self.panels.steps.refresh()
        decided = isinstance(beat.cell, BankerCell) and beat.kind.is_step and not whole_chart
        if self._show("rule", decided) and beat.cell:
            self.rule.setFixedHeight(self.caption.maximumHeight())
            self.rule.show_cell(beat.cell)

    def _show_roads(self, called: list[PlayedCoup]) -> None:
        from trainer.engine.roads.scoreboard import Scoreboard

        table = self.table
        self.roads.setFixedHeight(round(self.height() * (0.15 if self.height() < 700 else 0.175)))
        if called != self._on_roads:
            self._on_roads = called
            self.roads.show_board(Scoreboard([each.outcome for each in called]))
        replayed = table.viewing if table.phase is Phase.REPLAY else None
        self.roads.light(replayed.deal.number if replayed in called and replayed else None)

    def _next_action(self) -> str:
        table = self.table
        if self.felt.squeezing:
            return tr("Turn it")
        if table.running:
            return tr("Pause")
        if table.phase is Phase.EXAMPLE and table.playback.at_end:
            return tr("Again")
        if table.dealt.unfinished or not table.playback.at_end:
            return tr("Resume")
        return tr("Deal")

    # Dialogs, whose modules are not needed before the first paint.

    def _show_history(self) -> None:
        from trainer.ui.pages.table.history_dialog import show_history

        self.table.pause()
        show_history(
            self, self.table.purse.history, self.table.bankroll.house, self.services.clock.now()
        )

    def _ask_for_stake(self) -> None:
        from trainer.ui.pages.table.asking import ask_for_stake

        self.table.pause()
        ask_for_stake(self, self.tray.choose_stake)

    def _ask_for_cards(self) -> None:
        from trainer.ui.pages.table.asking import ask_for_cards

        self.table.pause()
        ask_for_cards(self, self.table.show_example)
