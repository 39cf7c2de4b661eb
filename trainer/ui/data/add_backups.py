"""Adding backups: choosing the files, who to take from them, and who each namesake is."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QWidget

from trainer.i18n import tr, tr_plural
from trainer.reporting import Report, stage
from trainer.storage import adding
from trainer.storage.adding import Arrival
from trainer.storage.backup_folder import Occasion, list_backups
from trainer.storage.learners import learner_label, shown_learner
from trainer.storage.storage_errors import explained
from trainer.text.names import shown_name
from trainer.ui.data.operation import Effect, Operation
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.dialogs import Dialog, tell
from trainer.ui.kit.files import open_files
from trainer.ui.kit.labels import Text
from trainer.ui.kit.services import Services

_MOST_LISTED = 6


def add_backup(services: Services, parent: QWidget) -> None:
    window, store = parent.window(), services.store

    def read(files: list[Path], report: Report) -> list[Arrival]:
        with closing(store.snapshot(stage(report, 0, 0.3))) as here, explained(here.path):
            return adding.list_arrivals(files, stage(report, 0.3, 1), here.connection)

    def ask(arrivals: list[Arrival]) -> None:
        settle = partial(_settle, services, window)
        if len(arrivals) > 1 and len({each.file for each in arrivals}) == 1:
            _ask_which(window, arrivals, settle)
        else:
            settle(arrivals)

    def begin(files: list[Path]) -> None:
        reading = Operation(tr("Reading"), partial(read, files), ask, tr("Nothing was changed"))
        reading.start(services, window)

    kinds = tr("Backups (*.backup);;All files (*)")
    dialog = open_files(window, tr("Add a backup"), kinds, begin)
    # What undoes a deletion is in a folder that most file dialogs hide.
    made = {(each.occasion, each.day) for each in list_backups(store.folder)}
    if (Occasion.BEFORE_DELETE, store.today()) in made:
        dialog.setDirectory(str(store.folder.backups))


def _ask_which(
    window: QWidget, arrivals: list[Arrival], answer: Callable[[list[Arrival]], None]
) -> None:
    dialog, choice = Dialog(window, tr("Who should be added?")), QComboBox()
    choice.setAccessibleName(dialog.windowTitle())
    choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    choice.addItems([tr("Everyone"), *(learner_label(each.name) for each in arrivals)])

    def choose() -> None:
        place = choice.currentIndex()
        dialog.accept()
        answer([arrivals[place - 1]] if place else arrivals)

    words = tr(
        "This backup has {count} learners. Add everyone, or one of them.", count=len(arrivals)
    )
    cancel = Button(tr("Cancel"), "Esc", dialog.reject)
    add = Button(tr("Add"), "Enter", choose, look="primary")
    dialog.lay_out(Text(words, wrap=True), choice, buttons=(cancel, add))
    choice.setFocus()
    dialog.open()


def _settle(services: Services, window: QWidget, arrivals: list[Arrival]) -> None:
    """Ask about each arrival who has a namesake here, and then add them all."""
    left = [each for each in arrivals if each.namesake]
    if not left:
        _add(services, window, arrivals)
        return
    arrival, dialog = left.pop(0), Dialog(window, tr("Is this the same person?"))
    question = tr(
        "{file} has a learner named {name}, and so has this computer, but they have no run in"
        " common. If they are the same person, their answers are put together. If they are not,"
        " the newcomer gets a number after the name.",
        file=shown_name(arrival.file.name),
        name=shown_learner(arrival.name),
    )

    def choice(label: str, key: str, into: str | None, about: list[Arrival], look: Look) -> Button:
        def choose() -> None:
            dialog.accept()
            settled = {each: each._replace(namesake=None, into=into) for each in about}
            _settle(services, window, [settled.get(each, each) for each in arrivals])

        return Button(label, key, choose, look=look, show_key=True)

    buttons = [
        Button(tr("Cancel"), "Esc", dialog.reject),
        choice(tr("Yes"), "Y", arrival.namesake, [arrival], "plain"),
        choice(tr("No"), "N", None, [arrival], "primary"),
    ]
    if left:
        question += " " + tr_plural(
            "There is {count} more name to ask about.",
            "There are {count} more names to ask about.",
            len(left),
        )
        buttons.insert(2, choice(tr("No to all"), "A", None, [arrival, *left], "plain"))
    dialog.lay_out(Text(question, wrap=True), buttons=tuple(buttons))
    dialog.open()


def _add(services: Services, window: QWidget, arrivals: list[Arrival]) -> None:
    store = services.store

    def work(report: Report) -> str:
        added, lost = adding.add_backups(store.folder, arrivals, store.clock, report)
        lines = [each.sentences(shown_learner) for each in added]
        if not 0 < len(added) <= _MOST_LISTED:
            counts = {"learners": len(added), "answers": sum(each.answers for each in added)}
            lines = [tr("Learners: {learners}. New answers added: {answers:,}.", **counts)]
        return "\n".join((*lines, *(adding.salvage_sentence(*each) for each in lost.items())))

    done, failure = partial(tell, window, tr("Backup added")), tr("Nothing was changed")
    Operation(tr("Adding the backup"), work, done, failure, Effect.CHANGES).start(services, window)
