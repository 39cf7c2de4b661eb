"""The row of buttons that plays, pauses and steps through anything shown in stages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.engine.tableau import Action
from trainer.i18n import tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import STRETCH, Item, row


class PlaybackControls(QWidget):
    """The main button, Back and Step, then any `extras`, with `trailing` at the far end.

    With `choose`, Stand and Draw take the main button's place while a choice is asked for.
    """

    def __init__(
        self,
        main: Callable[[], object],
        back: Callable[[], object],
        *extras: Item,
        step: Callable[[], object],
        choose: Callable[[Action], object] | None = None,
        trailing: Item = STRETCH,
    ) -> None:
        super().__init__()
        self.main = Button("", "Space", main, look="primary")
        # Wide enough for any label, so that the row stays still as the label changes.
        self.main.setMinimumWidth(theme.px(144))
        self.back = Button("‹", "Left", back, repeats=True)
        self.step = Button("›", "Right", step, repeats=True)
        self.back.describe(tr("Go back one step"))
        self.step.describe(tr("Go on one step"))
        for arrow in (self.back, self.step):
            arrow.text_size, arrow.padding = 20, 13
        moves = (Action.STAND, tr("Stand"), "S"), (Action.DRAW, tr("Draw"), "D")
        self.answers = [
            Button(name, key, partial(choose, move), look="primary")
            for move, name, key in moves
            if choose is not None
        ]
        for answer in self.answers:
            answer.hide()
        row(
            self.main,
            *self.answers,
            self.back,
            self.step,
            *extras,
            STRETCH,
            trailing,
            gap=5,
            on=self,
        )

    def show_state(
        self, label: str, *, back: bool, step: bool = True, asking: bool = False
    ) -> None:
        """Label the main button, and say what can be pressed."""
        self.main.setText(label)
        for button in (self.main, *self.answers):
            shown = asking != (button is self.main)
            button.enable(shown)
            button.setVisible(shown)
        self.back.enable(back)
        self.step.enable(step)
