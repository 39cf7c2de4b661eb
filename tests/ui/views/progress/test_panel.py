from itertools import chain

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.learning.simulation import DRILL, logged, progress_of
from trainer.learning.drills.nine_rules import ROWS
from trainer.learning.record.readiness import CellState
from trainer.ui.views.progress.cell_rows import FACTS_OF_RULE
from trainer.ui.views.progress.panel import ProgressPanel


@pytest.fixture
def panel(launch, qtbot):
    services = launch("settings").services

    def show(answers, **options):
        made = ProgressPanel(services, progress_of(answers), **options)
        qtbot.addWidget(made)
        made.resize(500, 500)
        made.show()
        return made

    return show


def always_standing_on_6(wrong):
    return [logged(f"banker-6-vs-{third}", right=third not in wrong) for third in range(10)]


def test_the_picture_has_every_fact_once_in_its_own_rule():
    drawn = {rule: sorted(chain(*lines)) for rule, lines in FACTS_OF_RULE.items()}
    assert drawn == {rule: sorted(DRILL.fact_ids([rule])) for rule in DRILL.skills}


def test_a_miss_is_shown_in_its_own_cell(panel):
    states = panel(always_standing_on_6({6, 7})).rows[ROWS[6]].states
    assert [at for at, state in enumerate(states) if state is CellState.MISSED] == [6, 7]


@pytest.mark.parametrize("wrong", [{6, 7}, {1, 3}])
def test_during_a_run_the_picture_does_not_tell_which_cells_were_missed(panel, wrong):
    states = panel(always_standing_on_6(wrong), in_run=True).rows[ROWS[6]].states
    assert CellState.MISSED not in states
    assert [at for at, state in enumerate(states) if state is CellState.UNASKED] == [8, 9]


def test_a_click_practises_a_cell_or_works_on_its_rule(panel):
    asked = []
    shown = panel([logged("banker-4-vs-1")], start=asked.append)
    row = shown.rows[ROWS[4]]
    QTest.mouseClick(row, Qt.MouseButton.LeftButton, pos=row._rects()[2].center().toPoint())
    QTest.mouseClick(row, Qt.MouseButton.LeftButton, pos=QPoint(9, 9))
    assert asked[0].focus.facts == ("banker-4-vs-2",)
    assert asked[1].focus.facts == DRILL.fact_ids([ROWS[4]])
