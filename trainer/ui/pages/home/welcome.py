"""What a new learner sees: the game in a few sentences, and the ways to begin."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from trainer.controllers.spread import spread_of
from trainer.engine.cards import parse_cards
from trainer.engine.coup import play
from trainer.i18n import tr
from trainer.learning.answers import Mode
from trainer.learning.drills import DEFAULT_DRILL
from trainer.learning.planning.paths import PATHS, LearningPath
from trainer.learning.run_request import RunRequest
from trainer.storage.course_progress import PATH
from trainer.ui.kit.buttons import Button, CardButton
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, column, row
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.routes import OpenLesson, StartRun
from trainer.ui.views.felt.felt import Felt

_SHOWPIECE = "KH QS 9D 7C"


class Welcome(QWidget):
    """A new learner's first page: the ways to begin, and the two paths."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        felt = Felt(services)
        felt.place(spread_of(play(parse_cards(_SHOWPIECE))))
        self._game = tr(
            "Baccarat is played between two hands of cards, called the Player and the Banker. "
            "The hand that comes closer to 9 wins. Nobody makes a choice, because fixed rules "
            "say when a hand takes a third card."
        )
        guided = partial(services.open_page, StartRun(RunRequest(DEFAULT_DRILL, Mode.GUIDED)))
        placement = partial(services.open_page, StartRun(RunRequest(DEFAULT_DRILL, Mode.PLACEMENT)))
        teach = Button(tr("Teach me the rules"), "Space Enter", guided, look="primary")
        teach.base_height, teach.text_size = 46, 16
        others = row(
            Button(tr("Test me"), "T", placement),
            Button(tr("Watch a slow deal"), "W", services.watch),
            gap=8,
        )
        Hotkey(self, "L", tr("Open the first lesson"), partial(services.open_page, OpenLesson()))
        welcome = Panel(
            "", Text(tr("Welcome"), "title"), Text(self._game, wrap=True), STRETCH, teach, others
        )
        invitation = tr("Or follow a path of short lessons. You can change it later.")
        cards = [(self._card(path, key), 1) for path, key in zip(PATHS.values(), "12", strict=True)]
        paths = column(Text(invitation, "quiet", wrap=True), *cards, gap=8)
        column((felt, 1), row((welcome, 1), (paths, 1)), on=self)

    def showEvent(self, event: QShowEvent) -> None:
        keys = tr("Press Space to be taught the rules, or Tab to hear the other ways to begin.")
        announce(self, f"{self._game} {keys}")

    def _card(self, path: LearningPath, key: str) -> CardButton:
        stages = " › ".join(str(stage.name) for stage in path.stages)
        return CardButton(
            str(path.name),
            key,
            partial(self._follow, path),
            Text(str(path.summary), "quiet", wrap=True),
            STRETCH,
            Text(stages, "small", wrap=True),
            role="lead",
        )

    def _follow(self, path: LearningPath) -> None:
        self._services.store.learner_values.set(PATH, path.id)
        self._services.open_page(OpenLesson(path.lesson_ids[0]))
