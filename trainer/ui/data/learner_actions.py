"""Switching, adding, renaming and removing learners."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.i18n import listed, tr, tr_plural
from trainer.reporting import Report
from trainer.storage.learners import (
    erase_history,
    erase_learners,
    is_unnamed,
    learner_label,
    shown_learner,
)
from trainer.storage.removal import Traces, delete, erase_traces, find_traces
from trainer.ui.data.operation import Effect, Operation
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dialogs import Dialog, ask, confirm, tell
from trainer.ui.kit.labels import Text
from trainer.ui.kit.menus import pop_up
from trainer.ui.kit.services import Services

_MOST_FILES_LISTED = 10


def learner_menu(services: Services, parent: QWidget) -> None:
    learners, window = services.store.learners, parent.window()
    names = learners.names()
    # Someone may really be called what the unnamed learner's name translates to.
    labels = {name: name if learner_label(name) in names else learner_label(name) for name in names}
    # Two spaces, which no name can hold, keep these apart from the names.
    items = {labels[name]: partial(switch_learner, services, name) for name in names} | {
        "+  " + tr("Add a learner…"): partial(add_learner, services, window),
        "✎  " + tr("Rename…"): partial(rename_learner, services, window),
    }
    pop_up(parent, items, labels[learners.current])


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
    hint = tr("Type the new name. The scores, chips and lessons stay as they are.")
    name = services.store.learners.current
    name = "" if is_unnamed(name) else name
    ask_for_name(services, parent, tr("Rename this learner"), hint, tr("Rename"), name)


def ask_for_name(
    services: Services,
    parent: QWidget,
    title: str,
    hint: str,
    verb: str,
    text: str,
    then: Callable[[str], object] = lambda _: None,
) -> None:
    """Give the current learner the name that is typed, and `then` go on with it."""
    learners = services.store.learners

    def rename(name: str) -> None:
        learners.check_free(name, renaming=True)
        with services.replacing_data():
            learners.rename(name)

    ask(parent, title, hint, verb, rename, text).accepted.connect(lambda: then(learners.current))


def delete_history(services: Services, parent: QWidget) -> None:
    window, store = parent.window(), services.store
    name = store.learners.current

    def work(report: Report) -> str:
        backup = delete(store.folder, erase_history, name, store.today(), report)
        return tr("To undo this, choose “Add a backup” and open {file}.", file=backup)

    question = tr(
        "This deletes every answer, run and personal best of {name}, in every drill."
        " Chips, lessons and shoes stay. A backup is made first.",
        name=shown_learner(name),
    )
    done, failure = partial(tell, window, tr("History deleted")), tr("Nothing was deleted")
    deleting = Operation(tr("Deleting the history"), work, done, failure, Effect.CHANGES)
    agree = partial(deleting.start, services, window)
    confirm(window, tr("Delete your history?"), question, tr("Delete"), agree)


def remove_learner(services: Services, parent: QWidget, name: str) -> None:
    window, store = parent.window(), services.store

    def work(report: Report) -> tuple[Path, Traces]:
        backup = delete(store.folder, erase_learners, name, store.today(), report)
        return backup, find_traces(store.folder, name, backup)

    question = tr(
        "This removes {name}, with all their answers, chips, lessons and shoes."
        " A backup is made first.",
        name=shown_learner(name),
    )
    removing = Operation(
        tr("Removing the learner"),
        work,
        lambda found: _offer_to_erase(services, window, shown_learner(name), *found),
        tr("Nothing was deleted"),
        Effect.REPLACES if name == store.learners.current else Effect.CHANGES,
    )
    agree = partial(removing.start, services, window)
    confirm(window, tr("Remove this learner?"), question, tr("Remove"), agree)


def _offer_to_erase(
    services: Services, window: QWidget, name: str, backup: Path, traces: Traces
) -> None:
    def erase(report: Report) -> str:
        with services.store.long_work:
            erase_traces(traces.holders, report)
        done = tr("No backup in the data folder holds {name} now.", name=name)
        return "\n".join(unreadable) or done

    unreadable = []
    if traces.unreadable:
        warning = tr(
            "These files are damaged, and may hold {name} until you delete them:", name=name
        )
        unreadable = [warning, _file_names(traces.unreadable)]
    undo = tr(
        "To bring {name} back, choose “Add a backup” and open {file}.", name=name, file=backup
    )
    held = tr_plural(
        "{count} backup in the data folder still holds {name}:",
        "{count} backups in the data folder still hold {name}:",
        len(traces.holders),
        name=name,
    )
    offer = tr("You can erase them there too, which cannot be undone. Copies elsewhere stay.")
    erasing = Operation(
        tr("Erasing from the backups"),
        erase,
        partial(tell, window, tr("Erased from the backups")),
        tr("Not erased from every backup"),
    )
    dialog = Dialog(window, tr("Learner removed"))
    dialog.accepted.connect(partial(erasing.start, services, window))
    dialog.lay_out(
        *(
            Text(each, wrap=True)
            for each in (undo, held, _file_names(traces.holders), offer, *unreadable)
        ),
        buttons=(
            Button(tr("Erase there too"), "E", dialog.accept),
            Button(tr("Keep the backups"), "Enter", dialog.reject, look="primary"),
        ),
    )
    dialog.open()


def _file_names(files: Iterable[Path]) -> str:
    names = [file.name for file in files]
    if more := len(names[_MOST_FILES_LISTED:]):
        names[_MOST_FILES_LISTED:] = [tr("and {count} more", count=more)]
    return listed(names)
