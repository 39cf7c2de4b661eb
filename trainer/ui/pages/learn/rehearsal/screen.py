"""The rehearsal visit: the felt from a seat, between the dealer's words and the rail."""

from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtWidgets import QWidget

from trainer.controllers.rehearsal import COUPS, Rehearsal, VisitPhase
from trainer.controllers.visitor import SEAT
from trainer.engine.tableau import Cell
from trainer.i18n import sentence, tr
from trainer.learning.drills import DEFAULT_DRILL, load_drill
from trainer.learning.planning.paths import REHEARSAL
from trainer.storage.course_progress import ACTIVITY_DAYS
from trainer.storage.preferences import HOUSE
from trainer.text.caption import Caption, joined
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, boxed, column, discard, row
from trainer.ui.kit.pacing import Pacer
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.kit.setting_controls import SoundButton
from trainer.ui.pages.learn.rehearsal.rail import Rail
from trainer.ui.pages.learn.rehearsal.review_screen import ReviewScreen
from trainer.ui.routes import NextUp, PageId, Rehearse, Then
from trainer.ui.views.chip_button import ChipButton
from trainer.ui.views.felt import parts
from trainer.ui.views.felt.animation import MovingChips
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.layouts import at_seat
from trainer.ui.views.felt.pointing import Pointer


class RehearsalScreen(QWidget):
    """Shows a `Rehearsal`, and then its review."""

    closed = Signal()
    lesson_wanted = Signal(str)

    def __init__(self, services: Services, then: Then | None = None) -> None:
        super().__init__()
        self._services, self._then = services, then
        self.pacer = Pacer(self)
        self.rehearsal = Rehearsal(
            services.get(HOUSE),
            services.new_rng(),
            self._knows,
            self.pacer,
            self._show,
            waits=services.waits_for_screen_reader,
        )
        self._heard = self.rehearsal.speech
        self._phase = self.rehearsal.phase
        self.felt, self.rail = Felt(services, at_seat(SEAT)), Rail(self.rehearsal)
        self.felt.place(self.rehearsal.spread)
        self._pointer = Pointer(self.felt)
        self._pointer.clicked.connect(self._click)
        for chip in self.rail.chips:
            chip.dragged.connect(partial(self._drag, chip))
            chip.dropped.connect(self._drop)
        self._carried: MovingChips | None = None
        self._card: QWidget | None = None
        self._top = self._speech_strip()
        self._seat = boxed(column(self._top, (self.felt, 1), self.rail, gap=8))
        self._layout = column(self._seat, on=self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Table"))
        self._show()

    def begin(self) -> None:
        self._hold(
            Caption(
                str(REHEARSAL.name),
                tr(
                    "You will play {count} coups at a real table's pace, with practice money. "
                    "Nobody adds up the cards for you.\n\n"
                    "Buy chips between coups, by laying your cash on the table. After “No more "
                    "bets”, keep your hands off your bet and the cards. Chips turn back into cash "
                    "at the cashier's desk, which is called the cage.\n\n"
                    "Dealers do make mistakes. If you see one, query it before the cards are "
                    "cleared.",
                    count=COUPS,
                ),
            ),
            tr("Sit down"),
        )

    @property
    def is_over(self) -> bool:
        return self.rehearsal.phase is VisitPhase.OVER

    def pause(self) -> None:
        if self._card is None and not self.is_over:
            self.pacer.pause()
            self.felt.finish()
            self._services.sounds.speak()
            self._hold(Caption(tr("Paused"), tr("The table waits for you.")), tr("Go on"))

    def _speech_strip(self) -> Panel:
        self._speaker, self.words = Text(role="quiet"), Text(role="lead", wrap=True)
        self._reason, self._count = Text(role="explanation", wrap=True), Text(role="quiet")
        self._speaker.setMinimumWidth(theme.px(60))
        pause = Button(tr("Pause"), "Esc", self.pause, look="link", compact=True)
        said = column(self.words, self._reason, gap=0)
        controls = self._count, SoundButton(self._services), pause
        strip = Panel("", row(self._speaker, (said, 1), *controls))
        strip.body.setContentsMargins(16, 6, 8, 6)
        strip.setMinimumHeight(theme.px(60))
        return strip

    def _hold(self, caption: Caption, onward: str) -> None:
        """Lay a card on the felt. Until it goes, the table waits and takes no action."""
        buttons = row(
            Button(tr("Back to the lessons"), "Backspace", self.closed.emit, look="quiet"),
            STRETCH,
            Button(onward, "Space Enter Esc", self._release, look="primary"),
        )
        title, reason = Text(caption.title, "title"), Text(caption.reason, "explanation", wrap=True)
        card = Panel("", title, reason, buttons, gap=12)
        card.body.setContentsMargins(24, 18, 24, 18)
        card.setFixedWidth(theme.px(560))
        self._card = boxed(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH))
        self.felt.cover_with(self._card)
        self._card.show()
        self._card.raise_()
        self._set_live(False)
        announce(self, joined(sentence(caption.title), caption.reason))

    def _release(self) -> None:
        if self._card is not None:
            discard(self._card)
        self._card = None
        self._set_live(True)
        self.pacer.resume()
        self.rehearsal.sit_down()

    def _set_live(self, is_live: bool) -> None:
        self.setFocus()
        for part in (self._top, self.rail):
            part.setEnabled(is_live)
            part.setVisible(is_live or self.rehearsal.phase is not VisitPhase.ARRIVING)

    def _knows(self, cell: Cell) -> bool:
        drill = load_drill(DEFAULT_DRILL)
        progress = self._services.store.history.progress(drill, None)
        return progress.knows(drill.fact_by_id[cell.fact].skill)

    def _click(self, part: parts.Part | None) -> None:
        match part:
            case _ if self._card is not None:
                pass
            case parts.SpotPart(seat, place) if seat == SEAT:
                self.rail.bet_on_row(place)
            case parts.StackPart(bet) if bet.seat == SEAT:
                self.rail.bet_on_row(bet.row)

    def _drag(self, chip: ChipButton, on_screen: QPointF) -> None:
        chip.setChecked(True)
        self.felt.layer.remove(self._carried)
        at = self.felt.mapFromGlobal(on_screen) / self.felt.places.scale
        self._carried = MovingChips((chip.value,), self.felt.seat_places.chip, at, at)
        self.felt.layer.draw(self._carried)

    def _drop(self, on_screen: QPointF) -> None:
        self.felt.layer.remove(self._carried)
        self._click(self._pointer.part_at(self.felt.mapFromGlobal(on_screen)))

    def _show(self) -> None:
        rehearsal, phase = self.rehearsal, self.rehearsal.phase
        if self.is_over:
            self._show_review()
            return
        self._show_felt()
        self.rail.refresh()
        ruling = rehearsal.ruling if phase is VisitPhase.QUERIED else None
        words = rehearsal.speech.words
        unspoken = tr("Who won?") if phase is VisitPhase.NAMING else ""
        self._speaker.setText(tr("Supervisor") if ruling else tr("Dealer") * bool(words))
        heard = tr("“{words}”", words=words) if words else unspoken
        self.words.setText(ruling.title if ruling else heard)
        self._reason.setText(ruling.reason if ruling else "")
        self._reason.setVisible(bool(ruling))
        number = rehearsal.coup_number
        self._count.setText(tr("Coup {at:,} of {count:,}", at=number, count=COUPS) * bool(number))
        if rehearsal.speech is not self._heard:
            self._heard = rehearsal.speech
            self._services.sounds.speak(*rehearsal.speech.clips)
            announce(self, words)
        if phase is not self._phase:
            self._phase = phase
            cards = rehearsal.spread.describe(totals=False) if phase is VisitPhase.NAMING else ""
            announce(self, joined(cards, str(ruling or self.rail.hint.accessibleName())))

    def _show_felt(self) -> None:
        spread, shown = self.rehearsal.spread, self.felt.spread
        self.felt.show_totals(self.rehearsal.phase is VisitPhase.QUERIED)
        if shown.leads_to(spread):
            self.felt.deal_to(spread)
        elif spread.cards:  # The supervisor has put the table back.
            self.felt.place(spread)
        else:
            self.felt.sweep_to(spread)

    def _show_review(self) -> None:
        services, visit = self._services, self.rehearsal.visit
        if visit.counts:
            stored = services.store.learner_values
            stored.set(
                ACTIVITY_DAYS, {**stored.get(ACTIVITY_DAYS), REHEARSAL.id: services.clock.today()}
            )
        again = partial(services.open_page, Rehearse(self._then))
        onward = self._then() if self._then else NextUp(tr("Back to Today"), PageId.HOME)
        self.setFocus()
        self._seat.hide()
        self._layout.addWidget(
            ReviewScreen(services, visit, again, self.lesson_wanted.emit, onward)
        )
