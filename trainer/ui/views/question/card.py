"""One question on screen: its scene, and under it the feedback, the prompt and a pad."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.controllers.policy import Reply
from trainer.engine.tableau import Cell
from trainer.i18n import tr
from trainer.learning.answers import logged_coup
from trainer.learning.questions.forms import Form
from trainer.learning.questions.question import Question, Scene
from trainer.ui.kit import theme
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import boxed, column, discard, row
from trainer.ui.kit.services import Services
from trainer.ui.views.pads import Pad
from trainer.ui.views.question.feedback import Feedback, QuestionPanel
from trainer.ui.views.scenes import view_for
from trainer.ui.views.scenes.scene_view import SceneView

if TYPE_CHECKING:
    from trainer.ui.views.chart import Chart

_PROMPT_HEIGHT = 58
"""Room for a row of the chart and two buttons, so that the cards stay still when those come."""


class QuestionCard(QWidget):
    """Shows what it is told to, and knows nothing of runs or scores."""

    ready = Signal()
    """The view has finished what `ask` or `play_on` began."""
    given = Signal(str)
    continued = Signal()
    question: Question

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._scene_kind: type[Scene] | None = None
        self._form: Form | None = None
        self._totals = True
        self._chart: Chart | None = None
        self.view: SceneView[Any] = SceneView(services)
        self.pad = Pad()
        self.prompt = Text(role="title", wrap=True)
        self.panel = QuestionPanel()
        self.feedback = Feedback(self.panel, self.continued.emit, self._watch)
        self._prompt_row = row((self.prompt, 1), self.feedback.ways_on)
        self._prompt_box = boxed(self._prompt_row)
        self._prompt_box.setMinimumHeight(theme.px(_PROMPT_HEIGHT))
        self.panel.body.addWidget(self.feedback)
        self.panel.body.addWidget(self._prompt_box)
        self._layout = column((self.view, 1), self.panel, gap=10, on=self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Question"))

    @property
    def spoken(self) -> str:
        """The scene and the question, for a screen reader."""
        return f"{self.question.scene.describe(self._totals)} {self.question.prompt}"

    @property
    def _is_typing(self) -> bool:
        """An amount's field keeps the focus between questions, to keep a screen reader still."""
        focused = self.window().focusWidget()
        return isinstance(focused, QLineEdit) and self.isAncestorOf(focused)

    def use_view_for(self, scene: Scene) -> None:
        if type(scene) is self._scene_kind:
            return
        self._scene_kind = type(scene)
        self._drop_pad()  # It may lie on the old view.
        old, self.view = self.view, view_for(scene, self._services)
        self._layout.replaceWidget(old, self.view)
        discard(old)
        self.view.show()
        self.view.show_totals(self._totals)
        self.view.ready.connect(self.ready)
        self.view.picked.connect(self.given)
        self._prompt_box.setVisible(not self.view.wide)
        beside = self.feedback.beside if self.view.wide else self._prompt_row
        beside.addWidget(self.feedback.ways_on)

    def ask(self, question: Question, *, fresh: bool) -> None:
        """Bring a question on. `ready` follows, perhaps before this returns."""
        self.question = question
        self.take_focus()
        self.use_view_for(question.scene)
        if question.form != self._form:
            self._make_pad(question.form)
        self.pad.reset()
        self.feedback.ways_on.hide()
        self._show_cell(None)
        # A space keeps the line's height until the cards are out.
        self.prompt.setText(" ")
        self.view.ask(question.scene, fresh=fresh)

    def open(self) -> None:
        """Put the question. Under a wide view it takes the title's line."""
        self.feedback.lead_with(self.question.prompt if self.view.wide else "")
        if not self.view.wide:
            self.prompt.setText(self.question.prompt)
        # Behind another page, an amount's field would take that page's keys.
        if self.isVisibleTo(self.window()):
            self.pad.open()

    def mark(self, reply: Reply, *, with_chart: bool) -> None:
        self.take_focus()
        self.pad.mark(reply.given, reply.question.expected)
        self.view.mark(reply.question, reply.given)
        self._show_cell(reply.question.cell if with_chart else None)

    def show_totals(self, shown: bool) -> None:
        self._totals = shown
        self.view.show_totals(shown)

    def take_focus(self) -> None:
        """Take the focus from any button, lest Space press it."""
        if self.isVisibleTo(self.window()) and not self._is_typing:
            self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panel.fit_text(self.height())
        self.feedback.keep_room()
        if self.pad.parent() is self.panel:
            self.pad.grow(self.panel.scale)

    def _drop_pad(self) -> None:
        if self._is_typing:
            self.setFocus()
        discard(self.pad)
        self.pad, self._form = Pad(), None

    def _make_pad(self, form: Form) -> None:
        self._drop_pad()
        self.pad = pad = self.view.make_pad(form)
        self._form = form
        pad.given.connect(self.given)
        pad.drafted.connect(self.view.show_draft)
        pad.drafted.connect(self.take_focus)
        if pad.parent() is None:
            pad.grow(self.panel.scale)
            self.panel.body.addWidget(pad)
        # At once, not on the next turn of the event loop: its keys must work straight away.
        pad.show()

    def _show_cell(self, cell: Cell | None) -> None:
        """Show the cell's row of the chart in place of the prompt."""
        if cell is not None:
            from trainer.ui.views.chart import Chart, excerpt_for  # Not for the first question.

            if self._chart is None:
                self._chart = Chart(excerpt_for(cell), smallest=28, largest=36)
                self._prompt_row.insertWidget(0, self._chart, 1)
            self._chart.set_rows(excerpt_for(cell))
            self._chart.light(cell)
        if self._chart is not None:
            self.prompt.setVisible(cell is None)
            self._chart.setVisible(cell is not None)

    def _watch(self) -> None:
        self._services.watch(logged_coup(self.question.cards))
