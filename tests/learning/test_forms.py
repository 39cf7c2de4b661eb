import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.learning.forms import Amount, AnswerError, Choice, Digit, Option


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        *((text, "23.75") for text in ("23.75", "23,75", "$23.75", " $ 23 . 75 ", "23,75 €")),
        ("23.750", "23.75"),
        ("２３．７５", "23.75"),
        (".5", "0.50"),
        ("950.", "950.00"),
        ("0,125", "0.125"),
        ("1.250", "1.25"),
        *((text, "1250.00") for text in ("1,250", "1 250", "1,250.00", "1.250,00")),
        ("1.250.000", "1250000.00"),
        ("−5", "-5.00"),
        ("-0", "0.00"),
    ],
)
def test_amounts_are_read_leniently(typed, stored):
    assert Amount().read(typed) == stored


@pytest.mark.parametrize("typed", ["", "$", ".", "ten", "1e3", "NaN", "1.2.3", "1_0", "9" * 5000])
def test_what_is_no_number_is_refused(typed):
    with pytest.raises(AnswerError):
        Amount().read(typed)


@given(st.text() | st.text("0123456789.,-$ ٣", max_size=24))
def test_any_text_is_refused_or_read_to_a_settled_spelling(typed):
    try:
        stored = Amount().read(typed)
    except AnswerError:
        return
    assert Amount().read(stored) == stored


@pytest.mark.parametrize("typed", ["", "10", "d", "²"])
def test_a_digit_is_one_digit(typed):
    assert Digit().read("7") == "7"
    with pytest.raises(AnswerError):
        Digit().read(typed)


def test_a_choice_takes_only_its_own_ids():
    choice = Choice((Option("red", "Red", "R"),))
    assert choice.label(choice.read("red")) == "Red"
    with pytest.raises(AnswerError):
        choice.read("blue")
