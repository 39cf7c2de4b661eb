from collections import Counter
from decimal import Decimal
from functools import partial
from itertools import count
from random import Random

import pytest

from tests.controllers.stage import Timer
from trainer.controllers.rehearsal import COUPS, Rehearsal, VisitPhase
from trainer.controllers.visitor import SEAT
from trainer.engine import HouseRules, Side, Winner, total
from trainer.engine.bets import offered_bets
from trainer.engine.house import MACAU_HOUSE, Collection, Variant
from trainer.engine.settlement import settle
from trainer.learning.rehearsal.dealer_errors import ErrorKind
from trainer.learning.rehearsal.review import Blunder, review

USUAL, MARKED = HouseRules(), HouseRules(collection=Collection.MARKED)


class Guest:
    """Sits at the real controller. It judges the dealer by the engine's rules alone."""

    def __init__(self, seed=0, house=USUAL, knows=True, **options):
        self.timer, self.milliseconds, self.fair_net = Timer(), 0, 0
        self.at = Rehearsal(house, Random(seed), lambda _: knows, self.timer, lambda: 0, **options)
        self.at.sit_down()

    def wait_for(self, *phases):
        while self.at.phase not in phases:
            self.tick()

    def tick(self):
        assert self.timer.active
        self.timer.active = False
        self.milliseconds += self.timer.milliseconds
        self.timer.then()

    def buy_in(self):
        self.wait_for(VisitPhase.BUYING)
        self.at.offer_cash(on_the_table=True)
        return self

    def play(self, queries="when wrong", bet="banker"):
        at = self.buy_in().at
        while at.phase is VisitPhase.BETTING:
            stakes = {bet: Decimal(at.house.minimum)}
            at.bet(bet, stakes[bet])
            coup = at.table.setup.coup
            fair = settle(stakes, coup, at.house)[0].net
            self.fair_net += fair
            at.go_on()
            self.see_coup_out()
            (own,) = at.visitor.bets
            net = at.table.net(own) - at.table.marked.get(SEAT, 0)
            cards = tuple(step.card for step in at.table.dealt)
            is_wrong = (cards, at.table.result, net) != (coup.cards, coup.winner, fair)
            if queries == "always" or (queries == "when wrong" and is_wrong):
                at.query()
                assert at.ruling.title.startswith("You are right") == is_wrong
                assert at.ruling.reason
                at.go_on()
                self.see_coup_out()
            self.tick()
        at.leave()
        at.cash_out(at_the_cage=True)
        return at.visit

    def see_coup_out(self):
        self.wait_for(VisitPhase.NAMING, VisitPhase.SETTLED)
        self.at.name_winner(Winner.of(*(total(self.at.table.hand(side)) for side in Side)))
        self.wait_for(VisitPhase.SETTLED)


@pytest.mark.parametrize("house", [USUAL, MARKED, MACAU_HOUSE])
def test_whoever_queries_each_mistake_leaves_with_exactly_what_the_cards_gave(house):
    kinds = Counter()
    for seed in range(25):
        guest = Guest(seed, house)
        visit = guest.play()
        assert visit.left_with == visit.brought + guest.fair_net
        assert (len(visit.caught), visit.missed, visit.coups_bet_on) == (2, [], COUPS)
        assert review(visit).is_clean
        kinds.update(error.kind for error in visit.caught)
    assert set(kinds) == set(ErrorKind)


def test_no_card_is_misdealt_to_someone_who_does_not_know_the_rule():
    made = {each.kind for seed in range(20) for each in Guest(seed, knows=False).play().caught}
    assert made == {ErrorKind.PAYOUT, ErrorKind.RESULT}


def test_a_mistake_that_is_not_queried_stands_and_is_explained_afterwards():
    told = review(Guest().play("never"))
    assert [point.caption.title[:18] for point in told.look_again] == ["A mistake went by."] * 2
    assert all(point.caption.reason and point.lesson_id for point in told.look_again)


def test_querying_every_coup_earns_no_praise():
    told = review(Guest().play("always"))
    assert not any("caught" in line for line in told.went_well)
    assert told.look_again[0].caption.title == "You queried 5 coups in which nothing was wrong."


def test_the_review_gives_the_average_cost_of_the_bets_made():
    money = review(Guest().play(bet="tie")).money
    assert money.title == "You staked 70 in all. On average, those bets lose 10.05."
    assert "Tie bet loses about 14.4" in money.reason


def test_the_dealer_corrects_each_blunder_and_none_changes_the_money():
    guest = Guest()
    at = guest.at
    at.offer_cash(on_the_table=True)
    guest.wait_for(VisitPhase.BUYING)
    at.offer_cash(on_the_table=False)
    assert at.visitor.chips == 0
    at.offer_cash(on_the_table=True)
    at.bet("tie", Decimal(5))
    at.bet("player", Decimal(25))
    at.bet("banker", Decimal(175))
    at.go_on()
    assert at.speech.words == "Sorry, that bet must be from 10 to 2000."
    at.go_on()
    guest.wait_for(VisitPhase.NAMING)
    at.take_back()
    at.bet("player", Decimal(25))
    assert at.visitor.stakes == {"player": 25}
    guest.wait_for(VisitPhase.BETTING)
    at.leave()
    at.cash_out(at_the_cage=False)
    assert (at.phase, at.visit.blunders) == (VisitPhase.COLOURED_UP, set(Blunder))
    assert review(at.visit).went_well == []


@pytest.mark.parametrize("time_runs_out", [False, True])
def test_a_bet_that_is_handed_back_can_be_made_again_on_the_same_coup(time_runs_out):
    guest = Guest().buy_in()
    at = guest.at
    at.go_on()
    guest.wait_for(VisitPhase.BETTING)
    at.bet("banker", Decimal(5))
    while at.own_bets:
        guest.tick() if time_runs_out else at.go_on()
    assert (at.phase, at.visitor.in_hand, at.spread.countdown) == (VisitPhase.BETTING, 200, 15)
    at.bet("banker", Decimal(25))
    guest.see_coup_out()
    assert (at.coup_number, at.visitor.stakes) == (2, {"banker": 25})


def test_doing_nothing_is_no_rehearsal():
    guest = Guest().buy_in()
    guest.at.go_on()
    guest.wait_for(VisitPhase.LEAVING)
    assert not guest.at.visit.counts
    assert review(guest.at.visit).headline.title == "That was a short visit."


def test_a_visit_takes_about_five_minutes():
    """For a beginner who takes 8 s to bet, 5 s to name the winner and 4 s to check the dealer."""
    for seed in range(10):
        guest = Guest(seed).buy_in()
        while guest.at.phase is VisitPhase.BETTING:
            guest.at.bet("banker", Decimal(10))
            guest.at.go_on()
            guest.see_coup_out()
            guest.at.go_on()
        assert 4 <= (guest.milliseconds / 1000 + COUPS * (8 + 5 + 4)) / 60 <= 5.5


def test_waiting_out_the_first_coup_is_a_choice_and_no_blunder():
    guest = Guest()
    guest.at.go_on()
    assert guest.at.phase is VisitPhase.WAITING
    assert guest.buy_in().at.visit.blunders == set()


def test_losing_everything_at_once_is_no_rehearsal_and_leaves_nothing_to_cash():
    guest = Guest().buy_in()
    at = guest.at
    at.bet("tie", at.visitor.chips)
    at.go_on()
    guest.see_coup_out()
    at.go_on()
    assert at.phase is VisitPhase.BROKE
    at.go_on()
    told = review(at.visit)
    assert (at.phase, at.visit.counts, told.is_clean) == (VisitPhase.OVER, False, False)
    assert [point.lesson_id for point in told.look_again] == ["budget"]


@pytest.mark.parametrize(
    ("house", "said"),
    [
        (USUAL, "wins 20, less a commission of 1, so it is paid 19."),
        (MARKED, "A bet of 20 on Banker is paid 20. This house pays the whole win now"),
    ],
)
def test_the_supervisor_explains_a_payout_as_to_a_bettor(house, said):
    guests = (Guest(seed, house).buy_in() for seed in count())
    guest = next(each for each in guests if each.at.table.setup.coup.winner is Winner.BANKER)
    guest.at.bet("banker", Decimal(20))
    guest.at.go_on()
    guest.see_coup_out()
    guest.at.query()
    assert said in guest.at.ruling.reason


def test_with_a_screen_reader_the_dealer_waits_for_each_answer():
    guest = Guest(waits=True).buy_in()
    for phase in (VisitPhase.BETTING, VisitPhase.NAMING, VisitPhase.SETTLED, VisitPhase.BETTING):
        guest.wait_for(phase)
        assert not guest.timer.active
        guest.at.name_winner(None) if phase is VisitPhase.NAMING else guest.at.go_on()


def test_a_late_press_for_the_next_coup_does_not_sit_it_out():
    guest = Guest().buy_in()
    guest.at.go_on()
    guest.wait_for(VisitPhase.BETTING)
    guest.at.go_on()
    assert guest.at.phase is VisitPhase.BETTING


@pytest.mark.parametrize(
    "house", [MARKED, MACAU_HOUSE, HouseRules(decks=1, variant=Variant.EZ, minimum=100)]
)
def test_any_fumbling_ends_in_a_review_and_never_in_debt(house):
    for seed in range(12):
        guest, rng = Guest(seed, house), Random(seed)
        at, bets = guest.at, list(offered_bets(house))
        while at.phase is not VisitPhase.OVER:
            bet = partial(at.bet, rng.choice(bets), rng.choice(at.visitor.chip_values))
            rng.choice(
                [
                    *[bet, guest.tick if guest.timer.active else at.go_on] * 4,
                    *(at.go_on, at.take_back, at.query),
                    partial(at.name_winner, rng.choice(list(Winner))),
                    partial(at.offer_cash, on_the_table=True),
                    partial(at.cash_out, at_the_cage=True),
                    at.leave if at.phase is VisitPhase.LEAVING else bet,
                ]
            )()
            assert at.visitor.in_hand >= 0
        assert review(at.visit).headline.title
        assert at.visit.left_with == at.visitor.chips or at.table.owed[SEAT] == at.visitor.chips
