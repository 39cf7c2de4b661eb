"""The whole course at a glance, with the glossary, the common questions and one search box."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from trainer.i18n import tr, tr_plural
from trainer.learning.lessons.contents import Contents
from trainer.learning.lessons.loader import LessonError
from trainer.learning.lessons.reference import (
    LONGEST_QUERY,
    Entry,
    SearchIndex,
    Section,
    read_section,
)
from trainer.learning.planning.paths import PATHS, PathId, PathProgress, next_lesson
from trainer.reporting import Report
from trainer.storage.course_progress import BOOKMARKS, PATH, path_progress
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Choices
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import ErrorText, Text
from trainer.ui.kit.layout import STRETCH, Part, clear, column, row
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.kit.worker import Worker
from trainer.ui.pages.learn.course_lists import (
    CardGrid,
    LessonLink,
    Opener,
    entries_grid,
    module_tiles,
    path_tiles,
    stage_tiles,
)

_MOST_RESULTS = 20


class CourseScreen(QWidget):
    """The Learn page while no lesson is open."""

    def __init__(self, contents: Contents, services: Services, open_lesson: Opener) -> None:
        super().__init__()
        self._contents, self._services, self._open_lesson = contents, services, open_lesson
        self._index: SearchIndex | None = None
        self._indexer = Worker(self)
        self._indexer.succeeded.connect(self._use_index)
        self._indexer.refused.connect(self._report)
        self.grid: CardGrid
        names = {
            Section.LESSONS: tr("Lessons"),
            Section.GLOSSARY: tr("Glossary"),
            Section.QUESTIONS: tr("Questions"),
        }
        self._sections = Choices(tr("Lessons, glossary or questions"), names, "G")
        self._sections.chosen.connect(self._end_search)
        self._search = QLineEdit(
            placeholderText=tr("Search for a word or a question"), maxLength=LONGEST_QUERY
        )
        self._search.setAccessibleName(tr("Search the lessons, the glossary and the questions"))
        self._search.setFixedWidth(theme.px(260))
        self._search.textChanged.connect(self.refresh)
        Hotkey(self, "/ Ctrl+F", tr("Search"), self._begin_search)
        self._status = Text(role="quiet", wrap=True)
        self._problems = ErrorText()
        self._continue = Button("", "Enter Space", self._go_on, look="primary")
        Hotkey(self, "Esc", tr("Clear the search"), self._end_search)
        self._to_first = Hotkey(self, "Enter", tr("Go to the first in the list"), self._focus_first)
        self._stage = column()
        column(
            row(Text(tr("Learn"), "title"), self._sections, STRETCH, self._search, gap=10),
            self._problems,
            (self._stage, 1),
            row((self._status, 1), self._continue),
            gap=8,
            on=self,
        )
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def refresh(self) -> None:
        query, section = self._search.text().strip(), self._sections.value
        self._report("")
        clear(self._stage)
        self._continue.hide()
        try:
            if query:
                self._show_results(query)
            elif section is Section.LESSONS:
                self._show_lessons()
            else:
                entries = read_section(self._contents, section)
                self._show_entries(entries, tr("Choose one to open the lesson that teaches it."))
        except LessonError as error:
            self._report(str(error))
            self._show_entries([], "")
        self._to_first.enabled = self._continue.isHidden()

    def _build_index(self) -> None:
        """On a thread, since it works out every figure in every lesson."""
        if self._index is None and not self._indexer.is_busy:
            self._indexer.start(partial(_index_of, self._contents))

    def _use_index(self, index: SearchIndex) -> None:
        self._index = index
        if self._search.text():
            self.refresh()

    def _report(self, problem: str) -> None:
        self._problems.show_error("\n".join(filter(None, (*self._contents.problems, problem))))

    def _show_lessons(self) -> None:
        services, contents = self._services, self._contents
        bookmarks, progress = (
            services.store.learner_values.get(BOOKMARKS),
            path_progress(services.store),
        )
        item = progress.next_item if progress else None
        next_id = None if item else next_lesson(contents.ids, bookmarks)
        on_path = progress.path.lesson_ids if progress else ()
        path: tuple[Part, list[QWidget]]
        if progress is None:
            invitation = Text(tr("Choose a path. You can change it at any time."), "lead")
            path, others = (invitation, path_tiles(self._choose_path)), tr("All lessons")
        else:
            path = self._path_heading(progress), stage_tiles(services, contents, progress)
            others = tr("More lessons")
        heading = Text(others, "lead")
        heading.setContentsMargins(0, 10, 0, 0)
        modules = module_tiles(services, contents, bookmarks, on_path, next_id)
        grid = CardGrid([path, (heading, modules)], 3)
        upcoming = next((each for each in grid.findChildren(LessonLink) if each.is_next), None)
        if upcoming is not None:
            grid.start = upcoming
            self._continue.setText(tr("Next: {title}", title=upcoming.text()))
            self._continue.show()
        if progress and item:
            status = tr_plural(
                "About {count} minute of this path is left.",
                "About {count} minutes of this path are left.",
                progress.minutes_left,
            )
        else:
            done = sum(mark.done for each, mark in bookmarks.items() if each in contents.headings)
            status = tr(
                "You have finished {done} of the {all} lessons.", done=done, all=len(contents.ids)
            )
        self._show(grid, status)

    def _path_heading(self, progress: PathProgress) -> QBoxLayout:
        paths = Choices(tr("Your path"), {each.id: str(each.name) for each in PATHS.values()}, "P")
        paths.set_value(progress.path.id)
        paths.chosen.connect(self._choose_path)
        summary = Text(str(progress.path.summary), "quiet", wrap=True)
        return row(Text(tr("Your path"), "lead"), paths, (summary, 1))

    def _choose_path(self, path_id: PathId) -> None:
        self._services.store.learner_values.set(PATH, path_id)
        self.setFocus()
        self.refresh()
        announce(self, f"{PATHS[path_id].name}. {PATHS[path_id].summary}")

    def _show_results(self, query: str) -> None:
        if self._index is None:
            self._build_index()
            self._show_entries([], tr("Searching…"))
            return
        found = self._index.search(query)[:_MOST_RESULTS]
        if not found:
            status = tr("Nothing matches. Try one word, such as natural, commission or tip.")
        else:
            status = tr("These match best. Press ↓ to reach them, or Esc to clear the search.")
        self._show_entries(found, status)
        announce(self, status)

    def _show_entries(self, entries: list[Entry], status: str) -> None:
        self._show(entries_grid(self._contents, entries, self._open_lesson), status)

    def _show(self, grid: CardGrid, status: str) -> None:
        self.grid = grid
        self._stage.addWidget(grid)
        grid.show()
        self._status.setText(status)

    def _go_on(self) -> None:
        if self.grid.start is not None:
            self.grid.start.click()

    def _focus_first(self) -> None:
        if self.grid.start is not None:
            self.grid.start.setFocus()

    def _begin_search(self) -> None:
        self._build_index()
        self._search.setFocus()
        self._search.selectAll()

    def _end_search(self) -> None:
        self.setFocus()
        if self._search.text():
            self._search.clear()
        else:
            self.refresh()


def _index_of(contents: Contents, _report: Report) -> SearchIndex:
    return SearchIndex(entry for section in Section for entry in read_section(contents, section))
