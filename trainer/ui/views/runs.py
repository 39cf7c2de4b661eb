"""What pages share about runs: the learner's usual plan, and their figures in words."""

import math
from collections.abc import Sequence

from trainer.learning.answers import Mode
from trainer.learning.planning.paths import DrillItem, Item
from trainer.learning.plans import DEFAULT_LENGTH, ENDLESS, LENGTHS, Plan, focus_on
from trainer.learning.questions.drill import Drill, ExamSize
from trainer.storage.history import PastRun
from trainer.storage.settings import Setting
from trainer.text.numbers import percent, seconds
from trainer.ui.kit.services import Services
from trainer.ui.routes import OpenLesson, Route, StartDrill, StartRun


def _one_of(key: str, default: int | None, values: Sequence[int | None]) -> Setting[int | None]:
    return Setting(key, default, lambda stored: values[values.index(stored)])


LENGTH = _one_of("drill.length", DEFAULT_LENGTH, LENGTHS)
EXAM_SIZE = Setting("drill.test-form", ExamSize.SHORT)
SHOW_TOTALS = Setting("drill.show-totals", True)
PASS_MARKS = (None, 50, 60, 70, 75, 80, 85, 90, 95, 98, 100)
PASS_MARK = _one_of("drill.pass-mark", None, PASS_MARKS)
TEST_TIMES = (None, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 45, 60)
TEST_MINUTES = _one_of("drill.test-minutes", None, TEST_TIMES)


def usual_plan(services: Services, drill: Drill, mode: Mode | None = None) -> Plan:
    """A plan from the learner's settings."""
    return Plan(
        drill=drill,
        mode=mode or drill.modes[0],
        length=services.get(LENGTH),
        exam_size=services.get(EXAM_SIZE),
        pass_mark=services.get(PASS_MARK),
        minutes=services.get(TEST_MINUTES),
    )


def practise(services: Services, drill: Drill, fact_ids: Sequence[str]) -> None:
    """Start a run on these facts, with the learner's settings."""
    plan = usual_plan(services, drill)._replace(focus=focus_on(drill, fact_ids))
    services.open_page(StartRun(plan))


def route_to(item: Item) -> Route:
    """Where a step of a path leads."""
    if isinstance(item, DrillItem):
        return StartDrill(item.drill_id, item.mode)
    return OpenLesson(item.lesson_id)


def clock_time(duration: float) -> str:
    """Seconds as `1:05`, rounded up."""
    return "{}:{:02}".format(*divmod(math.ceil(duration), 60))


def score_text(score: int) -> str:
    return str(score).replace("-", "−")


def describe_best(best: PastRun) -> str:
    """A sprint's score, an endless run's streak, or else the accuracy and the median time."""
    if best.mode is Mode.SPRINT or best.variant == ENDLESS:
        return str(math.floor(best.merit or 0))
    return f"{percent(best.stats.accuracy, 0)}, {seconds(best.stats.median_ms)}"
