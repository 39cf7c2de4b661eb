"""In a language with no Latin letters, any English word on the screen has escaped gettext."""

import re
from gettext import NullTranslations
from string import ascii_letters

import pytest
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLabel,
    QLineEdit,
    QWidget,
)

from trainer.learning.drills import DRILL_IDS
from trainer.learning.lessons.contents import course_folder, lesson_files
from trainer.text import languages
from trainer.ui.kit.keys import hotkeys
from trainer.ui.routes import PageId

CYRILLIC = str.maketrans(ascii_letters, "".join(chr(0x410 + n) for n in range(52)))
KEYS = (
    "Ctrl|Alt|Shift|Space|Enter|Esc|Tab|Del|Backspace|Home|End|PgUp|PgDn|PgDown|Left|Right|Up|Down"
)
NOT_TRANSLATED = re.compile(
    rf"Baccarat\s+Trainer|English|Learner|\b({KEYS})\b|\S*/\S*/\S*|[0-9A-Z]+-[0-9A-Z]+"
)


class PseudoLanguage(NullTranslations):
    def gettext(self, message):
        return re.sub(
            r"(\{[^}]*\})|[^{]+", lambda part: part[1] or part[0].translate(CYRILLIC), message
        )

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


def strip_markup(text):
    return re.sub(r"<[^>]*>|&#?\w+;", " ", text)


def texts_of(widget):
    yield from (widget.toolTip(), widget.accessibleName(), widget.accessibleDescription())
    match widget:
        case QLabel() | QAbstractButton():
            yield widget.text()
        case QLineEdit():
            yield widget.placeholderText()
        case QComboBox():
            yield from map(widget.itemText, range(widget.count()))
        case QAbstractItemView() if model := widget.model():
            for row in range(min(model.rowCount(widget.rootIndex()), 30)):
                cell = model.index(row, 0)
                while cell.isValid():
                    yield str(cell.data() or "")
                    cell = cell.siblingAtColumn(cell.column() + 1)


@pytest.fixture
def english_in(monkeypatch):
    """A function that lists the English in an app's window: labels, painted text and keys."""
    painted, draw_text = [], QPainter.drawText

    def record(painter, *arguments):
        painted.extend(each for each in arguments if isinstance(each, str))
        return draw_text(painter, *arguments)

    def find(app):
        app.settle()
        window = app.window
        window.grab()
        texts = [text for widget in window.findChildren(QWidget) for text in texts_of(widget)]
        texts += [
            window.windowTitle(),
            *painted,
            *(str(key.description) for key in hotkeys(window)),
        ]
        return {
            text
            for text in map(strip_markup, texts)
            if re.search("[A-Za-z]{3}", NOT_TRANSLATED.sub("", text))
        }

    monkeypatch.setattr(QPainter, "drawText", record)
    monkeypatch.setattr(languages, "NullTranslations", PseudoLanguage)
    return find


def test_the_check_finds_english(launch, english_in):
    app = launch("charts")
    QLabel("Left behind", app.page)
    assert "Left behind" in english_in(app)


@pytest.mark.parametrize("page", PageId)
def test_a_page(launch, english_in, page):
    app = launch(page)
    escaped = english_in(app)
    app.press("Space")
    assert escaped | english_in(app) == set()


@pytest.mark.parametrize("drill", DRILL_IDS)
def test_a_drill_its_summary_and_its_scores(launch, english_in, drill):
    app, escaped = launch("drill", drill=drill), set()
    for key in ("D", "B", "1", "R", "Return", "Space") * 2 + ("Esc",):
        app.press(key)
        escaped |= english_in(app)
    app.main_window.open_page(PageId.SCORES)
    assert escaped | english_in(app) == set()


@pytest.mark.parametrize("lesson_id", lesson_files(course_folder()))
def test_a_lesson(launch, english_in, lesson_id):
    app, escaped = launch("learn"), set()
    app.page.open_lesson(lesson_id)
    for place in range(len(app.page.lesson.lesson.step) + 1):
        app.page.lesson.go_to(place)
        escaped |= english_in(app)
    assert escaped == set()
