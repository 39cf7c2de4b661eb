"""The dialog that lists the learner's latest bets."""

from collections.abc import Sequence
from datetime import datetime

from PySide6.QtWidgets import QWidget

from trainer.controllers.purse import PastBet, net_of
from trainer.engine.bets import find_bet
from trainer.engine.money import ZERO, format_amount, format_net
from trainer.i18n import tr, tr_plural
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dates import when
from trainer.ui.kit.dialogs import Dialog, tell
from trainer.ui.kit.labels import Text
from trainer.ui.kit.record_table import Column, Table


def show_history(parent: QWidget, past: Sequence[PastBet], now: datetime) -> None:
    title = tr("Your bets")
    if not past:
        hint = tr("Your bets are listed here once they are settled. Click a box, then deal.")
        tell(parent, title, hint)
        return
    summary = tr_plural(
        "You have made {count} bet, of {staked}. Its result is {net}.",
        "Your last {count} bets came to {staked} in all. Their result is {net}.",
        len(past),
        staked=format_amount(sum((each.stake for each in past), ZERO)),
        net=format_net(net_of(past)),
    )
    table = Table[PastBet](
        title,
        Column(tr("When"), lambda each: when(each.at, now)),
        Column(tr("Coup"), lambda each: str(each.coup)),
        Column(tr("Your bet"), lambda each: find_bet(each.bet_id).name, wide=True),
        Column(tr("Stake"), lambda each: format_amount(each.stake)),
        Column(tr("Winner"), lambda each: each.winner.label),
        Column(tr("Result"), lambda each: format_net(each.net)),
    )
    table.show_records(past)
    table.setMinimumHeight(320)
    dialog = Dialog(parent, title)
    dialog.setMinimumWidth(theme.px(660))
    close = Button(tr("Close"), "Enter", dialog.accept, look="primary")
    dialog.lay_out(Text(summary, wrap=True), (table, 1), buttons=(close,))
    dialog.open()
