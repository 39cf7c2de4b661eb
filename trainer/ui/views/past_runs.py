"""Past runs and their dates, in words."""

from datetime import date, datetime

from PySide6.QtCore import QDate, QLocale

from trainer.i18n import tr, tr_context
from trainer.learning.answers import Mode
from trainer.learning.plans import ENDLESS, FOCUSED, exam_name
from trainer.learning.questions.drill import ExamSize
from trainer.learning.record.summary import passed, sprint_score
from trainer.storage.history import PastRun
from trainer.text.numbers import percent
from trainer.ui.views.runs import score_text


def short_date(day: date) -> str:
    return _written(day, tr_context("date pattern", "d MMM"))


def long_date(day: date) -> str:
    return _written(day, tr_context("date pattern", "d MMMM yyyy"))


def when(moment: datetime, now: datetime) -> str:
    """In local time. The time of day gives way to the year once that is not this one."""
    local = moment.astimezone()
    if local.year != now.astimezone().year:
        return _written(local, tr_context("date pattern", "d MMM yyyy"))
    return f"{short_date(local)} {local:%H:%M}"


def _written(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def right_of(right: int, asked: int) -> str:
    return tr("{right:,} of {asked:,}", right=right, asked=asked)


def run_name(run: PastRun) -> str:
    """Such as `Practice, 30` or `Full test`."""
    if run.mode is Mode.TEST:
        exam_size = ExamSize.FULL if run.variant == ExamSize.FULL else ExamSize.SHORT
        return exam_name(run.drill, exam_size)
    if run.mode in (Mode.GUIDED, Mode.PLACEMENT):
        return run.mode.label
    if run.variant == FOCUSED:
        return tr("Focused practice")
    if run.variant == ENDLESS:
        return tr("{mode}, endless", mode=run.mode.label)
    if run.variant.isdigit():
        return tr("{mode}, {length}", mode=run.mode.label, length=run.variant)
    return run.mode.label


def run_result(run: PastRun) -> str:
    """What the run is judged by. A percentage of a part would pass for one of the whole."""
    stats = run.stats
    if not run.completed and run.variant != ENDLESS:
        if run.length is None:
            return tr("{asked:,} answered, unfinished", asked=stats.asked)
        return tr("{asked:,} of {length:,}, unfinished", asked=stats.asked, length=run.length)
    if run.mode is Mode.SPRINT:
        score = sprint_score(stats.right, stats.asked, stats.peeked)
        return tr("Score {points}", points=score_text(score))
    return percent(stats.accuracy, 0)


def has_passed(run: PastRun) -> bool | None:
    """None unless a teacher set a pass mark."""
    mark = run.details.get("pass_mark")
    return passed(run.stats.right, run.length or run.stats.asked, mark) if mark else None


def paper_of(run: PastRun) -> str:
    return str(run.details.get("paper") or "")
