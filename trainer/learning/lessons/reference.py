"""The glossary and the common questions, and one search over them and the lessons."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise

from trainer.learning.lessons.checks import WrittenCheck
from trainer.learning.lessons.contents import Contents
from trainer.learning.lessons.lesson import BoardStep, read_lesson
from trainer.learning.lessons.loader import LessonError, build, read_file
from trainer.learning.lessons.placeholders import Prose
from trainer.text.languages import in_both_scripts

LONGEST_QUERY = 100
_FILLER = re.compile("a|an|and|are|can|do|does|how|i|is|of|on|the|to|what|when|why")


class Section(StrEnum):
    """The parts of the Learn page, in the order that equally good matches are listed."""

    GLOSSARY = "glossary"
    QUESTIONS = "questions"
    LESSONS = "lessons"


@dataclass(frozen=True, slots=True)
class Entry:
    """A glossary term, a common question, or a lesson or one of its steps."""

    title: Prose
    text: Prose
    lesson: str
    """The id of the lesson that teaches it."""
    also: Prose = ""
    """Other words by which it is found."""
    step: int = 0
    section: Section = Section.LESSONS


def read_section(contents: Contents, section: Section) -> list[Entry]:
    if section is Section.LESSONS:
        return _lesson_entries(contents)
    path = contents.folder / f"{section}.toml"
    entries = build(tuple[Entry, ...], read_file(path).get("entry"), f"{path.name}, entry")
    if section is Section.GLOSSARY:
        entries = tuple(sorted(entries, key=lambda entry: entry.title.casefold()))
    return [replace(entry, section=section) for entry in entries]


def _lesson_entries(contents: Contents) -> list[Entry]:
    """One for each lesson, and one for each board in it. A check counts towards its lesson."""
    entries = []
    for lesson_id, path in contents.files.items():
        # A faulty lesson says so when it is opened; it must not stop a search of the others.
        with suppress(LessonError):
            lesson = read_lesson(path)
            reasons = (step.why for step in lesson.step if isinstance(step, WrittenCheck))
            also = " ".join((*lesson.remember, *reasons))
            entries.append(Entry(lesson.title, lesson.summary, lesson_id, also))
            entries += [
                Entry(step.title, " ".join(step.text.split()), lesson_id, step=place)
                for place, step in enumerate(lesson.step)
                if isinstance(step, BoardStep)
            ]
    return entries


class SearchIndex:
    """Finds entries by their words, in the language that they are shown in and in either script."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries = [
            (entry, _spaced(entry.title), _spaced(f"{entry.title} {entry.text} {entry.also}"))
            for entry in entries
        ]

    def search(self, query: str) -> list[Entry]:
        """The entries with the most terms of the query, if that is over half. Best first."""
        spelling = max(in_both_scripts(query[:LONGEST_QUERY]), key=self._most_terms_found)
        phrase, terms = _spaced(spelling).rstrip(), _terms(spelling)
        counts = [sum(term in whole for term in terms) for _, _, whole in self._entries]
        wanted = max(*counts, len(terms) // 2 + 1)

        def rank(found: tuple[Entry, str, str]) -> tuple[int, ...]:
            entry, title, whole = found
            in_title = sum(term in title for term in terms)
            section = list(Section).index(entry.section)
            return not title.startswith(phrase), -in_title, phrase not in whole, section, len(title)

        best = (each for each, count in zip(self._entries, counts, strict=True) if count >= wanted)
        return [entry for entry, _, _ in sorted(best, key=rank)]

    def _most_terms_found(self, query: str) -> int:
        terms = _terms(query)
        return max(sum(term in whole for term in terms) for _, _, whole in self._entries)


def _terms(query: str) -> list[str]:
    """The start of each word. Chinese has no spaces, so each two characters in a row are a term."""
    words = _spaced(query).split()
    pairs = [f" {a} {b} " for a, b in pairwise(words) if not a.isascii() and not b.isascii()]
    words = [word for word in words if not any(f" {word} " in pair for pair in pairs)]
    telling = [word for word in words if not _FILLER.fullmatch(word)] or words
    return pairs + [f" {word} " if word.isdigit() else f" {_singular(word)}" for word in telling]


def _spaced(text: str) -> str:
    """Words without case or accents, each between spaces. A Chinese character is a word."""
    bare = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(character for character in bare if not unicodedata.combining(character))
    return " {} ".format(" ".join(re.findall(r"[a-z0-9]+|\w", bare)))


def _singular(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 else word
