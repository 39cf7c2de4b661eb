from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import permutations

import pytest

from trainer.engine.bets import bets
from trainer.engine.cards import parse_cards
from trainer.engine.coup import play
from trainer.engine.errors import InputError
from trainer.engine.finish import Finish, Pairs
from trainer.engine.house import HouseRules, Variant
from trainer.engine.odds.chances import Ways
from trainer.engine.odds.counting import count_finishes, count_pairs
from trainer.engine.odds.edges import exact_odds
from trainer.engine.odds.unseen import unseen_cards, value_counts
from trainer.text.numbers import percent
from trainer.text.odds import explain_hourly_cost

EIGHT_DECKS = {
    "banker": ("45.8597%", "1.0579%"),
    "player": ("44.6247%", "1.2351%"),
    "tie": ("9.5156%", "14.3596%"),
    "player-pair": ("7.4699%", "10.3614%"),
    "banker-pair": ("7.4699%", "10.3614%"),
    "either-pair": ("14.3817%", "13.7099%"),
    "perfect-pair": ("3.3450%", "13.0294%"),
    "dragon-7": ("2.2534%", "7.6113%"),
    "panda-8": ("3.4543%", "10.1876%"),
    "lucky-6": ("5.3864%", "16.6836%"),
    "player-bonus": ("28.9887%", "2.6517%"),
    "banker-bonus": ("28.2795%", "9.3731%"),
    "big": ("62.1132%", "4.3457%"),
    "small": ("37.8868%", "5.2829%"),
    "small-6": ("3.7247%", "14.3325%"),
    "big-6": ("1.6617%", "15.2533%"),
    "lucky-7": ("8.1635%", "18.2961%"),
    "super-lucky-7": ("1.8988%", "14.8343%"),
}


def figures(**house):
    every_bet = exact_odds(HouseRules(**house)).bets
    return {bet: (percent(each.win, 4), percent(each.edge, 4)) for bet, each in every_bet.items()}


def test_ways_off_a_full_shoe():
    eight, six = exact_odds().ways, exact_odds(HouseRules(decks=6)).ways
    assert eight == Ways(2_230_518_282_592_256, 2_292_252_566_437_888, 475_627_426_473_216)
    assert six == Ways(392_220_492_728_832, 403_095_751_234_560, 83_552_962_932_288)
    assert (eight.total, six.total) == (4_998_398_275_503_360, 878_869_206_895_680)


def test_every_bet_with_eight_decks():
    assert figures() == EIGHT_DECKS


@pytest.mark.parametrize(
    ("house", "changed"),
    [
        ({"variant": Variant.NO_COMMISSION}, {"banker": ("45.8597%", "1.4581%")}),
        ({"variant": Variant.EZ}, {"banker": ("43.6064%", "1.0183%")}),
        ({"tie_pays": 9}, {"tie": ("9.5156%", "4.8440%")}),
    ],
)
def test_a_house_rule_changes_one_bet(house, changed):
    assert figures(**house) == EIGHT_DECKS | changed


def test_six_decks():
    six = figures(decks=6)
    edges = [six[bet][1] for bet in ("banker", "player", "tie", "player-pair")]
    assert edges == ["1.0558%", "1.2374%", "14.4382%", "11.2540%"]


def test_naturals_and_decided_coups():
    finishes, odds = count_finishes(value_counts(unseen_cards(8))), exact_odds()
    naturals = sum(ways for finish, ways in finishes.items() if finish.natural)
    assert percent(Fraction(naturals, odds.ways.total), 4) == "34.3049%"
    assert percent(odds.share_of_decided("banker")) == "50.68%"
    assert odds.share_of_decided("tie") is None


@pytest.mark.parametrize(
    "cards", ["AS AS AH 3D 3D KC 6S", "2S 4H 5D 7C 8S TD QD", "KS KS KS KH KH QH", "9 9 4 4 4 7"]
)
def test_counts_match_playing_every_order_of_a_small_shoe(cards):
    shoe = parse_cards(cards)
    coups = [play(order) for order in permutations(shoe, 6)]
    assert Counter(count_finishes(value_counts(Counter(shoe)))) == Counter(map(Finish.of, coups))
    last_two = (len(shoe) - 4) * (len(shoe) - 5)
    pairs = Counter({key: ways * last_two for key, ways in count_pairs(Counter(shoe)).items()})
    assert pairs == Counter(map(Pairs.of, coups))


def test_a_shoe_that_can_only_tie():
    odds = exact_odds(cards=Counter(parse_cards("K K Q Q J J")))
    assert (odds.bets["tie"].win, odds.bets["tie"].edge, odds.bets["banker"].edge) == (1, -8, 0)
    assert odds.bets.keys() == bets().keys()
    assert explain_hourly_cost(odds, "tie", Decimal(1), 10).title == "This bet gains 80.00 an hour."


def test_a_card_cannot_be_removed_more_often_than_the_shoe_holds_it():
    with pytest.raises(InputError, match="AS is removed 9 times"):
        unseen_cards(8, parse_cards("AS " * 9))


def test_five_cards_make_no_odds():
    with pytest.raises(InputError, match="has 5 left"):
        exact_odds(cards=Counter(parse_cards("A 2 3 4 5")))
