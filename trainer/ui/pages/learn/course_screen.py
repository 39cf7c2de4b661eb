"""The whole course at a glance, with the glossary, the common questions and one search box."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.i18n import sentence, tr, tr_plural
from trainer.learning.lessons.contents import Contents
from trainer.learning.lessons.loader import LessonError
from trainer.learning.lessons.reference import (
    LONGEST_QUERY,
    Entry,
    SearchIndex,
    Section,
    read_section,
)
from trainer.learning.planning.paths import PATHS, PathId
from trainer.reporting import Report
from trainer.storage.course_progress import PATH, planner
from trainer.ui.kit import theme
from trainer.ui.kit.banner import Banner, Ring
from trainer.ui.kit.buttons import Button, Choices
from trainer.ui.kit.fold import Fold
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import ErrorText, Text
from trainer.ui.kit.layout import STRETCH, Item, clear, column, row
from trainer.ui.kit.menus import MenuButton, pop_up
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.kit.worker import Worker
from trainer.ui.pages.learn.course_lists import (
    LessonLink,
    LinkList,
    Opener,
    entries_grid,
    module_grid,
    path_grid,
    stage_rows,
)
from trainer.ui.printing.pocket_card_dialog import save_pocket_card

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
        self.list: LinkList
        self._upcoming: LessonLink | None = None
        self._shows_more = False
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
        self._search.setFixedWidth(theme.px(250))
        self._search.textChanged.connect(self.refresh)
        Hotkey(self, "/ Ctrl+F", tr("Search"), self._begin_search)
        self._status = Text(role="explanation", wrap=True)
        self._problems = ErrorText()
        self._continue = Button(tr("Start"), "Space Enter", self._go_on, look="primary")
        self._ring = Ring(68)
        self._banner = Banner(self._ring, self._continue)
        more = MenuButton()
        more.add(tr("Change the path…"), "P", partial(self._offer_paths, more))
        more.add(tr("Save the pocket card"), "K", partial(save_pocket_card, services, self))
        Hotkey(self, "Esc", tr("Clear the search"), self._end_search)
        self._to_first = Hotkey(self, "Enter", tr("Go to the first in the list"), self._focus_first)
        self._slot = column()
        column(
            row(Text(tr("Learn"), "title"), STRETCH, self._search, self._sections, more, gap=8),
            self._problems,
            self._banner,
            self._status,
            (self._slot, 1),
            on=self,
        )
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def refresh(self) -> None:
        query, section = self._search.text().strip(), self._sections.value
        self._report("")
        clear(self._slot)
        self._banner.hide()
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
        self._to_first.enabled = not self._continue.isVisibleTo(self)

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
        plans = planner(services.store, services.clock.now())
        bookmarks, progress = plans.bookmarks, plans.path
        is_under_way = progress is not None and progress.next_item is not None
        next_id = None if is_under_way else plans.next_lesson(contents.ids)
        on_path = progress.path.lesson_ids if progress else ()
        title = tr("More lessons") if progress else tr("All lessons")
        others = Fold(title, module_grid(services, contents, bookmarks, on_path, next_id), "M")
        others.set_open(self._shows_more)
        others.heading.toggled.connect(self._remember_fold)
        if progress is None:
            invitation = tr("Choose a path. You can change it at any time.")
            self._show(invitation, (path_grid(self._choose_path), 1), others)
        else:
            self._show("", *stage_rows(services, contents, progress), others)
        links = self.list.findChildren(LessonLink)
        self._upcoming = next((each for each in links if each.is_next), None)
        if self._upcoming in self.list.links:
            self.list.start = self._upcoming
        if progress is not None and is_under_way:
            left = tr_plural(
                "About {count} minute of “{path}” is left.",
                "About {count} minutes of “{path}” are left.",
                progress.minutes_left,
                path=progress.path.name,
            )
            self._lead(len(progress.done), len(progress.path.items), left)
        else:
            done = sum(mark.done for each, mark in bookmarks.items() if each in contents.headings)
            finished = tr(
                "You have finished {done} of the {all} lessons.", done=done, all=len(contents.ids)
            )
            self._lead(done, len(contents.ids), finished)

    def _lead(self, done: int, count: int, standing: str) -> None:
        """Say how far the learner has come, and what is next."""
        self._ring.show_share(done / max(count, 1), f"{done}/{count}")
        if (upcoming := self._upcoming) is None:
            self._banner.say(standing)
        else:
            self._banner.say(tr("Next: {title}", title=upcoming.text()), standing)
        self._continue.setVisible(upcoming is not None)
        self._banner.show()

    def _remember_fold(self, is_open: bool) -> None:
        self._shows_more = is_open

    def _offer_paths(self, under: QWidget) -> None:
        current = self._services.store.learner_values.get(PATH)
        paths = {str(each.name): partial(self._choose_path, each.id) for each in PATHS.values()}
        pop_up(under, paths, str(PATHS[current].name) if current else "")

    def _choose_path(self, path_id: PathId) -> None:
        self._services.store.learner_values.set(PATH, path_id)
        self.setFocus()
        self.refresh()
        announce(self, f"{sentence(PATHS[path_id].name)} {PATHS[path_id].summary}")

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
        self._show(status, entries_grid(self._contents, entries, self._open_lesson), STRETCH)

    def _show(self, status: str, *items: Item) -> None:
        self.list = LinkList(*items)
        self._slot.addWidget(self.list)
        self.list.show()
        self._status.setText(status)
        self._status.setVisible(bool(status))

    def _go_on(self) -> None:
        if self._upcoming is not None:
            self._upcoming.click()

    def _focus_first(self) -> None:
        if self.list.start is not None:
            self.list.start.setFocus()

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
