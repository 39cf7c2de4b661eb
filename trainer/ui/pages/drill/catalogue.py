"""The list of drills."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from trainer.i18n import Message, tr, tr_plural
from trainer.learning.answers import Mode
from trainer.learning.drills import DEFAULT_DRILL, DRILL_IDS, load_drill
from trainer.learning.planning.paths import PATHS
from trainer.learning.planning.tasks import Target
from trainer.learning.questions.drill import Drill, Group
from trainer.learning.record.progress import Progress
from trainer.learning.record.standing import Level, standings
from trainer.learning.run_request import RunRequest
from trainer.storage.course_progress import PATH, planner
from trainer.storage.preferences import TARGET_MS
from trainer.text.caption import joined
from trainer.ui.kit.buttons import Button, CardButton
from trainer.ui.kit.fold import Fold
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import Scroller, boxed, column, row
from trainer.ui.kit.services import Services
from trainer.ui.next_steps import route_to
from trainer.ui.routes import StartRun
from trainer.ui.views.emblems import emblem
from trainer.ui.views.progress.banner import ProgressBanner
from trainer.ui.views.progress.panel import count_known

_GROUPS = {
    Group.CARDS: Message("Cards"),
    Group.MONEY: Message("Money"),
    Group.ROADS: Message("Roads"),
}
_ACROSS = 4
_FOR_ANYONE = ("hand-total", "spot-the-natural", "name-the-winner", "call-the-coup")
"""The drills that come first until a path is chosen."""

_OTHERS = [each for each in DRILL_IDS if each != DEFAULT_DRILL]
_KEYS = dict(zip(_OTHERS, "123456789ABCEFGHIJKL", strict=False))
"""A drill keeps its key wherever a path puts it. D is for draw or stand."""


class Catalogue(QWidget):
    """Every drill as a card, with those on the learner's path first and the rest tucked away."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        drills = {each: load_drill(each) for each in _OTHERS}
        sections = column(gap=6)
        sections.setContentsMargins(0, 0, 4, 0)
        if chosen := services.store.learner_values.get(PATH):
            heading = tr("For your path: {path}", path=PATHS[chosen].name)
            first = [drills.pop(each) for each in PATHS[chosen].drill_ids if each in drills]
        else:
            heading, first = tr("Good ones to begin with"), list(map(drills.pop, _FOR_ANYONE))
        self._add(sections, heading, first, large=len(first) <= _ACROSS)
        others = column(gap=6)
        for group, name in _GROUPS.items():
            self._add(others, str(name), [each for each in drills.values() if each.group is group])
        self.more = Fold(tr("More drills"), boxed(others), "M")
        sections.addWidget(self.more)
        cards = Scroller(boxed(sections), modest=True)
        column(Text(tr("Drills"), "title"), self._main_drill(), (cards, 1), gap=8, on=self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("List of drills"))
        self.setAccessibleDescription(
            tr("Press Tab to go through the drills, and Enter to start one.")
        )

    def _main_drill(self) -> QWidget:
        """The third-card rules, whose main button is the planner's."""
        services, drill = self._services, load_drill(DEFAULT_DRILL)
        task = planner(services.store, services.clock.now()).in_drill(drill.id)

        def start(target: Target) -> Callable[[], None]:
            return partial(services.open_page, route_to(target))

        others = row(
            Button(tr("Practise"), "D", start(RunRequest()), compact=True),
            Button(tr("Test me"), "T", start(RunRequest(mode=Mode.PLACEMENT)), compact=True),
            gap=6,
        )
        main = Button(task.button, "Space", start(task.target), look="primary")
        banner = ProgressBanner(services, column(main, others, gap=6))
        progress = self._progress(drill)
        gained = banner.show_progress(progress).caption.title
        said = gained if progress.evidence.asked else str(drill.summary)
        banner.say(str(drill.name), joined(said, task.caption.reason))
        return banner

    def _add(
        self, sections: QBoxLayout, heading: str, drills: Sequence[Drill], *, large: bool = False
    ) -> None:
        if not drills:
            return
        grid, across = QGridLayout(), 2 if large else _ACROSS
        grid.setSpacing(8)
        for place, drill in enumerate(drills):
            grid.addWidget(self._card(drill, large=large), *divmod(place, across))
        for place in range(across):
            grid.setColumnStretch(place, 1)
        sections.addSpacing(4)
        sections.addWidget(Text(heading, "quiet"))
        sections.addLayout(grid, grid.rowCount())

    def _card(self, drill: Drill, *, large: bool) -> CardButton:
        standing = self._standing(self._progress(drill))
        card = CardButton(
            str(drill.name),
            _KEYS.get(drill.id, ""),
            partial(self._services.open_page, StartRun(RunRequest(drill.id))),
            Text(str(drill.summary), "explanation" if large else "note", wrap=True),
            (emblem(drill.id), 1),
            *([Text(standing, "small")] if standing else []),
            role="lead" if large else "heading",
        )
        card.keep_key_live(self)
        return card

    def _progress(self, drill: Drill) -> Progress:
        return self._services.store.history.progress(drill, self._services.get(TARGET_MS))

    def _standing(self, progress: Progress) -> str:
        skills = standings(progress, self._services.clock.now())
        if due := sum(each.due for each in skills):
            return tr_plural("{count} review is due", "{count} reviews are due", due)
        return "" if all(each.level is Level.NEW for each in skills) else count_known(skills)
