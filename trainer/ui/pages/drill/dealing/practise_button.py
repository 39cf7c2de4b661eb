"""The button that leads from a fault to the drill that mends it."""

from collections.abc import Callable, Iterable

from trainer.engine.dealing.judging import Finding
from trainer.i18n import tr
from trainer.learning.dealing.skills import drill_for
from trainer.learning.drills import load_drill
from trainer.learning.run_request import RunRequest
from trainer.ui.kit.buttons import Button


class PractiseButton(Button):
    """It is hidden unless a drill mends one of the faults that it is offered for."""

    def __init__(
        self, start: Callable[[RunRequest | None], object], *, compact: bool = False
    ) -> None:
        super().__init__("", "G", lambda: start(self._request), compact=compact)
        self._request: RunRequest | None = None

    def offer_for(self, faults: Iterable[Finding]) -> None:
        self._request = next(filter(None, map(drill_for, faults)), None)
        self.setVisible(self._request is not None)
        if self._request:
            self.setText(tr("Practise “{fact}”", fact=load_drill(self._request.drill_id).name))
