from decimal import Decimal

import pytest

from trainer.engine.cards import parse_cards
from trainer.engine.coup import play
from trainer.engine.dealing.steps import handed_over, settling_steps
from trainer.engine.house import Collection, HouseRules
from trainer.engine.seats import SeatBet, SeatedTable

BANKER_WINS_WITH_A_PAIR = play(parse_cards("KS 4H 6D 4C"))
TIE = play(parse_cards("KS 3H 7D 4C"))
BETS = tuple(
    SeatBet.of(*bet)
    for bet in (
        (6, "banker", 145),
        (8, "player", 10),
        (2, "banker-pair", 5),
        (3, "tie", 5),
        (3, "player", 20),
        (2, "banker", 20),
    )
)


def duties(table, coup, **options):
    return [
        f"{step.duty.name} {step.bet.id if step.bet else step.seat} {step.amount.normalize():f}"
        for step in settling_steps(table, coup, **options)
    ]


def test_every_loser_goes_before_any_winner_and_each_from_the_right():
    assert duties(SeatedTable(HouseRules(), BETS), BANKER_WINS_WITH_A_PAIR) == [
        "TAKE 3:player 0",
        "TAKE 3:tie 0",
        "TAKE 8:player 0",
        "STOP_TAKING 0 0",
        "CHOOSE 2:banker 0",
        "PAY 2:banker 19",
        "CHOOSE 2:banker-pair 0",
        "PAY 2:banker-pair 55",
        "CHOOSE 6:banker 0",
        "PAY 6:banker 137.75",
    ]


def test_marked_commission_joins_what_is_owed_and_is_collected_when_the_shoe_ends():
    house = HouseRules(collection=Collection.MARKED)
    table = SeatedTable(house, BETS[:1], owed={6: Decimal("2.5"), 1: Decimal(5)})
    assert duties(table, BANKER_WINS_WITH_A_PAIR, ends_shoe=True)[2:] == [
        "PAY 6:banker 145",
        "MARK 6:banker 7.25",
        "COLLECT 1 20",
        "COLLECT 6 15.25",
    ]


def test_bets_that_push_stay_on_the_table():
    last = settling_steps(SeatedTable(HouseRules(), BETS), TIE)[-1]
    assert last.duty.name == "STOP_PAYING"
    assert [bet.id for bet in last.after.unpaid] == ["2:banker", "3:player", "6:banker", "8:player"]


@pytest.mark.parametrize(("owed", "chip"), [("0.25", 1), ("25", 100), ("500", 1000)])
def test_a_seat_always_hands_over_more_than_it_owes(owed, chip):
    assert handed_over(Decimal(owed), HouseRules()) == chip
