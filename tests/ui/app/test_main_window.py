from tests.ui.driving import pick
from trainer.cli.app import PAGES
from trainer.resources import asset
from trainer.ui.routes import PageId


def test_about_points_to_the_licence_texts_and_credits_the_voice(launch):
    app = launch("charts")
    pick(app, "F10", "About")
    assert str(asset("licences")) in app.text
    assert "LJ Speech" in app.text
    assert {"GPL-3.0.txt", "LGPL-3.0.txt"} <= {file.name for file in asset("licences").iterdir()}


def test_the_open_flag_offers_every_page_but_the_first():
    assert {"home", *PAGES} == set(PageId)
