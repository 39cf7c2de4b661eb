"""The Table page: the felt, its caption and controls, and the panels and roads around them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent

from trainer.controllers import timing
from trainer.controllers.dealt_shoe import PlayedCoup
from trainer.controllers.playback import Beat, BeatKind
from trainer.controllers.table_controller import (
    BeatReached,
    BetRefused,
    Phase,
    TableController,
    TableEvent,
)
from trainer.engine.bankroll import BUY_IN, Bankroll
from trainer.engine.coup import NaturalChecked
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.i18n import tr
from trainer.storage.preferences import DEALER_VIEW, HOUSE, TABLE_SPEED, TABLE_STYLE, TableStyle
from trainer.text.caption import Caption
from trainer.text.spoken_calls import LAST_HAND, NO_MORE_BETS, PLACE_YOUR_BETS, spoken_calls
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.menus import MenuButton
from trainer.ui.kit.pacing import Pacer
from trainer.ui.kit.page import Page
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services, ShownShoe
from trainer.ui.kit.setting_controls import SoundButton, SpeedControl
from trainer.ui.pages.table.panels import ChartPanel, StepsPanel
from trainer.ui.pages.table.tray import SHOW_OTHER_BETS, Tray
from trainer.ui.routes import PageId, Route, Watch
from trainer.ui.views.caption_bar import SteadyCaptionBar
from trainer.ui.views.felt.felt import SUMS, Felt
from trainer.ui.views.playback_controls import PlaybackControls
from trainer.ui.views.roads.road_view import FiveRoads

_GAP = 10
_FIXED_CALLS = {
    BeatKind.BETTING: (PLACE_YOUR_BETS,),
    BeatKind.NO_MORE_BETS: (NO_MORE_BETS,),
    BeatKind.LAST_HAND: (LAST_HAND,),
}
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
        self.tray = Tray(services, felt, table, self._show_history, self._go_back)
        felt.set_footer(self.tray, self.tray.boxes, percent=45)
        felt.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.caption = SteadyCaptionBar()
        self.chart, self.steps = ChartPanel(), StepsPanel(table, services)
        self.roads = FiveRoads(services)
        self.roads.picked.connect(table.replay)
        self._on_roads: list[PlayedCoup] | None = None
        self._back_button = Button("", "Esc", self._go_back, compact=True)
        self._back_button.hide()
        self._way_back: PageId | None = None
        """The page that sent the learner here to watch, if one did."""
        self.steps.body.addWidget(self._back_button)
        self.controls = self._controls()
        cards = column((felt, 1), self.caption, gap=_GAP)
        beside = column(self.chart, (self.steps, 1), gap=_GAP)
        column((row((cards, 1), beside, gap=_GAP), 1), self.controls, self.roads, gap=_GAP, on=self)
        services.follow(self, TABLE_SPEED, table.playback.set_speed)
        table.open(services.launch.cards)
        services.follow(self, TABLE_STYLE, self._show_style)
        services.follow(self, HOUSE, lambda _: self._follow_settings())
        felt.squeeze_changed.connect(self._on_squeeze)

    def visit(self, route: Route) -> None:
        self._way_back = self.services.came_from if isinstance(route, Watch) else None
        if self._way_back:
            self._back_button.setText(tr("Back to {page}", page=self._way_back.label))
        if isinstance(route, Watch) and route.coup is not None:
            self._slow_down()
            self.table.show_example(route.coup)
        else:
            self.table.leave_example()
            self.table.refresh_bets()
            if isinstance(route, Watch):
                self._slow_down()
                if not self.table.running:
                    self.table.play_or_pause()
        self._refresh()

    def leave(self) -> None:
        self.table.pause()
        self.table.leave_example()
        self.services.sounds.speak()
        self.services.end_override(TABLE_SPEED)

    def showEvent(self, event: QShowEvent) -> None:
        announce(self, str(self.caption.caption))

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = max(240, round(self.width() * 0.215))
        self.chart.setFixedSize(width, round(width * 0.69) + theme.px(60))
        self.steps.setFixedWidth(width)
        self.steps.list.set_text_size(theme.px(min(max(13, round(width / 19.5)), 19)))
        self.caption.setFixedHeight(max(theme.px(88), round(self.height() * 0.11)))
        self.roads.setFixedHeight(round(self.height() * (0.15 if self.height() < 700 else 0.175)))

    def _controls(self) -> PlaybackControls:
        services, table = self.services, self.table
        replay = Button(tr("Replay"), "R", table.replay)
        self._auto = Button(
            tr("Auto"), "A", lambda: table.deal_continuously(self._auto.isChecked())
        )
        self._auto.describe(tr("Deal coup after coup"))
        self._squeeze = Button(tr("Squeeze"), "Z", self._switch_style)
        self._squeeze.describe(tr("Turn over the cards yourself when you bet on a hand"))
        for switch in (self._auto, self._squeeze):
            switch.setCheckable(True)
        menu = MenuButton()
        menu.add(tr("Type cards and see how they play…"), "C", self._ask_for_cards)
        self._new_shoe = menu.add(tr("Start a new shoe"), "N", table.new_shoe)
        menu.add_separator()
        menu.add(tr("Bet another amount…"), "K", self._ask_for_stake)
        top_up = partial(table.change_bets, Bankroll.top_up)
        menu.add(tr("Take {amount} more chips", amount=BUY_IN), "M", top_up)
        menu.add(tr("See your past bets…"), "Shift+H", self._show_history)
        menu.add_separator()
        side_bets = menu.add_switch(services, SHOW_OTHER_BETS, tr("Show more side bets"), "S")
        side_bets.triggered.connect(self._explain_side_bets)
        menu.add_switch(services, SUMS, tr("Show the sums"), "Shift+S")
        menu.add_switch(services, DEALER_VIEW, tr("See the table as the dealer does"), "Shift+V")
        sound = SoundButton(services)
        sound.setFixedSize(sound.sizeHint())
        speed = row(STRETCH, (SpeedControl(services, TABLE_SPEED), 100), sound, gap=2)
        extras = replay, self._auto, self._squeeze, menu
        for button in extras:
            button.padding = 9
        return PlaybackControls(
            self._press_main, table.back, *extras, step=table.step, trailing=(speed, 100)
        )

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

    def _switch_style(self) -> None:
        squeezes = self._squeeze.isChecked()
        self.services.set(TABLE_STYLE, TableStyle.MIDI if squeezes else TableStyle.MINI)

    def _explain_side_bets(self) -> None:
        if not self.tray.boxes.has_others:
            self.services.set(SHOW_OTHER_BETS, True)  # So that any that are added will show.
            reason = tr("You can add more under the house rules in Settings.")
            self.caption.show_caption(Caption(tr("This table has no other side bets."), reason))

    def _show_style(self, style: TableStyle) -> None:
        self._squeeze.setChecked(style is not TableStyle.MINI)
        self._follow_settings()

    def _follow_settings(self) -> None:
        # A hidden page may be a past learner's, which must not publish its shoe again.
        if self.isVisible():
            self.table.refresh_bets()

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
        calls: tuple[str, ...] = ()
        unhurried = self.services.get(TABLE_SPEED) <= _FASTEST_CALLS
        if beat.kind is BeatKind.STEP:
            if unhurried or beat.so_far.finished or not self.table.running:
                calls = spoken_calls(beat.so_far)
        elif unhurried:
            calls = _FIXED_CALLS.get(beat.kind, ())
        if calls and self.isVisible():
            self.services.sounds.speak(*calls)

    def _tell_cards(self, beat: Beat) -> None:
        """A card that the learner stepped to or turned has no caption for a screen reader."""
        if beat.kind is BeatKind.TURN or (beat.kind is BeatKind.CARD and not self.table.running):
            announce(self, beat.spread.describe(totals=True))

    def _on_squeeze(self) -> None:
        if self.felt.squeezing:
            announce(self, tr("A card is waiting for you. Press Space to turn it over."))
        self._refresh()

    def _refresh(self) -> None:
        table, playback, phase = self.table, self.table.playback, self.table.phase
        dealt, called, beat = table.dealt, table.called, playback.beat
        coups = tuple(each.deal.coup for each in called)
        shown = ShownShoe(dealt.shoe.rules, dealt.contents, coups, table.other_cards)
        self.services.publish_shoe(shown)
        house = table.bankroll.house
        sign = tr("MIN {amount}", amount=house.minimum), tr("MAX {amount}", amount=house.maximum)
        is_example = phase is Phase.EXAMPLE
        self.felt.set_cloth(example=is_example, sign=() if is_example else sign)
        four_out = bool(beat.so_far.steps) and isinstance(beat.so_far.steps[-1], NaturalChecked)
        cards = beat.spread.describe(totals=False) if four_out else ""
        self.caption.show_caption(beat.caption, said_first=cards)
        can_go_back = playback.index > 0 or self.felt.moving or phase is Phase.BETTING
        self.controls.show_state(self._next_action(), back=can_go_back)
        self._back_button.setVisible(bool(self._way_back) and not is_example)
        if is_example:
            way_out = self._back_button.text() if self._way_back else tr("Leave the example")
            self.tray.example.way_out.setText(way_out)
        self._new_shoe.setEnabled(dealt.unfinished is None)
        self.tray.refresh()
        self.steps.refresh()
        self.chart.show_coup(beat.so_far)
        if called != self._on_roads:
            self._on_roads = called
            self.roads.show_board(Scoreboard([each.outcome for each in called]))
        replayed = table.viewing if phase is Phase.REPLAY and table.viewing in called else None
        self.roads.light(replayed.deal.number if replayed else None)

    def _next_action(self) -> str:
        table = self.table
        if self.felt.squeezing:
            return tr("Turn it")
        if table.running:
            return tr("Pause")
        if table.dealt.unfinished or not table.playback.at_end:
            return tr("Resume")
        return tr("Deal")

    # Dialogs, whose modules are not needed before the first paint.

    def _show_history(self) -> None:
        from trainer.ui.pages.table.history_dialog import show_history

        self.table.pause()
        show_history(self, self.table.purse.history, self.services.clock.now())

    def _ask_for_stake(self) -> None:
        from trainer.ui.pages.table.asking import ask_for_stake

        self.table.pause()
        ask_for_stake(self, self.tray.choose_stake)

    def _ask_for_cards(self) -> None:
        from trainer.ui.pages.table.asking import ask_for_cards

        self.table.pause()
        ask_for_cards(self, self.table.show_example)
