"""After the visit: what went well, what to look at again, and what the bets cost."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from trainer.engine.chips import stack_for
from trainer.engine.money import format_amount
from trainer.i18n import tr
from trainer.learning.lessons.boards import Pile
from trainer.learning.rehearsal.review import Point, Visit, review
from trainer.ui.kit import theme
from trainer.ui.kit.banner import Banner
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text, Tick
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, boxed, column, row
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.pages.learn.boards.cloth import Cloth
from trainer.ui.printing.pocket_card_dialog import save_pocket_card
from trainer.ui.routes import NextUp
from trainer.ui.views.felt.piles import cut_down


class ReviewScreen(QWidget):
    """`again` begins another visit, and `read` opens a lesson by its id."""

    def __init__(
        self,
        services: Services,
        visit: Visit,
        again: Callable[[], object],
        read: Callable[[str], object],
        onward: NextUp,
    ) -> None:
        super().__init__()
        self._read, told = read, review(visit)
        save = partial(save_pocket_card, services, self)
        buttons = row(
            Button(tr("Rehearse again"), "R", again),
            Button(onward.title, "Esc", partial(services.open_page, onward.route)),
            STRETCH,
            Button(tr("Save the pocket card"), "Space Enter", save, look="primary"),
            gap=8,
        )
        banner = Banner(Tick() if told.is_clean else None)
        banner.say(*told.headline)
        well = (Text(f"✓  {each}", "explanation", wrap=True) for each in told.went_well)
        money = Panel(tr("What it cost"), *self._sentences(*told.money))
        left = column(money, (_before_and_after(visit), 1))
        if told.went_well:
            left.insertWidget(0, Panel(tr("What went well"), *well))
        halves = row((Scroller(boxed(left), modest=True), 1))
        if told.look_again:
            points = Panel(tr("Look at again"), *map(self._point, told.look_again), STRETCH, gap=12)
            halves.addWidget(Scroller(points, modest=True), 1)
        column(banner, (halves, 1), buttons, on=self)
        said = (*told.went_well, *(each.caption for each in told.look_again), told.money)
        announce(self, " ".join(map(str, (told.headline, *said))))

    def _point(self, point: Point) -> QLayout:
        words = column(*self._sentences(*point.caption), gap=2)
        if not point.lesson_id:
            return words
        read = partial(self._read, point.lesson_id)
        return row((words, 1), Button(tr("Lesson"), "", read, compact=True))

    @staticmethod
    def _sentences(title: str, reason: str) -> list[Text]:
        return [
            Text(title, "heading", wrap=True),
            *[Text(reason, "explanation", wrap=True)] * bool(reason),
        ]


def _before_and_after(visit: Visit) -> Cloth:
    labels = {
        tr("You came with {amount}", amount=format_amount(visit.brought)): visit.brought,
        tr("You left with {amount}", amount=format_amount(visit.left_with)): visit.left_with,
    }
    cloth = Cloth()
    cloth.setMinimumHeight(theme.px(150))
    stacks = {label: cut_down(stack_for(amount, visit.house)) for label, amount in labels.items()}
    cloth.show_piles(
        [Pile(label=label, chips=tuple(map(tuple, stacks[label]))) for label in stacks]
    )
    return cloth
