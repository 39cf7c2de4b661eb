"""A one-page PDF to carry to the table: both charts, the memory aid, and what each bet costs."""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from trainer.engine.bets import BetKind, offered_bets
from trainer.engine.house import HouseRules
from trainer.engine.odds.edges import exact_odds
from trainer.engine.tableau import BANKER_COLUMNS, BANKER_ROWS, Action, is_natural
from trainer.i18n import tr
from trainer.text.aids import how_to_read_the_chart, window_aid
from trainer.text.bets import payout
from trainer.text.numbers import percent
from trainer.text.odds import describe_house, explain_edge
from trainer.text.tableau import natural_rule, player_rule
from trainer.ui.kit import theme
from trainer.ui.kit.painting import fill, grown, outline, write
from trainer.ui.printing.pdf import GREY, RULE, Pages, Style, writing_pdf
from trainer.ui.views.chart import PLAYER_ROWS, Rows, rule_tile

_TITLE, _HEADING = Style(22, bold=True), Style(14, bold=True)
_BODY, _SMALL, _SMALL_QUIET = Style(12), Style(10), Style(10, ink=GREY)
_TILE_WIDTH, _TILE_HEIGHT, _LABELS = 34, 24, 20
_WORDS_LEFT = _LABELS + len(BANKER_COLUMNS) * _TILE_WIDTH + 18
_PAYS_LEFT, _FIGURE_WIDTH = 110, 80
_DRAW_TILE = QColor("#3D2F73")
"""Dark, so that draw and stand still differ on a printer with no colour."""


def write_pocket_card(path: Path, house: HouseRules) -> None:
    title = tr("Baccarat pocket card")
    warning = tr(
        "The scoreboards record past coups. They cannot predict the next one,"
        " and no betting system changes these edges."
    )
    with writing_pdf(path, title, lambda pages: pages.paragraph(warning, _SMALL_QUIET)) as pages:
        pages.paragraph(title, _TITLE)
        counting = tr(
            "An ace is worth 1, and tens, jacks, queens and kings are worth 0. Only the last digit"
            " of the sum counts, and the higher total wins."
        )
        pages.paragraph(counting, _BODY, after=10)
        _draw_chart(
            pages,
            tr("First the Player, by the Player's total"),
            PLAYER_ROWS,
            (player_rule(), natural_rule()),
        )
        _draw_chart(
            pages,
            tr("Then the Banker, also by the Player's third card"),
            BANKER_ROWS,
            (how_to_read_the_chart(), window_aid().reason),
        )
        _draw_bets(pages, house)


def _draw_chart(pages: Pages, heading: str, rows: Rows, notes: tuple[str, ...]) -> None:
    pages.paragraph(heading, _HEADING)
    painter, top, is_banker = pages.painter, pages.y, rows is BANKER_ROWS
    label_font, tile_font = theme.fixed_font(10), theme.fixed_font(12, bold=True)
    columns = BANKER_COLUMNS if is_banker else [cell.total for cell in rows[0]]
    for across, value in enumerate(columns):
        above = QRectF(_LABELS + across * _TILE_WIDTH, top, _TILE_WIDTH, _LABELS)
        write(painter, above, tr("Stood") if value is None else str(value), label_font, GREY)
    for down, cells in enumerate(rows):
        y = top + _LABELS + down * _TILE_HEIGHT
        if is_banker:
            beside = QRectF(0, y, _LABELS, _TILE_HEIGHT)
            write(painter, beside, str(cells[0].total), tile_font, theme.INK)
        for across, cell in enumerate(cells):
            tile = grown(QRectF(_LABELS + across * _TILE_WIDTH, y, _TILE_WIDTH, _TILE_HEIGHT), -1)
            draws = cell.action is Action.DRAW and not is_natural(cell.total)
            (fill if draws else outline)(painter, tile, _DRAW_TILE if draws else RULE, 3)
            write(painter, tile, rule_tile(cell).text, tile_font, theme.WHITE if draws else GREY)
    for note in notes:
        pages.paragraph(note, Style(11), _WORDS_LEFT, after=6)
    pages.y = max(pages.y, top + _LABELS + len(rows) * _TILE_HEIGHT) + 10


def _draw_bets(pages: Pages, house: HouseRules) -> None:
    def draw_row(name: str, pays: str, wins: str, edge: str, style: Style) -> None:
        figures_left = pages.width - 2 * _FIGURE_WIDTH
        pages.put(name, style, width=_PAYS_LEFT)
        pages.put(wins, style, figures_left, _FIGURE_WIDTH, right=True)
        pages.put(edge, style, figures_left + _FIGURE_WIDTH, right=True)
        pages.y += pages.put(
            pays, style._replace(bold=False), _PAYS_LEFT, figures_left - _PAYS_LEFT
        )
        pages.y += 2
        pages.rule()
        pages.y += 3

    pages.paragraph(tr("The bets, cheapest first"), _HEADING, after=2)
    rules = tr("These figures are for your house rules: {rules}.", rules=describe_house(house))
    pages.paragraph(f"{rules} {explain_edge()}", _SMALL_QUIET, after=6)
    draw_row(tr("Bet"), tr("Pays"), tr("Chance to win"), tr("Edge"), _SMALL_QUIET)
    for odds in exact_odds(house).by_edge():
        if odds.bet.id in offered_bets(house):
            style = _SMALL._replace(bold=odds.bet.kind is BetKind.MAIN)
            draw_row(odds.bet.name, payout(odds.bet), percent(odds.win), percent(odds.edge), style)
