"""The dialogs that shape a run: what to practise, and a test's paper, pass mark and time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.controllers.run import DrillRun
from trainer.engine.errors import InputError
from trainer.i18n import tr, tr_plural
from trainer.learning.planning.advice import due_today, my_misses
from trainer.learning.questions.papers import Paper
from trainer.learning.run_request import Focus, RunRequest
from trainer.learning.run_spec import ExamTerms
from trainer.storage.run_settings import PASS_MARK, PASS_MARKS, TEST_MINUTES, TEST_TIMES
from trainer.text.numbers import percent
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.drop_down import DropDown
from trainer.ui.kit.labels import ErrorText, Text
from trainer.ui.kit.layout import form
from trainer.ui.kit.services import Services

Start = Callable[[RunRequest], object]


def choose_focus(parent: QWidget, services: Services, run: DrillRun, start: Start) -> None:
    dialog = _dialog(parent, tr("What would you like to practise?"))

    def choose(focus: Focus | None) -> None:
        dialog.accept()
        start(run.spec.request._replace(focus=focus))

    buttons = [Button(tr("Everything"), "E", partial(choose, None), show_key=True)]
    for text, key, focus in (
        (tr("What I have missed"), "M", my_misses(run.progress)),
        (tr("What is due for review"), "D", due_today(run.progress, services.clock.now())),
    ):
        buttons.append(Button(text, key, partial(choose, focus), show_key=True))
        buttons[-1].setEnabled(focus is not None)
    dialog.lay_out(*buttons, buttons=(Button(tr("Cancel"), "Esc", dialog.reject),))
    dialog.open()


def choose_terms(
    parent: QWidget, services: Services, request: RunRequest, terms: ExamTerms, start: Start
) -> None:
    dialog = _dialog(parent, tr("Paper, pass mark and time"))
    code, problem = QLineEdit(terms.paper), ErrorText()
    code.setPlaceholderText(tr("Leave this empty for a new paper"))
    marks = DropDown(
        {mark: percent(mark / 100, 0) if mark else tr("No pass mark") for mark in PASS_MARKS},
        lambda _: None,
    )
    times = DropDown(
        {
            time: tr_plural("{count} minute", "{count} minutes", time)
            if time
            else tr("No time limit")
            for time in TEST_TIMES
        },
        lambda _: None,
    )
    marks.set_value(terms.pass_mark)
    times.set_value(terms.minutes)
    fields = form({tr("Paper code"): code, tr("Pass mark"): marks, tr("Time allowed"): times})

    def submit() -> None:
        try:
            paper = Paper.read(code.text()).code if code.text().strip() else ""
        except InputError as error:
            problem.show_error(str(error))
            dialog.adjustSize()
            return
        mark, minutes = PASS_MARKS[marks.currentIndex()], TEST_TIMES[times.currentIndex()]
        services.set(PASS_MARK, mark)
        services.set(TEST_MINUTES, minutes)
        dialog.accept()
        start(request._replace(paper=paper))

    about = tr(
        "A paper is one set of questions, and has a code. "
        "Everyone who types the same code gets the same questions, under the same house rules. "
        "Casinos set their own pass marks, so set one only if your teacher gives you one."
    )
    buttons = (
        Button(tr("Cancel"), "Esc", dialog.reject),
        Button(tr("Start the test"), "Enter", submit, look="primary"),
    )
    dialog.lay_out(Text(about, "quiet", wrap=True), fields, problem, buttons=buttons)
    code.setFocus()
    dialog.open()


def _dialog(parent: QWidget, title: str) -> Dialog:
    dialog = Dialog(parent, title)
    # The run may end by itself meanwhile.
    parent.destroyed.connect(dialog.close)
    return dialog
