"""The bar at the top of each window that tells of trouble with the stored data."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.i18n import tr
from trainer.storage.health import Notice, Trouble
from trainer.storage.storage_errors import NewerVersionError
from trainer.text.caption import joined
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, clear, column, row
from trainer.ui.kit.painting import fill, outline, painting
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.kit.worker import Worker

if TYPE_CHECKING:
    from trainer.storage.backup_folder import Backup

_RETRY_MS = 1000
_NARROW = 800
"""In a narrower window the buttons go under the words."""
_MOST_VALUES_NAMED = 3


class NoticeBar(QWidget):
    """Hidden when there is nothing to say. While saving fails, it keeps trying."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._store = services, services.store
        self._offer: Backup | None = None
        self._looked_for: Notice | None = None
        self._search = Worker(self)
        self._search.succeeded.connect(self._found)
        self._lines = column(gap=6, on=self)
        self._lines.setContentsMargins(14, 8, 8, 8)
        self.retry = QTimer(self)
        self.retry.setInterval(_RETRY_MS)
        self.retry.timeout.connect(self._store.save)
        services.health_changed.connect(self._refresh)
        self.hide()
        if self._store.health.has_trouble:
            QTimer.singleShot(0, self, self._refresh)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            fill(painter, QRectF(self.rect()), theme.faded(theme.WRONG, 0.12), theme.RADIUS)
            outline(painter, QRectF(self.rect()), theme.WRONG, theme.RADIUS)

    def _refresh(self) -> None:
        # Late, since this bar is built before the first paint.
        from trainer.ui.data import backup_actions

        services, health = self._services, self._store.health
        clear(self._lines)
        self.setVisible(health.has_trouble)
        if health.failure:
            self.retry.start()
            words = tr(
                "Not saving: {reason}. Your work is held in memory, and will be saved once"
                " {folder} can be written. Keep the app open until then.",
                reason=health.failure,
                folder=self._store.folder.path,
            )
            if self._store.database.is_unreadable:
                words += " " + tr(
                    "Your earlier history cannot be read, so scores, exports and backups lack it."
                )
            back_up = partial(backup_actions.back_up, services, self)
            self._say(words, Button(tr("Back up elsewhere"), "Alt+B", back_up))
        else:
            self.retry.stop()
        for notice in health.notices:
            if notice.trouble is Trouble.NEWER:
                self._say(tr("Not saving: {reason}", reason=NewerVersionError(notice.file.name)))
        if lost := [notice for notice in health.notices if notice.trouble is not Trouble.NEWER]:
            self._offer_backup(lost[0], partial(backup_actions.recover, services, self, lost[0]))
        elif health.bad_values:
            restore = partial(backup_actions.restore, services, self)
            self._say(
                joined(*(str(value.sentence) for value in health.bad_values[:_MOST_VALUES_NAMED])),
                Button(tr("Restore a backup…"), "Alt+R", restore),
                Button(tr("Go on"), "Alt+N", health.overwrite_bad_values),
            )

    def _offer_backup(self, notice: Notice, recover: "Callable[[Backup | None], None]") -> None:
        from trainer.storage.backup_folder import newest_good
        from trainer.ui.kit.dates import long_date

        if notice != self._looked_for:
            self._looked_for = notice
            self._search.start(partial(newest_good, self._store.folder))
        is_history = notice.file == self._store.folder.database
        if notice.trouble is Trouble.MISSING:
            said = [tr("The file with your answers, chips and shoes is missing.")]
        elif is_history:
            said = [tr("The file with your answers, chips and shoes is damaged.")]
        else:
            said = [tr("The file with your settings is damaged.")]
        if notice.kept_as:
            said.append(tr("It has been kept as {file}.", file=notice.kept_as.name))
        decline = partial(self._decline, notice)
        buttons = []
        if self._search.is_busy:
            said.append(tr("Looking for a good backup…"))
        elif self._offer or (is_history and notice.kept_as):
            if self._offer:
                day = long_date(self._offer.day)
                said.append(tr("The newest good backup is from {day}.", day=day))
            else:
                said.append(tr("There is no good backup."))
            if is_history and notice.kept_as:
                said.append(tr("Restoring saves all that can still be read in the damaged file."))
            buttons = [
                Button(tr("Restore it"), "Alt+R", partial(recover, self._offer), look="primary"),
                Button(tr("Start afresh"), "Alt+N", decline),
            ]
        else:
            said.append(tr("There is no good backup, so the app has started a new file."))
            buttons = [Button(tr("Go on"), "Alt+N", decline)]
        self._say(joined(*said), *buttons)

    def _found(self, backup: "Backup | None") -> None:
        self._offer = backup
        self._refresh()

    def _decline(self, notice: Notice) -> None:
        if self._offer and notice.file == self._store.folder.database:
            self._offer.keep_permanently()
        self._store.health.dismiss(notice.file)

    def _say(self, words: str, *buttons: Button) -> None:
        label = Text(words, wrap=True)
        label.setMinimumWidth(1)  # A long path must not widen the window.
        if self.window().width() < theme.px(_NARROW):
            self._lines.addLayout(column(label, row(STRETCH, *buttons, gap=8), gap=6))
        else:
            self._lines.addLayout(row((label, 1), *buttons, gap=8))
        if self.isActiveWindow():  # Each window has a bar, and one voice is enough.
            announce(self, words)
