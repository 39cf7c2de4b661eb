import pytest

from trainer.engine.house import HouseRules, Variant
from trainer.ui.views.bet_boxes import Boxes


@pytest.mark.parametrize(
    ("variant", "printed"),
    [("standard", "1 to 1, less 5%"), ("no-commission", "1 to 1, half on 6"), ("ez", "1 to 1")],
)
def test_the_bankers_box_prints_what_the_house_pays(qtbot, variant, printed):
    qtbot.addWidget(boxes := Boxes())
    boxes.offer(["banker"], HouseRules(variant=Variant(variant)))
    assert boxes.boxes["banker"]._pays() == printed
