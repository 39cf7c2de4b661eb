from itertools import islice
from random import Random

from trainer.engine.cards import parse_cards
from trainer.engine.older.games import Seat
from trainer.engine.tableau import BANKER_CELLS, CELL_OF_FACT
from trainer.learning.drills.bankers_choice import DRILL
from trainer.learning.questions.drill import ExamSize, QuestionSource


def test_every_cell_is_asked_but_the_one_where_best_play_mixes():
    assert set(DRILL.fact_by_id) == {cell.fact for cell in BANKER_CELLS} - {"banker-6-stood"}
    assert {each.fact for (each,) in DRILL.exam(ExamSize.FULL, QuestionSource(Random(0)))} == set(
        DRILL.fact_by_id
    )


def test_a_question_shows_its_cell_and_hides_the_players_first_cards():
    dealer = QuestionSource(Random(0))
    rounds = [DRILL.build(fact, dealer) for fact in DRILL.fact_by_id]
    for (question,) in (*rounds, *islice(DRILL.as_they_come(dealer), 200)):
        scene, cell = question.scene, CELL_OF_FACT[question.fact]
        assert scene.before.awaited.cell == cell
        assert scene.before.hand(Seat.PLAYER)[:2] == (None, None)
        assert scene.describe(True).startswith("Player: a card face down, a card face down")
        assert question.expected == cell.action == scene.after.moves[-1].action


def test_the_shoe_skips_naturals_and_the_mixed_cell():
    dealer = QuestionSource(Random(0), top=parse_cards("9 2 K K  7 6 K K  2S 3S KS KH 8D"))
    (question,) = next(DRILL.as_they_come(dealer))
    assert (question.fact, question.expected) == ("banker-3-vs-8", "stand")
    assert "drawing makes +0.058 on average and standing makes +0.069" in question.reason.reason
    assert question.scene.describe(False).endswith("Banker: three of spades, king of hearts.")


def test_no_punto_banco_row_is_shown_where_best_play_differs_from_it():
    dealer = QuestionSource(Random(0))
    assert DRILL.build("banker-6-vs-6", dealer)[0].cell is None
    assert DRILL.build("banker-5-vs-4", dealer)[0].cell.fact == "banker-5-vs-4"
