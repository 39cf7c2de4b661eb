from collections import Counter
from dataclasses import replace
from itertools import groupby, islice, pairwise
from random import Random

import pytest

from tests.benchmarks.coach_learners import always, flawless, slipping
from tests.benchmarks.coach_rule_learners import WRONG_EDGES
from tests.learning.simulation import DAY, DRILL, OTHER, Student, expert, missing
from trainer.engine.tableau import CELL_OF_FACT
from trainer.learning.answers import Answer, Mode
from trainer.learning.coach.diagnosis import diagnose
from trainer.learning.drills import load_drill
from trainer.learning.drills.nine_rules import ROWS, RULES
from trainer.learning.planning.advice import advise, due_today, work_on
from trainer.learning.questions.question import Teaching
from trainer.learning.questions.wrong_rules import WRONG_RULES
from trainer.learning.run_request import Focus, focus_on

ROW_FOUR = [fact.id for fact in DRILL.skills[ROWS[4]]]


def practise(learner, questions, student=None, **plan):
    return list(islice((student or Student()).study(learner, **plan), questions))


def facts(steps):
    return [step.fact for step in steps if isinstance(step, Answer)]


def known(student):
    return [rule.id for rule in RULES if student.progress.knows(rule)]


@pytest.fixture(scope="module")
def flawless_facts():
    return facts(practise(flawless, 500))


def test_practice_meets_every_cell_in_250_questions(flawless_facts):
    assert set(flawless_facts[:250]) >= set(CELL_OF_FACT)


def test_edges_come_up_most_and_trivial_cells_least(flawless_facts):
    asked = Counter(flawless_facts)
    assert asked["banker-3-vs-8"] > asked["banker-3-vs-1"] > asked["banker-0-vs-1"]


def test_naturals_keep_turning_up_at_uneven_gaps(flawless_facts):
    places = [at for at, fact in enumerate(flawless_facts) if fact == "natural"]
    gaps = {later - earlier for earlier, later in pairwise(places)}
    assert max(gaps) <= 20
    assert len(gaps) > 4


def test_no_rule_is_left_out_for_long(flawless_facts):
    for start in range(0, 450, 10):
        assert {DRILL.fact_by_id[each].skill for each in flawless_facts[start : start + 30]} == {
            *RULES
        }


@pytest.mark.parametrize("seed", range(5))
def test_a_miss_returns_soon_but_never_at_once(seed):
    student = Student(seed)
    practise(flawless, 20, student)
    (missed,) = facts(practise(missing(*DRILL.fact_by_id), 1, student))
    assert 3 <= facts(practise(flawless, 10, student)).index(missed) <= 9


def test_ten_persistent_misses_neither_block_new_facts_nor_repeat_in_one_order():
    stubborn = WRONG_EDGES[::2]
    asked = facts(practise(missing(*stubborn), 500))
    assert set(asked) >= {f.id for f in DRILL.facts if f.proofs or f.skill is not ROWS[0]}
    late = [fact for fact in asked[-200:] if fact in stubborn]
    assert set(late) == set(stubborn)
    assert len(late) < 120
    assert len(set(pairwise(late))) > 30


def test_slow_answers_raise_a_fact():
    def learner(question):
        return question.expected, 7 if question.fact == "banker-3-vs-2" else 1

    asked = Counter(facts(practise(learner, 400)))
    assert asked["banker-3-vs-2"] > 1.5 * asked["banker-3-vs-3"]


@pytest.mark.parametrize("action", OTHER)
def test_one_key_gets_nowhere(action):
    assert sum(answer.right for answer in practise(always(action), 100)) <= 60


def test_a_row_in_focus_is_all_that_is_asked():
    assert set(facts(practise(flawless, 30, focus=focus_on(DRILL, ROW_FOUR)))) == set(ROW_FOUR)


@pytest.mark.parametrize("fact", ["banker-3-vs-8", "banker-0-vs-5", "player-0", "natural"])
def test_a_focus_with_one_answer_is_mixed_with_the_other(fact):
    answers = practise(flawless, 100, focus=focus_on(DRILL, [fact]))
    assert 55 <= facts(answers).count(fact) < 80
    assert {answer.expected for answer in answers} == set(OTHER)


def test_a_drill_of_typed_answers_begins_with_its_easiest_facts():
    drill = load_drill("hand-total")
    met = dict.fromkeys(facts(practise(flawless, 30, Student(drill=drill))))
    assert list(met) == list(drill.fact_by_id)


def test_a_drill_of_one_fact_goes_on_after_a_miss():
    drill = replace(DRILL, facts=(DRILL.fact_by_id["natural"],), modes=(Mode.PRACTICE,))
    assert facts(practise(always("draw"), 5, Student(drill=drill))) == ["natural"] * 5


def test_guided_mode_teaches_each_rule_before_asking_it():
    student = Student()
    steps = [step for _ in range(3) for step in student.play(flawless, mode=Mode.GUIDED)]
    taught = []
    for step in steps:
        if isinstance(step, Teaching):
            taught.append(step.rule)
        else:
            assert DRILL.fact_by_id[step.fact].skill.id in taught
    assert taught == ["", *(rule.id for rule in RULES)]
    assert student.progress.knows_all
    assert len(facts(steps)) <= 85


def test_guided_mode_asks_the_edges_first_and_then_mixes():
    student = Student()
    for _ in range(2):
        student.take(flawless, mode=Mode.GUIDED)
    teaching, *steps = student.play(flawless, mode=Mode.GUIDED)
    assert teaching.rule == "banker-6"
    assert set(facts(steps[:4])) == {f"banker-6-vs-{third}" for third in (5, 6, 7, 8)}
    assert {DRILL.fact_by_id[fact].skill for fact in facts(steps)} > {ROWS[6], ROWS[5], ROWS[4]}


def test_a_rule_that_will_not_stick_does_not_block_the_others():
    student = Student()
    for _ in range(6):
        student.take(missing("player-5"), mode=Mode.GUIDED)
    assert known(student) == [rule.id for rule in RULES[1:]]


def test_one_rule_can_be_learnt_out_of_turn():
    student = Student()
    student.follow(flawless, work_on(student.progress, ROWS[5]))
    assert "banker-5" in known(student)


@pytest.mark.parametrize("mode", [Mode.PRACTICE, Mode.GUIDED])
def test_the_third_miss_of_a_rule_stops_the_run_to_teach(mode):
    run = Student().play(missing("player-5", "player-6"), mode=mode, length=100)
    misses = 0
    for step in run:
        if isinstance(step, Teaching) and step.repairs:
            break
        misses += isinstance(step, Answer) and not step.right
    assert (misses, step.rule, step.wrong_rule, step.lesson) == (3, "player", "", "players-rule")
    assert {answer.expected for answer in islice(run, 2)} == set(OTHER)


@pytest.mark.parametrize("rule", list(WRONG_RULES.values())[:9], ids=lambda rule: rule.id)
def test_a_wrong_rule_is_named_in_the_run_and_gets_half_of_the_pairs_right(rule):
    run = Student().play(slipping(Random(0), rule, slips=0), length=50)
    named = next(step for step in run if isinstance(step, Teaching) and step.wrong_rule)
    assert (named.wrong_rule, named.caption.title) == (rule.id, str(rule.finding))
    assert sum(answer.right for answer in islice(run, 8)) == 4


@pytest.mark.parametrize("rule", list(WRONG_RULES.values())[:9], ids=lambda rule: rule.id)
def test_neither_a_wrong_rule_nor_its_opposite_passes_its_repair(rule):
    student, focus = Student(), Focus("", wrong_rule=rule.id)
    teaching, *answers = student.play(flawless, focus=focus)
    assert teaching.wrong_rule == rule.id
    assert (len(answers), sum(map(rule.is_exposed_by, answers))) == (8, 4)


def test_placement_credits_an_expert_in_70_questions_and_teaches_nothing():
    student = Student()
    steps = list(student.play(flawless, mode=Mode.PLACEMENT))
    assert len(steps) == len(facts(steps)) <= 70
    assert student.progress.knows_all


def test_placement_takes_nothing_on_trust():
    student = expert()
    assert len(student.take(missing("banker-4-vs-8"), mode=Mode.PLACEMENT).answers) > 45
    assert "banker-4" not in known(student)


@pytest.mark.parametrize("edge", WRONG_EDGES)
def test_placement_sends_a_learner_with_one_wrong_edge_to_that_rule(edge):
    student, rule = Student(), DRILL.fact_by_id[edge].skill
    student.take(missing(edge), mode=Mode.PLACEMENT)
    assert student.progress.to_learn() == [rule]
    plan = advise(student.progress, student.clock.now()).request
    assert next(student.play(flawless, mode=plan.mode, focus=plan.focus)).rule == rule.id


def test_placement_lets_a_beginner_off_early():
    assert len(Student().take(missing(*DRILL.fact_by_id), mode=Mode.PLACEMENT).answers) <= 15


@pytest.mark.parametrize("seed", range(3))
def test_placement_ends_by_naming_the_wrong_rule_behind_its_gaps(seed):
    student, rule = Student(seed), WRONG_RULES["reads-new-total"]
    student.take(slipping(Random(0), rule, slips=0), mode=Mode.PLACEMENT)
    assert diagnose(student.progress).rule is rule


@pytest.mark.parametrize("drill", ["draw-or-stand", "hand-total", "call-the-coup"])
def test_a_review_is_short_and_clears_what_is_due(drill):
    student = Student(drill=load_drill(drill))
    student.take(flawless, length=100)
    student.seconds += DAY
    due = student.progress.due_skills(student.clock.now())
    run = student.take(flawless, focus=due_today(student.progress, student.clock.now()))
    assert 3 * len(due) <= len(run.answers) <= 70
    assert due_today(student.progress, student.clock.now()) is None


def test_a_review_mixes_its_rules_and_ends_even_if_one_is_never_right():
    student = expert()
    student.seconds += DAY
    focus = due_today(student.progress, student.clock.now())
    steps = list(student.play(missing(*ROW_FOUR), focus=focus))
    assert len(list(groupby(DRILL.fact_by_id[fact].skill for fact in facts(steps)))) > 18
    assert [step.rule for step in steps if isinstance(step, Teaching)][:1] == ["banker-4"]
    assert student.progress.to_learn() == [ROWS[4]]


def test_a_review_takes_its_rules_in_turn():
    student = expert()
    student.seconds += DAY
    run = student.take(flawless, focus=due_today(student.progress, student.clock.now()))
    asked = [DRILL.fact_by_id[answer.fact].skill for answer in run.answers]
    assert len(set(asked[:9])) == len(set(asked[9:18])) == 9


@pytest.mark.parametrize("action", OTHER)
@pytest.mark.parametrize(
    "rule", [rule for rule in RULES if rule in DRILL.one_sided_skills], ids=lambda rule: rule.id
)
def test_one_key_held_on_one_rule_ends_the_run_and_earns_nothing(rule, action):
    student = Student()
    plan = work_on(student.progress, rule)
    steps = student.play(always(action), mode=plan.mode, focus=plan.focus)
    assert len(list(islice(steps, 100))) < 100
    assert known(student) == []


@pytest.mark.parametrize("action", OTHER)
def test_placement_ends_for_one_who_starts_well_and_then_holds_a_key(action):
    student = Student()

    def tiring(question):
        return (flawless if len(student.run.answers) < 15 else always(action))(question)

    assert len(list(islice(student.play(tiring, mode=Mode.PLACEMENT), 200))) <= 120


def test_one_who_answers_well_untaught_is_offered_placement_once():
    student = Student()
    student.take(flawless, length=30)
    plan = advise(student.progress, student.clock.now()).request
    assert plan.mode is Mode.PLACEMENT
    student.follow(missing(*DRILL.fact_by_id), plan)
    assert advise(student.progress, student.clock.now()).request.mode is not Mode.PLACEMENT
