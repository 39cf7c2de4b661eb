"""Guided mode, which teaches the nine rules."""

from functools import cached_property
from typing import TYPE_CHECKING

from trainer.learning.coach.adding import adding_trouble
from trainer.learning.coach.coach import LONGEST_RUN, MOST_ON_ONE_SKILL, Coach
from trainer.learning.coach.fact_picker import FactPicker
from trainer.learning.questions.drill import Fact, Skill
from trainer.learning.questions.question import Round, RunStep, Teaching
from trainer.learning.record.progress import Progress
from trainer.learning.run_spec import RunSpec

if TYPE_CHECKING:
    from trainer.learning.coach.teaching import TeachingWriter

_RULES_IN_A_SITTING = 3
_FEWEST_ON_A_NEW_RULE = 3
_FEWEST_AT_FIRST = 7
"""On the very first rule, during which the totals are taken away."""
_BEFORE_TURNING_TO_SUMS = 15
_LONGEST_TURN = 24
_STALE_AFTER, _STALE_MIXED_IN = 14, 0.5
"""Guided mode brings back a rule unasked for so many questions, with this chance at each."""


class GuidedCoach(Coach):
    """A few rules: each is taught and asked at its edges, and then they are mixed until known."""

    mixes_evenly = True

    def __init__(self, spec: RunSpec, picker: FactPicker) -> None:
        super().__init__(spec, picker)
        evidence = picker.progress.evidence
        # With every rule known, go over those that were asked longest ago.
        stalest = sorted(self._drill.skills, key=lambda rule: evidence.of_skill(rule).last_at)
        to_learn = picker.progress.to_learn() or stalest
        self._rules = self._skills_in_focus or to_learn[:_RULES_IN_A_SITTING]
        self._taught: list[Skill] = []
        self._taught_at = 0
        """How many answers the drill had when the latest rule was taught."""
        begun = [rule for rule in self._drill.skills if evidence.of_skill(rule).outcomes]
        self._admit([*self._rules[:1], *begun])

    def share_done(self, progress: Progress) -> float:
        return self._share(max(self._owed(self._rules, progress), 1))

    @cached_property
    def _writer(self) -> "TeachingWriter":
        from trainer.learning.coach.teaching import TeachingWriter

        return TeachingWriter(self._drill, self._source)

    def _choose(self, picker: FactPicker) -> RunStep | None:
        progress = picker.progress
        if self._last is None and not (progress.evidence.asked or self._spec.knows_basics):
            return self._writer.opening()
        if not self._taught:
            return self._teach_next(progress)
        if self._asked.total() >= _BEFORE_TURNING_TO_SUMS and adding_trouble(progress):
            return None  # No rule will help. The summary says so, and leads to Hand total.
        rule, since = self._taught[-1], progress.evidence.asked - self._taught_at
        live = [each for each in self._drill.skills if not self._is_set_aside(each, progress)]
        fresh = self._not_yet_right(rule, picker) if rule in live and since < _LONGEST_TURN else []
        if not fresh and len(self._taught) < len(self._rules):
            return self._teach_next(progress)
        unknown = [each for each in self._taught if each in live and not progress.knows(each)]
        if not (fresh or unknown) or self._asked.total() >= LONGEST_RUN:
            return None
        return self._question(fresh, unknown or [rule], live, picker)

    def _question(
        self, fresh: list[Fact], unknown: list[Skill], live: list[Skill], picker: FactPicker
    ) -> Round:
        """The new rule's edges, a probe, a miss, a rule left for long, and then what is owed."""
        progress, rule = picker.progress, self._taught[-1]
        if unasked := [fact for fact in fresh if picker.last_place([fact]) <= self._taught_at]:
            return self._ask(picker.neediest(unasked), picker)
        if probe := self._probe(picker):
            return probe
        if missed := picker.returning_miss(fact for fact in self._facts if fact.skill in live):
            return picker.build(missed)
        stalest = picker.stalest_skill(f for f in self._facts if f.skill in live or f.skill == rule)
        is_stale = progress.evidence.asked - picker.last_place(stalest) >= _STALE_AFTER
        if is_stale and picker.rng.random() < _STALE_MIXED_IN:
            return picker.build(picker.neediest(stalest))
        if fresh and (picker.rested(fresh) or len(self._drill.skills[rule]) == 1):
            return self._ask(picker.neediest(fresh), picker)
        return self._towards_known(unknown, picker)

    def _is_set_aside(self, rule: Skill, progress: Progress) -> bool:
        """After two repairs in one run, or many questions, a rule is better left for another."""
        repairs = progress.repairs_called_for(rule) - self._at_start.repairs_called_for(rule)
        is_missed = bool(progress.evidence.open_misses(self._drill, rule))
        return (repairs > 1 and is_missed) or self._asked[rule] >= MOST_ON_ONE_SKILL

    def _not_yet_right(self, rule: Skill, picker: FactPicker) -> list[Fact]:
        """What keeps the next rule waiting: this one's edges, and a few answers in any case."""
        progress = picker.progress
        edges = [
            fact
            for fact in self._drill.skills[rule]
            for record in [progress.record(fact.id)]
            if fact.is_edge
            and (progress.evidence.owed(fact) or self._at_start.knows(rule))
            and (record.place <= self._taught_at or record.is_missed)
        ]
        is_too_few = (
            self._asked[rule] < _FEWEST_ON_A_NEW_RULE or progress.evidence.asked < _FEWEST_AT_FIRST
        )
        return edges or (self._owing(rule, picker.progress.evidence) if is_too_few else [])

    def _probe(self, picker: FactPicker) -> Round | None:
        """Only for a suspicion that the rules taught so far can settle."""
        suspicion, taught = self._repairer.suspicion, {fact.id for fact in self._facts}
        if suspicion and taught.issuperset(probe.fact for probe in suspicion.probes):
            return self._repairer.probe(picker, self._facts)
        return None

    def _teach_next(self, progress: Progress) -> Teaching:
        rule = self._rules[len(self._taught)]
        self._taught.append(rule)
        self._taught_at = progress.evidence.asked
        order = list(self._drill.skills)
        self._admit([*order[: order.index(rule)], *self._taught, *filter(progress.knows, order)])
        return self._writer.introduce(rule, progress)

    def _admit(self, rules: list[Skill]) -> None:
        self._facts = [fact for fact in self._drill.facts if fact.skill in rules]
