"""The view of a question about odds."""

from decimal import Decimal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.engine.bets import Bet
from trainer.i18n import tr
from trainer.learning.questions.money_scenes import OddsScene
from trainer.text.bets import explain_win, payout
from trainer.text.odds import QUOTED_STAKE, describe_house, quoted_cost
from trainer.ui.kit import theme
from trainer.ui.kit.labels import Role, Text
from trainer.ui.kit.layout import STRETCH, boxed, clear, column, row
from trainer.ui.kit.painting import painting
from trainer.ui.kit.services import Services
from trainer.ui.views.bet_boxes import Box
from trainer.ui.views.felt.table_art import draw_cloth
from trainer.ui.views.scenes.scene_view import SceneView


class OddsView(SceneView[OddsScene]):
    """One or two bets on the cloth, with their pay tables, and then what each costs."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._boxes: list[Box] = []
        self._offers = row(gap=28)
        self._house = _centred()
        layout = column(STRETCH, self._offers, STRETCH, self._house, gap=4, on=self)
        layout.setContentsMargins(20, 12, 20, 10)

    def present(self, scene: OddsScene) -> None:
        clear(self._offers)
        self._boxes = [_staked_box(each.bet) for each in scene.bets]
        for box in self._boxes:
            wins = _centred(explain_win(box.bet), "lead")
            pays = _centred(tr("The bet pays {payout}.", payout=payout(box.bet)), "explanation")
            offer = boxed(column(row(STRETCH, box, STRETCH), wins, (pays, 1), gap=8))
            self._offers.addWidget(offer, 1)
            offer.show()
        self._house.setText(describe_house(scene.house))

    def reveal(self, scene: OddsScene) -> None:
        for box, odds in zip(self._boxes, scene.bets, strict=True):
            box.show_bet(box.stake, -Decimal(f"{quoted_cost(odds):.2f}"))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_cloth(painter, QRectF(self.rect()))


def _staked_box(bet: Bet) -> Box:
    """A betting box that only shows its chips."""
    box = Box(bet)
    box.show_bet(Decimal(QUOTED_STAKE), None)
    box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    box.setFixedSize(theme.px(220), theme.px(92))
    box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    box.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return box


def _centred(text: str = "", role: Role = "felt") -> Text:
    label = Text(text, role, wrap=True)
    label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    return label
