"""Backing up, restoring and adding backups. Each action asks, acts and reports."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.i18n import Message, tr, tr_plural
from trainer.reporting import Report
from trainer.storage import maintenance, merge
from trainer.storage.backups import SUFFIX, Backup, open_backup, save_backup
from trainer.storage.database import Snapshot
from trainer.storage.health import Notice
from trainer.storage.settings import Values
from trainer.ui.data.jobs import Titles, change_data, write_file
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.dialogs import Dialog, confirm, tell
from trainer.ui.kit.files import open_file, save_as
from trainer.ui.kit.labels import Text
from trainer.ui.kit.services import Services

_MOST_LEARNERS_LISTED = 8


def back_up(services: Services, parent: QWidget) -> None:
    done = Message("Every learner's data and the settings are in {file}.")
    _back_up(services, parent, "baccarat-trainer", dict(services.store.settings.values), done)


def back_up_learner(services: Services, parent: QWidget, name: str) -> None:
    done = Message(
        "{file} holds the data of {name}, and of nobody else. To add it to another computer,"
        " choose “Add a backup” from the menu there.",
        name=name,
    )
    _back_up(services, parent, "".join(c if c.isalnum() else "-" for c in name), name, done)


def restore(services: Services, parent: QWidget) -> None:
    window, store = parent.window(), services.store

    def replace(file: Path, report: Report) -> str:
        kept = maintenance.restore(store.folder, file, store.today(), report)
        return tr("{file} is restored. What it replaced is in {kept}.", file=file.name, kept=kept)

    def ask_first(file: Path) -> None:
        open_backup(file).close()  # What is plainly no backup is refused at once.
        question = tr(
            "{file} will replace the settings and the data of every learner here. What is here"
            " now is backed up first. To keep these learners as well, cancel and choose “Add a"
            " backup” instead.",
            file=file.name,
        )
        work = partial(replace, file)
        agree = partial(change_data, services, window, _restore_titles(), work, replaces=True)
        confirm(window, tr("Restore this backup?"), question, tr("Restore"), agree)

    dialog = open_file(window, tr("Restore"), _backup_kinds(), ask_first)
    if store.folder.backups.is_dir():
        dialog.setDirectory(str(store.folder.backups))


def recover(services: Services, parent: QWidget, notice: Notice, backup: Backup) -> None:
    """Take from a backup just the file that was damaged."""
    window, store = parent.window(), services.store
    done = tr(
        "{file} is back as it was in {backup}.", file=notice.file.name, backup=backup.path.name
    )

    def replace(report: Report) -> str:
        maintenance.restore(store.folder, backup.path, store.today(), report, settings_too=False)
        return done

    if notice.file == store.folder.database:
        change_data(services, window, _restore_titles(), replace, replaces=True)
        return
    try:
        maintenance.restore_settings(store.folder, backup.path)
    except InputError as error:
        tell(window, tr("Nothing was changed"), str(error))
    else:
        store.settings.reload()
        with services.replacing_data():  # The pages start again from the restored settings.
            store.health.dismiss(notice.file)
        tell(window, tr("Restored"), done)


def add_backup(services: Services, parent: QWidget) -> None:
    """Add a backup's learners, after asking about each who may be here already."""
    window, store = parent.window(), services.store

    def add(file: Path, known_as: dict[str, str], report: Report) -> str:
        added = merge.add_backup(store.folder, file, store.today(), report, known_as)
        if 0 < len(added) <= _MOST_LEARNERS_LISTED:
            return "\n".join(each.sentences for each in added)
        return tr(
            "Learners in the backup: {learners}. New answers added: {answers:,}.",
            learners=len(added),
            answers=sum(each.answers for each in added),
        )

    def settle(file: Path, clashes: list[merge.Clash], known_as: dict[str, str]) -> None:
        if left := [clash for clash in clashes if clash.name not in known_as]:
            _ask_who(window, left, lambda chosen: settle(file, clashes, known_as | chosen))
            return
        store.learners.switch(store.learners.current)  # Or an added learner would open next time.
        titles = tr("Adding the backup"), tr("Backup added"), tr("Nothing was changed")
        change_data(services, window, titles, partial(add, file, known_as))

    def begin(file: Path) -> None:
        settle(file, merge.find_clashes(file, store.database), {})

    open_file(window, tr("Add a backup"), _backup_kinds(), begin)


def _restore_titles() -> Titles:
    return tr("Restoring the backup"), tr("Restored"), tr("Nothing was changed")


def _backup_kinds() -> str:
    return tr("Backups (*.backup);;All files (*)")


def _ask_who(
    window: QWidget, clashes: list[merge.Clash], answer: Callable[[dict[str, str]], None]
) -> None:
    """Ask about the first clash. `answer` is told who each settled learner is here."""
    clash, dialog = clashes[0], Dialog(window, tr("Is this the same person?"))
    question = tr(
        "The backup has a learner named {name}, and this computer has one named {known_as}."
        " If they are the same person, their answers are put together and none is counted twice."
        " If they are not, the learner in the backup is added as {spare_name}.",
        name=clash.name,
        known_as=clash.known_as,
        spare_name=clash.spare_name,
    )

    def choice(label: str, key: str, known_as: dict[str, str], look: Look = "plain") -> Button:
        def choose() -> None:
            dialog.accept()
            answer(known_as)

        return Button(label, key, choose, look=look, show_key=True)

    buttons = [
        Button(tr("Cancel"), "Esc", dialog.reject),
        choice(tr("No"), "N", {clash.name: clash.spare_name}),
        choice(tr("Yes"), "Y", {clash.name: clash.known_as}, "primary"),
    ]
    if len(clashes) > 1:
        question += " " + tr_plural(
            "There is {count} more name to ask about.",
            "There are {count} more names to ask about.",
            len(clashes) - 1,
        )
        label = tr("Yes to all")
        buttons.insert(2, choice(label, "A", {each.name: each.known_as for each in clashes}))
    dialog.lay_out(Text(question, wrap=True), buttons=tuple(buttons))
    dialog.open()


def _back_up(
    services: Services, parent: QWidget, stem: str, contents: Values | str, done: Message
) -> None:
    def work(snapshot: Snapshot, file: Path, report: Report) -> str:
        save_backup(snapshot.connection, contents, services.store.folder, file, report)
        return done.format(file=file)

    titles = tr("Backing up"), tr("Backed up"), tr("Not backed up")
    suggested = f"{stem}-{services.store.today()}{SUFFIX}"
    start = partial(write_file, services, parent.window(), titles, work)
    save_as(parent, tr("Back up"), suggested, tr("Backups (*.backup)"), start)
