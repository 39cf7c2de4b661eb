"""The part of the Settings page about learners and stored data."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices

from trainer.i18n import tr
from trainer.storage.learners import shown_learner
from trainer.ui.data import backup_actions, learner_actions
from trainer.ui.data.add_backups import add_backup
from trainer.ui.kit.banner import Banner
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.menus import MenuButton
from trainer.ui.kit.services import Services


class DataPanel(Banner):
    """The current learner, the data folder, and the actions on both."""

    def __init__(self, services: Services) -> None:
        name, path = services.store.learners.current, services.store.folder.path
        switch = Button(tr("Switch"), "L", lambda: learner_actions.learner_menu(services, switch))
        back_up = Button(tr("Back up"), "B", lambda: backup_actions.back_up(services, self))
        more = MenuButton(tr("More"), "M")
        super().__init__(None, switch, back_up, more)

        def offer(label: str, key: str, action: Callable[..., None], *arguments: str) -> None:
            more.add(label, key, partial(action, services, self, *arguments))

        offer(tr("Add a learner…"), "A", learner_actions.add_learner)
        offer(tr("Rename this learner…"), "N", learner_actions.rename_learner)
        more.add_separator()
        offer(tr("Back up only this learner…"), "", backup_actions.back_up_learner, name)
        offer(tr("Add a backup…"), "", add_backup)
        offer(tr("Restore…"), "R", backup_actions.restore)
        more.add_separator()
        offer(tr("Delete this learner's history…"), "Del", learner_actions.delete_history)
        offer(tr("Remove this learner…"), "", learner_actions.remove_learner, name)
        more.add_separator()
        address = QUrl.fromLocalFile(path)
        more.add(tr("Open the data folder"), "F", lambda: QDesktopServices.openUrl(address))
        self.say(
            tr("You are practising as {name}.", name=shown_learner(name)),
            tr("Your data and its daily backups are in {path}", path=path),
        )
        self.sentence.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        for text in (self.headline, self.sentence):
            text.setMinimumWidth(1)  # A long name or path must not widen the page.
