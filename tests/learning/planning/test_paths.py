"""The two paths, and a learner's progress along them."""

import re

import pytest

from tests.ui.histories import path_progress, play
from trainer.engine.bets import BetKind, bets
from trainer.learning.answers import Mode
from trainer.learning.drills import load_drill
from trainer.learning.lessons.boards import DealSpec, StorySpec
from trainer.learning.lessons.bookmarks import Bookmark
from trainer.learning.lessons.checks import DrillCheck, WrittenCheck
from trainer.learning.lessons.contents import course_folder, lesson_files
from trainer.learning.lessons.lesson import BoardStep, read_lesson
from trainer.learning.planning.paths import PATHS, DrillItem, LessonItem, PathId, PathProgress
from trainer.storage.course_progress import BOOKMARKS, PATH
from trainer.storage.store import Store

PLAY, DEAL = PATHS[PathId.PLAY], PATHS[PathId.DEAL]
WORDS_A_MINUTE, SECONDS_A_STEP = 200, 10


def lesson(lesson_id):
    return read_lesson(lesson_files(course_folder())[lesson_id])


def text_of(taught):
    """All that a learner reads, in order."""
    parts = []
    for step in taught.step:
        if isinstance(step, BoardStep):
            parts += [step.title, step.text, step.task]
            if isinstance(step.board, StorySpec):
                parts += [f"{moment.title} {moment.text}" for moment in step.board.moment]
        elif isinstance(step, WrittenCheck):
            parts += [step.question, step.right, *step.wrong, step.why]
    return " ".join((*parts, *taught.remember))


def minutes_of(taught):
    return len(text_of(taught).split()) / WORDS_A_MINUTE + len(taught.step) * SECONDS_A_STEP / 60


@pytest.mark.parametrize("path", PATHS.values(), ids=list(PATHS))
def test_every_item_exists_and_takes_about_its_minutes(path):
    for item in path.items:
        if isinstance(item, LessonItem):
            assert abs(minutes_of(lesson(item.lesson_id)) - item.minutes) < 1, item
        elif isinstance(item, DrillItem):
            assert item.mode in load_drill(item.drill_id).modes, item


def test_going_to_play_takes_about_twenty_minutes_before_its_rehearsal():
    others = sum(item.minutes for item in PLAY.items if isinstance(item, DrillItem))
    assert 18 < sum(minutes_of(lesson(each)) for each in PLAY.lesson_ids) + others < 23


def test_going_to_play_has_no_payout_to_make_and_its_lessons_no_side_bet():
    side_bets = {bet.id: bet.name for bet in bets().values() if bet.kind is not BetKind.MAIN}
    assert [item.drill_id for item in PLAY.items if isinstance(item, DrillItem)] == [
        "which-bet-is-worse"
    ]
    for taught in map(lesson, PLAY.lesson_ids):
        drills = [step.ask for step in taught.step if isinstance(step, DrillCheck)]
        assert {drill.id for drill in (*drills, taught.drill) if drill} <= set(PLAY.drill_ids)
        deals = [
            step.board for step in taught.step if isinstance(getattr(step, "board", 0), DealSpec)
        ]
        assert not any(side_bets.keys() & deal.stakes for deal in deals)
        assert "pair" not in text_of(taught).lower()


@pytest.mark.parametrize("path", PATHS.values(), ids=list(PATHS))
@pytest.mark.parametrize(
    "term",
    [
        "coup",
        "stake",
        "even money",
        "commission",
        "push",
        "house edge",
        "natural",
        "shoe",
        "rack",
        "lammer",
        "misdeal",
        "cage",
    ],
)
def test_a_term_is_explained_where_a_path_first_uses_it(path, term):
    text = " ".join(text_of(lesson(each)) for each in path.lesson_ids)
    uses = [each for each in re.split(r"(?<=[.?]) ", text) if re.search(rf"\b{term}\b", each)]
    assert not uses or re.search(rf"(called|is|are) (a |the |your )?{term}", uses[0]), uses[0]


def test_the_next_item_is_the_first_not_done_and_a_lesson_leads_on_from_itself():
    hands, totals, three_bets, *rest = PLAY.items
    progress = PathProgress(PLAY, frozenset({totals}))
    assert progress.next_item == hands
    assert progress.item_after("two-hands") == three_bets
    assert progress.item_after(PLAY.lesson_ids[-1]) == rest[-1]
    rehearsed = PathProgress(PLAY, frozenset({totals, rest[-1]}))
    assert rehearsed.item_after(PLAY.lesson_ids[-1]) == hands
    finished = PathProgress(PLAY, frozenset(PLAY.items))
    assert (finished.next_item, finished.minutes_left) == (None, 0)


def test_lessons_done_count_on_either_path_and_for_their_own_day(tmp_path):
    store = Store.open(tmp_path)
    today = store.today()
    marks = {"two-hands": Bookmark(7, done=True), "totals": Bookmark(5, done=True, done_on=today)}
    store.learner_values.set(BOOKMARKS, marks | {"three-bets": Bookmark(2)})
    assert path_progress(store) is None
    for path in (PLAY, DEAL):
        store.learner_values.set(PATH, path.id)
        progress = path_progress(store)
        assert progress.next_item.lesson_id == "three-bets"
        assert [item.lesson_id for item in progress.done_today] == ["totals"]
    store.close()


def test_a_drill_is_done_by_a_completed_run_and_the_guided_one_by_knowing_the_rules(tmp_path):
    store = Store.open(tmp_path)
    store.learner_values.set(PATH, PathId.DEAL)
    play(store, "call-the-coup", stop_after=3)
    play(store, mode=Mode.GUIDED)
    assert path_progress(store).done == set()
    play(store, "call-the-coup", length=10)
    play(store, mode=Mode.PLACEMENT)
    assert {each.drill_id for each in path_progress(store).done if isinstance(each, DrillItem)} == {
        "call-the-coup",
        "draw-or-stand",
    }
    store.close()
