"""Backing up, restoring and recovering. Each action asks, acts and reports."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.i18n import tr
from trainer.reporting import Report, stage
from trainer.storage import maintenance
from trainer.storage.adding import salvage_sentence
from trainer.storage.backup_folder import Backup
from trainer.storage.backups import SUFFIX, open_backup, save_backup
from trainer.storage.health import Notice
from trainer.storage.learners import is_unnamed, shown_learner
from trainer.storage.settings import Values
from trainer.text.caption import joined
from trainer.text.names import shown_name
from trainer.ui.data.learner_actions import ask_for_name
from trainer.ui.data.operation import Effect, Operation
from trainer.ui.kit.dialogs import confirm, tell
from trainer.ui.kit.files import open_file, save_as
from trainer.ui.kit.services import Services


def back_up(services: Services, parent: QWidget) -> None:
    def done(file: str) -> str:
        return tr("Every learner's data and the settings are in {file}.", file=file)

    settings = dict(services.store.settings.values)
    _back_up(services, parent.window(), "baccarat-trainer", settings, done)


def back_up_learner(services: Services, parent: QWidget, name: str) -> None:
    window = parent.window()

    def hand_in(name: str) -> None:
        def done(file: str) -> str:
            return tr(
                "{file} holds the data of {name}, and of nobody else. To add it to another"
                " computer, choose “Add a backup” from the menu there.",
                file=file,
                name=shown_learner(name),
            )

        stem = "".join(each if each.isalnum() else "-" for each in name[:40])
        _back_up(services, window, stem, name, done)

    if is_unnamed(name) and name == services.store.learners.current:
        hint = tr("Type your name, so that whoever gets this backup can see whose it is.")
        ask_for_name(services, window, tr("What is your name?"), hint, tr("Go on"), "", hand_in)
    else:
        hand_in(name)


def restore(services: Services, parent: QWidget) -> None:
    window, store = parent.window(), services.store

    def replace(file: Path, report: Report) -> str:
        kept = maintenance.restore(store.folder, file, store.clock, report)
        name = shown_name(file.name)
        return tr("{file} is restored. What it replaced is in {kept}.", file=name, kept=kept)

    def ask_first(file: Path) -> None:
        open_backup(file).close()  # What is plainly no backup is refused at once.
        question = tr(
            "{file} will replace the settings and the data of every learner here. What is here"
            " now is backed up first. To keep these learners as well, cancel and choose “Add a"
            " backup” instead.",
            file=shown_name(file.name),
        )
        agree = partial(_restore, services, window, partial(replace, file), Effect.REPLACES)
        confirm(window, tr("Restore this backup?"), question, tr("Restore"), agree)

    dialog = open_file(window, tr("Restore"), tr("Backups (*.backup);;All files (*)"), ask_first)
    if store.folder.backups.is_dir():
        dialog.setDirectory(str(store.folder.backups))


def recover(services: Services, parent: QWidget, notice: Notice, backup: Backup | None) -> None:
    """Bring back the file that was damaged or missing, from what reads of it and a backup."""
    store = services.store
    files = [file for file in (notice.kept_as, backup and backup.path) if file]

    def history(report: Report) -> str:
        lost = maintenance.recover(store.folder, files, store.clock, report)
        said = [salvage_sentence(file, rows) for file, rows in lost.items() if rows]
        if backup:
            said.append(tr("Everything in {backup} is back.", backup=backup.path.name))
        return joined(*said) or tr("Every record could be read, and all were saved.")

    def settings(_report: Report) -> str:
        maintenance.restore_settings(store.folder, files[-1])
        store.settings.reload()
        store.health.dismiss(notice.file)
        return tr(
            "{file} is back as it was in {backup}.", file=notice.file.name, backup=files[-1].name
        )

    if notice.file == store.folder.database:
        _restore(services, parent.window(), history, Effect.REPLACES)
    else:
        _restore(services, parent.window(), settings, Effect.CHANGES)


def _restore(
    services: Services, window: QWidget, work: Callable[[Report], str], effect: Effect
) -> None:
    done, failure = partial(tell, window, tr("Restored")), tr("Nothing was changed")
    Operation(tr("Restoring the backup"), work, done, failure, effect).start(services, window)


def _back_up(
    services: Services,
    window: QWidget,
    stem: str,
    contents: Values | str,
    done: Callable[[str], str],
) -> None:
    store = services.store

    def work(file: Path, report: Report) -> str:
        with closing(store.snapshot(stage(report, 0, 0.2))) as snapshot:
            save_backup(snapshot.connection, contents, store.folder, file, stage(report, 0.2, 1))
        return done(str(file.with_name(shown_name(file.name))))

    def start(file: Path) -> None:
        title, failure = tr("Backing up"), tr("Not backed up")
        say = partial(tell, window, tr("Backed up"))
        Operation(title, partial(work, file), say, failure, writes=file).start(services, window)

    suggested = f"{stem}-{store.today()}{SUFFIX}"
    save_as(window, tr("Back up"), suggested, tr("Backups (*.backup)"), start)
