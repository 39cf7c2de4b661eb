"""The terms that are set for auditions, and the count of a learner's attempts."""

from trainer.learning.answers import Mode
from trainer.learning.dealing.audition import Terms
from trainer.learning.drills import DEALING_DRILL
from trainer.learning.record.past_run import PastRun
from trainer.storage.history import History, Scope
from trainer.storage.settings import Setting

TERMS = Setting("dealing.terms", Terms(), Terms.read, Terms._asdict)
"""Practice follows their direction of settling too."""
FULL_TABLE_MARKS = Setting("dealing.full_table_marks", True)
"""Whether the full table marks commission even where the house takes it from the payout."""
AUDITIONS = Scope(DEALING_DRILL, Mode.TEST)
_ALL = -1


def attempts(history: History, code: str) -> list[PastRun]:
    """Every sitting of a paper, finished or not, from the first."""
    sat = (run for run in history.runs(AUDITIONS, _ALL) if run.paper == code)
    return sorted(sat, key=lambda run: (run.started_at, run.id))


def attempt_number(history: History, run: PastRun) -> int | None:
    """From 1. It is counted when asked for, so that it holds after two backups are joined."""
    ids = [each.id for each in attempts(history, run.paper)]
    return ids.index(run.id) + 1 if run.paper else None
