from contextlib import closing
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise, product
from random import Random

import pytest

from tests.sittings import deal, log_earlier_audition, paper_for
from tests.ui.histories import path_progress
from trainer.controllers.dealer_spread import spread_at
from trainer.controllers.dealers_hands import DealersHands
from trainer.controllers.dealing import DealingRun
from trainer.engine.cards import parse_cards
from trainer.engine.dealing.actions import (
    CallResult,
    CallTotal,
    Clear,
    Close,
    Collect,
    Draw,
    Floor,
    Pay,
    Refuse,
)
from trainer.engine.errors import InputError
from trainer.engine.house import MACAU_HOUSE, Collection, HouseRules, Rounding, Variant
from trainer.engine.sides import Side, Winner
from trainer.learning.clock import SYSTEM_CLOCK
from trainer.learning.dealing import growth
from trainer.learning.dealing.records import read_coup
from trainer.learning.dealing.results import DealingResult
from trainer.learning.dealing.sittings import audition, practice
from trainer.learning.dealing.skills import drill_for
from trainer.learning.drills import DEALING_DRILL, load_drill
from trainer.learning.drills.past import past_question
from trainer.learning.planning.paths import DrillItem, PathId
from trainer.learning.questions.drill import ExamSize, QuestionSource
from trainer.learning.run_request import RunRequest
from trainer.learning.stages import Stage
from trainer.storage.auditions import attempt_number, attempts
from trainer.storage.course_progress import PATH
from trainer.storage.history import Scope
from trainer.storage.integrity import check
from trainer.storage.store import Store
from trainer.text.dealing_guide import walk_through

P, B = Side
MARKING = HouseRules(collection=Collection.MARKED)
HOUSES = [
    MARKING,
    HouseRules(decks=1, side_bets=(), last_hand=False, minimum=100, maximum=10000),
    replace(MARKING, rounding=Rounding.UP_TO_QUARTER, cut_card=6, side_bets=("big", "lucky-7")),
    HouseRules(variant=Variant.EZ, minimum=25),
    MACAU_HOUSE,
    MARKING.with_minimum(2000),
]
# Player 3 draws an 8, and Banker 3 stands.
OPENING = (Close(), Draw(P), Draw(B), Draw(P), Draw(B), CallTotal(P, 3), CallTotal(B, 3))
TOP = parse_cards("A K 2 3 8")


@pytest.fixture
def store(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        yield store


def sitting(stage, house=MARKING, top=(), seed=1, **options):
    return practice(stage, QuestionSource(Random(seed), house, top), **options)


def do(run, *actions):
    for action in actions:
        run.do(action)


def finish_coup(run):
    place = run.place
    while run.place == place and not run.over:
        run.do(run.table.due)


def answers_in(store, drill):
    return [
        each for run in store.history.runs(Scope(drill), 9) for each in store.history.answers(run)
    ]


@pytest.mark.parametrize(("house", "stage"), list(product(HOUSES, Stage)))
def test_a_correct_dealer_is_never_faulted_and_can_be_walked_through_anything(house, stage):
    for seed in range(2):
        if stage is Stage.AUDITION:
            set_out = audition(paper_for(house, seed, surprises=True, seats=7, from_left=True))
        else:
            set_out = sitting(stage, house, seed=seed, walked=bool(seed))
        run = DealingRun(set_out, SYSTEM_CLOCK)
        while not run.over:
            assert all(walk_through(run.table))
            run.do(run.table.due)
        result = run.result
        assert (result.clean, result.completed) == (set_out.length, True)
        assert not any(coup.judged.slips for coup in result.dealt)


def test_practice_grows_from_cards_to_a_full_table_with_all_its_surprises():
    seats = [
        {bet.seat for each in sitting(stage).setups for bet in each.bets}
        for stage in list(Stage)[:3]
    ]
    assert list(map(len, seats)) == [0, 1, 7]
    run = DealingRun(sitting(Stage.FULL_TABLE), SYSTEM_CLOCK)
    while not run.over:
        run.do(run.table.due)
    moves = [move for coup in run.dealt for move in coup.judged.moves]
    refused = [bool(move.before.dealt) for move in moves if isinstance(move.action, Refuse)]
    assert sorted(refused) == [False, True]
    collected = {move.before.setup.ends_shoe for move in moves if isinstance(move.action, Collect)}
    assert collected == {False, True}
    assert run.table.last_hand_called


def test_the_supervisor_stops_the_table_puts_it_back_and_offers_the_drill():
    run = DealingRun(sitting(Stage.CARDS, top=TOP), SYSTEM_CLOCK)
    do(run, *OPENING, Draw(P), CallTotal(P, 1), Draw(B))
    assert len(run.table.hand(B)) == 3
    assert run.do(CallResult(Winner.TIE)) is None
    request = drill_for(run.coup.faults[0])
    assert (request.drill_id, request.focus.facts) == ("draw-or-stand", ("banker-3-vs-8",))
    run.carry_on()
    assert run.table.due == CallResult(Winner.BANKER)


def test_first_tries_count_in_the_drills_and_can_be_shown_there(store):
    run = DealingRun(sitting(Stage.ONE_SEAT, top=TOP, seed=4), SYSTEM_CLOCK, store.history.start)
    do(run, *OPENING, Draw(P), CallTotal(P, 1), Draw(B))
    run.carry_on()
    finish_coup(run)
    given = {
        drill: [(each.fact, each.right) for each in answers_in(store, drill)]
        for drill in ("draw-or-stand", "hand-total", "pay-the-bet")
    }
    assert given["draw-or-stand"] == [("player-3", True), ("banker-3-vs-8", False)]
    assert [right for _, right in given["hand-total"]] == [True] * 3
    assert given["pay-the-bet"] == [("pay-banker", True), ("mark-commission", True)]
    assert all(past_question(each) for drill in given for each in answers_in(store, drill))
    progress = store.history.progress(load_drill("draw-or-stand"), None)
    assert progress.record("banker-3-vs-8").is_missed
    assert [each.drill for each in store.history.runs(Scope(), 9)] == [DEALING_DRILL]
    store.database.use(lambda file: check(file, "the log"))


@pytest.mark.parametrize("given_away", [Floor(), Clear()])
def test_what_the_supervisor_gave_away_earns_no_credit(store, given_away):
    run = DealingRun(sitting(Stage.CARDS, top=TOP), SYSTEM_CLOCK, store.history.start)
    do(run, *OPENING, given_away)
    run.carry_on()
    finish_coup(run)
    assert [each.fact for each in answers_in(store, "draw-or-stand")] == ["banker-3-vs-8"]


def test_nothing_counts_from_a_walked_coup_or_after_a_look_at_another_page(store):
    run = DealingRun(sitting(Stage.CARDS, walked=True), SYSTEM_CLOCK, store.history.start)
    finish_coup(run)
    assert store.history.last_answer() is None
    do(run, *OPENING[:5])
    run.leave()
    run.come_back()
    finish_coup(run)
    assert answers_in(store, "draw-or-stand") == []


@pytest.mark.parametrize("house", [MARKING, MACAU_HOUSE])
def test_a_logged_audition_replays_as_it_was_dealt(store, house):
    paper = paper_for(house, surprises=True, from_left=True)
    run, rng = DealingRun(audition(paper), SYSTEM_CLOCK, store.history.start), Random(1)
    while not run.over:
        run.do(rng.choices([run.table.due, Draw(B), CallTotal(P, 4), Floor()], [40, 1, 1, 1])[0])
    [past] = store.history.runs(Scope(DEALING_DRILL), 9)
    again = DealingResult.read(past, store.history.answers(past))
    assert (again, past.tally.right, past.passed) == (run.result, run.result.clean, False)


def test_a_kill_loses_only_the_coup_in_hand_and_passes_nothing(store, tmp_path):
    run = DealingRun(audition(paper_for()), SYSTEM_CLOCK, store.history.start)
    while run.place < 19 or not run.table.result:
        run.do(run.table.due)
    with closing(Store.open(tmp_path)) as after:
        [past] = after.history.runs(Scope(DEALING_DRILL), 9)
        assert (past.tally.right, past.passed, past.verdict) == (19, False, "19 of 20, unfinished")


def test_a_kill_in_the_first_coup_is_an_attempt(store, tmp_path):
    paper = paper_for()
    do(DealingRun(audition(paper), SYSTEM_CLOCK, store.history.start), Close(), Draw(P))
    with closing(Store.open(tmp_path)) as after:
        [past] = attempts(after.history, paper.code)
        assert (past.passed, past.verdict) == (False, "0 of 20, unfinished")
        assert not DealingResult.read(past, []).passed
        assert attempt_number(after.history, deal(after)) == 2
        after.database.use(lambda file: check(file, "the log"))


def test_no_action_of_a_first_coup_waits_for_the_disk(store):
    store.database.request_save = lambda: None  # As in the app, which saves after the paint.
    run = DealingRun(audition(paper_for()), SYSTEM_CLOCK, store.history.start)
    while not run.place:
        run.do(run.table.due)
        assert store.database.has_unsaved


def test_the_shoe_only_ever_runs_down():
    for seed in range(4):
        run, left = DealingRun(audition(paper_for(seed=seed)), SYSTEM_CLOCK), []
        while not run.over:
            left.append(run.shoe.cards_left)
            run.do(run.table.due)
        assert {before - after for before, after in pairwise(left)} == {0, 1}


@pytest.mark.parametrize("damage", ["", "[]", '{"house": 3}', "pay 9 tie 5", "card"])
def test_a_damaged_coup_is_left_out_and_passes_nothing(store, damage):
    past = deal(store)
    first, *rest = store.history.answers(past)
    data = first.data.replace("close", damage) if damage[:1].isalpha() else damage
    assert read_coup(first._replace(data=data)) is None
    assert not DealingResult.read(past, [first._replace(data=data), *rest]).passed


def test_a_full_audition_is_a_whole_shoe(store):
    past = deal(store, audition(paper_for(size=ExamSize.FULL)))
    assert (past.name, past.passed, past.tally.asked > 75) == ("Full audition", True, True)


def test_every_question_of_an_earlier_audition_is_still_shown(store):
    past = log_earlier_audition(store)
    answers = store.history.answers(past)
    assert (past.name, len(answers) > 100) == ("Short audition, earlier kind", True)
    assert all(map(past_question, answers))
    # Its place in the round is not what finds it.
    for answer in (each for each in answers if "total" not in each.fact):
        assert past_question(answer._replace(data=f"99 {answer.data.split(maxsplit=1)[1]}"))


def test_the_path_and_the_stage_move_on_only_when_earned(store):
    def state():
        done = path_progress(store).done
        stages = {item.stage for item in done if isinstance(item, DrillItem) and item.stage}
        progress = store.history.progress(load_drill(DEALING_DRILL), None)
        return stages, growth.stage_for(RunRequest(DEALING_DRILL), progress)

    store.learner_values.set(PATH, PathId.DEAL)
    log_earlier_audition(store, pass_mark=50)
    assert state() == (set(), Stage.CARDS)
    deal(store, sitting(Stage.CARDS))
    deal(store, sitting(Stage.ONE_SEAT), overpays=range(10))
    deal(store, overpays=range(5))
    assert state() == ({Stage.CARDS}, Stage.ONE_SEAT)
    deal(store, audition(paper_for(seed=2)))
    assert state()[0] == set(Stage)


@pytest.mark.parametrize("from_left", [False, True])
def test_the_arrows_reach_every_bet_in_the_order_for_settling(from_left):
    table = DealingRun(sitting(Stage.FULL_TABLE, from_left=from_left), SYSTEM_CLOCK).table
    for leftwards in (True, False):
        hands, reached = DealersHands(), []
        for _ in table.bets:
            hands.move(table, leftwards=leftwards)
            reached.append(hands.bet(table))
        assert reached == table.bets[:: 1 if leftwards != from_left else -1]


def test_a_fumble_with_the_controls_is_no_action():
    table, hands = DealingRun(sitting(Stage.ONE_SEAT), SYSTEM_CLOCK).table, DealersHands()
    with pytest.raises(InputError, match="Choose a bet"):
        hands.take(table)
    hands.move(table, leftwards=True)
    for typed, reason in {
        "": "Count chips",
        "1.1": "cannot make",
        "9" * 30: "cannot make",
        "..": "not a number",
    }.items():
        for character in typed:
            hands.type(character)
        with pytest.raises(InputError, match=reason):
            hands.pay(table)
    hands.count_out(Decimal(25))
    hands.count_out(Decimal("0.25"))
    assert hands.pay(table) == Pay(table.bets[0].seat, table.bets[0].bet, Decimal("25.25"))


def test_the_felt_never_shows_what_is_due():
    run = DealingRun(audition(paper_for()), SYSTEM_CLOCK)
    while not run.over:
        spread = spread_at(run.table)
        assert not any(hand.active or hand.verdict or hand.third_ringed for hand in spread.hands)
        assert not any(spread.marks)
        run.do(run.table.due)
