"""A whole lesson, with no Qt."""

from datetime import UTC, datetime
from itertools import count
from random import Random

from trainer.controllers.lesson_controller import LessonController
from trainer.learning.clock import Clock
from trainer.learning.lessons.bookmarks import Bookmark
from trainer.learning.lessons.contents import course_folder, lesson_files
from trainer.learning.lessons.lesson import read_lesson

NOW = datetime(2026, 3, 1, 12, tzinfo=UTC)


def test_a_lesson_is_done_only_when_its_skipped_and_missed_checks_are_passed():
    lesson, saved = read_lesson(lesson_files(course_folder())["two-hands"]), []
    clock = Clock(lambda: NOW, count().__next__)
    controller = LessonController(lesson, Bookmark(), saved.append, lambda: None, clock)
    while controller.step is not None:
        controller.go_on()
    assert (controller.open_checks, saved[-1].done) == (lesson.checks, False)
    controller.take_open_checks()
    for place in sorted(lesson.checks):
        assert controller.bookmark.step == place
        run = controller.new_run(controller.step, Random(1))
        run.start()
        for right in (False, True):
            assert place in controller.open_checks
            run.open()
            options, expected = run.question.form.options, run.question.expected
            run.answer(next(each.id for each in options if (each.id == expected) == right))
            run.go_on()
    assert controller.step is None
    assert saved[-1] == Bookmark(len(lesson.step), lesson.checks, True, NOW.astimezone().date())


def test_skipping_while_catching_up_goes_to_the_next_open_check_and_not_past_it():
    lesson = read_lesson(lesson_files(course_folder())["commission"])
    first, passed, *others = sorted(lesson.checks)
    bookmark = Bookmark(len(lesson.step), frozenset({passed}))
    controller = LessonController(lesson, bookmark, id, lambda: None, Clock(lambda: NOW, int))
    controller.take_open_checks()
    visited = []
    while controller.step is not None:
        visited.append(controller.bookmark.step)
        controller.go_on()
    assert others
    assert visited == [first, *others]
