from contextlib import suppress
from decimal import Decimal
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.engine.bankroll import BUY_IN, Bankroll
from trainer.engine.bets import BetError, bets
from trainer.engine.cards import parse_cards
from trainer.engine.chips import CHIPS
from trainer.engine.coup import play
from trainer.engine.house import HouseRules
from trainer.engine.shoe import endless_coups

BANKER_WINS = play(parse_cards("2S 9H 3D KC"))
TIE = play(parse_cards("7S 7H KD QC"))
TWENTY = Decimal(20)
ON_BANKER = Bankroll().place("banker", TWENTY)


def test_a_bet_moves_chips_from_the_hand_to_the_layout():
    assert (ON_BANKER.balance, ON_BANKER.staked, ON_BANKER.chips) == (980, 20, 1000)


@pytest.mark.parametrize(
    ("bet", "stake", "reason"),
    [
        ("player", "-5", "more than 0"),
        ("player", "NaN", "more than 0"),
        ("player", "Infinity", "more than 0"),
        ("player", "0.5", "under the minimum of 1"),
        ("player", "1.001", "two decimal places"),
        ("player", "981", "takes 981, and your balance is 980"),
        ("banker", "1981", "2001 on Banker, over the limit of 2000"),
        ("player-pair", "201", "over the limit of 200"),
        ("dragon-7", "5", "does not offer the Dragon 7"),
        ("nothing", "5", "no bet"),
    ],
)
def test_a_refusal_gives_its_reason(bet, stake, reason):
    with pytest.raises(BetError, match=reason):
        ON_BANKER.place(bet, Decimal(stake))


def test_undo_takes_back_one_change_at_a_time_even_a_clear():
    cleared = ON_BANKER.place("banker", TWENTY).clear()
    assert cleared.stakes == {}
    assert cleared.undo().stakes == {"banker": 40}
    assert cleared.undo().undo() == ON_BANKER
    with pytest.raises(BetError, match="no bet to undo"):
        ON_BANKER.undo().undo()


@pytest.mark.parametrize(
    "change", [Bankroll.undo, Bankroll.clear, Bankroll.repeat, Bankroll.double]
)
def test_locked_bets_cannot_change(change):
    with pytest.raises(BetError, match="No more bets"):
        change(ON_BANKER.lock())


def test_doubling_doubles_every_box_or_none():
    two = ON_BANKER.place("player-pair", Decimal(100))
    assert two.double().stakes == {"banker": 40, "player-pair": 200}
    with pytest.raises(BetError, match="over the limit"):
        two.double().double()


def test_another_house_hands_back_the_bets_that_it_does_not_take():
    laid = ON_BANKER.place("player", Decimal(50)).place("player-pair", TWENTY)
    moved = laid.at(HouseRules(minimum=25, side_bets=()))
    assert (moved.stakes, moved.chips) == ({"player": 50}, 1000)


def test_a_coup_pays_once():
    paid, _ = ON_BANKER.lock().settle(BANKER_WINS)
    assert (paid.balance, paid.stakes) == (1019, {})
    again = paid.repeat()
    assert again.settle(BANKER_WINS) == (again, ())


def test_main_bets_stay_after_a_tie_and_can_be_moved():
    after, _ = ON_BANKER.place("tie", Decimal(5)).lock().settle(TIE)
    assert (after.stakes, after.chips) == ({"banker": 20}, 1040)
    assert after.take_back("banker").place("player", TWENTY).stakes == {"player": 20}
    assert after.repeat().stakes == {"banker": 20, "tie": 5}


def test_repeat_survives_a_watched_coup_but_needs_the_chips():
    broke, _ = Bankroll(TWENTY).place("player", TWENTY).lock().settle(BANKER_WINS)
    watched, _ = broke.lock().settle(TIE)
    with pytest.raises(BetError, match="balance is 0"):
        watched.repeat()
    assert watched.top_up().repeat().stakes == {"player": 20}


@settings(max_examples=30)
@given(
    st.lists(
        st.tuples(st.just("place"), st.sampled_from([*bets()]), st.sampled_from(CHIPS))
        | st.tuples(st.sampled_from(["undo", "clear", "repeat", "double", "lock", "settle"])),
        min_size=20,
        max_size=60,
    )
)
def test_only_settlement_changes_what_is_owned(actions):
    bankroll, owned, coups = Bankroll(), BUY_IN, endless_coups(Random(1))
    for name, *arguments in actions:
        if name == "settle":
            bankroll, settled = bankroll.settle(next(coups))
            owned += sum(each.net for each in settled)
        else:
            with suppress(BetError):
                bankroll = getattr(bankroll, name)(*arguments)
        assert bankroll.balance + bankroll.staked == owned
        assert bankroll.balance >= 0
