"""Boards that show what betting costs: by amount, by visit, by bet, or under a system."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import partial
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.money import ZERO, format_amount, format_net
from trainer.engine.odds.edges import BetOdds, house_odds
from trainer.engine.sides import Winner
from trainer.i18n import stated, tr, tr_plural
from trainer.learning.lessons.boards import BettorSpec, BudgetSpec, OddsSpec
from trainer.learning.lessons.budget import COUPS_AN_HOUR, average_loss, stakes_needed
from trainer.text.caption import Caption
from trainer.text.odds import describe_house
from trainer.text.systems import explain_system
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Choices
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, column, row
from trainer.ui.kit.painting import LEFT, RIGHT, fill, painting, write
from trainer.ui.kit.plot import Axis, Line, Plot
from trainer.ui.pages.learn.boards.board import Board, CaptionedBoard
from trainer.ui.views.odds.bets_table import BetsTable
from trainer.ui.views.odds.pay_table import PayTablePanel

Bar = tuple[str, Decimal, QColor]

_CHEAPEST_FIRST = (Winner.BANKER, Winner.PLAYER, Winner.TIE)
_AMOUNTS, _STAKES, _HOURS = (100, 1000, 10_000), (10, 25, 50, 100), (1, 2, 3)
_LINES_KEPT = 20
_AT_ONCE, _SHOES_SHOWN = 5, 16
"""A bettor's shoes are played so many at a time, and the demonstration has so many in all."""


class _AmountBars(QWidget):
    """Named amounts, as bars to one scale."""

    bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.setAccessibleName(
            " ".join(stated(name, format_amount(amount)) for name, amount, _ in bars)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, largest = self.height() / len(_CHEAPEST_FIRST), max(bar[1] for bar in self.bars)
        top = (self.height() - pitch * len(self.bars)) / 2
        size = min(max(round(pitch * 0.17), theme.px(15)), theme.px(26))
        figures = theme.fixed_font(size + 3, bold=True)
        with painting(self) as painter:
            for place, (name, amount, colour) in enumerate(self.bars):
                words = QRectF(0, top + (place + 0.5) * pitch - size * 2, self.width(), size * 2)
                track = QRectF(0, words.bottom(), self.width(), size * 1.5)
                write(painter, words, name, theme.fixed_font(size), theme.TEXT, LEFT)
                write(painter, words, format_amount(amount), figures, theme.TEXT, RIGHT)
                fill(painter, track, theme.GROUND, 5)
                track.setWidth(max(track.width() * float(amount / largest), 4))
                fill(painter, track, colour, 5)


class _BarBoard(CaptionedBoard):
    """Bars over rows of choices. `show_values` is given what is chosen in each row."""

    def __init__(self, heading: str, *settings: tuple[str, Mapping[int, str], str]) -> None:
        """Each setting is a name, its values with their labels, and a key."""
        super().__init__()
        self._bars = _AmountBars()
        self._choices = [Choices(*setting) for setting in settings]
        rows = [row(Text(each.accessibleName()), STRETCH, each) for each in self._choices]
        column((Panel(heading, (self._bars, 1), *rows), 1), self.caption, gap=8, on=self)
        for each in self._choices:
            each.chosen.connect(self._refresh)
        self._refresh()

    def show_values(self, *values: int) -> None:
        raise NotImplementedError

    def _refresh(self) -> None:
        self.show_values(*(each.value for each in self._choices))


def _labelled(amounts: Sequence[int]) -> dict[int, str]:
    return {amount: format_amount(Decimal(amount)) for amount in amounts}


def _losses(staked: Decimal) -> list[Bar]:
    return [
        (bet.label, average_loss(bet.value, staked), theme.SIDE_COLOURS[bet].lighter(125))
        for bet in _CHEAPEST_FIRST
    ]


class CostsBoard(_BarBoard):
    """The average loss on each main bet, for an amount that the learner chooses."""

    def __init__(self) -> None:
        super().__init__(
            tr("What you lose on average"),
            (tr("Your bets add up to"), _labelled(_AMOUNTS), "S"),
        )

    def step(self) -> None:
        self._choices[0].choose_next()

    def show_values(self, *values: int) -> None:
        staked = Decimal(values[0])
        self.set_offer("" if staked == _AMOUNTS[-1] else tr("A larger amount"))
        self._bars.show_bars(bars := _losses(staked))
        banker, player, tie = (format_amount(amount) for _, amount, _ in bars)
        reason = tr(
            "On bets that add up to {staked}, you lose on average {banker} on Banker, "
            "{player} on Player and {tie} on Tie.",
            staked=format_amount(staked),
            banker=banker,
            player=player,
            tie=tie,
        )
        self.caption.show_caption(
            Caption(tr("Banker costs least, and Tie by far the most."), reason)
        )


class BudgetBoard(_BarBoard):
    """What a visit costs, for a stake and a time that the learner chooses."""

    def __init__(self, spec: BudgetSpec) -> None:
        self._bad_luck = spec.bad_luck
        hours = {count: tr_plural("{count} hour", "{count} hours", count) for count in _HOURS}
        super().__init__(
            tr("A visit with every bet on Banker")
            if spec.bad_luck
            else tr("What a visit costs on average"),
            (tr("Your stake on each coup"), _labelled(_STAKES), "S"),
            (tr("Time at the table"), hours, "T"),
        )

    def step(self) -> None:
        stakes, hours = self._choices
        (stakes if stakes.value == _STAKES[0] else hours).choose_next()

    def show_values(self, *values: int) -> None:
        longer = tr("A longer visit") if values[1] == _HOURS[0] else ""
        self.set_offer(tr("A larger stake") if values[0] == _STAKES[0] else longer)
        stake, coups = Decimal(values[0]), values[1] * COUPS_AN_HOUR
        loss = average_loss(Winner.BANKER.value, stake * coups)
        if self._bad_luck:
            needed = stake * stakes_needed(Winner.BANKER.value, coups)
            bars = [
                (tr("The average loss"), loss, theme.QUIET),
                (tr("Enough to last through bad luck"), needed, theme.ACCENT),
            ]
            caption = Caption(
                tr(
                    "If you bring {amount}, it will last on 95% of such visits.",
                    amount=format_amount(needed),
                ),
                tr("If you cannot afford to lose that much, make fewer bets, or just watch."),
            )
        else:
            bars = _losses(stake * coups)
            caption = Caption(
                tr("On Banker, this visit costs {amount} on average.", amount=format_amount(loss)),
                tr(
                    "You make {coups} bets of {stake}, which add up to {staked}.",
                    coups=coups,
                    stake=format_amount(stake),
                    staked=format_amount(stake * coups),
                ),
            )
        self._bars.show_bars(bars)
        self.caption.show_caption(caption)


class OddsBoard(Board):
    """A few bets side by side, with the pay table and the picture of the one chosen."""

    def __init__(self, spec: OddsSpec) -> None:
        super().__init__()
        odds, table, pay_table = house_odds(), BetsTable(), PayTablePanel()
        heading = tr("Counted exactly: {house}", house=describe_house(odds.house))
        column(Panel(heading, table, gap=4), (pay_table, 1), gap=8, on=self)
        self.setFocusProxy(table)
        table.current_changed.connect(pay_table.show_bet)
        table.current_changed.connect(self._note_seen)
        self._table, self._unseen = table, set(spec.bets)
        table.show_odds(odds, spec.bets)

    def step(self) -> None:
        ids = [each.bet.id for each in self._table.records]
        self._table.selectRow(min(map(ids.index, self._unseen)))

    def _note_seen(self, odds: BetOdds) -> None:
        self._unseen.discard(odds.bet.id)
        self.set_offer(tr("The next bet") if self._unseen else "")


class BettorBoard(CaptionedBoard):
    """Plots a simulated bettor's chips, one line for each shoe."""

    def __init__(self, spec: BettorSpec, rng: Random) -> None:
        super().__init__()
        self._spec, self._rng = spec, rng
        self._shoes: list[list[Decimal]] = []
        self._staked = 0
        about = explain_system(spec.system)
        self._plot = Plot(about.title, Axis(tr("Coups"), whole=True), Axis(tr("Chips won or lost")))
        rule = Text(about.reason, "note", wrap=True)
        self._more = Button(tr("Five more"), "M", self.step, look="quiet")
        another = Button(tr("Another shoe"), "N", partial(self._play, 1), look="quiet")
        buttons = row(another, self._more, STRETCH, gap=8)
        panel = Panel(tr("{system}, simulated", system=about.title), rule, (self._plot, 1), gap=3)
        column((panel, 1), self.caption, buttons, gap=8, on=self)
        self._play(1)

    def step(self) -> None:
        self._play(_AT_ONCE)

    def _play(self, shoes: int) -> None:
        for _ in range(shoes):
            nets, stakes = self._spec.play_shoe(self._rng)
            self._shoes.append(nets)
            self._staked += sum(stakes)
        shown = len(self._shoes) >= _SHOES_SHOWN
        self._more.setVisible(shown)
        self.set_offer("" if shown else tr("Five more"))
        ends = [shoe[-1] for shoe in self._shoes]
        caption = Caption(
            tr(
                "This shoe ended at {net}. The largest bet was {stake}.",
                net=format_net(nets[-1]),
                stake=max(stakes, default=0),
            ),
            tr(
                "Shoes played: {shoes}. Shoes that ended ahead: {ahead}. "
                "The worst ended at {worst}. "
                "Together they come to {net}, on bets that add up to {staked:,}.",
                shoes=len(ends),
                ahead=sum(end > 0 for end in ends),
                worst=format_net(min(ends)),
                net=format_net(sum(ends, ZERO)),
                staked=self._staked,
            ),
        )
        self.caption.show_caption(caption)
        faint = (
            _line(shoe, theme.faded(theme.QUIET, 0.35)) for shoe in self._shoes[-_LINES_KEPT:-1]
        )
        self._plot.draw(*faint, _line(nets, theme.ACCENT), description=str(caption))


def _line(nets: list[Decimal], colour: QColor) -> Line:
    return Line(range(len(nets)), [float(net) for net in nets], colour)
