"""Who passes an audition, and who does not."""

import re
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from itertools import product
from random import Random

import pytest

from tests.benchmarks.dealer_desk import DealerDesk
from tests.learning.dealing.dealers import Dealer
from trainer.engine.bets import SIDE_BETS, find_bet
from trainer.engine.cards import DECK
from trainer.engine.chips import can_pay
from trainer.engine.errors import InputError
from trainer.engine.finish import Pairs
from trainer.engine.house import MACAU_HOUSE, Collection, HouseRules, Rounding, Variant
from trainer.engine.settlement import Fate, settle_bet
from trainer.engine.tableau import Action, BankerCell
from trainer.learning.dealing.audition import CHOICES, AuditionPaper, Terms
from trainer.learning.dealing.sittings import audition
from trainer.learning.drills.draw_or_stand import questions_about
from trainer.learning.questions.drill import ExamSize
from trainer.learning.questions.papers import Paper
from trainer.learning.questions.wrong_rules import WRONG_RULES
from trainer.text.payouts import limit_lines

PAPERS = list(product(range(4), ("standard", "no-commission", "ez")))
HOUSES = [
    HouseRules(),
    HouseRules(decks=1, side_bets=(), collection=Collection.MARKED, minimum=100, maximum=500),
    HouseRules(variant=Variant.EZ, tie_pays=9, side_bets=("perfect-pair",), side_maximum=25),
    HouseRules(rounding=Rounding.UP_TO_QUARTER, side_bets=tuple(bet.id for bet in SIDE_BETS)),
    MACAU_HOUSE,
    replace(MACAU_HOUSE, variant=Variant.STANDARD, collection=Collection.MARKED, minimum=3000),
]


class Overpays(Dealer):
    def payout(self, bet, stake):
        self.payouts = getattr(self, "payouts", 0) + 1
        return super().payout(bet, stake) + 5


class Misdeals(Dealer):
    """Does the opposite of the Player's rule in five coups, and goes on from the cards."""

    left = 5

    def player_draws(self):
        self.left -= 1
        return super().player_draws() != (self.left >= 0)


class IgnoresTheThirdCard(Dealer):
    def banker_draws(self, banker, third):
        return banker <= 5


class CallsTheFloorEveryTime(Dealer):
    def finish(self):
        self.desk.do("floor")
        super().finish()


class TriesEveryTotal(Dealer):
    """Guesses, and calls the floor to learn whether the guess stands."""

    def call(self, side):
        self.desk.do("total", side, (self.total(side) + 1) % 10)
        self.desk.do("floor")
        super().call(side)


class Catches(Dealer):
    """Gives the first card to the Banker in the first coups, and calls the floor at once."""

    def __init__(self, coups):
        self.coups = coups

    def deal(self):
        if self.coup < self.coups:
            for action in (["close"], ["card", "banker"], ["floor"]):
                self.desk.do(*action)
        super().deal()


@pytest.mark.parametrize(("seed", "rules"), PAPERS)
def test_a_correct_dealer_passes_and_the_three_trainees_fail(seed, rules):
    assert Dealer().sit(seed, rules) == (True, 20, 20, 0, 0, 0)
    overpaid = (trainee := Overpays()).sit(seed, rules)
    assert (overpaid.passed, overpaid.faults) == (False, trainee.payouts)
    assert (overpaid.overpaid, overpaid.underpaid) == (5 * trainee.payouts, 0)
    assert Misdeals().sit(seed, rules)[:4] == (False, 20, 15, 5)
    ignoring = IgnoresTheThirdCard().sit(seed, rules)
    assert (ignoring.passed, ignoring.faults) == (False, 20 - ignoring.clean)


def test_the_floor_is_no_way_to_pass():
    assert CallsTheFloorEveryTime().sit(1)[:4] == (False, 20, 0, 0)
    assert TriesEveryTotal().sit(1)[:3] == (False, 20, 0)


def test_clearing_at_once_is_one_fault_a_coup():
    desk = DealerDesk(1)
    while not desk.over:
        desk.do("clear")
    assert desk.result[:4] == (False, 20, 0, 20)
    assert (desk.bets, desk.hands) == ([], {"player": [], "banker": []})


def test_two_caught_faults_pass_and_three_do_not():
    assert Catches(2).sit(1)[:4] == (True, 20, 18, 2)
    assert Catches(3).sit(1)[:4] == (False, 20, 17, 3)


def test_a_teacher_sets_the_faults_the_clean_share_and_the_pace():
    assert Misdeals().sit(1, faults=5, clean=75).passed
    assert not Misdeals().sit(1, faults=3, clean=75).passed
    assert not Misdeals().sit(1, faults=5, clean=80).passed

    class Slow(Dealer):
        def finish(self):
            self.desk.seconds += 30
            super().finish()

    assert Dealer().sit(1, pace=80).passed
    slow = Slow()
    assert not slow.sit(1, pace=80).passed
    assert "It takes 80 coups an hour to pass" in slow.desk.run.result.verdict.reason


def test_an_unfinished_audition_never_passes():
    class Leaves(Dealer):
        def finish(self):
            self.desk.run.stop() if self.coup == 19 else super().finish()

    assert Leaves().sit(1)[:4] == (False, 20, 19, 0)


@pytest.mark.parametrize(
    "words",
    [["dance"], [], ["card", "tie"], ["total", "player", 12], ["mark"], ["pay", 1, "tie", -5]],
)
def test_what_spells_no_action_is_a_fault(words):
    desk = DealerDesk(1)
    desk.do(*words)
    desk.run.stop()
    assert desk.result.faults == 1


@pytest.mark.parametrize(("house", "size"), list(product(HOUSES, ExamSize)))
def test_every_paper_shows_all_that_it_must(house, size):
    for seed in range(6 if size is ExamSize.SHORT else 1):
        paper = AuditionPaper.new(Random(seed), house, Terms(size, surprises=bool(seed % 2)))
        setups = audition(paper).setups
        coups = [setup.coup for setup in setups]
        cells = {decision.cell for coup in coups for decision in coup.decisions}
        against = (
            cell for cell in cells if isinstance(cell, BankerCell) and cell.third is not None
        )
        assert {(cell.total, cell.action) for cell in against} >= {*product((3, 4, 5, 6), Action)}
        questions = [question for coup in coups for question in questions_about(coup)]
        for rule in list(WRONG_RULES.values())[:7]:
            assert any(map(rule.is_exposed_by, questions)), rule.id
        settled = [
            settle_bet(bet.bet, bet.stake, setup.coup, paper.house)
            for setup in setups
            for bet in setup.bets
            if not setup.is_void(bet)
        ]
        fates = {(each.bet.id, each.fate) for each in settled}
        assert {("player", Fate.PUSHES), ("tie", Fate.WINS), ("banker", Fate.WINS)} <= fates
        assert any(find_bet(bet).reads is Pairs for bet, fate in fates if fate is Fate.WINS)
        assert all(can_pay(each.win, house) and can_pay(each.commission, house) for each in settled)
        void = [
            bet for each in setups for bet in (*each.bets, each.late) if bet and each.is_void(bet)
        ]
        assert len(void) == 2 * paper.terms.surprises
        used, shoe = Counter(c for coup in coups for c in coup.cards), DECK * paper.house.decks
        assert used <= Counter(shoe)
        assert len(coups) == 20 if size is ExamSize.SHORT else len(shoe) - used.total() < 14


@pytest.mark.parametrize("house", HOUSES)
def test_the_sign_alone_tells_which_bets_are_outside_the_limits(house):
    main, side = ([*map(int, re.findall(r"\d+", line))] for line in limit_lines(house))
    for seed in range(6):
        for setup in audition(AuditionPaper.new(Random(seed), house, Terms(surprises=True))).setups:
            for bet in setup.bets:
                least, most = main if bet.bet in ("player", "banker", "tie") else side
                assert setup.is_void(bet) != (least <= bet.stake <= most)


def test_a_code_carries_the_whole_paper():
    rng = Random(1)
    for house in HOUSES * 5:
        terms = Terms(**{name: rng.choice(choices) for name, choices in CHOICES.items()})
        paper = AuditionPaper.new(rng, house, terms)
        assert AuditionPaper.read(paper.code.lower()) == paper


def test_a_code_gives_the_paper_that_it_always_gave():
    """If this fails, raise the version in `audition.py`, and then record the new paper here."""
    setups = audition(AuditionPaper.read("GTHW-TQAZ-2R7V")).setups
    dealt = [
        (*map(str, each.cards), *(f"{bet.id}:{bet.stake}" for bet in each.bets)) for each in setups
    ]
    assert sha256(repr(dealt).encode()).hexdigest()[:12] == "c1f051e2b007"


def test_a_code_of_the_other_kind_is_refused_with_the_reason():
    with pytest.raises(InputError, match="is for an audition"):
        Paper.read(AuditionPaper.new(Random(1), HouseRules(), Terms()).code)
    with pytest.raises(InputError, match="not for an audition"):
        AuditionPaper.read(Paper.new(Random(1), HouseRules(), ExamSize.SHORT).code)
    with pytest.raises(InputError, match="earlier version"):
        AuditionPaper.read("1VTW-48D0M")
