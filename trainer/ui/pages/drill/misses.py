"""The list of a run's misses, each with its cards or its picture and the reason."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QLabel, QWidget

from trainer.controllers.policy import Reply
from trainer.i18n import tr, tr_plural
from trainer.learning.answers import logged_coup
from trainer.learning.questions.forms import Choice, Digit
from trainer.learning.questions.money_scenes import SeatScene
from trainer.learning.questions.question import CoupScene
from trainer.text.caption import joined
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, boxed, column, row
from trainer.ui.kit.services import Services
from trainer.ui.views.hands import Hands
from trainer.ui.views.scenes import view_for

_WITH_KEYS = 9
_MOST_PICTURES = 12
"""Drawing more would delay the summary. Later misses are described in words."""
_DRAWN_SIZE = QSize(760, 400)
_PICTURE_WIDTH = 300


def misses_panel(services: Services, misses: list[Reply]) -> Panel:
    """Misses with the same answer to the same case are shown once, the commonest first."""
    alike: dict[tuple[str, ...], list[Reply]] = {}
    for miss in misses:
        question = miss.question
        key = question.fact, question.prompt, question.expected, miss.given
        alike.setdefault(key, []).append(miss)
    kinds = enumerate(sorted(alike.values(), key=len, reverse=True), 1)
    lines = column(
        *(_line(services, at, each[-1], len(each)) for at, each in kinds), STRETCH, gap=14
    )
    lines.setContentsMargins(0, 0, 6, 0)
    heading = tr_plural("{count} miss", "{count} misses", len(misses))
    return Panel(heading, (Scroller(boxed(lines), modest=True), 1))


def _line(services: Services, number: int, miss: Reply, times: int) -> QBoxLayout:
    question, scene = miss.question, miss.question.scene
    shown = row()
    if isinstance(scene, CoupScene) and isinstance(question.form, Choice | Digit):
        shown.addWidget(Hands(scene.before, services, as_dealer=isinstance(scene, SeatScene)))
    elif number <= _MOST_PICTURES:
        shown.addWidget(_picture(services, miss))
    else:
        shown.addWidget(Text(scene.describe(miss.totals_shown), "quiet", wrap=True), 9)
    if coup := logged_coup(question.cards):
        key = str(number) if number <= _WITH_KEYS else ""
        watch = partial(services.watch, coup)
        shown.addWidget(Button(tr("Watch it slowly"), key, watch, look="link", compact=True))
    shown.addStretch(1)
    count = tr("You did this {count} times.", count=times) if times > 1 else ""
    heading = Text(joined(question.prompt, miss.correction, count), "heading", wrap=True)
    return column(heading, Text(str(question.reason), "note", wrap=True), shown, gap=4)


def _picture(services: Services, miss: Reply) -> QWidget:
    view = view_for(miss.question.scene, services)
    view.review(miss.question, miss.given)
    drawn = view.into_pixmap(_DRAWN_SIZE)
    width = round(_PICTURE_WIDTH * drawn.devicePixelRatio())
    label = QLabel()
    label.setPixmap(drawn.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation))
    label.setAccessibleName(miss.question.scene.describe(miss.totals_shown))
    return label
