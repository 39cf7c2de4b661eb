"""The Banker's best play beside the punto banco chart, with any cell explained."""

from PySide6.QtWidgets import QWidget

from trainer.engine.older.games import NATURAL, VISIBLE_HANDS, DecisionContext, Game, VisibleHand
from trainer.engine.older.solution import Solution
from trainer.engine.tableau import BANKER_CELLS, BANKER_ROWS, Action, BankerCell, Cell
from trainer.i18n import Message, tr, tr_context
from trainer.text import older
from trainer.text.caption import joined
from trainer.text.numbers import percent
from trainer.text.older import solving
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Choices
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, boxed, column, row
from trainer.ui.kit.worker import Worker
from trainer.ui.views.caption_bar import CaptionBar
from trainer.ui.views.chart import Chart, Tile, action_tile, rule_tile
from trainer.ui.views.older_games.solver import solve_once
from trainer.ui.views.older_games.worth_bars import WorthBars

_LEGEND = Message(
    "Each row is a Banker total, and each column is the Player's third card."
    " D means draw and S means stand."
)


class BestPlayChart(QWidget):
    """Two charts side by side, and a caption for the chosen cell."""

    def __init__(self, game: Game, *, brief: bool = False) -> None:
        """`brief` leaves out the summary, to fit inside a lesson."""
        super().__init__()
        self.solution: Solution | None = None
        self.cell = BankerCell(3, 8)
        self.best, self.punto_banco = (Chart(interactive=True, largest=64) for _ in range(2))
        self.bars = WorthBars()
        self.caption = CaptionBar(self.bars, reason_lines=3)
        self._finding, self._summary = Text(role="lead", wrap=True), Text(role="quiet", wrap=True)
        self._notes = Text(role="small", wrap=True)
        visible = {shown: str(shown) for shown in VISIBLE_HANDS}
        visible |= {NATURAL: tr("Natural"), None: tr("Stood")}
        self._other_hand = Choices(tr("What the other hand shows"), visible, "O")
        self._other_hand.set_value(None)
        self._other_hand.chosen.connect(self._show_charts)
        self._other_row = boxed(row(Text(tr("Other hand"), "quiet"), self._other_hand, STRETCH))
        best = Panel(tr("Best play"), (self.best, 1), gap=2)
        usual = Panel(tr("The usual chart (punto banco)"), (self.punto_banco, 1), gap=2)
        column(
            column(self._finding, self._summary, gap=2),
            self._other_row,
            (row((best, 1), (usual, 1), gap=8), 1),
            self.caption,
            self._notes,
            gap=8,
            on=self,
        )
        for chart in (self.best, self.punto_banco):
            chart.pointed.connect(self.point_at)
        for label in (self._finding, self._summary):
            label.setHidden(brief)
        self.setFocusProxy(self.best)
        self._solver = Worker(self)
        self._solver.succeeded.connect(self._show_solution)
        self.set_game(game)

    def set_game(self, game: Game) -> None:
        self.solution = None
        self._other_row.setVisible(game is Game.BANQUE)
        marks = (
            tr("A ° marks a free choice.")
            if game is Game.RESTRICTED
            else tr("M means a mix of both, and a * marks where the charts differ.")
        )
        self._notes.setText(f"{_LEGEND} {marks}\n{older.explain_assumptions(game)}")
        self._finding.setText(older.game_name(game))
        self._summary.setText(older.banker_rule(game))
        blank = Tile("", theme.STAND, theme.TEXT, tr("not solved yet"))
        self.best.set_rows(BANKER_ROWS, lambda _cell: blank)
        self.caption.show_caption(solving())
        self.bars.show_worth(None)
        self._solver.start(lambda _: solve_once(game))

    def point_at(self, cell: BankerCell) -> None:
        self.cell = cell
        self.best.light(cell)
        self.punto_banco.light(cell)
        if self.solution:
            others = self._other_hands(self.solution)
            self.caption.show_caption(older.explain_best_play(self.solution, cell, *others))
            self.bars.show_worth(self.solution.worth(DecisionContext.of(cell, *others)))

    def _other_hands(self, solution: Solution) -> list[VisibleHand]:
        return [self._other_hand.value for _ in solution.game.players[1:]]

    def _show_solution(self, solution: Solution) -> None:
        self.solution = solution
        self._show_charts()

    def _show_charts(self) -> None:
        if not (solution := self.solution):
            return
        others = self._other_hands(solution)
        differing = [cell for cell in BANKER_CELLS if solution.leaves_chart(cell, *others)]
        best: dict[Cell, Tile] = {
            cell: _best_tile(solution, DecisionContext.of(cell, *others)) for cell in BANKER_CELLS
        }
        self.best.set_rows(BANKER_ROWS, lambda cell: _marked(best[cell], cell in differing))
        self.punto_banco.set_rows(
            BANKER_ROWS, lambda cell: _marked(rule_tile(cell), cell in differing)
        )
        self._finding.setText(older.count_differences(solution, *others))
        self._summary.setText(
            joined(
                older.banker_rule(solution.game),
                older.explain_policy(solution),
                older.explain_value(solution),
            )
        )
        self.point_at(self.cell)


def _best_tile(solution: Solution, context: DecisionContext) -> Tile:
    chance = solution.banker_draws[context]
    if 0 < chance < 1:
        meaning = tr("draw {share} of the time", share=percent(chance, 1))
        return Tile(tr_context("mixes", "M"), theme.ACCENT, theme.INK, meaning)
    tile = action_tile(Action.DRAW if chance else Action.STAND)
    if solution.game is Game.RESTRICTED and solution.game.forced_move(context) is None:
        meaning = tr("{move}, by free choice", move=tile.meaning)
        return tile._replace(text=f"{tile.text}°", fill=theme.RIGHT, ink=theme.INK, meaning=meaning)
    return tile


def _marked(tile: Tile, differs: bool) -> Tile:
    if not differs:
        return tile
    meaning = tr("{move}, unlike the other chart", move=tile.meaning)
    return tile._replace(text=f"{tile.text}*", edge=theme.WRONG, meaning=meaning)
