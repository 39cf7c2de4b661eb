"""What a bet costs in an hour, for a stake and a pace."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from trainer.engine.money import AmountError, parse_stake
from trainer.engine.odds.edges import Odds
from trainer.i18n import tr
from trainer.learning.lessons.budget import COUPS_AN_HOUR
from trainer.text.caption import Caption
from trainer.text.odds import explain_hourly_cost
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import ErrorText, Text
from trainer.ui.kit.layout import Panel, column, row

_FASTEST_PACE = 999
_USUAL_STAKES = ("5", "10", "25", "50", "100")


class CostPanel(Panel):
    """A stake, a pace, and what they cost in an hour on the chosen bet."""

    def __init__(self, home: QWidget) -> None:
        """Enter and Esc take the focus from a field back to `home`."""
        self._stake, self._pace = QLineEdit("25"), QSpinBox()
        self._pace.setSingleStep(10)
        self._pace.setRange(1, _FASTEST_PACE)
        self._pace.setValue(COUPS_AN_HOUR)
        self._cost, self._working = Text(role="lead", wrap=True), Text(role="note", wrap=True)
        self._refusal = ErrorText()
        chips = [
            Button(amount, action=partial(self._stake.setText, amount), look="quiet", compact=True)
            for amount in _USUAL_STAKES
        ]
        fields = row(
            (column(_label(tr("Stake"), "S", self._stake), self._stake, gap=4), 1),
            (column(_label(tr("Coups an hour"), "P", self._pace), self._pace, gap=4), 1),
            gap=8,
        )
        super().__init__(
            "", self._cost, self._working, self._refusal, fields, row(*chips, gap=4), gap=6
        )
        Hotkey(self, "Enter Esc", tr("Back to the bets"), home.setFocus)
        self._stake.textChanged.connect(self._work_out)
        self._pace.valueChanged.connect(self._work_out)

    def show_bet(self, odds: Odds, bet_id: str) -> None:
        self._bet = odds, bet_id
        self._work_out()

    def _work_out(self) -> None:
        try:
            stake = parse_stake(self._stake.text())
        except AmountError as error:
            caption, refusal = Caption(tr("Cost per hour")), str(error)
        else:
            caption, refusal = explain_hourly_cost(*self._bet, stake, self._pace.value()), ""
        self._cost.setText(caption.title)
        self._working.setText(caption.reason)
        self._working.setVisible(bool(caption.reason))
        self._refusal.show_error(refusal)


def _label(name: str, key: str, field: QLineEdit | QSpinBox) -> Button:
    def edit() -> None:
        field.setFocus()
        field.selectAll()

    field.setAccessibleName(name)
    field.setMinimumWidth(theme.px(96))
    field.setFixedHeight(theme.px(34))
    button = Button(name, key, edit, look="link")
    button.text_size, button.base_height, button.padding = 12, 28, 8
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button
