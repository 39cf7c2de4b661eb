"""Does a system help? Simulated bettors, set beside the exact edge."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from trainer.engine.house import HouseRules
from trainer.engine.ledger import CONFIDENCE
from trainer.engine.money import format_net
from trainer.engine.odds.edges import Odds, exact_odds
from trainer.engine.systems import System
from trainer.i18n import Message, tr
from trainer.reporting import Report
from trainer.text.numbers import percent
from trainer.text.systems import describe_interval, explain_system, systems_change_nothing
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Choices
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, column, row
from trainer.ui.kit.plot import Axis, Band, Line, Plot
from trainer.ui.kit.progress_dialog import ProgressBar
from trainer.ui.kit.record_table import Column, Table
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.worker import Worker

if TYPE_CHECKING:
    from trainer.engine.fast.simulation import SystemResults

BETTORS = 2000
SHOES_EACH = (10, 50, 250)

_INVITATION = Message(
    "A betting system is a rule for choosing bets and stakes. Press Simulate, and {bettors:,}"
    " simulated bettors will follow each system through whole shoes.",
    bettors=BETTORS,
)
_LEGEND = Message(
    "This is a simulation, in which nobody runs out of chips. The line is the middle bettor."
    " Half of the bettors lie within the inner band, and nine in ten within the outer band."
)


class SystemsView(QWidget):
    """Runs the simulation on a thread, and shows it as a table and a plot."""

    def __init__(self, house: HouseRules, rng: Random) -> None:
        super().__init__()
        self._house, self._rng = house, rng
        self._worker = Worker(self)
        self._progress = ProgressBar(tr("Simulation"), self._worker)
        self._worker.succeeded.connect(self._finish)
        self.results: Mapping[System, SystemResults] = {}
        self._odds: Odds
        self._length = Choices(tr("Shoes each"), {n: tr("{n} shoes", n=n) for n in SHOES_EACH}, "N")
        self._length.set_value(SHOES_EACH[1])
        self._start = Button(tr("Simulate"), "Space", self._simulate, look="primary")
        self._cancel = Button(tr("Cancel"), "Esc", self.cancel)
        self._status = Text(role="quiet", wrap=True)
        self.table = Table[System](
            tr("Betting systems"),
            Column(tr("System"), lambda system: explain_system(system).title, wide=True),
            self._column(tr("Staked a shoe"), lambda r: f"{r.ledger.staked / r.ledger.shoes:.0f}"),
            self._column(tr("Ended ahead"), lambda r: percent(r.share_ahead, 0)),
            self._column(
                tr("Average result"), lambda r: format_net(round(r.ledger.net / BETTORS, 0))
            ),
            self._column(tr("Share lost"), lambda r: percent(r.ledger.loss or 0)),
            self._column(
                tr("Likely range ({confidence})", confidence=percent(CONFIDENCE, 0)),
                lambda r: describe_interval(r.ledger),
            ),
            self._column(tr("Exact edge"), lambda r: percent(r.ledger.exact_edge(self._odds) or 0)),
            row_height=26,
            scrolls=False,
        )
        self.plot = Plot(
            tr("Chips won or lost"),
            Axis(tr("Shoes played"), whole=True),
            Axis(tr("Chips won or lost")),
        )
        self._rule = Text(role="quiet", wrap=True)
        self._legend = Text(str(_LEGEND), "small", wrap=True)
        self._about = Panel(tr("System"), self._rule, (self.plot, 1), self._legend, gap=3)
        before_length = Text(tr("Each bettor plays"), "quiet")
        controls = row(self._start, self._cancel, STRETCH, before_length, self._length, gap=8)
        figures = Panel("", controls, self._progress, self.table, self._status, gap=6)
        column(figures, (self._about, 1), on=self)
        self.setFocusProxy(self.table)
        # A button that is disabled hands its focus to this panel.
        figures.setFocusProxy(self.table)
        self.table.current_changed.connect(self._show_choice)
        self._show({}, str(_INVITATION))

    def set_house(self, house: HouseRules) -> None:
        """Results belong to the rules that they were dealt under, so new rules clear them."""
        house = replace(house, tie_pays=self._house.tie_pays)  # No system bets on the Tie.
        if house != self._house:
            self.cancel()
            self._house = house
            self._show({}, str(_INVITATION))

    def cancel(self) -> None:
        if self._worker.is_busy:
            self._worker.cancel()
            self._show(self.results, tr("The simulation was cancelled."))

    def _simulate(self) -> None:
        shoes, rng = self._length.value, Random(self._rng.getrandbits(64))
        self._show_running(True)
        self._status.setText(tr("Simulating {shoes:,} shoes…", shoes=BETTORS * shoes))
        self._worker.start(partial(_compare, shoes, rng, self._house))

    def _show_running(self, running: bool) -> None:
        self._start.enable(not running)
        self._cancel.enable(running)
        self._length.setEnabled(not running)
        self._progress.reset()

    def _finish(self, comparison: "tuple[Mapping[System, SystemResults], Odds]") -> None:
        results, self._odds = comparison
        dealt = tr("The simulation dealt {shoes:,} shoes.", shoes=results[System.FLAT].ledger.shoes)
        self._show(results, f"{dealt} {systems_change_nothing()}")
        announce(self, self._status.text())

    def _show(self, results: "Mapping[System, SystemResults]", status: str) -> None:
        self._show_running(False)
        self.results = results
        self._status.setText(status)
        self.table.show_records(list(System), max(self.table.currentIndex().row(), 0))

    def _column(self, title: str, text: "Callable[[SystemResults], str]") -> Column[System]:
        return Column(
            title, lambda each: text(self.results[each]) if self.results else "–", figure=True
        )

    def _show_choice(self, system: System) -> None:
        about = explain_system(system)
        self._about.heading.setText(about.title)
        self._rule.setText(about.reason)
        self._legend.setVisible(system in self.results)
        if system not in self.results:
            self.plot.draw(description=tr("The bettors' wins and losses will be drawn here."))
            return
        lowest, low, median, high, highest = self.results[system].percentiles.T.tolist()
        shoes = range(len(median))
        self.plot.draw(
            Band(shoes, lowest, highest, theme.faded(theme.ACCENT, 0.16)),
            Band(shoes, low, high, theme.faded(theme.ACCENT, 0.28)),
            Line(shoes, [0] * len(shoes), theme.QUIET, dashed=True),
            Line(shoes, median, theme.ACCENT),
            description=tr(
                "Simulated. After {shoes} shoes the middle bettor has {median:+.0f} chips, "
                "and nine in ten have from {low:+.0f} to {high:+.0f}.",
                shoes=shoes[-1],
                median=median[-1],
                low=lowest[-1],
                high=highest[-1],
            ),
        )


def _compare(shoes: int, rng: Random, house: HouseRules, report: Report) -> object:
    # Imported on the worker's thread, so that loading numpy does not stall the interface.
    from trainer.engine.fast.simulation import compare_systems

    for results in compare_systems(BETTORS, shoes, rng, house):
        report(results[System.FLAT].ledger.shoes / (BETTORS * shoes))
    return results, exact_odds(house)
