"""Switching, adding, renaming and removing learners."""

from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.i18n import tr
from trainer.reporting import Report
from trainer.storage import maintenance
from trainer.storage.learners import erase_history, erase_learner
from trainer.ui.data.jobs import change_data
from trainer.ui.kit.dialogs import ask, confirm
from trainer.ui.kit.menus import pop_up
from trainer.ui.kit.services import Services


def learner_menu(services: Services, parent: QWidget) -> None:
    learners, window = services.store.learners, parent.window()
    # Two spaces, which no name can hold, keep these apart from the names.
    items = {name: partial(switch_learner, services, name) for name in learners.names()} | {
        "+  " + tr("Add a learner…"): partial(add_learner, services, window),
        "✎  " + tr("Rename…"): partial(rename_learner, services, window),
    }
    pop_up(parent, items, learners.current)


def switch_learner(services: Services, name: str) -> None:
    if name != services.store.learners.current:
        with services.replacing_data():
            services.store.learners.switch(name)


def add_learner(services: Services, parent: QWidget) -> None:
    def add(name: str) -> None:
        services.store.learners.check_free(name)
        switch_learner(services, name)

    hint = tr("Type the learner's name. Each learner has their own scores, chips and lessons.")
    ask(parent, tr("Add a learner"), hint, tr("Add"), add)


def rename_learner(services: Services, parent: QWidget) -> None:
    learners = services.store.learners

    def rename(name: str) -> None:
        learners.check_free(name, renaming=True)
        with services.replacing_data():
            learners.rename(name)

    hint = tr("Type the new name. The scores, chips and lessons stay as they are.")
    ask(parent, tr("Rename this learner"), hint, tr("Rename"), rename, learners.current)


def delete_history(services: Services, parent: QWidget) -> None:
    window, store = parent.window(), services.store
    name = store.learners.current

    def work(report: Report) -> str:
        backup = maintenance.delete(store.folder, erase_history, name, store.today(), report)
        return tr("To undo this, choose “Add a backup” and open {file}.", file=backup)

    question = tr(
        "This deletes every answer, run and personal best of {name}, in every drill."
        " Chips, lessons and shoes stay. A backup is made first.",
        name=name,
    )
    titles = tr("Deleting the history"), tr("History deleted"), tr("Nothing was deleted")
    agree = partial(change_data, services, window, titles, work)
    confirm(window, tr("Delete your history?"), question, tr("Delete"), agree)


def remove_learner(services: Services, parent: QWidget, name: str) -> None:
    window, store = parent.window(), services.store

    def work(report: Report) -> str:
        backup = maintenance.delete(store.folder, erase_learner, name, store.today(), report)
        return tr(
            "To bring {name} back, choose “Add a backup” and open {file}.", name=name, file=backup
        )

    question = tr(
        "This removes {name}, with all their answers, chips, lessons and shoes."
        " A backup is made first.",
        name=name,
    )
    titles = tr("Removing the learner"), tr("Learner removed"), tr("Nothing was deleted")
    agree = partial(
        change_data, services, window, titles, work, replaces=name == store.learners.current
    )
    confirm(window, tr("Remove this learner?"), question, tr("Remove"), agree)
