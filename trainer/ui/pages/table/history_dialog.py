"""The dialog that lists the learner's latest bets."""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal

from PySide6.QtWidgets import QWidget

from trainer.controllers.purse import PastBet, expected_result, net_of
from trainer.engine.bets import find_bet
from trainer.engine.house import HouseRules
from trainer.engine.money import ZERO, format_amount, format_net
from trainer.i18n import tr, tr_plural
from trainer.text.caption import joined
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dates import when
from trainer.ui.kit.dialogs import Dialog, tell
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.record_table import Column, Table


def show_history(
    parent: QWidget, past: Sequence[PastBet], house: HouseRules, now: datetime
) -> None:
    """A bet that was stored with no expected result is costed by this house's rules."""

    def expected(bet: PastBet) -> Decimal:
        if bet.expected is None:
            return expected_result(bet.bet_id, bet.stake, house)
        return bet.expected

    title = tr("Your bets")
    if not past:
        hint = tr("Your bets are listed here once they are settled. Click a box, then deal.")
        tell(parent, title, hint)
        return
    net, mean = net_of(past), round(sum(map(expected, past), ZERO), 2)
    staked = tr_plural(
        "You have made {count} bet, of {staked}.",
        "Your last {count} bets came to {staked} in all.",
        len(past),
        staked=format_amount(sum((each.stake for each in past), ZERO)),
    )
    luck = tr(
        "On average, such bets lose {cost}. The rest of your result, {luck}, is luck.",
        cost=format_amount(-mean),
        luck=format_net(net - mean),
    )
    figures = row(
        *(
            column(Text(name, "quiet"), Text(format_net(amount), "title"), gap=0)
            for name, amount in ((tr("Your result"), net), (tr("Expected result"), mean))
        ),
        (Text(joined(staked, luck), "explanation", wrap=True), 1),
        gap=28,
    )
    table = Table[PastBet](
        title,
        Column(tr("When"), lambda each: when(each.at, now)),
        Column(tr("Coup"), lambda each: str(each.coup)),
        Column(tr("Your bet"), lambda each: find_bet(each.bet_id).name, wide=True),
        Column(tr("Stake"), lambda each: format_amount(each.stake)),
        Column(tr("Winner"), lambda each: each.winner.label),
        Column(tr("Result"), lambda each: format_net(each.net)),
        Column(tr("Expected"), lambda each: format_net(round(expected(each), 2))),
    )
    table.show_records(past)
    table.setMinimumHeight(320)
    dialog = Dialog(parent, title)
    dialog.setMinimumWidth(theme.px(760))
    close = Button(tr("Close"), "Enter", dialog.accept, look="primary")
    dialog.lay_out(figures, (table, 1), buttons=(close,))
    dialog.open()
