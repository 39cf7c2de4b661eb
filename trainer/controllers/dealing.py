"""One sitting of dealing by hand: it judges each action, times each coup and logs it."""

from collections.abc import Callable, Iterable
from typing import Any

from trainer.controllers.modes import AnswerLog, OpenLog
from trainer.controllers.policy import Reply
from trainer.controllers.spread import ShoeLevel
from trainer.engine.cards import DECK
from trainer.engine.coup import MOST_CARDS
from trainer.engine.dealing.actions import DealerAction
from trainer.engine.dealing.judging import JudgedCoup, Move
from trainer.engine.dealing.table import DealerTable
from trainer.learning.answers import Answer, Mode
from trainer.learning.clock import Clock
from trainer.learning.dealing.records import DealtCoup
from trainer.learning.dealing.results import DealingResult
from trainer.learning.dealing.sittings import Sitting
from trainer.learning.dealing.skills import Given, latest_answers
from trainer.learning.drills import DEALING_DRILL
from trainer.learning.questions.papers import house_code
from trainer.learning.run_request import RunRequest
from trainer.learning.run_spec import RunSettings, RunSpec, build_run
from trainer.learning.stages import WHILE_DEALING

_DOUBLE_CLICK = 0.35
"""Seconds. An action is never due twice in a row, so twice as quickly as this it was meant once."""
_MOST_MOVES = 400
"""In one coup. After so many it is ended, so that a log stays small enough to replay."""


class DealingRun:
    """Takes any action at any moment, unless the supervisor is speaking or it is over."""

    def __init__(
        self,
        sitting: Sitting,
        clock: Clock,
        open_log: OpenLog | None = None,
        aids: Callable[[], Iterable[str]] = tuple,
    ) -> None:
        """`aids` gives the ids of the aids that are on at the moment."""
        self.sitting, self._clock, self._open_log, self._aids_now = sitting, clock, open_log, aids
        self.dealt: list[DealtCoup] = []
        """The coups that count."""
        self.place = 0
        """Which of the sitting's coups is on the table."""
        self.coup = JudgedCoup(DealerTable(sitting.setups[0]), supervised=not sitting.paper)
        self.last_coup: JudgedCoup | None = None
        self.stopped_at: Move | None = None
        """In practice, the fault that the supervisor has stepped in at, until `carry_on`."""
        self.over = self.completed = False
        self._logs: dict[str, AnswerLog] = {}
        self._aids: set[str] = set()
        self._was_away = False
        self._first_tries: dict[tuple[str, str, str], Given] = {}
        """In this coup. They are worked out one by one, as all at once would hold up clearing."""
        self._last_action: DealerAction | None = None
        self._last_at = self._spent = 0.0
        self._since: float | None = clock.seconds()

    @property
    def table(self) -> DealerTable:
        """What lies on the felt. A fault stays there while the supervisor explains it."""
        stopped = self.stopped_at
        return stopped.after if stopped else self.coup.table

    @property
    def is_walked(self) -> bool:
        return self.sitting.walked and not self.place

    @property
    def result(self) -> DealingResult:
        paper = self.sitting.paper
        return DealingResult(self.dealt, self.sitting.length, self.completed, paper and paper.terms)

    @property
    def seconds(self) -> float:
        """The time spent dealing so far."""
        return sum(coup.ms for coup in self.dealt) / 1000 + self._seconds_on_coup

    @property
    def shoe(self) -> ShoeLevel:
        house, to_come = self.sitting.house, 0
        size = house.decks * len(DECK)
        for setup in reversed(self.sitting.setups[self.place :]):
            to_come += len(setup.coup.cards)
            if setup.cut_card_after is not None:
                to_come = house.cut_card + setup.cut_card_after
        if not self.sitting.setups[-1].ends_shoe:
            to_come += size // 2
        elif self.table.setup.is_last_hand:
            cut = self.sitting.setups[-2]
            to_come = house.cut_card + (cut.cut_card_after or 0) - len(cut.coup.cards)
            to_come = max(to_come, MOST_CARDS)
        left = min(max(to_come - len(self.table.dealt), 0), size)
        return ShoeLevel(left, size, house.cut_card)

    def do(self, action: DealerAction) -> Move | None:
        """Returns what came of the action, or None if the table takes none just now."""
        now = self._clock.seconds()
        is_bounce = action == self._last_action and now - self._last_at < _DOUBLE_CLICK
        if self.over or self.stopped_at or is_bounce:
            return None
        self._last_action, self._last_at = action, now
        if not self.coup.moves:
            self._begin_coup()
        self._aids.update(self._aids_now())
        self.coup = self.coup.do(action)
        for drill, question, given in latest_answers(self.coup):
            asked = drill, question.fact, question.data
            self._first_tries.setdefault(asked, (drill, question, given))
        move = self.coup.moves[-1]
        if move.undone:
            self.stopped_at = move
            self._stop_clock()
        elif self.coup.table.cleared:
            self._end_coup()
        if len(self.coup.moves) >= _MOST_MOVES:
            self.stop()
        return move

    def carry_on(self) -> None:
        """The supervisor has been heard, and puts the table back."""
        self.stopped_at = None
        self.come_back()

    def leave(self) -> None:
        """The trainee has gone to another page, which ends an audition and pauses practice."""
        if self.sitting.paper:
            self.stop()
        self._was_away |= bool(self.coup.table.dealt)
        self._stop_clock()

    def come_back(self) -> None:
        if self._since is None and not (self.over or self.stopped_at):
            self._since = self._clock.seconds()

    def stop(self) -> None:
        """End now. In an audition the coup in hand is kept, so that leaving hides no fault."""
        if not self.over:
            if self.coup.faults or (self.sitting.paper and self.coup.moves):
                self._record()
            self._finish(completed=False)

    @property
    def _seconds_on_coup(self) -> float:
        return self._spent + (0 if self._since is None else self._clock.seconds() - self._since)

    def _stop_clock(self) -> None:
        self._spent, self._since = self._seconds_on_coup, None

    def _begin_coup(self) -> None:
        """An audition is an attempt from its first action, so a kill gives no free look at it."""
        for earlier in self._logs.values():
            earlier.sync()
        # After the wait for the disk, so that the action is painted before this is written.
        if self.sitting.paper and not self.place and (log := self._log_of(DEALING_DRILL)):
            log.begin(self._clock.now())

    def _end_coup(self) -> None:
        self._record()
        self.last_coup, before = self.coup, self.coup.table
        if self.place + 1 == len(self.sitting.setups):
            self._finish(completed=True)
            return
        self.place += 1
        owed = {seat: due for seat, due in before.owed.items() if not before.must_pay_up(seat)}
        setup = self.sitting.setups[self.place]._replace(owed=owed)
        table = DealerTable(setup, last_hand_called=before.last_hand_called)
        self.coup = JudgedCoup(table, self.coup.supervised)
        self._aids, self._first_tries, self._was_away = set(), {}, False
        self._spent, self._since = 0.0, self._clock.seconds()

    def _finish(self, *, completed: bool) -> None:
        self._stop_clock()
        self.over, self.completed, self.stopped_at, self._spent = True, completed, None, 0
        result = self.result
        for drill, log in self._logs.items():
            if drill == DEALING_DRILL:
                log.finish(
                    completed=completed, outcome={"passed": result.passed, "aids": result.aids}
                )
            else:
                log.finish(completed=False)

    def _record(self) -> None:
        if self.is_walked:
            return
        coup = DealtCoup(self.coup, round(self._seconds_on_coup * 1000), tuple(sorted(self._aids)))
        self.dealt.append(coup)
        whole = coup.as_answer(self.sitting.stage, self._clock.now())
        self._append(whole)
        mode = Mode.TEST if self.sitting.paper else Mode.SHOE
        for drill, question, given in self._first_tries.values():
            # An action cannot be timed like an answer, and another page may have shown the answer.
            reply = Reply(question, given, ms=None, peeked=False, totals_shown=False)
            if not (reply.right and self._was_away):
                self._append(reply.as_answer(drill, mode, whole.at))

    def _append(self, answer: Answer) -> None:
        if log := self._log_of(answer.drill):
            log.append(answer)

    def _log_of(self, drill: str) -> AnswerLog | None:
        """Each drill's answers are a run of that drill, so that they count there like any other."""
        if self._open_log and drill not in self._logs:
            self._logs[drill] = self._open_log(*self._describe_run(drill))
        return self._logs.get(drill)

    def _describe_run(self, drill: str) -> tuple[RunSpec, dict[str, Any]]:
        sitting, paper = self.sitting, self.sitting.paper
        details: dict[str, Any] = {"house": house_code(sitting.house)}
        mode, variant = Mode.SHOE, WHILE_DEALING
        if drill == DEALING_DRILL:
            mode, variant = Mode.TEST if paper else Mode.PRACTICE, sitting.stage.value
            details |= {"stage": sitting.stage.value, "length": sitting.length}
            if paper:
                variant = f"{variant}-{paper.terms.size}"
                details |= {"paper": paper.code, "terms": paper.terms._asdict()}
        spec = build_run(RunRequest(drill, mode), RunSettings(show_totals=False))
        return spec._replace(variant=variant), details
