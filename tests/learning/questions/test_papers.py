from dataclasses import replace
from hashlib import sha256
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sittings import ASKING_DRILLS
from trainer.engine import house as rules
from trainer.engine.bets import SIDE_BETS, offered_bets
from trainer.engine.errors import InputError
from trainer.engine.house import HouseRules, Variant
from trainer.learning.drills import load_drill
from trainer.learning.questions import papers
from trainer.learning.questions.drill import ExamSize
from trainer.learning.questions.papers import Paper, house_code, read_house

HOUSES = st.builds(
    HouseRules,
    decks=st.sampled_from(rules.DECK_COUNTS),
    variant=st.sampled_from(Variant),
    tie_pays=st.sampled_from(rules.TIE_PAYOUTS),
    rounding=st.sampled_from(rules.Rounding),
    collection=st.sampled_from(rules.Collection),
    maximum=st.sampled_from(rules.LOW_STAKES.maximum),
    side_maximum=st.sampled_from(rules.LOW_STAKES.side_maximum),
    side_bets=st.none() | st.lists(st.sampled_from([bet.id for bet in SIDE_BETS])).map(tuple),
).flatmap(lambda house: st.sampled_from(rules.MINIMUMS).map(house.with_minimum))
PAPER = Paper.new(Random(7), HouseRules(variant=Variant.EZ), ExamSize.FULL)


@given(HOUSES, st.sampled_from(ExamSize), st.integers())
def test_a_code_brings_back_the_paper_and_its_house(house, exam_size, seed):
    paper = Paper.new(Random(seed), house, exam_size)
    assert Paper.read(paper.code) == paper
    assert offered_bets(paper.house) == offered_bets(house)
    assert replace(paper.house, side_bets=house.side_bets) == house


def test_codes_that_were_written_down_keep_their_meaning():
    assert house_code(HouseRules()) == "37G7"
    assert read_house("37G7") == HouseRules(side_bets=("player-pair", "banker-pair"))
    dearest = HouseRules(minimum=100, maximum=10000, side_maximum=500, side_bets=("big", "small"))
    assert read_house("1A6VY7") == dearest


def test_a_code_is_read_as_people_type_it():
    wide = PAPER.code.translate({code: code + 0xFEE0 for code in range(33, 127)})
    for typed in (f" {PAPER.code.lower()} ", PAPER.code.replace("-", " "), wide):
        assert Paper.read(typed.replace("0", "o").replace("1", "l")) == PAPER


def test_any_one_slip_in_a_code_is_refused():
    code = PAPER.code.replace("-", "")
    slips = {code[:n] + c + code[n + 1 :] for n in range(len(code)) for c in "0123456789AHZ"}
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    for slip in (slips - {code}) | {"", "?", "Z" * 16, "1" * 10_000}:
        with pytest.raises(InputError, match=r"No paper has the code|Unless it is mistyped"):
            Paper.read(slip)


def test_a_code_of_another_version_is_refused_with_the_reason(monkeypatch):
    with pytest.raises(InputError, match="earlier version of this app"):
        Paper.read("T8A5-RQPNA")
    code, now = PAPER.code, papers._TEST
    for step, reason in ((1, "earlier version"), (-1, "later version")):
        monkeypatch.setattr(papers, "_TEST", now._replace(version=now.version + step))
        with pytest.raises(InputError, match=reason):
            Paper.read(code)


def test_a_code_gives_the_papers_that_it_always_gave():
    """If this fails, raise the version in `papers.py`, and then record the new papers here."""
    paper = Paper.read("3QNR-EZDA-PP")
    asked = [
        (question.fact, question.expected, question.cards)
        for drill in map(load_drill, ASKING_DRILLS)
        for questions in drill.exam(paper.exam_size, paper.source())
        for question in questions
    ]
    assert sha256(repr(asked).encode()).hexdigest()[:12] == "bfb039557659"
