"""The Scores page: the drill above, and one of five views below."""

from functools import partial

from trainer.i18n import tr
from trainer.learning.coach.diagnosis import Diagnosis
from trainer.learning.drills import DEFAULT_DRILL, DRILL_IDS, load_drill
from trainer.storage.history import Scope
from trainer.storage.settings import Setting
from trainer.ui.data import export_actions, learner_actions
from trainer.ui.kit.buttons import Choices
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, clear, column, row
from trainer.ui.kit.menus import MenuButton
from trainer.ui.kit.page import Page
from trainer.ui.kit.services import Services
from trainer.ui.pages.scores.answer_lists import Bests, Misses, Runs
from trainer.ui.pages.scores.class_view import ClassView
from trainer.ui.pages.scores.filters import Filters
from trainer.ui.pages.scores.overview import Overview
from trainer.ui.routes import Route

View = Overview | Runs | Misses | ClassView

_CLASS_IS_SHOWN = Setting("scores.class-is-shown", False)
"""Held, never stored. It brings the class back after a change of learners rebuilds the page."""


class ScoresPage(Page):
    """Builds each view when it is first chosen."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._views: dict[type[View], View] = {}
        self._body = column()
        self._latest_run: object = ()
        self._kind: type[View] = ClassView if services.get(_CLASS_IS_SHOWN) else Overview
        self._tab_slot = row()
        self._make_tabs()
        self.filters = Filters(services)
        self.filters.changed.connect(self._refresh)
        menu = MenuButton(look="quiet")
        menu.add(tr("Learners…"), "L", lambda: learner_actions.learner_menu(services, menu))
        menu.add(tr("The class"), "C", partial(self._turn_to, ClassView))
        export = partial(export_actions.export_csv, services, self)
        self._export = menu.add(tr("Export my answers as CSV…"), "E", export)
        menu.add_separator()
        delete = partial(learner_actions.delete_history, services, self)
        self._delete = menu.add(tr("Delete my history…"), "Del", delete)
        self._class_title = Text(tr("The class"), "title")
        head = row(self.filters.drills, self._class_title, STRETCH, self._tab_slot, menu, gap=8)
        column(head, self.filters, (self._body, 1), gap=10, on=self)

    @property
    def view(self) -> View:
        return self._views[self._kind]

    def visit(self, route: Route) -> None:
        """Turn to the drill last played. With no new answers, all stays as it was left."""
        latest = next(iter(self.services.store.history.runs(Scope(), 1)), None)
        self._export.setEnabled(latest is not None)
        self._delete.setEnabled(latest is not None)
        if latest != self._latest_run:
            self._latest_run, drill = latest, latest.drill if latest else ""
            self.filters.choose_drill(load_drill(drill if drill in DRILL_IDS else DEFAULT_DRILL))
        elif isinstance(self.view, Overview | ClassView):
            self._refresh()  # What is due depends on the time, and what is known on a setting.
        else:
            self._focus_view()

    def _make_tabs(self) -> None:
        self._tabbed: dict[type[View], str] = {
            Overview: tr("Progress"),
            Runs: tr("Runs"),
            Misses: tr("Misses"),
            Bests: tr("Bests"),
        }
        # The class is only in the menu until there is one, or it is asked for.
        if self._kind is ClassView or len(self.services.store.learners.names()) > 1:
            self._tabbed[ClassView] = tr("Class")
        clear(self._tab_slot)
        self.tabs = Choices(tr("View"), self._tabbed, "V")
        self.tabs.chosen.connect(self._turn_to)
        self._tab_slot.addWidget(self.tabs)

    def _refresh(self) -> None:
        kind = self._kind
        if kind not in self._tabbed:
            self._make_tabs()
        self.tabs.set_value(kind)
        self.tabs.setVisible(kind is not Overview or bool(self._latest_run))
        if kind not in self._views:
            self._views[kind] = view = kind(self.services)
            self._body.addWidget(view)
            if isinstance(view, Overview):
                view.evidence_requested.connect(self._show_evidence)
            elif isinstance(view, ClassView):
                view.scores_requested.connect(partial(self._turn_to, Overview))
        self.services.override(_CLASS_IS_SHOWN, kind is ClassView)
        self.view.present(self.filters.selection())
        self.filters.setVisible(kind not in (Overview, ClassView))
        self.filters.drills.setVisible(kind is not ClassView)
        self._class_title.setVisible(kind is ClassView)
        for each in self._views.values():
            each.setVisible(each is self.view)
        self._focus_view()

    def _focus_view(self) -> None:
        (self.view.focusProxy() or self).setFocus()

    def _turn_to(self, kind: type[View]) -> None:
        self._kind = kind
        self._refresh()

    def _show_evidence(self, diagnosis: Diagnosis) -> None:
        self._turn_to(Misses)
        if isinstance(self.view, Misses):
            self.view.show_evidence(diagnosis.evidence)
