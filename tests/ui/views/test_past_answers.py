from random import Random

import pytest
from PySide6.QtCore import QSize

from tests.sittings import ASKING_DRILLS
from tests.storage.samples import answer
from tests.ui.pages.scores.test_scores_page import answered
from trainer.engine.tableau import BANKER_ROWS, BankerCell
from trainer.learning.drills import load_drill
from trainer.learning.questions.drill import QuestionSource
from trainer.ui.views.past_answers import PastAnswer


@pytest.mark.parametrize("drill_id", ASKING_DRILLS)
def test_a_question_of_any_drill_is_shown_and_explained_from_the_log(launch, drill_id):
    app, drill = launch("scores"), load_drill(drill_id)
    question = drill.build(drill.facts[-1].id, QuestionSource(Random(1)))[-1]
    past = PastAnswer(answered(question, "", drill))
    assert past.prompt == question.prompt
    assert past.explanation.split() == str(question.reason).split()
    assert question.form.label(question.expected) in past.verdict
    picture = past.picture(app.services)
    app.qtbot.addWidget(picture)
    assert not picture.grab().isNull()


def test_a_released_answer_shows_the_text_that_it_has():
    old = answer("pair", drill="take-and-pay", prompt="Which first?", shown="Two bets.", cards="")
    past = PastAnswer(old)
    assert (past.prompt, past.explanation) == ("Which first?", "Two bets.")


def test_a_stored_answer_reads_as_it_was_given():
    for stored, read in (("player-pair", "Player pair"), ("SSDD", "SSDD"), ("23.75", "23.75")):
        past = PastAnswer(answer(drill="retired", given=stored))
        assert f"“{read}”" in past.verdict


def test_a_past_row_of_the_chart_marks_only_the_cells_that_were_missed(launch):
    app, drill = launch("scores"), load_drill("fill-the-chart")
    [question] = drill.build(drill.facts[3].id, QuestionSource(Random(1)))
    view = PastAnswer(answered(question, "D" * 11, drill)).picture(app.services)
    app.qtbot.addWidget(view)
    assert [cell for cell in BANKER_ROWS[3] if "!" in view.tile(cell).text] == [BankerCell(3, 8)]


def test_a_road_fills_its_picture(launch):
    app, drill = launch("scores"), load_drill("next-bead")
    [question] = drill.build(drill.facts[0].id, QuestionSource(Random(1)))
    view = PastAnswer(answered(question, "", drill)).picture(app.services)
    image = view.into_pixmap(QSize(600, 270)).toImage()
    assert all(image.pixelColor(500, y).lightness() > 200 for y in (90, 250))


def test_the_picture_of_a_released_answer_makes_no_sound(launch, heard):
    app = launch("scores", speed=1.0)
    app.qtbot.addWidget(PastAnswer(answer(drill="retired")).picture(app.services))
    assert heard == []
