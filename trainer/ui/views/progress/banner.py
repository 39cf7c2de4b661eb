"""The strip that sums up a learner's progress in a drill: a ring, and one sentence."""

from trainer.learning.record.gains import Overall, overall
from trainer.learning.record.progress import Progress
from trainer.storage.course_progress import KNOWN_BEFORE
from trainer.storage.preferences import HOUSE
from trainer.ui.kit.banner import Banner, Ring
from trainer.ui.kit.layout import Item
from trainer.ui.kit.services import Services


class ProgressBanner(Banner):
    """It leads Today, the list of drills, a summary and Scores."""

    def __init__(self, services: Services, *buttons: Item) -> None:
        self._services, self.ring = services, Ring()
        super().__init__(self.ring, *buttons)

    def show_progress(self, progress: Progress) -> Overall:
        services = self._services
        known_before = services.store.learner_values.get(KNOWN_BEFORE)
        shown = overall(progress, services.clock.now(), services.get(HOUSE).decks, known_before)
        self.ring.show_share(shown.ready, shown.figure, known=shown.known)
        self.say(shown.caption.title, shown.caption.reason)
        return shown
