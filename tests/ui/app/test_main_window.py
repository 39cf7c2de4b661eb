from tests.ui.driving import pick
from trainer.cli.app import PAGES
from trainer.learning.planning.paths import PathId
from trainer.resources import asset
from trainer.storage.course_progress import PATH
from trainer.ui.app.sidebar import Sidebar
from trainer.ui.kit.banner import Ring
from trainer.ui.kit.labels import Text
from trainer.ui.routes import PAGE_KEYS, PageId


def test_about_points_to_the_licence_texts_and_credits_the_voice(launch):
    app = launch("charts")
    pick(app, "F10", "About")
    assert str(asset("licences")) in app.text
    assert "LJ Speech" in app.text
    assert {"GPL-3.0.txt", "LGPL-3.0.txt"} <= {file.name for file in asset("licences").iterdir()}


def test_the_open_flag_offers_every_page_but_the_first():
    assert {"home", *PAGES} == set(PageId)


def listed(app):
    links = app.main_window.findChild(Sidebar).links
    return sorted((page for page in links if links[page].isVisible()), key=lambda p: links[p].y())


def test_a_page_that_the_path_has_no_need_of_is_listed_once_it_is_wanted(launch):
    app = launch("charts")
    assert set(PageId) - set(listed(app)) == {PageId.GAMES}
    app.store.learner_values.set(PATH, PathId.DEAL)
    app.press(PAGE_KEYS[PageId.LEARN])
    assert set(PageId) - set(listed(app)) == {PageId.ODDS, PageId.GAMES}
    app.press(PAGE_KEYS[PageId.ODDS], PAGE_KEYS[PageId.LEARN])
    assert set(PageId) - set(listed(app)) == {PageId.GAMES}
    more = app.main_window.findChild(Sidebar).more
    app.click(more)
    assert listed(app) == list(PageId)
    assert not more.isVisible()


def test_a_large_window_draws_everything_larger_and_a_small_one_undoes_it(launch):
    app = launch("settings")
    label, ring = app.page.findChild(Text), Ring(80)
    ring.setParent(app.page)
    before = label.font().pixelSize()
    app.main_window.resize(1920, 1020)
    app.settle()
    assert (label.font().pixelSize(), ring.width()) == (round(before * 1.4), 112)
    app.main_window.resize(1366, 768)
    app.settle()
    assert (label.font().pixelSize(), ring.width()) == (before, 80)


def test_the_page_keys_run_along_the_keyboard_as_the_pages_run_down_the_sidebar(launch):
    app = launch("charts")
    app.click(app.main_window.findChild(Sidebar).more)
    assert [PAGE_KEYS[page][-1] for page in listed(app)] == list("1234567890")
