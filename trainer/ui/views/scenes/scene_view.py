"""What the view of a scene must do."""

from typing import Generic, TypeVar, cast

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget
from shiboken6 import delete

from trainer.learning.questions.forms import Choice, Form
from trainer.learning.questions.question import Question, Scene
from trainer.ui.kit.services import Services
from trainer.ui.views.pads import OptionPad, Pad, pad_for

S = TypeVar("S", bound=Scene)


class SceneView(QWidget, Generic[S]):
    """Shows one kind of scene. A view with no motion needs only `present`, and perhaps `reveal`."""

    ready = Signal()
    """What `ask` or `play_on` began is on screen and readable."""
    picked = Signal(str)
    """An answer was given in the scene itself."""
    lingers = True
    """Whether a right answer stays on screen for a moment."""
    wide = False
    """Whether it needs the room of the panel beside it."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services

    def present(self, scene: S) -> None:
        """Show the scene as it is while its question is open, with no motion or sound."""

    def ask(self, scene: S, *, fresh: bool) -> None:
        """Bring the scene on. Unless `fresh`, it goes on from the last one."""
        self.present(scene)
        self.ready.emit()

    def make_pad(self, form: Form) -> Pad:
        """The question card places the pad, unless the view has given it a parent."""
        return pad_for(form)

    def show_draft(self, draft: str) -> None:
        """Show an answer of several keys as it is typed."""

    def mark(self, question: Question, given: str) -> None:
        """Show how the answer went. Never called in a test."""
        self.reveal(cast(S, question.scene))

    def reveal(self, scene: S) -> None:
        """Show what the answer is."""

    def review(self, question: Question, given: str) -> None:
        """Show an answered question as a still picture."""
        self.present(cast(S, question.scene))
        self.mark(question, given)

    def into_pixmap(self, size: QSize) -> QPixmap:
        """Draw the view off screen at this size, or larger if it must be, and delete it."""
        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.resize(size)
        self.show()
        # A view may answer its new size by asking for another layout.
        QCoreApplication.sendPostedEvents(self, QEvent.Type.LayoutRequest)
        pixmap = self.grab()
        delete(self)  # At once: there may be hundreds before the event loop has a turn.
        return pixmap

    def play_on(self, scene: S) -> None:
        """Show what follows the answer. Never called in a test or a sprint."""
        self.ready.emit()

    def show_totals(self, shown: bool) -> None:
        """For scenes with hands of cards."""

    def finish(self) -> None:
        """Skip to the end of any motion, and so to `ready`."""


class WrittenView(SceneView[Scene]):
    """A lesson's written check, which has no picture, and its answers in a list."""

    def make_pad(self, form: Form) -> Pad:
        return OptionPad(form.options, across=1) if isinstance(form, Choice) else pad_for(form)
