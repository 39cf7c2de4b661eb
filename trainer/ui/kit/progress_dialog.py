"""Long work that the user waits for, with a bar and a way to stop it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic
from typing import TypeVar, cast

from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from trainer.engine.errors import InputError
from trainer.i18n import tr
from trainer.reporting import Report
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dialogs import Dialog, tell
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import Text
from trainer.ui.kit.worker import CancelledError, Worker

T = TypeVar("T")

QUICK_SECONDS = 0.1
"""Work that ends this soon shows no dialog."""


class ProgressBar(QProgressBar):
    """Shows how far a worker has come."""

    def __init__(self, name: str, worker: Worker) -> None:
        super().__init__(maximum=200, textVisible=False)
        self.setAccessibleName(name)
        worker.progressed.connect(self.show_share)
        self.setValue(0)

    def show_share(self, share: float) -> None:
        self.setValue(int(share * self.maximum()))


class ProgressDialog(Dialog):
    """Stays open until its work has ended. Closing it asks the work to stop."""

    def __init__(self, parent: QWidget, title: str, note: str = "") -> None:
        super().__init__(parent, title)
        self.is_stopping = False
        self.worker = Worker(self)
        self.bar = ProgressBar(title, self.worker)
        self._note = Text(note, "quiet", wrap=True)
        self.lay_out(self._note, self.bar, buttons=(Button(tr("Stop"), "Esc", self.reject),))
        self._note.setVisible(bool(note))

    def reject(self) -> None:
        self.is_stopping = True
        self.worker.cancel()
        self._note.setText(tr("Stopping…"))
        self._note.show()

    def stop_and_wait(self) -> None:
        self.reject()
        self.worker.wait()


def run_job(
    parent: QWidget,
    title: str,
    work: Callable[[Report], T],
    done: Callable[[T], object],
    *,
    failure: str = "",
    not_done: Callable[[], object] = lambda: None,
    note: str = "",
    modal: bool = True,
) -> None:
    """Do `work` on a thread, then call either `done` or `not_done` on the interface thread.

    An `InputError` is shown under the title `failure`. Work that is asked to stop too late to
    obey is still `done`.
    """

    def end(outcome: object) -> None:
        dialog.accept()
        if not isinstance(outcome, Exception):
            done(cast(T, outcome))
            return
        not_done()
        if isinstance(outcome, InputError):
            tell(parent, failure or title, str(outcome))

    dialog = ProgressDialog(parent, title, note)
    if not isinstance(parent.window(), Dialog):  # Closing that would only lose the work.
        Hotkey(dialog, "Ctrl+Q", tr("Quit"), parent.window().close)
    dialog.worker.ended.connect(end)
    dialog.worker.start(work)
    dialog.worker.wait(QUICK_SECONDS)
    if dialog.worker.is_busy:
        dialog.setModal(modal)
        dialog.show()


def running_jobs() -> list[ProgressDialog]:
    windows = QApplication.topLevelWidgets()
    return [each for each in windows if isinstance(each, ProgressDialog) and each.worker.is_busy]


@contextmanager
def showing_progress(parent: QWidget, title: str) -> Iterator[Report]:
    """For work that cannot go on a thread, because widgets do its drawing.

    Each report lets the windows paint. After Stop, the next one ends the block.
    """
    dialog, began = ProgressDialog(parent, title), monotonic()
    dialog.setModal(True)

    def report(share: float) -> None:
        if monotonic() - began >= QUICK_SECONDS:
            dialog.bar.show_share(share)
            dialog.show()
            QApplication.processEvents()
            if dialog.is_stopping:
                raise CancelledError

    try:
        with suppress(CancelledError):
            yield report
    finally:
        dialog.accept()
