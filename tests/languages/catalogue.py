"""Bring the Chinese catalogues up to date: `python -m tests.languages.catalogue`.

It adds the source's new messages to assets/locale/zh-Hans.po and drops those that have gone. Then
it compiles that file, and derives the Traditional catalogue from it with OpenCC.
"""

import ast
import re
import tomllib
from copy import deepcopy
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from opencc import OpenCC

import trainer
from trainer.learning.lessons.contents import course_folder
from trainer.learning.lessons.passages import passages
from trainer.resources import asset
from trainer.text.languages import Language

FOLDER = asset("locale")
TRANSLATION = FOLDER / "zh-Hans.po"
SOURCE = Path(trainer.__file__).parent


def messages_in(code):
    """Each message and its context. Babel's extractor would miss those inside an f-string."""
    calls = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        literals = [each.value for each in call.args if isinstance(each, ast.Constant)]
        match getattr(call.func, "id", ""), literals:
            case "tr" | "Message", [message]:
                yield message, None
            case "tr_plural", [singular, plural, *_]:
                yield (singular, plural), None
            case "tr_context", [context, message]:
                yield message, context


def english_messages():
    """Each message's file, text and context. A plural's text is a pair."""
    for file in sorted(SOURCE.rglob("*.py")):
        for message, context in messages_in(file.read_bytes()):
            yield file.relative_to(SOURCE.parent).as_posix(), message, context
    for file, passage in passages(course_folder()):
        yield f"assets/lessons/{file}", passage, None


def read_translation():
    with TRANSLATION.open("rb") as file:
        return read_po(file)


def updated(old):
    """A catalogue of today's messages, with the translations that `old` has for them."""
    new = Catalog(fuzzy=False, header_comment=old.header_comment)
    new.mime_headers = old.mime_headers
    for file, message, context in english_messages():
        before = old.get(message, context)
        string = before.string if before and before.id == message else None
        entry = new.add(message, string, [(file, None)], context=context)
        entry.flags.clear()  # Babel takes "5% of" for a printf format.
    return new


def to_traditional(catalogue):
    """OpenCC gives single characters. Its choices for whole words are too often wrong."""
    words = traditional_words()
    pattern = re.compile("|".join((*sorted(words, key=len, reverse=True), ".")))
    convert = cache(OpenCC("s2tw").convert)

    def derive(text):
        return pattern.sub(lambda found: words.get(found[0]) or convert(found[0]), text)

    derived = deepcopy(catalogue)
    for entry in filter(lambda entry: entry.id, derived):
        entry.string = (
            tuple(map(derive, entry.string)) if entry.pluralizable else derive(entry.string)
        )
    return derived


def traditional_words():
    return tomllib.loads((FOLDER / "traditional.toml").read_text(encoding="utf-8"))


def compiled(catalogue):
    """The bytes of each language's .mo file."""
    files = {}
    for language, each in (
        (Language.SIMPLIFIED, catalogue),
        (Language.TRADITIONAL, to_traditional(catalogue)),
    ):
        write_mo(buffer := BytesIO(), each)
        files[FOLDER / f"{language}.mo"] = buffer.getvalue()
    return files


def untranslated(catalogue):
    return [entry for entry in catalogue if entry.id and not "".join(entry.string or "")]


def save(catalogue):
    with TRANSLATION.open("wb") as file:
        write_po(file, catalogue, width=100)
    for path, content in compiled(read_translation()).items():
        path.write_bytes(content)


if __name__ == "__main__":
    save(today := updated(read_translation()))
    print(f"{len(untranslated(today))} of {len(today)} messages have no translation.")
