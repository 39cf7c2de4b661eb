"""The page before an audition: who sits it, at what table, and what it takes to pass."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from trainer.controllers.spread import Spread
from trainer.engine.errors import InputError
from trainer.engine.seats import SeatedTable
from trainer.i18n import sentence, tr, tr_context
from trainer.learning.dealing.audition import CHOICES, AuditionPaper
from trainer.learning.questions.drill import ExamSize
from trainer.learning.run_request import dealing_at
from trainer.learning.stages import Stage
from trainer.storage.auditions import TERMS, attempts
from trainer.storage.learners import learner_label
from trainer.storage.preferences import HOUSE
from trainer.text.caption import joined
from trainer.text.dealing_guide import describe_house_in_full, name_aids, name_collection
from trainer.text.names import shown_name
from trainer.text.numbers import percent
from trainer.text.payouts import limit_lines
from trainer.ui.data.learner_actions import learner_menu
from trainer.ui.kit import theme
from trainer.ui.kit.banner import Banner
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.drop_down import DropDown
from trainer.ui.kit.fold import Fold
from trainer.ui.kit.labels import ErrorText, Text
from trainer.ui.kit.layout import STRETCH, Item, Panel, Scroller, boxed, column, form, row
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.routes import StartRun
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.layouts import DEALERS_VIEW


class StartPage(QWidget):
    """Shows a new paper under the stored terms, or the paper of a code that is typed in."""

    started = Signal(object)
    """Carries the `AuditionPaper`."""
    closed = Signal()

    def __init__(self, services: Services, rng: Random, aids: list[str], code: str = "") -> None:
        super().__init__()
        self._services, self._rng = services, rng
        self.paper = self._new_paper()
        self._house, self._table, self._rule, self._attempt = (
            Text(role="explanation", wrap=True) for _ in range(4)
        )
        self._name, self._code = Text(role="lead", wrap=True), Text(role="lead")
        self._code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.field, self._problem = QLineEdit(code), ErrorText()
        self.field.setPlaceholderText(tr("Were you given a code?"))
        self.field.setAccessibleName(tr("Paper code"))
        self.field.textEdited.connect(self._follow_field)
        self._felt = Felt(services, DEALERS_VIEW._replace(rack=True))
        self._felt.show_totals(False)
        self._lists = {name: self._list(name, label) for name, (_, label) in _labels().items()}
        terms = form({name: self._lists[each] for each, (name, _) in _labels().items()})
        fold = Fold(tr("Or set the terms, and give out the code"), Panel("", terms), "T")
        fold.heading.toggled.connect(self._felt.setHidden)
        paper = Panel(
            "", _labelled(tr("Paper code"), self._code, self._attempt), self.field, self._problem
        )
        left = self._particulars(aids)
        left.setMinimumWidth(theme.px(390))
        right = column((self._felt, 100), paper, fold, STRETCH, gap=8)
        body = boxed(row((left, 1), (right, 2)))
        column(self._banner(), (Scroller(body, modest=True), 1), on=self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Audition"))
        services.data_closing.connect(self._come_back)
        self._follow_field()

    def _banner(self) -> Banner:
        back = Button(tr_context("leave a page", "Back"), "Esc", self.closed.emit, look="quiet")
        banner = Banner(None, back, Button(tr("Start"), "Space Enter", self._start, look="primary"))
        banner.say(
            tr("Audition"),
            tr(
                "Nobody prompts or corrects you. If you make a mistake, touch nothing and call the "
                "floor before you clear the cards. Going to another page ends the audition."
            ),
        )
        return banner

    def _particulars(self, aids: list[str]) -> Panel:
        change = Button(tr("Change…"), "N", look="quiet", compact=True)
        change.describe(tr("Change the name"))
        change.clicked.connect(partial(learner_menu, self._services, change))
        parts = (
            _labelled(tr_context("person", "Name"), row((self._name, 1), change)),
            _labelled(tr("The test"), self._table),
            _labelled(tr("Pass rule"), self._rule),
            _labelled(tr("House rules"), self._house),
            _labelled(tr("Aids"), Text(name_aids(aids), "explanation", wrap=True)),
        )
        return Panel("", *parts, STRETCH, gap=18)

    def showEvent(self, event: QShowEvent) -> None:
        texts = self._house, self._table, self._rule, self._attempt
        announce(self, joined(sentence(self._name.text()), *(text.text() for text in texts)))

    def _come_back(self) -> None:
        """Changing the name rebuilds every page, so this one asks to be opened again."""
        if self.isVisible():
            code = self.paper.code if self.field.text().strip() else ""
            again = StartRun(dealing_at(Stage.AUDITION)._replace(paper=code))
            QTimer.singleShot(0, self._services, partial(self._services.open_page, again))

    def _new_paper(self) -> AuditionPaper:
        return AuditionPaper.new(self._rng, self._services.get(HOUSE), self._services.get(TERMS))

    def _list(self, term: str, label: Callable[[Any], str]) -> DropDown:
        return DropDown({each: label(each) for each in CHOICES[term]}, partial(self._set, term))

    def _set(self, term: str, value: Any) -> None:
        self._services.set(TERMS, self.paper.terms._replace(**{term: value}))
        self.field.clear()
        self._follow_field()

    def _follow_field(self) -> str:
        """Show the paper that the field names. Returns what is wrong with its code, if anything."""
        code = self.field.text().strip()
        self._problem.show_error("")
        try:
            self.paper = AuditionPaper.read(code) if code else self._new_paper()
        except InputError as error:
            return str(error)
        finally:
            self._show_paper()
        return ""

    def _start(self) -> None:
        if self.field.text().strip() and (problem := self._follow_field()):
            self._problem.show_error(problem)
        else:
            self.started.emit(self.paper)

    def _show_paper(self) -> None:
        store, (_, house, terms) = self._services.store, self.paper
        self._name.setText(shown_name(learner_label(store.learners.current)))
        self._house.setText(f"{describe_house_in_full(house)}\n{joined(*limit_lines(house))}")
        self._table.setText(joined(terms.description, name_collection(house)))
        self._rule.setText(terms.explained_rule)
        self._code.setText(self.paper.code)
        self._felt.place(Spread(table=SeatedTable(house)))
        number = len(attempts(store.history, self.paper.code)) + 1
        self._attempt.setText(tr("This will be attempt {number} on this code.", number=number))
        for term, choices in self._lists.items():
            choices.set_value(getattr(terms, term))


def _labelled(name: str, *items: Item) -> QBoxLayout:
    return column(Text(name, "quiet"), *items, gap=2)


def _labels() -> dict[str, tuple[str, Callable[[Any], str]]]:
    """Each term's name, and the label of each of its choices."""
    sizes = {ExamSize.SHORT: tr("20 coups"), ExamSize.FULL: tr("A whole shoe")}
    return {
        "size": (tr("Length"), sizes.__getitem__),
        "seats": (tr("Seats"), str),
        "from_left": (tr("Settle from"), lambda left: tr("The left") if left else tr("The right")),
        "surprises": (tr("Bets to hand back"), lambda on: tr("Some") if on else tr("None")),
        "faults": (
            tr("Uncaught faults"),
            lambda most: tr("At most {count}", count=most) if most else tr("None"),
        ),
        "clean": (tr("Clean coups"), lambda share: percent(share / 100, 0)),
        "pace": (tr("Coups an hour"), lambda pace: str(pace) if pace else tr("Any pace")),
    }
