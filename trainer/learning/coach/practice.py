"""Practice, in which the coach goes where the need is, and the run against one wrong rule."""

from trainer.learning.coach.coach import Coach
from trainer.learning.coach.fact_picker import FactPicker
from trainer.learning.questions.drill import Skill
from trainer.learning.questions.question import Round, RunStep
from trainer.learning.record.progress import MISSES_A_REPAIR, Progress
from trainer.learning.run_spec import RunSpec

_HARD_TO_GUESS = 0.1
_BETWEEN_RETURNS = 2
"""Other questions between two returning misses, so that misses take a third of a run at most."""
_LONGEST_REPAIR = 24


class PracticeCoach(Coach):
    """A probe of a suspected wrong rule, then a miss, what is overdue, and what is most needed."""

    def __init__(self, spec: RunSpec, picker: FactPicker) -> None:
        super().__init__(spec, picker)
        self._since_return = _BETWEEN_RETURNS

    def _choose(self, picker: FactPicker) -> Round:
        progress, facts = picker.progress, self._in_focus or self._facts
        self._since_return += 1
        if self._may_repair and not self._in_focus:
            # The misses that a suspected wrong rule explains can wait until it is settled.
            if probe := self._repairer.probe(picker, facts):
                return probe
            if (rule := self._repairer.repaired) and not progress.knows(rule):
                return self._towards_known([rule], picker)
        if self._since_return > _BETWEEN_RETURNS and (missed := picker.returning_miss(facts)):
            self._since_return = 0
            return picker.build(missed)
        if self._in_focus:
            return self._focused(picker)
        fact = picker.overdue() or picker.neediest(facts)
        if fact.guess <= _HARD_TO_GUESS and not progress.record(fact.id).asked:
            # Facts are declared from easy to hard, and here their order gives no answer away.
            fact = next(each for each in facts if not progress.record(each.id).asked)
        return picker.build(fact)

    def _focused(self, picker: FactPicker) -> Round:
        """Each fact in focus is asked once before any is asked again."""
        started_at = self._at_start.evidence.asked
        waiting = [fact for fact in self._in_focus if picker.last_place([fact]) <= started_at]
        fact = picker.neediest(waiting or self._in_focus)
        unlike = [each for each in self._in_focus if each.answer != fact.answer]
        near = [each for each in self._facts if each.id in fact.neighbours]
        return picker.unguessable(fact, unlike or near)


class WrongRuleCoach(Coach):
    """The repair of one wrong rule, and then what the rules that it spoilt still owe."""

    repairs = False

    def __init__(self, spec: RunSpec, picker: FactPicker) -> None:
        super().__init__(spec, picker)
        self._spoilt = [rule for rule in self._drill.skills if self._has_misses(rule)]

    def share_done(self, progress: Progress) -> float:
        return self._share(self._owed(self._spoilt, progress) or 1)

    def _choose(self, picker: FactPicker) -> RunStep | None:
        progress = picker.progress
        if self._last is None:
            assert self._spec.focus
            return self._repairer.work_against(self._spec.focus.wrong_rule, picker, self._facts)
        if pair := self._repairer.next_of_pair():
            return pair
        asked, rules = self._asked.total(), [r for r in self._spoilt if not progress.knows(r)]
        misses = sum(not answer.right for answer in progress.recent[-asked:])
        # A repair that has failed gains nothing by going on. The next one will differ.
        if not rules or misses >= MISSES_A_REPAIR or asked >= _LONGEST_REPAIR:
            return None
        return self._towards_known(rules, picker)

    def _has_misses(self, rule: Skill) -> bool:
        return bool(self._at_start.evidence.of_skill(rule).misses)
