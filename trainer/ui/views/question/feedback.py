"""What the learner is told after an answer."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from trainer.controllers.policy import Reply
from trainer.i18n import tr
from trainer.text.caption import Caption
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, StripedPanel, boxed, column, row
from trainer.ui.kit.screen_reader import announce

_TEXT_SIZES = {"title": 20, "lead": 17, "explanation": 15, "quiet": 14, "small": 12}
_REASON_LINES = 3


class QuestionPanel(StripedPanel):
    """The panel under a scene. Its text grows with the window."""

    def __init__(self) -> None:
        super().__init__(gap=6)
        self.body.setContentsMargins(22, 12, 16, 14)
        self.scale = 1.0

    def fit_text(self, height: int) -> None:
        """Size the text for a question card of this height."""
        self.scale = 1.1 if height > 660 else 1
        sheet = " ".join(
            f"QLabel[role={role}] {{ font-size: {theme.px(size * self.scale)}px; }}"
            for role, size in _TEXT_SIZES.items()
        )
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)


class Feedback(QWidget):
    """A verdict and its reason, and the buttons that lead on from them."""

    def __init__(
        self, panel: StripedPanel, go_on: Callable[[], object], watch: Callable[[], object]
    ) -> None:
        super().__init__()
        self._panel = panel
        self.caption = Caption("")
        self.title, self.reason = Text(role="lead", wrap=True), Text(role="quiet", wrap=True)
        self.reason.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._go_on = Button(tr("Go on"), "Space Enter", go_on, look="primary")
        self._watch = Button(tr("Watch it slowly"), "W", watch, look="link", compact=True)
        self._watch.base_height = 22
        self.ways_on = boxed(column(self._go_on, self._watch, STRETCH, gap=0))
        """The buttons. The card places them."""
        self.beside = row((column(self.title, (self.reason, 1), gap=2), 1), on=self)
        self.ways_on.hide()

    def keep_room(self) -> None:
        """Keep room for a long reason, so that the cards above stay still when it comes."""
        self.reason.ensurePolished()
        self.reason.setMinimumHeight(_REASON_LINES * self.reason.fontMetrics().lineSpacing())

    def note(self, caption: Caption) -> None:
        self._show(caption, theme.LINE)
        announce(self, caption.reason or caption.title.strip())

    def lead_with(self, prompt: str) -> None:
        """Put a question in the title's place. An empty one gives the title back."""
        caption = self.caption
        self.title.setText(prompt or caption.title)
        self.reason.setText(caption.reason or (caption.title if prompt else ""))

    def tell(self, message: str) -> None:
        """Say something under the present title."""
        self.reason.setText(message)
        announce(self, message)

    def judge(self, reply: Reply, *, waits: bool, with_button: bool) -> None:
        """Say whether the answer was right, and why."""
        reason, correction = reply.question.reason, reply.correction
        if reply.right:
            shown = str(reason) if waits else reason.title
            self._show(Caption(tr("✓ That is right."), shown), theme.RIGHT)
            announce(self, tr("That is right. {reason}", reason=reason.title))
        else:
            self._show(Caption(correction, str(reason)), theme.WRONG)
            said = tr("That is a miss. {correction} {reason}", correction=correction, reason=reason)
            announce(self, said)
        self._go_on.setVisible(waits and with_button)
        self._watch.setVisible(waits and not reply.right and bool(reply.question.cards))
        self.ways_on.setVisible(waits)
        if waits:
            announce(self, tr("Press Enter to go on."))

    def fade(self, last: Reply, remark: str = "") -> None:
        """During the next question, keep only praise. Any more might be read as about this one."""
        if last.right:
            self._show(Caption(tr("✓ Your last answer was right."), remark), theme.RIGHT)
        else:
            self._show(Caption(" ", remark), theme.LINE)

    def _show(self, caption: Caption, stripe: QColor) -> None:
        self.caption = caption
        self.title.setText(caption.title)
        self.reason.setText(caption.reason)
        self._panel.set_stripe(stripe)
        self.ways_on.hide()
