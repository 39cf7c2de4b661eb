"""A teaching step: marks on the felt, and the panel that explains them."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent

from trainer.controllers.spread import Hand, Pointer, Spread, spread_of
from trainer.engine.sides import Side
from trainer.engine.tableau import BankerCell, Cell
from trainer.i18n import tr
from trainer.learning.questions.question import Question, Spot, Teaching
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, row
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.routes import OpenLesson
from trainer.ui.views.chart import Chart, rule_row
from trainer.ui.views.pads import Pad, pad_for
from trainer.ui.views.question.feedback import QuestionPanel

_link = partial(Button, look="link", compact=True)
_TOTALS = {Side.PLAYER: Spot.PLAYER_TOTAL, Side.BANKER: Spot.BANKER_TOTAL}
_CARDS = {
    Side.PLAYER: (Spot.PLAYER_FIRST_CARDS, Spot.PLAYER_FIRST_CARDS, Spot.PLAYER_THIRD_CARD),
    Side.BANKER: (Spot.BANKER_CARDS,) * 3,
}


def marked_spread(teaching: Teaching) -> Spread:
    """The worked example, with what decides pointed at and what misleads dimmed."""
    spread = spread_of(teaching.scene.before, teaching.scene.side)
    return spread._replace(hands=tuple(_marked(hand, teaching) for hand in spread.hands))


def _marked(hand: Hand, teaching: Teaching) -> Hand:
    def cards_at(spots: tuple[Spot, ...]) -> tuple[int, ...]:
        own = _CARDS[hand.side]
        return tuple(
            place
            for place, card in enumerate(hand.cards)
            if own[place] in spots or (Spot.COURT_CARDS in spots and card and card.value == 0)
        )

    pointer = None
    if cards := cards_at(teaching.look_at):
        is_court = Spot.COURT_CARDS in teaching.look_at
        pointer = Pointer(cards[-1], tr("This is worth 0") if is_court else tr("Look at this card"))
    elif _TOTALS[hand.side] in teaching.look_at:
        pointer = Pointer(None, tr("Look at this total"))
    struck = tr("Ignore this total") if _TOTALS[hand.side] in teaching.ignore else ""
    dimmed = cards_at(teaching.ignore)
    return hand._replace(pointer=pointer, dimmed=dimmed, struck=struck, third_ringed=False)


class TeachingPanel(QuestionPanel):
    """The rule in words, its row of the chart, and a question about it if there is one."""

    given = Signal(str)
    continued = Signal()

    def __init__(self, services: Services, teaching: Teaching) -> None:
        super().__init__()
        self._teaching = teaching
        self.set_stripe(theme.ACCENT)
        self.body.setContentsMargins(22, 6, 16, 14)
        kicker = Text(tr("Let's fix one thing") if teaching.repairs else tr("Learn this"), "small")
        kicker.setStyleSheet(f"color: {theme.ACCENT.name()}; font-weight: 600;")
        caption, check = teaching.caption, teaching.check
        self._prompt = Text(check.prompt if check else "", "lead", wrap=True)
        self._pad = pad_for(check.form) if check else Pad()
        self._pad.given.connect(self.given)
        self._go_on = Button(tr("Go on"), "Space Enter", self.continued.emit, look="primary")
        self._go_on.base_height, self._go_on.text_size = 52, 16
        self._go_on.setMinimumWidth(theme.px(170))
        watch = partial(services.watch, teaching.scene.coup)
        head = row(kicker, STRETCH, _link(tr("Watch it slowly"), "W", watch), gap=0)
        if teaching.lesson:
            open_lesson = partial(services.open_page, OpenLesson(teaching.lesson))
            head.addWidget(_link(tr("Open the lesson"), "O", open_lesson))
        self.body.addLayout(head)
        self.body.addWidget(Text(caption.title, "title", wrap=True))
        self.body.addWidget(Text(caption.reason, "quiet", wrap=True))
        if cell := teaching.cell:
            chart = Chart(rule_row(cell), smallest=28, largest=40)
            chart.light(cell)
            chart.setMaximumWidth(theme.px(580))
            self.body.addLayout(row((chart, 5), (Text(_chart_key(cell), "small", wrap=True), 2)))
        self.body.addWidget(self._prompt)
        self.body.addWidget(self._pad)
        self.body.addWidget(self._go_on, alignment=Qt.AlignmentFlag.AlignLeft)
        self._pad.setVisible(check is not None)
        self._prompt.setVisible(check is not None)
        self._go_on.setVisible(check is None)

    def speak(self) -> None:
        teaching = self._teaching
        announce(self, f"{teaching.caption} {teaching.scene.describe(totals_shown=True)}")
        if teaching.check is None:
            announce(self, tr("Press Enter to go on."))
        else:
            announce(self, f"{teaching.check.prompt} {teaching.check.form.how_to_answer()}")

    def mark(self, check: Question, given: str) -> None:
        """After a wrong pick, say why and leave the question open."""
        right = given == check.expected
        self._pad.mark(given, "")
        verdict = (
            tr("That is right. {reason}", reason=check.reason)
            if right
            else tr("Not that one. {reason} Try again.", reason=check.reason)
        )
        self._prompt.setText(verdict)
        self._pad.setVisible(not right)
        self._go_on.setVisible(right)
        announce(self, verdict)
        if right:
            announce(self, tr("Press Enter to go on."))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (parent := self.parentWidget()) is not None:
            self.fit_text(parent.height())
            self._pad.grow(self.scale)
            self.body.setSpacing(round(7 + 30 * (self.scale - 1)))


def _chart_key(cell: Cell) -> str:
    if isinstance(cell, BankerCell) and cell.third is None:
        return tr("The numbers are the Banker's total. D is draw, and S is stand.")
    if isinstance(cell, BankerCell):
        return tr("The numbers are the Player's third card. D is draw, and S is stand.")
    return tr(
        "The numbers are the total of the Player (P). D is draw, and S is stand. "
        "N is a two-card 8 or 9."
    )
