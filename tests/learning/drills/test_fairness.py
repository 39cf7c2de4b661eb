"""Someone who never looks at the scene must do little better than chance."""

from collections import Counter, defaultdict
from functools import cache
from random import Random

import pytest

from trainer.learning.drills import load_drill
from trainer.learning.questions.drill import ExamSize, QuestionSource
from trainer.learning.questions.forms import Choice, Digit, Series

# The dealer's test is not here: it has the mix of a real shoe, where "no pair" is usually right.
DRILLS = [
    "hand-total",
    "spot-the-natural",
    "name-the-winner",
    "call-the-coup",
    "catch-the-error",
    "take-and-pay",
    "know-the-odds",
    "next-bead",
    "red-or-blue",
    "ask-the-road",
    "read-the-board",
]
ROUNDS = 360
MARGIN = 0.15


@cache
def asked(drill_id):
    drill, dealer, rounds = load_drill(drill_id), QuestionSource(Random(11)), []
    while len(rounds) < ROUNDS:
        rounds += drill.exam(ExamSize.FULL, dealer)
    return [question for questions in rounds for question in questions]


def by_number_of_options(questions):
    groups = defaultdict(list)
    for question in questions:
        if isinstance(question.form, Choice) and not isinstance(question.form, Series):
            groups[len(question.form.options)].append(question)
    return groups.items()


def best_share(questions, clue, answer=lambda question: question.expected):
    """The score of someone who has learnt the commonest answer for each value of a clue."""
    seen = defaultdict(Counter)
    for question in questions:
        seen[clue(question)][answer(question)] += 1
    return sum(max(counts.values()) for counts in seen.values()) / len(questions)


def position(question):
    return [option.id for option in question.form.options].index(question.expected)


@pytest.mark.parametrize("drill", DRILLS)
def test_no_position_length_or_digit_is_a_safe_guess(drill):
    for options, questions in by_number_of_options(asked(drill)):
        assert best_share(questions, lambda _: None, position) < 1 / options + MARGIN
        for pick in (min, max):
            picked = (
                pick(q.form.options, key=lambda option: len(str(option.label))) for q in questions
            )
            right = sum(
                option.id == q.expected for option, q in zip(picked, questions, strict=True)
            )
            assert right / len(questions) < 1 / options + MARGIN
    if digits := [question for question in asked(drill) if isinstance(question.form, Digit)]:
        assert best_share(digits, lambda _: None) < 0.1 + MARGIN


@pytest.mark.parametrize("drill", ["catch-the-error", "next-bead", "red-or-blue", "ask-the-road"])
def test_the_wording_tells_nothing(drill):
    for options, questions in by_number_of_options(asked(drill)):
        assert best_share(questions, lambda q: q.prompt, position) < 1 / options + MARGIN


def test_the_colours_alone_tell_neither_the_side_nor_the_move():
    questions = asked("ask-the-road")
    assert best_share(questions, lambda q: q.scene.signs) < 0.5 + MARGIN
    assert best_share(questions, lambda q: q.scene.signs, lambda q: q.fact[-4:]) < 0.5 + MARGIN


def test_counting_the_cards_does_not_find_the_error():
    dealt = [each for each in asked("catch-the-error") if hasattr(each.scene, "dealt")]
    assert best_share(dealt, lambda q: len(q.scene.dealt.cards)) < 0.25 + MARGIN


def test_the_size_of_a_cost_tells_little():
    def rank(question):
        return sorted(float(option.id) for option in question.form.options).index(
            float(question.expected)
        )

    estimates = [each for each in asked("know-the-odds") if each.fact.startswith("cost")]
    assert best_share(estimates, lambda _: None, rank) < 0.25 + MARGIN
