"""The main menu's items about learners and stored data."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.i18n import tr
from trainer.ui.data.add_backups import add_backup
from trainer.ui.data.backup_actions import back_up, back_up_learner, restore
from trainer.ui.data.export_actions import export_csv
from trainer.ui.data.learner_actions import learner_menu
from trainer.ui.kit.services import Services


def menu_items(services: Services, under: QWidget) -> dict[str, Callable[[], object]]:
    """What the main menu offers. The list of learners opens `under` this widget."""
    name = services.store.learners.current
    return {
        tr("Learners…"): partial(learner_menu, services, under),
        tr("Back up…"): partial(back_up, services, under),
        tr("Back up only this learner…"): partial(back_up_learner, services, under, name),
        tr("Add a backup…"): partial(add_backup, services, under),
        tr("Restore…"): partial(restore, services, under),
        tr("Export scores as CSV…"): partial(export_csv, services, under),
    }
