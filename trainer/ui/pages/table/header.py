"""The row above the felt: a note, the switches that add to plain watching, and the menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.controllers.dealt_shoe import BETTING, CALLING
from trainer.controllers.table_controller import Phase, TableController
from trainer.engine.bankroll import Bankroll
from trainer.engine.bets import offered_bets
from trainer.engine.house import STANDARD_HOUSE
from trainer.i18n import tr
from trainer.storage.preferences import DEALER_VIEW, HOUSE, TABLE_STYLE, TableStyle
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import row
from trainer.ui.kit.menus import MenuButton
from trainer.ui.kit.services import Services
from trainer.ui.kit.setting_controls import SoundButton, switch
from trainer.ui.pages.table.settings import SHOW_OTHER_BETS, SHOW_ROADS, SHOW_STEPS
from trainer.ui.views.felt.felt import SUMS


class TableHeader(QWidget):
    """Only what can have an effect is offered: the betting items come with the boxes."""

    def __init__(
        self,
        services: Services,
        table: TableController,
        *,
        go_back: Callable[[], object],
        ask_for_cards: Callable[[], object],
        ask_for_stake: Callable[[], object],
        show_history: Callable[[], object],
    ) -> None:
        super().__init__()
        self._services, self._table = services, table
        self.way_out = Button("", "Esc", go_back, compact=True)
        self._note = Text(role="quiet", wrap=True)
        self._note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.calling = switch(services, CALLING, tr("Let me call it"), "L", compact=True)
        self.betting = switch(services, BETTING, tr("Betting"), "Shift+B", compact=True)
        self.roads = switch(services, SHOW_ROADS, tr("Roads"), "Shift+R", compact=True)
        self.menu = menu = MenuButton(compact=True)
        menu.add(tr("Replay"), "R", table.replay)
        self._neighbours = {
            way: menu.add(text, key, partial(self._replay_neighbour, way))
            for way, text, key in (
                (-1, tr("Replay the coup before"), "PgUp"),
                (1, tr("Replay the coup after"), "PgDown"),
            )
        }
        menu.add(tr("Type cards and see how they play…"), "C", ask_for_cards)
        self._new_shoe = menu.add(tr("Start a new shoe"), "N", table.new_shoe)
        menu.add_separator()
        self._squeeze = menu.add_ticked(
            tr("Squeeze the hand that you bet on"), "Z", self._switch_style
        )
        self._stake = menu.add(tr("Bet another amount…"), "K", ask_for_stake)
        self._top_up = menu.add(
            tr("Take more chips"), "M", partial(table.change_bets, Bankroll.top_up)
        )
        self._others = menu.add_switch(services, SHOW_OTHER_BETS, tr("Show more side bets"), ".")
        menu.add(tr("See your past bets…"), "Shift+H", show_history)
        menu.add_separator()
        self._steps = menu.add_switch(
            services, SHOW_STEPS, tr("Show the whole chart and the steps"), ","
        )
        menu.add_switch(services, SUMS, tr("Show the sums"), "Shift+S")
        menu.add_switch(services, DEALER_VIEW, tr("See the table as the dealer does"), "Shift+V")
        sound = SoundButton(services)
        sound.setFixedSize(sound.sizeHint().width(), menu.sizeHint().height())
        switches = self.calling, self.betting, self.roads
        row(self.way_out, (self._note, 1), *switches, menu, sound, gap=6, on=self)

    def refresh(self, way_back: str, *, narrow: bool) -> None:
        """`way_back` names the page that sent the learner here. A `narrow` page has no panels."""
        table, is_example = self._table, self._table.phase is Phase.EXAMPLE
        back = tr("Back to {page}", page=way_back) if way_back else tr("Leave the example")
        self.way_out.setText(back)
        self.way_out.setVisible(is_example or bool(way_back))
        self._note.setText(self._say())
        self.calling.setVisible(not is_example)
        self.betting.setVisible(not is_example)
        self.roads.setVisible(not is_example)
        self._steps.setVisible(not narrow)
        for way, item in self._neighbours.items():
            item.setEnabled(table.neighbour(way) is not None)
        self._new_shoe.setEnabled(table.dealt.unfinished is None)
        house, betting = table.bankroll.house, table.dealt.betting and not is_example
        for item in (self._squeeze, self._stake, self._top_up):
            item.setVisible(betting)
        others = set(offered_bets(house)) - set(offered_bets(STANDARD_HOUSE))
        self._others.setVisible(betting and bool(others))
        self._squeeze.setChecked(self._services.get(TABLE_STYLE) is not TableStyle.MINI)

    def _say(self) -> str:
        table = self._table
        if table.phase is Phase.EXAMPLE:
            return tr("This is an example. Its cards are not from your shoe.")
        if self._services.get(HOUSE) != table.dealt.house:
            return tr("Your new house rules apply from the next shoe.")
        if self._services.get(CALLING) and table.calls:
            return tr("Right calls: {right} of {all}", right=sum(table.calls), all=len(table.calls))
        return ""

    def _replay_neighbour(self, way: int) -> None:
        self._table.replay(self._table.neighbour(way))

    def _switch_style(self) -> None:
        squeezes = self._squeeze.isChecked()
        self._services.set(TABLE_STYLE, TableStyle.MIDI if squeezes else TableStyle.MINI)
