import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.learning.questions.forms import AMOUNT, DIGIT, AnswerError, Choice, Option


@pytest.mark.parametrize("typed", ["23.75", "23,75", "$23.75", " $ 23 . 75 ", "23.750"])
def test_every_spelling_of_an_amount_is_stored_alike(typed):
    assert AMOUNT.read(typed) == "23.75"


@pytest.mark.parametrize("typed", ["", "$", ".", "ten", "1e3", "NaN", "1.2.3", "1_0", "9" * 5000])
def test_what_is_no_number_is_refused(typed):
    with pytest.raises(AnswerError):
        AMOUNT.read(typed)


@given(st.text() | st.text("0123456789.,-$ ٣", max_size=24))
def test_any_text_is_refused_or_read_to_a_settled_spelling(typed):
    try:
        stored = AMOUNT.read(typed)
    except AnswerError:
        return
    assert AMOUNT.read(stored) == stored


@pytest.mark.parametrize("typed", ["", "10", "d", "²"])
def test_a_digit_is_one_digit(typed):
    assert DIGIT.read("7") == "7"
    with pytest.raises(AnswerError):
        DIGIT.read(typed)


def test_a_choice_takes_only_its_own_ids():
    choice = Choice((Option("red", "Red", "R"),))
    assert choice.label(choice.read("red")) == "Red"
    with pytest.raises(AnswerError):
        choice.read("blue")
