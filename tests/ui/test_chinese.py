"""The app in Chinese. tests/end_to_end/test_locales.py starts it under real Chinese locales."""

import os
import re

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QWidget

from tests.sittings import deal
from tests.ui.histories import play
from tests.ui.test_fit import assert_fits
from trainer.engine.bets import SIDE_BETS
from trainer.engine.house import HouseRules
from trainer.engine.roads.road import Road
from trainer.engine.sides import Winner
from trainer.learning.answers import Mode
from trainer.learning.planning.paths import PathId
from trainer.storage.course_progress import PATH
from trainer.storage.preferences import LANGUAGE
from trainer.text.languages import Language
from trainer.ui.app.language import apply_language, can_show, system_language
from trainer.ui.kit.window import SMALLEST
from trainer.ui.printing.pdf import Pages
from trainer.ui.printing.pocket_card import write_pocket_card
from trainer.ui.printing.report import write_report
from trainer.ui.routes import PageId
from trainer.ui.views.roads.glyphs import Glyph, sprite


@pytest.fixture(autouse=True)
def _with_a_chinese_font(qapp):
    if not can_show(Language.SIMPLIFIED):
        assert not os.environ.get("CI"), "CI must install the package fonts-noto-cjk."
        pytest.skip("No Chinese font is installed.")
    yield
    apply_language(qapp, Language.ENGLISH)


@pytest.fixture
def printed(monkeypatch):
    """The paragraphs that are put in a PDF."""
    texts, put = [], Pages.put

    def record(pages, text, *more, **options):
        texts.append(text)
        return put(pages, text, *more, **options)

    monkeypatch.setattr(Pages, "put", record)
    return texts


def labels_of(window):
    return [label.text() for label in window.findChildren(QLabel)]


def english_words(texts):
    return set(re.findall("[A-Za-z][a-z]{2,}", " ".join(texts))) - {"Baccarat", "Trainer"}


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("zh_CN", Language.SIMPLIFIED),
        ("zh_SG", Language.SIMPLIFIED),
        ("zh_TW", Language.TRADITIONAL),
        ("zh_MO", Language.TRADITIONAL),
        ("yue_HK", Language.TRADITIONAL),
        ("fr_FR", Language.ENGLISH),
    ],
)
def test_the_language_follows_the_system(monkeypatch, name, language):
    monkeypatch.setenv("LANGUAGE", name)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(name))
    assert system_language() is language


@pytest.mark.parametrize(
    ("language", "welcome", "save"),
    [(Language.SIMPLIFIED, "欢迎", "保存"), (Language.TRADITIONAL, "歡迎", "儲存")],
)
def test_the_flag_sets_the_language_of_the_app_and_of_qt(launch, language, welcome, save):
    app = launch("home", language=language)
    assert welcome in app.text
    assert "Baccarat Trainer" in app.main_window.windowTitle()
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Save, app.main_window)
    assert buttons.buttons()[0].text().startswith(save)
    assert "Welcome" in launch("home").text


def test_the_setting_changes_both_windows_at_once_and_is_kept(launch):
    app = launch("settings")
    app.main_window.open_page(PageId.ROADS)
    app.services.set(LANGUAGE, Language.TRADITIONAL)
    app.settle()
    assert "大路" in labels_of(app.main_window.roads.board)
    assert app.main_window.roads.board.isVisible()
    app.main_window.roads.close()
    assert "語言與顯示" in labels_of(app.main_window)
    app = launch("home")
    assert "歡迎" in app.text
    app.services.set(LANGUAGE, Language.ENGLISH)
    app.settle()
    assert "Welcome" in labels_of(app.main_window)


def test_every_page_fits_the_smallest_window(launch):
    app = launch(language=Language.SIMPLIFIED)
    app.main_window.resize(SMALLEST)
    for page in (page for page in PageId if page is not PageId.ROADS):
        app.main_window.open_page(page)
        app.settle()
        assert_fits(app)


def test_the_visitors_whole_path_shows_in_the_smallest_window(launch):
    app = launch(language=Language.SIMPLIFIED)
    app.store.learner_values.set(PATH, PathId.PLAY)
    app.main_window.resize(SMALLEST)
    app.main_window.open_page(PageId.LEARN)
    app.settle()
    assert_fits(app)
    assert app.page.course.list.verticalScrollBar().maximum() == 0


def test_no_page_has_half_width_punctuation_or_an_english_name(launch):
    app = launch(language=Language.TRADITIONAL)
    texts = []
    for page in PageId:
        app.main_window.open_page(page)
        app.settle()
        for widget in app.main_window.findChildren(QWidget):
            texts += widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()
        texts += labels_of(app.main_window)
    fault = re.compile("[\u4e00-\u9fff][,;:?!.]|[,;] [\u4e00-\u9fff]|Learner")
    assert set(filter(fault.search, texts)) == set()


def test_a_bead_is_drawn_again_in_the_new_language(qapp):
    bead = Glyph(Road.BEAD_PLATE, Winner.BANKER)
    english = sprite(bead, 40, 1, False).toImage()
    apply_language(qapp, Language.SIMPLIFIED)
    assert sprite(bead, 40, 1, False).toImage() != english


def test_a_report_is_in_chinese(launch, tmp_path, printed):
    app = launch("scores", language=Language.SIMPLIFIED)
    app.store.learners.rename("小梅")
    run = play(app.store, "take-and-pay", mode=Mode.TEST, misses=(1, 4), pass_mark=80)
    write_report(tmp_path / "report.pdf", app.services, run)
    assert {"小梅", "达到了及格线。", "教师签名"} <= set(printed)
    write_report(tmp_path / "report.pdf", app.services, deal(app.store, overpays=range(20)))
    assert english_words(printed) == set()


@pytest.mark.parametrize("language", [Language.SIMPLIFIED, Language.TRADITIONAL])
def test_the_pocket_card_is_one_page_of_chinese(qapp, tmp_path, printed, language):
    apply_language(qapp, language)
    house = HouseRules(side_bets=frozenset(bet.id for bet in SIDE_BETS))
    write_pocket_card(tmp_path / "card.pdf", house)
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "card.pdf").read_bytes())) == 1
    assert any("速查卡" in text for text in printed)
    assert english_words(printed) == set()


def test_with_no_chinese_font_the_app_stays_in_english_and_names_the_package(launch, monkeypatch):
    monkeypatch.setattr(QFontDatabase, "families", lambda *_: [])
    app = launch("home", language=Language.SIMPLIFIED)
    app.settle()
    assert "fonts-noto-cjk" in app.text
    assert "Welcome" in labels_of(app.main_window)
