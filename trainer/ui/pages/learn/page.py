"""The Learn page: the course, one lesson, or the rehearsal visit."""

from typing import TYPE_CHECKING

from trainer.i18n import tr
from trainer.learning.lessons.contents import Contents, course_folder
from trainer.learning.lessons.loader import LessonError
from trainer.storage.course_progress import planner
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.layout import column, discard
from trainer.ui.kit.page import Page
from trainer.ui.kit.services import Services
from trainer.ui.pages.learn.course_screen import CourseScreen
from trainer.ui.routes import NextUp, OpenLesson, PageId, Rehearse, Route, Then

if TYPE_CHECKING:
    from trainer.ui.pages.learn.lesson_screen import LessonScreen
    from trainer.ui.pages.learn.rehearsal.screen import RehearsalScreen


class LearnPage(Page):
    """Shows the list of lessons, one lesson, or the rehearsal visit."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._contents = Contents(course_folder())
        self._rng = services.new_rng()
        self.course = CourseScreen(self._contents, services, self.open_lesson)
        self.lesson: LessonScreen | None = None
        self.rehearsal: RehearsalScreen | None = None
        self._layout = column(self.course, on=self)

    def visit(self, route: Route) -> None:
        if isinstance(route, OpenLesson) and (lesson_id := route.lesson_id or self._next_lesson()):
            self.open_lesson(lesson_id, then=route.then)
        elif isinstance(route, Rehearse):
            self._rehearse(route.then)
        elif self.rehearsal is not None and not self.rehearsal.is_over:
            self.rehearsal.setFocus()
        elif self.lesson is not None and not self.lesson.is_finished:
            self.lesson.resume()
        else:
            self._go_back()

    def leave(self) -> None:
        if self.lesson is not None:
            self.lesson.suspend()
        if self.rehearsal is not None:
            self.rehearsal.pause()

    def open_lesson(
        self, lesson_id: str, step: int | None = None, then: Then | None = None
    ) -> None:
        """At this step, or else where the learner left off."""
        # Imported here, as the boards take as long to load as the rest of the page.
        from trainer.ui.pages.learn.lesson_screen import LessonScreen

        try:
            screen = LessonScreen(self._contents, lesson_id, self.services, self._rng, then)
        except LessonError as error:
            self._show_course()
            tell(self, tr("This lesson cannot be opened"), str(error))
            return
        screen.closed.connect(self._go_back)
        self._close_lesson()
        self.course.hide()
        self.lesson = screen
        self._layout.addWidget(screen)
        screen.show()
        screen.go_to(step)

    def _rehearse(self, then: Then | None) -> None:
        from trainer.ui.pages.learn.rehearsal.screen import RehearsalScreen

        self._close_lesson()
        self.course.hide()
        self.rehearsal = RehearsalScreen(self.services, then)
        self.rehearsal.closed.connect(self._show_course)
        self.rehearsal.lesson_wanted.connect(self._read_from_review)
        self._layout.addWidget(self.rehearsal)
        self.rehearsal.show()
        self.rehearsal.begin()

    def _read_from_review(self, lesson_id: str) -> None:
        """The review waits behind the lesson, as it may have more to say."""
        review, self.rehearsal = self.rehearsal, None
        assert review is not None
        review.hide()
        self.open_lesson(lesson_id, then=lambda: NextUp(tr("Back to the review"), PageId.LEARN))
        self.rehearsal = review

    def _go_back(self) -> None:
        if self.lesson is None or self.rehearsal is None:
            self._show_course()
            return
        self.rehearsal.show()
        self.rehearsal.setFocus()
        discard(self.lesson)
        self.lesson = None

    def _next_lesson(self) -> str | None:
        services = self.services
        return planner(services.store, services.clock.now()).next_lesson(self._contents.ids)

    def _show_course(self) -> None:
        self._close_lesson()
        self.course.refresh()
        self.course.show()

    def _close_lesson(self) -> None:
        self.setFocus()
        if self.rehearsal is not None:
            self.rehearsal.pacer.stop()
        for screen in filter(None, (self.lesson, self.rehearsal)):
            self._layout.removeWidget(screen)
            discard(screen)
        self.lesson = self.rehearsal = None
