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
from trainer.engine.roads.derived import Colour
from trainer.engine.roads.road import Road
from trainer.engine.sides import Winner
from trainer.engine.systems import System
from trainer.i18n import Message, tr
from trainer.reporting import Report
from trainer.text.caption import Caption, joined
from trainer.text.numbers import percent
from trainer.text.systems import describe_interval, explain_system, systems_change_nothing
from trainer.ui.kit import theme
from trainer.ui.kit.banner import Banner
from trainer.ui.kit.buttons import Button, Choices
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, boxed, column, row
from trainer.ui.kit.plot import Axis, Band, Line, Plot
from trainer.ui.kit.progress_dialog import ProgressBar
from trainer.ui.kit.record_table import Column, Table
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.worker import Worker
from trainer.ui.views.ornaments import Ornament, OrnamentRow, Stack, chips
from trainer.ui.views.roads.glyphs import Glyph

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
_PICTURES: dict[System, tuple[Ornament, ...]] = {
    System.FLAT: (Stack(chips(1)),) * 4,
    System.MARTINGALE: tuple(Stack(chips(1) * count) for count in (1, 2, 4, 8)),
    System.STREAK: (Glyph(Road.BIG_ROAD, Winner.BANKER),) * 3 + chips(1),
    System.BIG_EYE: (Glyph(Road.BIG_EYE_BOY, Colour.BLUE),) * 3 + chips(1),
}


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
        self._banner = Banner(None, self._start, self._cancel)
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
            Axis(),
        )
        self._rule = Text(role="explanation", wrap=True)
        legend = Text(str(_LEGEND), "note", wrap=True)
        self._about = Panel(tr("System"), self._rule, (self.plot, 1), legend, gap=3)
        self._figures = boxed(column(Panel("", self.table), (self._about, 1)))
        self._introductions = _introductions()
        length = row(Text(tr("Each bettor plays"), "quiet"), self._length, STRETCH, gap=8)
        self._banner.body.addLayout(length)
        self._banner.body.addWidget(self._progress)
        column(self._banner, (self._introductions, 1), (self._figures, 1), on=self)
        self.table.current_changed.connect(self._show_choice)
        self._show({}, _invitation())

    def set_house(self, house: HouseRules) -> None:
        """Results belong to the rules that they were dealt under, so new rules clear them."""
        house = replace(house, tie_pays=self._house.tie_pays)  # No system bets on the Tie.
        if house != self._house:
            self.cancel()
            self._house = house
            self._show({}, _invitation())

    def cancel(self) -> None:
        if self._worker.is_busy:
            self._worker.cancel()
            self._show(self.results, Caption(tr("The simulation was cancelled."), str(_INVITATION)))

    def _simulate(self) -> None:
        shoes, rng = self._length.value, Random(self._rng.getrandbits(64))
        self._show_running(True)
        self._banner.headline.setText(tr("Simulating {shoes:,} shoes…", shoes=BETTORS * shoes))
        self._worker.start(partial(_compare, shoes, rng, self._house))

    def _show_running(self, running: bool) -> None:
        if self.isVisible():
            self.setFocus()
        self._start.setHidden(running)
        self._cancel.setVisible(running)
        self._progress.setVisible(running)
        self._length.setEnabled(not running)
        self._progress.reset()

    def _finish(self, comparison: "tuple[Mapping[System, SystemResults], Odds]") -> None:
        results, self._odds = comparison
        dealt = tr("The simulation dealt {shoes:,} shoes.", shoes=results[System.FLAT].ledger.shoes)
        status = Caption(tr("No system helps."), joined(dealt, systems_change_nothing()))
        self._show(results, status)
        announce(self, str(status))

    def _show(self, results: "Mapping[System, SystemResults]", status: Caption) -> None:
        self.results = results
        self._banner.say(status.title, status.reason)
        self._introductions.setHidden(bool(results))
        self._figures.setVisible(bool(results))
        self.setFocusProxy(self.table if results else self._banner)
        self._show_running(False)
        if results:
            self.table.show_records(list(System), max(self.table.currentIndex().row(), 0))

    def _column(self, title: str, text: "Callable[[SystemResults], str]") -> Column[System]:
        return Column(
            title, lambda each: text(self.results[each]) if self.results else "", figure=True
        )

    def _show_choice(self, system: System) -> None:
        about = explain_system(system)
        self._about.heading.setText(tr("{system}: chips won or lost", system=about.title))
        self._rule.setText(about.reason)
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


def _invitation() -> Caption:
    return Caption(tr("Can a betting system beat the edge?"), str(_INVITATION))


def _introductions() -> QWidget:
    """Each system and its rule, until there are results to show."""
    rows = []
    for system in System:
        about = explain_system(system)
        words = Text(about.title, "lead"), Text(about.reason, "explanation", wrap=True)
        beside = column(STRETCH, *words, STRETCH, gap=2)
        rows.append((Panel("", row((OrnamentRow(_PICTURES[system]), 1), (beside, 3), gap=20)), 1))
    return boxed(column(*rows, gap=8))


def _compare(shoes: int, rng: Random, house: HouseRules, report: Report) -> object:
    # Imported on the worker's thread, so that loading numpy does not stall the interface.
    from trainer.engine.fast.simulation import compare_systems

    for results in compare_systems(BETTORS, shoes, rng, house):
        report(results[System.FLAT].ledger.shoes / (BETTORS * shoes))
    return results, exact_odds(house)
