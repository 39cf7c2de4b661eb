import re
from dataclasses import replace

import pytest

from tests.ui.driving import choose_file
from trainer.engine.bets import BetKind, bets
from trainer.engine.house import HouseRules, Variant
from trainer.storage.preferences import HOUSE
from trainer.ui.printing import pdf
from trainer.ui.printing.pocket_card import write_pocket_card


@pytest.fixture
def written(monkeypatch):
    """Each piece of text that is put on a page, and the room that was left below it."""
    texts, put = {}, pdf.Pages.put

    def record(pages, text, *arguments, **options):
        height = put(pages, text, *arguments, **options)
        texts[text] = pages.bottom - pages.y - height
        return height

    monkeypatch.setattr(pdf.Pages, "put", record)
    return texts


def test_the_charts_page_saves_a_card_under_the_learners_house_rules(launch, tmp_path, written):
    app = launch("charts")
    app.services.set(HOUSE, HouseRules(variant=Variant.NO_COMMISSION, tie_pays=9))
    app.press("C")
    choose_file(app, tmp_path / "card.pdf")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "card.pdf").read_bytes())) == 1
    assert {"1.46%", "1.24%", "4.84%"} <= set(written)
    assert any("2 to 7" in text and "6 or 7" in text for text in written)


@pytest.mark.parametrize("variant", Variant)
def test_it_fits_one_page_with_every_side_bet(qapp, tmp_path, monkeypatch, written, variant):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")  # Letter is the shorter page.
    house = HouseRules(variant=variant)
    side_bets = tuple(bet.id for bet in bets(house).values() if bet.kind is not BetKind.MAIN)
    write_pocket_card(tmp_path / "card.pdf", replace(house, side_bets=side_bets))
    assert written["Lucky 7"] >= 0  # The dearest bet, and so the last line.


@pytest.mark.parametrize(
    ("locale", "points"),
    [
        ({"LANG": "en_US.UTF-8"}, b"612"),
        ({"LANG": "fr_CA.UTF-8"}, b"612"),
        ({"LANG": "zh_MO.UTF-8"}, b"595"),
        ({"LANG": "C.UTF-8"}, b"595"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, b"595"),
    ],
)
def test_the_paper_is_the_locales(qapp, tmp_path, monkeypatch, locale, points):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, locale.get(name, ""))
    write_pocket_card(tmp_path / "card.pdf", HouseRules())
    assert re.findall(rb"/MediaBox \[0 0 (\d+)", (tmp_path / "card.pdf").read_bytes()) == [points]
