"""One lesson, a step at a time, saving the learner's place as it goes."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from trainer.controllers.lesson_controller import LessonCheck, LessonController
from trainer.controllers.run import Ended, Run, RunEvent
from trainer.i18n import tr, tr_plural
from trainer.learning.lessons.bookmarks import Bookmark, with_bookmark
from trainer.learning.lessons.checks import Check, DrillCheck, WrittenCheck
from trainer.learning.lessons.contents import Contents
from trainer.learning.lessons.lesson import BoardStep, read_lesson
from trainer.learning.run_request import SHORT_RUN, RunRequest
from trainer.storage.course_progress import BOOKMARKS, planner
from trainer.text.caption import Caption
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import FittedText, Text
from trainer.ui.kit.layout import clear, column, row
from trainer.ui.kit.services import Services
from trainer.ui.next_steps import next_up
from trainer.ui.pages.learn.steps import BoardScreen, EndScreen, QuestionHolder
from trainer.ui.pages.learn.track import StepTrack
from trainer.ui.printing.pocket_card_dialog import save_pocket_card
from trainer.ui.routes import PageId, StartRun, Then
from trainer.ui.views.question.run_view import RunView


class LessonScreen(QWidget):
    """The step that is showing, over a bar whose main button is the one way forward."""

    closed = Signal()

    def __init__(
        self,
        contents: Contents,
        lesson_id: str,
        services: Services,
        rng: Random,
        then: Then | None = None,
    ) -> None:
        """`then` replaces the usual way on. Raises `LessonError` if the file has a fault."""
        lesson = read_lesson(contents.files[lesson_id])
        super().__init__()
        self.lesson, self.lesson_id = lesson, lesson_id
        self._contents, self._services, self._rng, self._then = contents, services, rng, then
        bookmark = services.store.learner_values.get(BOOKMARKS).get(lesson_id, Bookmark())
        self.controller = LessonController(
            lesson, bookmark, self._save, self._show_step, services.clock
        )
        self.step_shown: QWidget = self
        self.run: Run[LessonCheck] | None = None
        self._track = StepTrack(lesson)
        self._track.picked.connect(self.go_to)
        title = FittedText("heading")
        title.show_forms(lesson.title)
        self._place = Text(role="small")
        self._back = Button(tr("Previous"), "PgUp", self.controller.go_back, look="link")
        self._skip = Button(tr("Skip"), "", self.controller.go_on, look="link")
        self._main_action: Callable[[], object] = self.controller.go_on
        self.main = Button("", "Space Enter", lambda: self._main_action(), look="primary")
        self.main.setMinimumWidth(theme.px(220))
        self._page_down = Hotkey(self, "PgDown", tr("Skip"), self.controller.go_on)
        self._slot = column()
        bar = row(
            Button(tr("Lessons"), "Esc", self.closed.emit, look="link"),
            (column(title, self._place, gap=0), 1),
            self._skip,
            self._track,
            self._back,
            self.main,
            gap=8,
        )
        column((self._slot, 1), bar, gap=10, on=self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def is_finished(self) -> bool:
        return self.controller.step is None and self.controller.bookmark.done

    def go_to(self, place: int | None) -> None:
        self.controller.go_to(place)

    def resume(self) -> None:
        """The page is in front again."""
        if isinstance(self.step_shown, RunView):
            self.step_shown.resume()
        else:
            self.step_shown.setFocus()

    def suspend(self) -> None:
        if isinstance(self.step_shown, RunView):
            self.step_shown.suspend()

    def _show_step(self) -> None:
        step, place = self.controller.step, self.controller.bookmark.step
        self.setFocus()
        clear(self._slot)
        self.run = None
        self._page_down.action = self.controller.go_on
        self._skip.hide()
        self._back.setEnabled(place > 0)
        where = tr("Page {page} of {all}", page=place + 1, all=len(self.lesson.step))
        self._place.setText(where if step else tr("The end"))
        if step is None:
            self._show(self._end())
        elif isinstance(step, BoardStep):
            screen = BoardScreen(step, self._services, self._rng)
            screen.board.offer_changed.connect(self._follow_board)
            Hotkey(screen, "Right", tr("Go on one step"), self._step_board, repeats=True)
            self._show(screen)
            self._follow_board()
        else:
            self._ask(step)

    def _show(self, screen: QWidget, holder: QWidget | None = None) -> None:
        self.step_shown = screen
        self._slot.addWidget(holder or screen)
        (holder or screen).show()
        screen.setFocus()

    def _offer(self, label: str, action: Callable[[], object], *, enabled: bool = True) -> None:
        self.main.setText(label)
        self.main.enable(enabled)
        self._main_action = action

    def _follow_board(self) -> None:
        """The main button plays the board's demonstration, and only then turns the page."""
        if isinstance(self.step_shown, BoardScreen):
            board = self.step_shown.board
            action = board.step if board.offer else self.controller.go_on
            self._offer(board.offer or tr("Next"), action, enabled=not board.asks)

    def _step_board(self) -> None:
        if isinstance(self.step_shown, BoardScreen) and self.step_shown.board.offer:
            self.step_shown.board.step()

    def _ask(self, check: Check) -> None:
        self.run = run = self.controller.new_run(check, self._rng)
        view = RunView(self._services, run, go_on_button=False)
        self._show(view, QuestionHolder(view) if isinstance(check, WrittenCheck) else None)
        run.subscribe(partial(self._follow, run))
        run.start()

    def _follow(self, run: Run[LessonCheck], event: RunEvent) -> None:
        """While a question is open the main button rests, and Enter is for answering."""
        if run is not self.run or isinstance(event, Ended):
            return
        passed, step, label = run.policy.passed, self.controller.step, tr("Next")
        if run.waiting and not passed:
            goes_on = isinstance(step, DrillCheck) and step.whole_round
            label = tr("Go on") if goes_on else tr("Try again")
        self._offer(label, self.controller.go_on if passed else run.proceed, enabled=run.waiting)
        self._skip.setVisible(not passed)

    def _end(self) -> EndScreen:
        services, lesson, left = self._services, self.lesson, len(self.controller.open_checks)
        plans = planner(services.store, services.clock.now())
        onward = next_up(plans.after_lesson(self.lesson_id, self._contents.ids))
        others = list[QWidget]()
        if onward.route is PageId.TABLE:
            save = partial(save_pocket_card, services, self)
            others.append(Button(tr("Save the pocket card"), "K", save))
        if self._then is not None and not left:
            onward = self._then()
        go_on = self._page_down.action = partial(services.open_page, onward.route)
        next_drill = onward.route.request.drill_id if isinstance(onward.route, StartRun) else None
        if lesson.drill is not None and lesson.drill.id != next_drill:
            request = RunRequest(lesson.drill.id, focus=lesson.focus, length=SHORT_RUN)
            route = StartRun(request, lambda: onward)
            label = tr("Practise in the drill “{name}”", name=lesson.drill.name)
            others.append(Button(label, "D", partial(services.open_page, route)))
        if not left:
            self._offer(onward.title, go_on)
            return EndScreen(lesson, onward.about or Caption(onward.title), others, done=True)
        label = tr("Answer them") if left > 1 else tr("Answer it")
        self._offer(label, self.controller.take_open_checks)
        unfinished = Caption(
            tr_plural(
                "One question still needs a right answer.",
                "{count} questions still need a right answer.",
                left,
            ),
            tr("The lesson is finished once you have answered every question correctly."),
        )
        others.append(Button(tr("Move on anyway"), "", go_on))
        return EndScreen(lesson, unfinished, others, done=False)

    def _save(self, bookmark: Bookmark) -> None:
        self._track.show_bookmark(bookmark)
        values = self._services.store.learner_values
        values.set(BOOKMARKS, with_bookmark(values.get(BOOKMARKS), self.lesson_id, bookmark))
