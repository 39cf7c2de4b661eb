from decimal import Decimal
from fractions import Fraction

import pytest

from trainer.engine.bets import BetError, commission_on, find_bet
from trainer.engine.cards import parse_cards
from trainer.engine.coup import play
from trainer.engine.house import HouseRules, Rounding, Variant
from trainer.engine.settlement import settle
from trainer.text.bets import describe_net, explain_settlement, payout, short_payout

BANKER_NATURAL = "2S 9H 3D KC"
NATURAL_TIE = "8S 8H KD QC"
PLAIN_TIE = "7S 7H KD QC"
TWO_CARD_SIX = "2S 6H 3D KC TS"
THREE_CARD_SIX = "KS 2H QD KC 2S 4H"
DRAGON = "KS 2H QD KC 2S 5H"
PANDA = "KS 7H QD KC 8S"
PLAYER_BY_NINE = "KS TH QD KC 9S JH"


def settled(cards, stakes, **house):
    stakes = {bet: Decimal(stake) for bet, stake in stakes.items()}
    return settle(stakes, play(parse_cards(cards)), HouseRules(**house))


@pytest.mark.parametrize(
    ("cards", "bet", "house", "net"),
    [
        (BANKER_NATURAL, "banker", {}, "9.5"),
        (BANKER_NATURAL, "player", {}, "-10"),
        (PLAIN_TIE, "player", {}, "0"),
        (PLAIN_TIE, "tie", {}, "80"),
        (PLAIN_TIE, "tie", {"tie_pays": 9}, "90"),
        (TWO_CARD_SIX, "banker", {"variant": Variant.NO_COMMISSION}, "5"),
        (THREE_CARD_SIX, "banker", {"variant": Variant.NO_COMMISSION}, "5"),
        (DRAGON, "banker", {"variant": Variant.NO_COMMISSION}, "10"),
        (DRAGON, "banker", {"variant": Variant.EZ}, "0"),
        (DRAGON, "player", {"variant": Variant.EZ}, "-10"),
        (DRAGON, "dragon-7", {}, "400"),
        (PANDA, "panda-8", {}, "250"),
        (TWO_CARD_SIX, "lucky-6", {}, "120"),
        (THREE_CARD_SIX, "lucky-6", {}, "200"),
        (TWO_CARD_SIX, "small-6", {}, "220"),
        (THREE_CARD_SIX, "small-6", {}, "-10"),
        (TWO_CARD_SIX, "big-6", {}, "-10"),
        (THREE_CARD_SIX, "big-6", {}, "500"),
        ("7S 6H KD QC", "lucky-7", {}, "60"),
        ("2S 6H KD QC 5S", "lucky-7", {}, "150"),
        (PLAIN_TIE, "lucky-7", {}, "-10"),
        ("7S 6H KD QC", "super-lucky-7", {}, "300"),
        ("2S 6H KD QC 5S", "super-lucky-7", {}, "400"),
        ("7S 2H KD QC 4S", "super-lucky-7", {}, "400"),
        ("2S 2H KD QC 5S 4S", "super-lucky-7", {}, "1000"),
        ("7S 2H KD QC 3S", "super-lucky-7", {}, "-10"),
        (BANKER_NATURAL, "banker-bonus", {}, "10"),
        (NATURAL_TIE, "banker-bonus", {}, "0"),
        (PLAIN_TIE, "banker-bonus", {}, "-10"),
        (PANDA, "player-bonus", {}, "-10"),
        (PLAYER_BY_NINE, "player-bonus", {}, "300"),
        (PANDA, "big", {}, "5.4"),
        (PLAIN_TIE, "small", {}, "15"),
        ("TS 9H KS KC", "player-pair", {}, "-10"),
        ("KS 9H KD KC", "player-pair", {}, "110"),
        ("KS 9H KD KC", "banker-pair", {}, "-10"),
        ("KS 9H KD 9C", "either-pair", {}, "50"),
        ("KS 9H KD 9C", "perfect-pair", {}, "-10"),
        ("KS 9H KS 9H", "perfect-pair", {}, "250"),
    ],
)
def test_a_stake_of_ten(cards, bet, house, net):
    assert settled(cards, {bet: 10}, **house)[0].net == Decimal(net)


@pytest.mark.parametrize(
    ("win", "exact", "rounded"),
    [("12", "0.6", "0.75"), ("180", "9", "9"), ("25", "1.25", "1.25"), ("0.1", "0.005", "0.1")],
)
def test_commission(win, exact, rounded):
    assert commission_on(Decimal(win)) == Decimal(exact)
    assert commission_on(Decimal(win), Rounding.UP_TO_QUARTER) == Decimal(rounded)


def test_the_largest_stake_is_settled_exactly():
    stake = "999999999999999.999999"
    net = settled(BANKER_NATURAL, {"banker": stake})[0].net
    assert Fraction(net) == Fraction(stake) * Fraction(19, 20)


def test_losers_are_taken_before_winners_are_paid():
    results = settled(BANKER_NATURAL, {"small": 2, "big": 1, "banker": 20, "tie": 5})
    assert [*map(explain_settlement, results)] == [
        "The bet of 5 on Tie loses.",
        "The bet of 1 on Big loses.",
        "The bet of 20 on Banker wins 20, less a commission of 1, so it is paid 19.",
        "The bet of 2 on Small pays 1.5 to 1, so it wins 3.",
    ]
    assert describe_net(results) == "You win 16."


def test_only_main_bets_stay_after_a_push():
    assert [*map(explain_settlement, settled(NATURAL_TIE, {"player": 5, "player-bonus": 5}))] == [
        "The bet of 5 on Player neither wins nor loses on a tie, and stays.",
        "The bet of 5 on Player Bonus neither wins nor loses on a natural tie.",
    ]


def test_an_unfinished_coup_settles_nothing():
    with pytest.raises(ValueError, match="last step"):
        settle({"banker": Decimal(1)}, play(parse_cards(DRAGON)).first(4))


def test_an_unknown_bet_is_named():
    with pytest.raises(BetError, match="'bankr'"):
        find_bet("bankr")


def test_payouts_in_words():
    assert short_payout(find_bet("banker")) == "0.95 to 1"
    assert short_payout(find_bet("lucky-6")) == "up to 20 to 1"
    banker = find_bet("banker", HouseRules(variant=Variant.NO_COMMISSION))
    assert payout(banker) == "1 to 1; 0.5 to 1 on a winning 6; the stake is returned on a tie"
