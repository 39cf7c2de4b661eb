"""The list of drills."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from trainer.i18n import Message, tr, tr_plural
from trainer.learning.answers import Mode
from trainer.learning.drills import DEFAULT_DRILL, DRILL_IDS, load_drill
from trainer.learning.planning.paths import PATHS
from trainer.learning.questions.drill import Drill, Group
from trainer.learning.record.progress import Progress
from trainer.learning.record.standing import Level, standings
from trainer.learning.run_request import RunRequest
from trainer.storage.course_progress import PATH, planner
from trainer.storage.preferences import TARGET_MS
from trainer.ui.kit.buttons import Button, CardButton
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, boxed, column, row
from trainer.ui.kit.services import Services
from trainer.ui.next_steps import route_to
from trainer.ui.pages.drill.emblems import Emblem
from trainer.ui.routes import StartRun
from trainer.ui.views.rules_panel import count_known

_GROUPS = {
    Group.CARDS: Message("Cards"),
    Group.MONEY: Message("Money"),
    Group.ROADS: Message("Roads"),
}
_ACROSS = 4

_KEYS = {
    "hand-total": "1",
    "spot-the-natural": "2",
    "name-the-winner": "3",
    "call-the-coup": "4",
    "fill-the-chart": "5",
    "catch-the-error": "6",
    "bankers-choice": "7",
    "commission": "8",
    "take-and-pay": "9",
    "know-the-odds": "A",
    "dealers-test": "B",
    "next-bead": "C",
    "red-or-blue": "E",
    "ask-the-road": "F",
    "read-the-board": "G",
    "read-the-stack": "H",
    "pay-the-bet": "I",
}
"""A drill keeps its key wherever a path puts it. D is for draw or stand."""


class Catalogue(QWidget):
    """Every drill as a card, with those on the learner's path first."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        drills = {each: load_drill(each) for each in DRILL_IDS if each != DEFAULT_DRILL}
        sections = column(gap=6)
        sections.setContentsMargins(0, 0, 4, 0)
        if chosen := services.store.learner_values.get(PATH):
            path = PATHS[chosen]
            first = [drills.pop(each) for each in path.drill_ids if each in drills]
            self._add(sections, tr("For your path: {path}", path=path.name), first)
        for group, name in _GROUPS.items():
            members = [drill for drill in drills.values() if drill.group is group]
            self._add(sections, str(name), members)
        sections.addStretch(1)
        cards = Scroller(boxed(sections), modest=True)
        column(Text(tr("Drills"), "title"), self._main_drill(), (cards, 1), gap=8, on=self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("List of drills"))
        self.setAccessibleDescription(
            tr("Press Tab to go through the drills, and Enter to start one.")
        )

    def _main_drill(self) -> Panel:
        """The third-card rules. Until all are known, the main button teaches them."""
        services, drill = self._services, load_drill(DEFAULT_DRILL)
        progress = self._progress(drill)
        advice = planner(services.store, services.clock.now()).in_drill(drill.id)
        practise = partial(services.open_page, StartRun(RunRequest(drill.id)))
        if advice.target != RunRequest():
            learn = partial(services.open_page, route_to(advice.target))
            buttons = [
                Button(advice.caption.title, "Space", learn, look="primary"),
                Button(tr("Practise"), "D", practise),
            ]
        else:
            buttons = [Button(tr("Practise"), "Space D", practise, look="primary")]
        place = partial(services.open_page, StartRun(RunRequest(drill.id, Mode.PLACEMENT)))
        words = column(
            row(Text(str(drill.name), "lead"), STRETCH, Text(self._standing(progress), "quiet")),
            Text(str(drill.summary), "quiet", wrap=True),
            row(*buttons, Button(tr("Test me"), "T", place), STRETCH, gap=8),
            gap=6,
        )
        return Panel("", row(Emblem(drill.id, 52), (words, 1), gap=16))

    def _add(self, sections: QBoxLayout, heading: str, drills: Sequence[Drill]) -> None:
        if not drills:
            return
        grid = QGridLayout()
        grid.setSpacing(8)
        for place, drill in enumerate(drills):
            grid.addWidget(self._card(drill), *divmod(place, _ACROSS))
        for place in range(_ACROSS):
            grid.setColumnStretch(place, 1)
        sections.addSpacing(4)
        sections.addWidget(Text(heading, "quiet"))
        sections.addLayout(grid)

    def _card(self, drill: Drill) -> CardButton:
        standing = Text(self._standing(self._progress(drill)), "small")
        return CardButton(
            str(drill.name),
            _KEYS.get(drill.id, ""),
            partial(self._services.open_page, StartRun(RunRequest(drill.id))),
            Text(str(drill.summary), "small", wrap=True),
            STRETCH,
            row(Emblem(drill.id, 26), STRETCH, standing),
        )

    def _progress(self, drill: Drill) -> Progress:
        return self._services.store.history.progress(drill, self._services.get(TARGET_MS))

    def _standing(self, progress: Progress) -> str:
        skills = standings(progress, self._services.clock.now())
        if due := sum(each.due for each in skills):
            return tr_plural("{count} review is due", "{count} reviews are due", due)
        return "" if all(each.level is Level.NEW for each in skills) else count_known(skills)
