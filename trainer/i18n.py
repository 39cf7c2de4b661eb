"""Translation with gettext. Any layer may use it.

Pass each function a whole, literal sentence with named placeholders, so that it can be extracted.
Call `tr` when the text is shown. Text that is declared earlier, in a constant or a drill's
definition, is a `Message`.
"""

from collections.abc import Iterable
from gettext import NullTranslations

_catalogue = NullTranslations()


def install(catalogue: NullTranslations) -> None:
    """Look up all later text in this catalogue."""
    global _catalogue
    _catalogue = catalogue


def tr(message: str, /, **values: object) -> str:
    """Translate a sentence and fill in its placeholders."""
    return _catalogue.gettext(message).format(**values)


def tr_plural(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate the form that suits `count`, which is also the placeholder `{count}`."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **values)


def tr_context(context: str, message: str, /, **values: object) -> str:
    """Translate English that has two meanings, such as "Table". `context` tells them apart."""
    return _catalogue.pgettext(context, message).format(**values)


def tr_passage(english: str, /) -> str:
    """Translate a passage of a lesson file. Its placeholders are the caller's to fill in."""
    return _catalogue.gettext(english)


def listed(items: Iterable[object], /) -> str:
    """Names or figures in a list, set apart by the language's own comma."""
    return tr_context("between the items of a list", ", ").join(map(str, items))


def clauses(parts: Iterable[str], /) -> str:
    """Phrases that may hold commas, set apart by the language's own semicolon."""
    return tr_context("between the parts of a sentence", "; ").join(parts)


def labelled(name: object, text: object, /) -> str:
    """`Big Road: red`, with the language's own colon."""
    return tr("{name}: {text}", name=name, text=text)


def sentence(text: object, /) -> str:
    """A phrase with the language's own full stop after it."""
    return tr("{text}.", text=text)


def stated(name: object, text: object, /) -> str:
    """`Big Road: red.`"""
    return sentence(labelled(name, text))


class Message:
    """A sentence and its values, which `str` translates each time that it is shown."""

    __slots__ = ("english", "values")

    def __init__(self, english: str, /, **values: object) -> None:
        self.english, self.values = english, values

    def __str__(self) -> str:
        return self.format()

    def format(self, **more: object) -> str:
        """Translate it, with the values that were not known when it was declared."""
        return _catalogue.gettext(self.english).format(**self.values, **more)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(self.english)

    def __repr__(self) -> str:
        return f"Message({self.english!r}, **{self.values!r})"
