"""Casino chips: their values, and the neatest stack for an amount."""

from decimal import Decimal

from trainer.engine.house import STANDARD_HOUSE, HouseRules

QUARTER = Decimal("0.25")
EVERY_CHIP = (QUARTER, *map(Decimal, (1, 5, 25, 100, 500, 1000, 5000)))
_IN_A_RACK = 6


def rack_of(house: HouseRules) -> tuple[Decimal, ...]:
    """What the dealer's rack holds, smallest first. The smallest is for commission."""
    return EVERY_CHIP[-_IN_A_RACK:] if house.high_stakes else EVERY_CHIP[:_IN_A_RACK]


def chips_of(house: HouseRules) -> tuple[Decimal, ...]:
    """What bets are made with."""
    return rack_of(house)[1:]


DENOMINATIONS, CHIPS = rack_of(STANDARD_HOUSE), chips_of(STANDARD_HOUSE)


def can_pay(amount: Decimal, house: HouseRules = STANDARD_HOUSE) -> bool:
    """Whether the rack's chips can make exactly this amount."""
    return amount >= 0 and not amount % rack_of(house)[0]


def stack_for(amount: Decimal, house: HouseRules = STANDARD_HOUSE) -> tuple[Decimal, ...]:
    """The fewest chips that make an amount, from the bottom up, so the largest come first.

    What is left under the rack's smallest chip is not in the stack.
    """
    stack: list[Decimal] = []
    for chip in reversed(rack_of(house)):
        count, amount = divmod(amount, chip)
        stack += [chip] * int(count)
    return tuple(stack)
