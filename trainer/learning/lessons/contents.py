"""The course's table of contents. It loads no drill and works out no figure, so it is quick."""

import re
from dataclasses import dataclass, fields
from pathlib import Path

from trainer.learning.lessons.loader import LessonError, build, read_file
from trainer.learning.lessons.passages import Passage
from trainer.resources import asset

_FILE_NAME = re.compile(r"(\d+)-(.+)\.toml")


@dataclass(frozen=True, kw_only=True)
class LessonHeading:
    """The keys of a lesson's file that the course's lists show."""

    title: Passage
    module: Passage
    summary: Passage


def course_folder() -> Path:
    return asset("lessons")


def lesson_files(folder: Path) -> dict[str, Path]:
    """By id, in order. `120-naturals.toml` is the lesson `naturals`, at place 120."""
    named = [(_FILE_NAME.fullmatch(path.name), path) for path in folder.iterdir()]
    placed = sorted((int(name[1]), name[2], path) for name, path in named if name)
    return {lesson_id: path for _, lesson_id, path in placed}


def read_heading(path: Path) -> LessonHeading:
    table = read_file(path)
    wanted = {each.name: table[each.name] for each in fields(LessonHeading) if each.name in table}
    return build(LessonHeading, wanted, path.name)


class Contents:
    """The lessons in a folder. A file that cannot be read is left out and listed in `problems`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files = lesson_files(folder)
        self.headings: dict[str, LessonHeading] = {}
        self.problems: list[str] = []
        for lesson_id, path in self.files.items():
            try:
                self.headings[lesson_id] = read_heading(path)
            except LessonError as error:
                self.problems.append(str(error))

    @property
    def ids(self) -> list[str]:
        return list(self.headings)

    def modules(self) -> dict[str, list[str]]:
        """The ids in each module, in the order that the modules first appear."""
        modules: dict[str, list[str]] = {}
        for lesson_id, heading in self.headings.items():
            modules.setdefault(heading.module, []).append(lesson_id)
        return modules
