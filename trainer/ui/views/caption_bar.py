"""The bar that says what happened and why."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics, QResizeEvent

from trainer.controllers.playback import Beat, BeatKind
from trainer.text.caption import Caption
from trainer.ui.kit import theme
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import Item, StripedPanel
from trainer.ui.kit.screen_reader import announce

_SMALLEST_TITLE = 14
_GAP = 3
_STRIPES = {BeatKind.RIGHT_CHOICE: theme.RIGHT, BeatKind.WRONG_CHOICE: theme.WRONG}


class CaptionBar(StripedPanel):
    """A title, a reason and any further items, beside a coloured stripe."""

    def __init__(self, *below: Item, reason_lines: int = 1) -> None:
        """`reason_lines` are kept free, so that a longer caption does not move the page."""
        self.title = Text(role="lead", wrap=True)
        self.reason = Text(role="explanation", wrap=True)
        self.reason.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.reason.setMinimumHeight(theme.px(18) * reason_lines)
        super().__init__("", self.title, self.reason, *below, gap=4)
        self.body.setContentsMargins(20, 10, 16, 10)
        self.caption = Caption("")
        self.set_stripe(theme.ACCENT)

    def show_caption(
        self, caption: Caption, stripe: QColor = theme.ACCENT, *, said_first: str = ""
    ) -> None:
        """A screen reader is told `said_first` before the caption."""
        if caption != self.caption:
            self.caption = caption
            self.title.setText(caption.title)
            self.reason.setText(caption.reason)
            self._fit_text()
            announce(self, f"{said_first} {caption}".strip())
        self.set_stripe(stripe)

    def show_beat(self, beat: Beat, *, said_first: str = "") -> None:
        stripe = _STRIPES.get(beat.kind, theme.ACCENT)
        self.show_caption(beat.caption, stripe, said_first=said_first)

    def _fit_text(self) -> None:
        """This bar grows to fit its text, which needs no work."""


class SteadyCaptionBar(CaptionBar):
    """Keeps the height that it is given. Its letters grow with its width, and shrink to fit."""

    def __init__(self) -> None:
        super().__init__(reason_lines=0)
        self.body.setContentsMargins(20, 4, 12, 4)
        self.body.setSpacing(_GAP)
        self.body.insertStretch(0)
        self.body.addStretch()
        self._size = 0

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def _fit_text(self) -> None:
        size = min(max(theme.px(18), self.width() // 36), theme.px(25))
        while size > _SMALLEST_TITLE and sum(self._heights(size)) + _GAP > self.height() - 8:
            size -= 1
        if size != self._size:
            self._size = size
            self.title.setStyleSheet(f"font-size: {size}px")
            self.reason.setStyleSheet(f"font-size: {_reason_size(size)}px")
            self.body.activate()  # Or the old sizes would be painted first.

    def _heights(self, size: int) -> list[int]:
        fonts = theme.fixed_font(size, bold=True), theme.fixed_font(_reason_size(size))
        return [
            QFontMetrics(font)
            .boundingRect(0, 0, self.width() - 32, 0, Qt.TextFlag.TextWordWrap, text)
            .height()
            for font, text in zip(fonts, (self.caption.title, self.caption.reason), strict=True)
        ]


def _reason_size(title_size: int) -> int:
    return max(12, round(title_size * 0.8))
