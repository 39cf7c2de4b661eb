"""Every learner on this computer in one table, for a teacher."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.i18n import labelled, listed, tr, tr_plural
from trainer.learning.drills import DEFAULT_DRILL, load_drill
from trainer.storage.learners import learner_label
from trainer.storage.preferences import TARGET_MS
from trainer.storage.roster import ClassRow, read_class
from trainer.text.dealing_guide import name_aids
from trainer.text.numbers import right_of
from trainer.ui.data import backup_actions, export_actions, learner_actions
from trainer.ui.data.add_backups import add_backup
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dates import when
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, row
from trainer.ui.kit.menus import MenuButton, pop_up
from trainer.ui.kit.record_table import Column, Table
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.pages.scores.filters import Selection


class ClassView(Panel):
    """Scores are always the current learner's, so looking at another's means switching to them."""

    scores_requested = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._now = services, services.clock.now
        rules = len(load_drill(DEFAULT_DRILL).skills)
        self._columns: tuple[Column[ClassRow], ...] = (
            Column(
                tr("Learner"),
                lambda learner: learner_label(learner.name),
                wide=True,
                sort_key=lambda learner: learner.name.casefold(),
            ),
            Column(
                tr("Rules known"),
                lambda learner: right_of(learner.rules_known, rules),
                figure=True,
                ink=lambda learner: theme.RIGHT if learner.rules_known == rules else theme.TEXT,
                sort_key=lambda learner: learner.rules_known,
            ),
            Column(
                tr("Table-ready"),
                lambda learner: right_of(learner.rules_ready, rules),
                figure=True,
                ink=lambda learner: theme.RIGHT if learner.rules_ready == rules else theme.TEXT,
                sort_key=lambda learner: learner.rules_ready,
            ),
            Column(tr("Last practice"), self._last_practice, figure=True, sort_key=_practice_time),
            Column(
                tr("Latest audition"), _audition, wide=True, wraps=True, sort_key=_audition_rank
            ),
            Column(tr("Paper"), self._paper, sort_key=self._paper),
        )
        self.table = Table(tr("Learners"), *self._columns, row_height=32)
        self.table.doubleClicked.connect(self._open)
        self._count = Text(role="heading")
        self._sort = Button(f"{tr('Sort by')} ▾", "S", self._offer_orders, look="quiet")
        menu = MenuButton(tr("Manage"), "M", look="quiet")
        menu.add(tr("Add a learner…"), "N", partial(learner_actions.add_learner, services, self))
        menu.add(tr("Add a backup…"), "A", partial(add_backup, services, self))
        menu.add_separator()
        export = partial(export_actions.export_class_table, services, self)
        menu.add(tr("Export this table as CSV…"), "X", export)
        export = partial(export_actions.export_class, services, self)
        menu.add(tr("Export everyone's answers as CSV…"), "Shift+X", export)
        menu.add_separator()
        back_up = partial(self._with_current, backup_actions.back_up_learner)
        menu.add(tr("Save the selected learner's backup…"), "B", back_up)
        remove = partial(self._with_current, learner_actions.remove_learner)
        self._remove = menu.add(tr("Remove the selected learner…"), "R", remove)
        hint = tr(
            "A learner on another computer can save a backup of their own data and send it to "
            "you. Add it from the Manage menu, and they will appear here."
        )
        scores = Button(tr("Switch to this learner"), "Enter Space", self._open, look="primary")
        self.body.addLayout(row(self._count, STRETCH, self._sort, menu, gap=8))
        self.body.addWidget(self.table, 1)
        self.body.addLayout(row((Text(hint, "quiet", wrap=True), 1), scores))
        self.setFocusProxy(self.table)

    def present(self, selection: Selection) -> None:
        learners = self._services.store.learners
        database, pace = self._services.store.database, self._services.get(TARGET_MS)
        rows = read_class(database, learners.names(), selection.now, pace)
        self.table.show_records(rows)
        self.table.selectRow([each.name for each in self.table.records].index(learners.current))
        self._count.setText(tr_plural("{count} learner", "{count} learners", len(rows)))
        self._remove.setEnabled(len(rows) > 1)

    def _offer_orders(self) -> None:
        orders = {each.title: partial(self._sort_by, at) for at, each in enumerate(self._columns)}
        pop_up(self._sort, orders)

    def _sort_by(self, place: int) -> None:
        self.table.sort_by(place)
        announce(self, tr("Sorted by: {heading}.", heading=self._columns[place].title))

    def _open(self) -> None:
        if self.table.current:
            self.scores_requested.emit()
            learner_actions.switch_learner(self._services, self.table.current.name)

    def _with_current(self, action: Callable[[Services, QWidget, str], object]) -> None:
        if self.table.current:
            action(self._services, self, self.table.current.name)

    def _last_practice(self, learner: ClassRow) -> str:
        return when(learner.last_practice, self._now()) if learner.last_practice else tr("Not yet")

    def _paper(self, learner: ClassRow) -> str:
        if (run := learner.audition) is None:
            return ""
        attempt = [tr("Attempt {number}", number=learner.attempt)] * bool(learner.attempt)
        return f"{run.paper}\n{listed([*attempt, when(run.started_at, self._now())])}".strip()


def _audition(learner: ClassRow) -> str:
    """Its verdict, over the rule that gave it and any aids."""
    if learner.audition is None:
        return tr("Not yet")
    aids = [labelled(tr("Aids"), name_aids(learner.aids))] * bool(learner.aids)
    return "\n".join((learner.audition.verdict, learner.named_rule, *aids))


def _practice_time(learner: ClassRow) -> float:
    return learner.last_practice.timestamp() if learner.last_practice else 0


def _audition_rank(learner: ClassRow) -> tuple[bool, bool, float]:
    """None comes first, then the unfinished, then those not passed, each by accuracy."""
    run = learner.audition
    return (run.completed, bool(run.passed), run.tally.accuracy) if run else (False, False, -1)
