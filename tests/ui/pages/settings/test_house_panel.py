from trainer.engine.bets import find_bet, limits_of, offered_bets
from trainer.engine.house import Collection, HouseRules, Variant
from trainer.storage.preferences import HOUSE


def ticked(panel):
    return [bet for bet, box in panel.side_bets.items() if box.isChecked()]


def test_the_side_bets_follow_the_variant_until_the_house_chooses(launch):
    app = launch("settings")
    panel = app.page.house
    assert ticked(panel) == ["player-pair", "banker-pair"]
    app.services.set(HOUSE, HouseRules(variant=Variant.EZ, collection=Collection.MARKED))
    assert ticked(panel) == ["player-pair", "banker-pair", "dragon-7", "panda-8"]
    assert not panel.menus["collection"].isEnabled()
    for bet in ("player-pair", "banker-pair", "panda-8", "big"):
        panel.side_bets[bet].click()
    panel.menus["minimum"].setCurrentIndex(3)
    panel.menus["minimum"].activated.emit(3)

    house = launch("settings").services.get(HOUSE)
    assert list(offered_bets(house)) == ["player", "banker", "tie", "dragon-7", "big"]
    assert [limits_of(find_bet(bet), house) for bet in ("tie", "big")] == [(25, 2000), (5, 200)]
    assert (house.collection, house.marks_commission) == (Collection.MARKED, False)


def test_one_click_sets_a_macau_table_and_its_limits_can_be_changed(launch):
    app = launch("settings")
    panel = app.page.house
    panel.macau.click()
    assert ticked(panel)[2:] == ["lucky-6", "small-6", "big-6", "lucky-7", "super-lucky-7"]
    assert panel.maximums["maximum"].currentText() == "50000"
    panel.maximums["maximum"].activated.emit(3)
    app = launch("settings")
    house, panel = app.services.get(HOUSE), app.page.house
    assert not house.charges_commission
    assert limits_of(find_bet("banker"), house) == (500, 100000)
    assert limits_of(find_bet("big-6"), house) == (100, 2000)

    panel.menus["minimum"].activated.emit(1)
    assert limits_of(find_bet("banker"), app.services.get(HOUSE)) == (5, 5000)
    panel.usual.click()
    assert app.services.get(HOUSE) == HouseRules()
