"""Practice: which fact is most worth asking next."""

from datetime import datetime

from trainer.learning.drill import Dealer
from trainer.learning.plans import Focus
from trainer.learning.progress import Progress
from trainer.learning.questions import Round


class Scheduler:
    def __init__(self, dealer: Dealer, focus: Focus | None = None) -> None:
        self._dealer = dealer
        self._focus = focus

    def next_round(self, progress: Progress, now: datetime) -> Round:
        return next(progress.drill.by_weight(self._dealer))
