"""The base class of pages."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from trainer.ui.kit.services import Services
from trainer.ui.routes import Route


class Page(QWidget):
    """Built on first use. It holds the focus itself, so that its keys work without a click."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def visit(self, route: Route) -> None:
        """The page has come to the front, by this route."""

    def leave(self) -> None:
        """Another page is coming to the front: stop every timer."""

    def save_state(self) -> None:
        """The page is about to be deleted, or the app to close: save what it holds."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would paint the whole page again, though it looks the same."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """As for `focusInEvent`."""
