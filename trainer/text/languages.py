"""The languages that the app speaks, and loading their catalogues."""

from enum import StrEnum
from functools import cache
from gettext import GNUTranslations, NullTranslations

from trainer import i18n
from trainer.resources import asset

_LONGEST_WORD = 4


class Language(StrEnum):
    """The values are those of `--language`, and name the files in assets/locale."""

    ENGLISH = "en"
    SIMPLIFIED = "zh-Hans"
    TRADITIONAL = "zh-Hant"

    @property
    def own_name(self) -> str:
        """Never translated, so that anyone can find their own language in a list."""
        return {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}[self]


class _Catalogue(GNUTranslations):
    """A language's file in assets/locale."""

    _catalog: dict[object, str]

    def __init__(self, language: Language) -> None:
        with asset(f"locale/{language}.mo").open("rb") as file:
            super().__init__(file)

    @property
    def texts(self) -> list[str]:
        return list(self._catalog.values())


def use_language(language: Language) -> None:
    i18n.install(NullTranslations() if language is Language.ENGLISH else _Catalogue(language))


def in_both_scripts(text: str) -> list[str]:
    """The text as typed, and respelt as the Simplified and the Traditional catalogues spell it."""
    if text.isascii():
        return [text]
    simplified, traditional = _side_by_side()
    respelt = _respell(text, traditional, simplified), _respell(text, simplified, traditional)
    return list(dict.fromkeys((text, *respelt)))


@cache
def _side_by_side() -> tuple[str, str]:
    """The two catalogues as two strings, in which a word and its other spelling have one place."""
    texts = _Catalogue(Language.SIMPLIFIED).texts, _Catalogue(Language.TRADITIONAL).texts
    pairs = [pair for pair in zip(*texts, strict=True) if len(pair[0]) == len(pair[1])]
    return "\n".join(pair[0] for pair in pairs), "\n".join(pair[1] for pair in pairs)


def _respell(text: str, source: str, target: str) -> str:
    """The longest start of the text that is found goes first, so 概率 becomes 機率."""
    for length in range(min(len(text), _LONGEST_WORD), 0, -1):
        if (at := source.find(text[:length])) >= 0:
            return target[at : at + length] + _respell(text[length:], source, target)
    return text and text[0] + _respell(text[1:], source, target)
