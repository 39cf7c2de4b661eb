"""Upgrading the stored data of an earlier version, with progress, before any page is built."""

from contextlib import suppress

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication, QWidget

from trainer.i18n import tr
from trainer.learning.clock import SYSTEM_CLOCK
from trainer.reporting import Report
from trainer.storage.folder import DataFolder
from trainer.storage.sqlite_files import is_of_an_earlier_version
from trainer.storage.storage_errors import FILE_ERRORS
from trainer.ui.kit import theme


def upgrade_with_progress(app: QApplication, folder: DataFolder) -> bool:
    """False if the user stopped it, which leaves the data as it was."""
    if not is_of_an_earlier_version(folder.database):
        return True
    from trainer.storage.maintenance import open_upgraded  # Most launches need neither.
    from trainer.ui.kit.progress_dialog import run_job, running_jobs

    def upgrade(report: Report) -> None:
        with suppress(*FILE_ERRORS):  # The store meets any trouble again, and reports it.
            open_upgraded(folder, SYSTEM_CLOCK, report).close()

    theme.apply(app, larger_text=False)
    loop, ended = QEventLoop(), list[None]()
    parent = QWidget()  # It is never shown, and only centres the dialog.
    parent.setGeometry(parent.screen().availableGeometry())
    run_job(
        parent,
        tr("Updating your history"),
        upgrade,
        ended.append,
        note=tr(
            "This version of Baccarat Trainer stores your history in a new way. The update happens"
            " only once. A backup is made first, and every answer is kept. If you stop it,"
            " the app closes and nothing is changed."
        ),
    )
    for dialog in running_jobs():
        dialog.finished.connect(loop.quit)
        loop.exec()
    parent.deleteLater()
    return bool(ended)
