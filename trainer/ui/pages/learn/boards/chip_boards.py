"""Boards with chips: a bet to build, its commission to work out, or a story to step through."""

from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial
from random import Random

from PySide6.QtGui import QColor

from trainer.engine.bets import commission_on
from trainer.engine.chips import CHIPS, can_pay, stack_for
from trainer.engine.money import ZERO, format_amount
from trainer.i18n import tr
from trainer.learning.lessons.boards import Chips, CommissionSpec, Pile, StackSpec, StorySpec
from trainer.text.caption import Caption, joined
from trainer.text.payouts import commission_by_chip, explain_stack
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.pages.learn.boards.board import CaptionedBoard, back_button
from trainer.ui.pages.learn.boards.cloth import Cloth
from trainer.ui.views.chip_art import COLOURS

_TALLEST_STACK = 20
_MOST_OF_A_COLOUR = 4


class StoryBoard(CaptionedBoard):
    """Steps through the pictures of a story."""

    def __init__(self, spec: StorySpec) -> None:
        super().__init__()
        self._moments, self._place = spec.moment, 0
        self._cloth = Cloth([moment.piles for moment in spec.moment])
        self._back = back_button(partial(self._move, -1))
        column((self._cloth, 1), self.caption, row(self._back, STRETCH), gap=8, on=self)
        self._move(0)

    def step(self) -> None:
        self._move(1)

    def _move(self, by: int) -> None:
        self._place = self._place + by
        moment = self._moments[self._place]
        self._cloth.show_piles(moment.piles)
        self.caption.show_caption(Caption(moment.title, moment.text))
        self._back.enable(self._place > 0)
        self.set_offer("" if moment is self._moments[-1] else tr("Step"))


class _ChipButton(Button):
    """Adds one chip, and shows that chip's colour."""

    def __init__(self, chip: Decimal, key: str, add: Callable[[Decimal], object]) -> None:
        super().__init__(f"+{chip}", key, partial(add, chip))
        self._colour = COLOURS[chip]
        self.describe(tr("Add a chip of {value}", value=chip))

    def _colours(self) -> tuple[QColor, QColor, QColor]:
        ink = theme.INK if self._colour.lightnessF() > 0.5 else theme.WHITE
        return self._colour, theme.TEXT if self.underMouse() else theme.QUIET, ink


class _BetBoard(CaptionedBoard):
    """A stack that the learner adds to. With a `question`, the answer waits to be asked for."""

    def __init__(
        self, chips: Chips, rng: Random, question: Caption | None, sign: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self._rng, self._question = rng, question
        self._cloth = Cloth(sign=sign)
        if question:
            afresh = Button(tr("Another bet"), "N", self._lay_another, look="quiet")
        else:
            afresh = Button(tr("Clear"), "C", partial(self._lay, ()), look="quiet")
        adders = [_ChipButton(chip, str(key), self._add) for key, chip in enumerate(CHIPS, 1)]
        adding = row(Text(tr("Add to the bet"), "quiet"), STRETCH, *adders, gap=6)
        column((self._cloth, 1), adding, self.caption, row(afresh, STRETCH), gap=8, on=self)
        self._lay(chips)

    def step(self) -> None:
        self._lay(self._chips, answered=True)

    def answer(self, chips: Chips) -> tuple[Caption, list[Pile]]:
        """What to say about the stack, and what to lay beside it."""
        raise NotImplementedError

    def _add(self, chip: Decimal) -> None:
        if len(self._chips) < _TALLEST_STACK:
            self._lay(tuple(sorted((*self._chips, chip), reverse=True)))

    def _lay_another(self) -> None:
        colours = sorted(self._rng.sample(CHIPS[1:-1], self._rng.randint(2, 3)), reverse=True)
        counts = Counter({chip: self._rng.randint(1, _MOST_OF_A_COLOUR) for chip in colours})
        self._lay(tuple(counts.elements()))

    def _lay(self, chips: Chips, *, answered: bool = False) -> None:
        self._chips = chips
        caption, beside = (
            (self._question, []) if self._question and not answered else self.answer(chips)
        )
        self._cloth.show_piles([Pile(label=tr("The bet"), chips=(chips,), spot=True), *beside])
        self.caption.show_caption(caption)
        self.set_offer(tr("Show the answer") if self._question and not answered else "")


class StackBoard(_BetBoard):
    """Says how much a stack is, or whether the table's limits allow it."""

    def __init__(self, spec: StackSpec, rng: Random) -> None:
        self._spec, sign = spec, []
        if spec.limits:
            least, most = map(format_amount, spec.limits)
            sign = [tr("Minimum {amount}", amount=least), tr("Maximum {amount}", amount=most)]
        question = Caption(
            tr("How much is this bet?"), tr("Count each colour, from the bottom up.")
        )
        super().__init__(spec.chips, rng, question if spec.hidden else None, sign)

    def step(self) -> None:
        if self._spec.hidden:
            super().step()
        else:
            self._add(min(self._spec.chips, default=CHIPS[0]))

    def _lay(self, chips: Chips, *, answered: bool = False) -> None:
        super()._lay(chips, answered=answered)
        if self._spec.limits and sum(chips) < self._spec.limits[0]:
            self.set_offer(tr("Add a chip"))

    def answer(self, chips: Chips) -> tuple[Caption, list[Pile]]:
        if not chips:
            return Caption(tr("There is no bet yet."), tr("Add a chip with the buttons above.")), []
        caption, colours = explain_stack(chips), Counter(chips)
        if self._spec.limits:
            return Caption(caption.title, _against_limits(sum(chips, ZERO), *self._spec.limits)), []
        apart = Pile(
            label=tr("The same chips, by colour"),
            chips=tuple((chip,) * count for chip, count in colours.items()),
        )
        return caption, [apart] if len(colours) > 1 else []


def _against_limits(amount: Decimal, least: Decimal, most: Decimal) -> str:
    if amount < least:
        return tr("That is below the minimum, so the dealer will ask you to add more.")
    if amount > most:
        return tr("That is over the maximum, so the dealer will ask you to take some back.")
    return tr("That is within the limits, so the table accepts it.")


class CommissionBoard(_BetBoard):
    """Works out the commission on a stack."""

    def __init__(self, spec: CommissionSpec, rng: Random) -> None:
        self._spec = spec
        question = Caption(
            tr("This bet on Banker has won. What is the commission?"),
            tr("Work it out in your head, and then press Show the answer."),
        )
        super().__init__(stack_for(spec.win), rng, question)

    def answer(self, chips: Chips) -> tuple[Caption, list[Pile]]:
        win = sum(chips, ZERO)
        exact, owed = commission_on(win), commission_on(win, self._spec.rounding)
        if self._spec.by_chip:
            working = commission_by_chip(chips)
        else:
            working = [
                tr(
                    "A tenth of {win} is {tenth}, and half of that is {half}.",
                    win=format_amount(win),
                    tenth=format_amount(win / 10),
                    half=format_amount(exact),
                )
            ]
        if owed != exact:
            working.append(tr("That is rounded up to the next quarter."))
        title = tr(
            "The commission is {owed}, so the bet is paid {paid}.",
            owed=format_amount(owed),
            paid=format_amount(win - owed),
        )
        beside = (
            [Pile(label=tr("The commission"), chips=(stack_for(owed),))] if can_pay(owed) else []
        )
        return Caption(title, joined(*working)), beside
