"""After the visit: what went well, what to look at again, and what the bets cost."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from trainer.i18n import tr
from trainer.learning.rehearsal.review import Point, Review
from trainer.ui.kit.banner import Banner
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text, Tick
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, boxed, column, row
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.printing.pocket_card import save_pocket_card
from trainer.ui.routes import NextUp, OpenLesson


class ReviewScreen(QWidget):
    def __init__(
        self, services: Services, review: Review, again: Callable[[], object], onward: NextUp
    ) -> None:
        super().__init__()
        self._services = services
        save = partial(save_pocket_card, services, self)
        buttons = row(
            Button(tr("Rehearse again"), "R", again),
            Button(onward.title, "Esc", partial(services.open_page, onward.route)),
            STRETCH,
            Button(tr("Save the pocket card"), "K", save, look="primary"),
            gap=8,
        )
        banner = Banner(Tick() if review.is_clean else None)
        banner.say(*review.headline)
        well = (Text(f"✓  {each}", "explanation", wrap=True) for each in review.went_well)
        money = Panel(tr("What it cost"), *self._sentences(*review.money))
        left = column(money, STRETCH)
        if review.went_well:
            left.insertWidget(0, Panel(tr("What went well"), *well))
        halves = row((left, 1))
        if review.look_again:
            points = Panel(tr("Look at again"), *map(self._point, review.look_again), gap=12)
            halves.addLayout(column(points, STRETCH), 1)
        column(banner, (Scroller(boxed(halves), modest=True), 1), buttons, on=self)
        said = (*review.went_well, *(each.caption for each in review.look_again), review.money)
        announce(self, " ".join(map(str, (review.headline, *said))))

    def _point(self, point: Point) -> QLayout:
        words = column(*self._sentences(*point.caption), gap=2)
        if not point.lesson_id:
            return words
        read = partial(self._services.open_page, OpenLesson(point.lesson_id))
        return row((words, 1), Button(tr("Lesson"), "", read, compact=True))

    @staticmethod
    def _sentences(title: str, reason: str) -> list[Text]:
        return [
            Text(title, "heading", wrap=True),
            *[Text(reason, "explanation", wrap=True)] * bool(reason),
        ]
