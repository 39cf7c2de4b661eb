"""Where the compact road board goes, so that it does not cover the main window."""

from PySide6.QtCore import QPoint, QRect, QSize

from trainer.ui.kit import theme

_WIDEST = 600
NARROWEST = 420
_GAP = 8
_TITLE_BAR = 30


def centred(size: QSize, screen: QRect) -> QRect:
    place = QRect(QPoint(), size)
    place.moveCenter(screen.adjusted(0, _TITLE_BAR, 0, 0).center())
    return place


def place_beside(main: QRect, screen: QRect) -> tuple[QRect, QRect] | None:
    """Places for the main window and the board, side by side, or None if the screen is too narrow.

    The main window moves only if neither side has room, and then no further than it must.
    """
    narrowest, widest = theme.px(NARROWEST), theme.px(_WIDEST)
    left, right = main.left() - screen.left() - _GAP, screen.right() - main.right() - _GAP
    if left >= narrowest > right:
        width = min(left, widest)
        return main, QRect(main.left() - _GAP - width, main.top(), width, main.height())
    width = min(right if right >= narrowest else left + _GAP + right, widest)
    if width < narrowest:
        return None
    main = main.translated(min(right - width, 0), 0)
    return main, QRect(main.right() + 1 + _GAP, main.top(), width, main.height())


def at_the_edge(main: QRect, screen: QRect) -> QRect:
    """With no room for both, the board takes the screen's right, furthest from the cards."""
    width = theme.px(NARROWEST)
    return QRect(screen.right() + 1 - width, main.top(), width, main.height())
