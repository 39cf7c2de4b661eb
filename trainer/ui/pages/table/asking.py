"""The dialogs that ask for a stake or for cards. Each can be answered by mouse alone."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import partial
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from trainer.engine.cards import Rank, parse_cards
from trainer.engine.coup import MOST_CARDS, Coup, play
from trainer.engine.errors import InputError
from trainer.engine.money import parse_stake
from trainer.i18n import Message, tr
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dialogs import Dialog, ask
from trainer.ui.kit.layout import row

_TOO_MANY = Message("That is {count} cards, and a coup has at most {most}.")


def ask_for_stake(parent: QWidget, take: Callable[[Decimal], object]) -> None:
    hint = tr("Enter an amount, and then click a box to bet it. Click a chip to go back to chips.")
    dialog = ask(
        parent, tr("Bet another amount"), hint, tr("Use it"), lambda text: take(parse_stake(text))
    )
    _add_keys(dialog, {key: key for key in "1234567890."})


def ask_for_cards(parent: QWidget, show: Callable[[Coup], object]) -> None:
    def deal(text: str) -> None:
        cards = parse_cards(text)
        if len(cards) > MOST_CARDS:
            raise InputError(_TOO_MANY.format(count=len(cards), most=MOST_CARDS))
        show(play(cards))

    hint = tr(
        "Enter up to six cards in the order that they leave the shoe: Player, Banker, Player, "
        "Banker, and then any third cards. You may add a suit, as in 3H for the 3 of hearts. "
        "Cards that the coup does not need are left out."
    )
    dialog = ask(parent, tr("How do these cards play?"), hint, tr("Deal them"), deal)
    _add_keys(dialog, {rank.label: f" {rank.label}" for rank in Rank})


def _add_keys(dialog: Dialog, keys: Mapping[str, str]) -> None:
    """Put a row of keys under the dialog's field. `keys` gives what each label types."""
    field, layout = cast(QLineEdit, dialog.findChild(QLineEdit)), cast(QBoxLayout, dialog.layout())
    buttons = [Button(label, "", partial(field.insert, typed)) for label, typed in keys.items()]
    buttons.append(Button("⌫", "", field.backspace))
    buttons[-1].describe(tr("Delete the last character"))
    for button in buttons:
        button.padding = 10
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    layout.insertLayout(layout.indexOf(field) + 1, row(*buttons, gap=3))
    for button in buttons:
        button.show()  # Until then, the dialog would leave no room for it.
    dialog.adjustSize()
