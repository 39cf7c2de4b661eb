"""The table at which a trainee deals: the felt, what was last said, and the controls."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from trainer.controllers import timing
from trainer.controllers.dealer_spread import mistake_marks, spread_at
from trainer.controllers.dealing import DealingRun
from trainer.controllers.spread import Spread
from trainer.engine.dealing.actions import DealerAction, Floor
from trainer.engine.dealing.judging import Finding, Move
from trainer.i18n import tr
from trainer.learning.dealing.sittings import house_at
from trainer.learning.drills import DEALING_DRILL, load_drill
from trainer.learning.questions.drill import exam_name
from trainer.learning.stages import Stage
from trainer.storage.auditions import FULL_TABLE_MARKS, TERMS
from trainer.storage.preferences import DRILL_SPEED, HOUSE, SECOND_CUE
from trainer.text import dealing_guide as guide
from trainer.text.caption import Caption, joined
from trainer.text.dealing import describe_action, explain_mistake, name_direction
from trainer.text.numbers import clock_time
from trainer.text.spoken_calls import spoken_action
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dialogs import confirm
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, boxed, column, row
from trainer.ui.kit.menus import MenuButton
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.kit.sound import Sound
from trainer.ui.pages.drill.dealing.controls import Controls
from trainer.ui.pages.drill.dealing.practise_button import PractiseButton
from trainer.ui.pages.drill.progress_line import ProgressLine
from trainer.ui.views.caption_bar import SteadyCaptionBar
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.layouts import DEALING_BY_HAND
from trainer.ui.views.felt.pointing import Pointer

_CAPTION_HEIGHTS = {False: 50, True: 70}
"""By whether the coup is walked through."""


class TableScreen(QWidget):
    """Shows a `DealingRun`, and passes it what the trainee does."""

    ended = Signal()
    stage_chosen = Signal(object, bool)
    """Carries a `Stage` to start afresh, and whether its first coup must be walked through."""
    drill_chosen = Signal(object)
    """Carries the `RunRequest` that the supervisor offered."""

    def __init__(self, services: Services, run: DealingRun) -> None:
        super().__init__()
        self._services, self.run = services, run
        seats = run.sitting.stage is not Stage.CARDS
        self.felt = Felt(services, DEALING_BY_HAND._replace(rack=seats))
        self.felt.show_totals(False)
        self.bar = SteadyCaptionBar()
        self._typed = Text(role="title")
        self._typed.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._typed.setFixedWidth(theme.px(130))
        self.controls = Controls(Pointer(self.felt), lambda: run.table, seats=seats)
        self.supervisor = _Supervisor()
        self._status, self._progress = Text(role="quiet"), ProgressLine()
        self._said = boxed(row((self.bar, 1), self._typed, gap=0))
        below = self._said, self.controls, self.supervisor
        column(self._header(), self._progress, (self.felt, 1), *below, gap=5, on=self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("The dealer's table"))
        self._ticks = QTimer(self)
        self._ticks.timeout.connect(self._show_status)
        self.controls.acted.connect(self._act)
        self.controls.hands_changed.connect(self._show_hands)
        self.controls.fumbled.connect(self._hint)
        self.supervisor.heard.connect(self._carry_on)
        self.supervisor.drill_chosen.connect(self.drill_chosen)
        services.follow(
            self, DRILL_SPEED, lambda speed: self.felt.set_speed(speed * timing.DRILL_HASTE)
        )
        self.supervisor.hide()
        self.felt.place(self._spread)
        self._open_coup(_introduction(run))

    def showEvent(self, event: QShowEvent) -> None:
        bar = self.supervisor.bar if self.run.stopped_at else self.bar
        announce(self, joined(str(bar.caption), guide.describe_table(self.run.table)))

    def resume(self) -> None:
        self.run.come_back()
        self._ticks.start(1000)
        self.setFocus()

    def suspend(self) -> None:
        self._ticks.stop()
        self._services.sounds.speak()
        self.run.leave()

    def _header(self) -> QBoxLayout:
        sitting, end = self.run.sitting, Button(tr("End"), "Esc", self._end, look="link")
        if sitting.paper:
            title = Text(exam_name(DEALING_DRILL, sitting.paper.terms.size), "title")
            return row(title, STRETCH, self._status, end, gap=6)
        stages = MenuButton(str(sitting.stage.label), "S", look="link")
        stages.describe(tr("Mode: {mode}", mode=sitting.stage.label))
        for stage in Stage:
            choose = partial(self.stage_chosen.emit, stage, False)
            stages.add_ticked(str(stage.label), "", choose, ticked=stage is sitting.stage)
        options = MenuButton(tr("Options"), "O", look="link")
        walk = partial(self.stage_chosen.emit, sitting.stage, True)
        options.add(tr("Start again, and walk me through a coup"), action=walk)
        switches = {tr("Settle from the left"): (self.run.table.setup.from_left, self._turn_round)}
        house = self._services.get(HOUSE)
        if house_at(sitting.stage, house) != house:
            marks = sitting.house.marks_commission
            switches[tr("Mark commission in the boxes")] = marks, self._switch_collection
        for text, (is_on, switch) in switches.items():
            options.add_ticked(text, "", switch, ticked=is_on)
        title = Text(str(load_drill(DEALING_DRILL).name), "title")
        return row(title, stages, STRETCH, self._status, options, end, gap=6)

    def _turn_round(self) -> None:
        terms = self._services.get(TERMS)
        self._services.set(TERMS, terms._replace(from_left=not self.run.table.setup.from_left))
        self.stage_chosen.emit(self.run.sitting.stage, False)

    def _switch_collection(self) -> None:
        self._services.set(FULL_TABLE_MARKS, not self.run.sitting.house.marks_commission)
        self.stage_chosen.emit(self.run.sitting.stage, False)

    def _end(self) -> None:
        def end() -> None:
            self.run.stop()
            self.ended.emit()

        hands = self.controls.hands
        if hands.typed or hands.tray:
            hands.empty()
            self._show_hands()
        elif self.run.sitting.paper and (self.run.dealt or self.run.coup.moves):
            warning = tr("An unfinished audition is not passed, and it counts as an attempt.")
            confirm(self, tr("End the audition?"), warning, tr("End it"), end)
        else:
            end()

    # What the trainee does

    @property
    def _spread(self) -> Spread:
        run = self.run
        # Cut down, each pile has its value on it, for those who cannot tell the colours apart.
        marks = self.controls.hands.marks(run.table, always_cut=self._services.get(SECOND_CUE))
        if run.stopped_at:
            marks = mistake_marks(run.stopped_at)
        return spread_at(run.table, run.shoe, marks)

    def _act(self, action: DealerAction) -> None:
        run, place = self.run, self.run.place
        move = run.do(action)
        if move is None:
            return
        if calls := spoken_action(action, move.before):
            self._services.sounds.speak(*calls)
        if run.over:
            self.ended.emit()
        elif run.place != place and run.last_coup:
            self.controls.hands.start_afresh()
            self.felt.sweep_to(self._spread)
            self._open_coup(self._between_coups())
        elif action == Floor():
            self.controls.hands.empty()
            self.felt.place(self._spread)
            self._say(guide.answer_the_call(run.coup), theme.ACCENT)
            announce(self, guide.describe_table(run.table))
        else:
            self.felt.deal_to(self._spread)
            self._follow(move)
        self._typed.hide()

    def _follow(self, move: Move) -> None:
        done = describe_action(move.action, move.before)
        if self.run.stopped_at:
            self._services.sounds.play(Sound.WRONG)
            self._step_in(Finding(move.faults[0], move))
        elif self.run.is_walked:
            announce(self, joined(done, guide.describe_events(move)))
            self._say(guide.walk_through(self.run.table), theme.ACCENT)
        else:
            self._say(Caption(done))
            announce(self, guide.describe_events(move))

    def _show_hands(self) -> None:
        hands = self.controls.hands
        if len(hands.tray) > len(self.felt.spread.marks.tray):
            self._services.sounds.play(Sound.CHIP)
        self._typed.setText(hands.typed)
        self._typed.setVisible(bool(hands.typed))
        if self._spread.marks != self.felt.spread.marks:
            self.felt.deal_to(self._spread)

    def _hint(self, missing: str) -> None:
        due = guide.walk_through(self.run.table).title if self.run.is_walked else ""
        self._say(Caption(missing, due), theme.ACCENT)

    # What is said

    def _say(self, caption: Caption, stripe: QColor = theme.LINE) -> None:
        if caption == self.bar.caption:
            announce(self, str(caption))
        self.bar.reason.setVisible(bool(caption.reason))
        self.bar.show_caption(caption, stripe)

    def _between_coups(self) -> Caption:
        run = self.run
        assert run.last_coup is not None
        if run.sitting.walked and run.place == 1:
            alone = joined(tr("Now deal on your own."), tr("If you are stuck, call the floor."))
            return Caption(alone, str(run.sitting.stage.summary))
        return (
            Caption(tr("The bets are down."))
            if run.sitting.paper
            else guide.judge_coup(run.last_coup)
        )

    def _open_coup(self, caption: Caption) -> None:
        run = self.run
        self.bar.setFixedHeight(theme.px(_CAPTION_HEIGHTS[run.is_walked]))
        self._typed.hide()
        self._show_status()
        self._progress.show_share(len(run.dealt) / run.sitting.length)
        if run.is_walked:
            caption = guide.walk_through(run.table)
        self._say(caption, theme.ACCENT if run.is_walked else theme.LINE)
        announce(self, guide.describe_table(run.table))

    def _show_status(self) -> None:
        run = self.run
        coup = tr("Coup {number} of {count}", number=len(run.dealt) + 1, count=run.sitting.length)
        timed = f"{coup}  ·  {clock_time(int(run.seconds))}"
        self._status.setText(tr("A walk through one coup") if run.is_walked else timed)

    def _step_in(self, fault: Finding) -> None:
        # As tall as what it hides, so that the felt stays still.
        self.supervisor.setFixedHeight(self.controls.geometry().bottom() - self._said.y() + 1)
        self.setFocus()
        self._said.hide()
        self.controls.hide()
        self.supervisor.show()
        self.supervisor.explain(fault)

    def _carry_on(self) -> None:
        self.run.carry_on()
        self.controls.hands.empty()
        self.setFocus()
        self.supervisor.hide()
        self._said.show()
        self.controls.show()
        self.felt.place(self._spread)
        put_back = Caption(tr("The table is as it was before the fault."))
        self._say(
            guide.walk_through(self.run.table) if self.run.is_walked else put_back, theme.ACCENT
        )


class _Supervisor(QWidget):
    """Says what happened and why, and offers the drill for it."""

    heard = Signal()
    drill_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.bar = SteadyCaptionBar()
        self.practise = PractiseButton(self.drill_chosen.emit)
        carry_on = Button(tr("Put the table back"), "Space", self.heard.emit, look="primary")
        name = Text(tr("The supervisor steps in"), "heading")
        buttons = Panel("", name, STRETCH, carry_on, self.practise, STRETCH)
        row((self.bar, 1), buttons, gap=5, on=self)

    def explain(self, fault: Finding) -> None:
        self.practise.offer_for([fault])
        self.bar.caption = Caption("")  # The same fault again is said again.
        self.bar.show_caption(explain_mistake(fault.mistake, fault.move.before), theme.WRONG)
        announce(self, tr("Press Space to put the table back."))


def _introduction(run: DealingRun) -> Caption:
    setup = run.table.setup
    direction = name_direction(setup.from_left)
    shoe = (
        tr("One more coup follows the one in which the cut card shows.")
        if setup.house.last_hand
        else tr("The coup in which the cut card shows is the last.")
    )
    rules = joined(direction, guide.name_collection(setup.house), shoe)
    return Caption(
        str(run.sitting.stage.summary), rules if run.sitting.setups[-1].ends_shoe else ""
    )
