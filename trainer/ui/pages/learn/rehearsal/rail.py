"""The rail in front of the learner's seat: their money, and what they can do just now."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.controllers.rehearsal import Rehearsal, VisitPhase
from trainer.engine.bets import BetKind, offered_bets
from trainer.engine.money import format_amount
from trainer.engine.seats import MAIN_ROWS
from trainer.engine.sides import Winner
from trainer.i18n import Message, tr
from trainer.text.calls import call_winner
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import FittedText, Text
from trainer.ui.kit.layout import STRETCH, Item, Panel, boxed, column, row
from trainer.ui.kit.menus import pop_up
from trainer.ui.views.chip_button import ChipButton

_HINTS = {
    VisitPhase.WATCHING: Message(
        "You sit down in the middle of a coup. What do you do with your cash?"
    ),
    VisitPhase.WAITING: Message(
        "You wait until the dealer has paid every bet and cleared the cards."
    ),
    VisitPhase.BUYING: Message("The coup is over. How do you give the dealer your cash?"),
    VisitPhase.BETTING: Message("Choose a chip, then where it goes. The sign has the limits."),
    VisitPhase.NAMING: Message("Say who won, before the dealer does."),
    VisitPhase.SETTLED: Message("Did the dealer get it right?"),
    VisitPhase.LEAVING: Message(
        "It is time to go. The dealer can swap your chips for larger ones."
    ),
    VisitPhase.BROKE: Message("Your chips are gone, so it is time to stop."),
    VisitPhase.COLOURED_UP: Message("Where do you get cash for your chips?"),
}


class Rail(Panel):
    """It keeps one height, so that the felt never moves."""

    def __init__(self, rehearsal: Rehearsal) -> None:
        self._rehearsal, visitor = rehearsal, rehearsal.visitor
        self.money, self._money_name = Text(role="title"), Text(role="quiet")
        self.hint = FittedText("explanation")
        self.chips = [
            ChipButton(value, str(key)) for key, value in enumerate(visitor.chip_values, 1)
        ]
        self.chips[0].setChecked(True)
        for chip in self.chips:
            chip.setFixedSize(theme.px(46), theme.px(44))
        self.query = Button(tr("Query the dealer"), "Q", rehearsal.query, show_key=True)
        self._take_back = Button(tr("Pick up my bet"), "Backspace", rehearsal.take_back)
        self._leave = Button(tr("Leave the table"), "L", rehearsal.leave, look="link", compact=True)
        self._rows = self._rows_by_phase()
        purse = boxed(column(self._money_name, self.money, gap=0))
        purse.setMinimumWidth(theme.px(84))
        actions = boxed(row(*((each, 1) for each in self._rows.values()), gap=0))
        actions.setFixedHeight(theme.px(44))
        upper = row((self.hint, 1), self._leave, self._take_back, self.query, gap=6)
        for button in (self._take_back, self.query):
            button.text_size, button.base_height = 13, 30
        top = boxed(upper)
        top.setFixedHeight(theme.px(30))
        super().__init__("", row(purse, (column(top, actions, gap=4), 1)))
        self.body.setContentsMargins(16, 8, 12, 8)

    @property
    def chip(self) -> Decimal:
        return next(chip.value for chip in self.chips if chip.isChecked())

    def refresh(self) -> None:
        rehearsal, visitor, phase = self._rehearsal, self._rehearsal.visitor, self._rehearsal.phase
        self._money_name.setText(tr("Your cash") if visitor.cash else tr("Your chips"))
        self.money.setText(format_amount(visitor.cash or visitor.in_hand))
        hint = str(_HINTS.get(phase, ""))
        if phase is VisitPhase.DEALING and rehearsal.said:
            hint = tr("You said “{result}”", result=call_winner(rehearsal.said))
        self.hint.show_forms(hint)
        is_playing = phase in (VisitPhase.DEALING, VisitPhase.NAMING, VisitPhase.SETTLED)
        shown = {
            **{each: each is self._rows.get(phase) for each in self._rows.values()},
            self.query: is_playing,
            self._take_back: bool(rehearsal.own_bets)
            and (is_playing or phase is VisitPhase.BETTING),
            self._leave: phase is VisitPhase.BETTING,
        }
        # Qt would pass a hidden button's focus to the next, for Space to press.
        if any(each.isAncestorOf(self.focusWidget()) for each in shown if not shown[each]):
            self.setFocus()
        for each, is_shown in shown.items():
            each.setVisible(is_shown)
        self.query.enable(rehearsal.can_query)
        self._ready.setText(tr("Ready") if visitor.stakes else tr("Sit out"))

    def bet_on_row(self, place: int) -> None:
        """A row past the main bets' is for a side bet, which is then chosen from a list."""
        rehearsal = self._rehearsal
        laid = [bet for bet in rehearsal.visitor.stakes if bet not in MAIN_ROWS]
        if place < len(MAIN_ROWS) or laid or rehearsal.phase is not VisitPhase.BETTING:
            self._bet((*MAIN_ROWS, *laid, "")[place])
        else:
            self._choose_side_bet()

    def _bet(self, bet_id: str) -> None:
        self._rehearsal.bet(bet_id, self.chip)

    def _choose_side_bet(self) -> None:
        offered = offered_bets(self._rehearsal.house).values()
        side_bets = (bet for bet in offered if bet.kind is BetKind.SIDE)
        pop_up(self._side_bet, {bet.name: partial(self._bet, bet.id) for bet in side_bets})

    def _rows_by_phase(self) -> dict[VisitPhase, QWidget]:
        rehearsal = self._rehearsal

        def line(*items: Item) -> QWidget:
            return boxed(row(*items, gap=6))

        def answer(text: str, key: str, action: Callable[[], object]) -> Button:
            return Button(text, key, action, show_key=True)

        def onward(text: str, action: Callable[[], object] = rehearsal.go_on) -> Button:
            return Button(text, "Space Enter", action, look="primary")

        offer, cash_out = rehearsal.offer_cash, rehearsal.cash_out

        def cash(*others: Button) -> QWidget:
            return line(
                answer(tr("Hand my cash to the dealer"), "H", partial(offer, on_the_table=False)),
                answer(tr("Lay my cash on the table"), "C", partial(offer, on_the_table=True)),
                *others,
                STRETCH,
            )

        self._side_bet = Button(tr("Side bet…"), "S", self._choose_side_bet, look="quiet")
        self._ready = onward(tr("Ready"))
        bets = (answer(each.label, each.letter, partial(self._bet, each.value)) for each in Winner)
        betting = line(*self.chips, *bets, self._side_bet, STRETCH, self._ready)
        self._side_bet.setVisible(len(offered_bets(rehearsal.house)) > len(MAIN_ROWS))
        winners = (
            answer(call_winner(each), each.letter, partial(rehearsal.name_winner, each))
            for each in Winner
        )
        return {
            VisitPhase.WATCHING: cash(answer(tr("Wait"), "W", rehearsal.go_on)),
            VisitPhase.BUYING: cash(),
            VisitPhase.BETTING: betting,
            VisitPhase.NAMING: line(*winners, STRETCH),
            VisitPhase.SETTLED: line(STRETCH, onward(tr("Next coup"))),
            VisitPhase.QUERIED: line(STRETCH, onward(tr("Go on"))),
            VisitPhase.LEAVING: line(STRETCH, onward(tr("Colour up, please"), rehearsal.leave)),
            VisitPhase.BROKE: line(STRETCH, onward(tr("Leave the table"))),
            VisitPhase.COLOURED_UP: line(
                answer(tr("From the dealer"), "D", partial(cash_out, at_the_cage=False)),
                answer(tr("At the cage"), "C", partial(cash_out, at_the_cage=True)),
                STRETCH,
            ),
        }
