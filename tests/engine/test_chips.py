from decimal import Decimal

from trainer.engine.chips import DENOMINATIONS, QUARTER, can_pay, chips_of, stack_for
from trainer.engine.house import MACAU_HOUSE


def test_a_macau_table_has_larger_chips():
    assert chips_of(MACAU_HOUSE) == (25, 100, 500, 1000, 5000)
    assert stack_for(Decimal(6600), MACAU_HOUSE) == (5000, 1000, 500, 100)
    assert [can_pay(Decimal(each), MACAU_HOUSE) for each in (285, 262)] == [True, False]


def test_80_is_three_greens_under_a_red():
    assert stack_for(Decimal(80)) == (25, 25, 25, 5)


def test_a_stack_makes_its_amount_with_the_fewest_chips():
    fewest = {Decimal(0): 0}
    for amount in (QUARTER * count for count in range(1, 2600)):
        fewest[amount] = 1 + min(fewest[amount - chip] for chip in DENOMINATIONS if chip <= amount)
        stack = stack_for(amount)
        assert (sum(stack), len(stack)) == (amount, fewest[amount])
        assert list(stack) == sorted(stack, reverse=True)


def test_a_rack_pays_whole_quarters_only():
    amounts = ("0", "23.75", "16.20", "0.95", "-5")
    assert [can_pay(Decimal(each)) for each in amounts] == [True, True, False, False, False]
