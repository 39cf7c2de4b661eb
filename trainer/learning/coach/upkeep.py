"""What follows once rules are known: runs towards table-ready, and reviews."""

from trainer.learning.coach.coach import LONGEST_RUN, MOST_ON_ONE_SKILL, Coach
from trainer.learning.coach.fact_picker import FactPicker
from trainer.learning.questions.drill import Fact, Skill
from trainer.learning.questions.question import Round
from trainer.learning.record.evidence import REVIEW_ANSWERS
from trainer.learning.record.progress import Progress
from trainer.learning.run_spec import RunSpec

READINESS_RUN = 30
"""The questions in a run towards table-ready."""
_TOO_FEW_FOR_A_RUN = 4


class ReadinessCoach(Coach):
    """The cases that table-ready still needs today, mixed with core facts of the other answer."""

    def __init__(self, spec: RunSpec, picker: FactPicker) -> None:
        super().__init__(spec, picker)
        self._now = picker.now

    def share_done(self, progress: Progress) -> float:
        left = len(progress.to_prove(self._now))
        return self._share(min(left, max(READINESS_RUN - self._asked.total(), 0)))

    def _choose(self, picker: FactPicker) -> Round | None:
        progress, asked = picker.progress, self._asked.total()
        wanted = progress.to_prove(picker.now)
        longest = READINESS_RUN + _TOO_FEW_FOR_A_RUN * (len(wanted) <= _TOO_FEW_FOR_A_RUN)
        if asked >= longest or (asked and not wanted):
            return None
        if missed := picker.returning_miss(wanted):
            return picker.build(missed)
        core = [fact for fact in self._facts if fact.proofs]
        facts = picker.rested(wanted)
        if not facts:
            return picker.build(picker.neediest(picker.stalest_skill(core)))
        # The rules take turns.
        # Most of the cases left are draws, which must not make that a safe guess.
        fact = picker.neediest(picker.stalest_skill(facts))
        return picker.unguessable(fact, [f for f in facts if f.answer != fact.answer] or core)


class ReviewCoach(Coach):
    """A few questions on each skill in focus, mixed, and more on any that is missed."""

    def __init__(self, spec: RunSpec, picker: FactPicker) -> None:
        super().__init__(spec, picker)
        self._waiting = self._skills_in_focus
        self._due = picker.progress.due_skills(picker.now)
        met = {*self._waiting, *filter(picker.progress.knows, self._drill.skills)}
        self._facts = [fact for fact in self._facts if fact.skill in met] or self._facts

    def share_done(self, progress: Progress) -> float:
        return self._share(sum(max(REVIEW_ANSWERS - self._asked[s], 1) for s in self._waiting))

    def _choose(self, picker: FactPicker) -> Round | None:
        progress = picker.progress
        self._waiting = [each for each in self._skills_in_focus if not self._is_done(each, picker)]
        if not self._waiting or self._asked.total() >= LONGEST_RUN:
            return None
        wanted = [fact for skill in self._waiting for fact in self._wanted(skill, progress)]
        if facts := picker.rested(wanted):
            skill = self._next_in_turn({fact.skill for fact in facts}, picker)
            facts = [fact for fact in facts if fact.skill == skill]
            slips = [fact for fact in facts if _is_slip(fact, progress)]
            unproved = [fact for fact in progress.to_prove(picker.now) if fact in facts]
            return self._ask(picker.neediest(slips or unproved or facts), picker, wanted)
        # Something else must come between two askings of one fact.
        others = picker.rested(self._facts) or picker.rested(picker.facts)
        return picker.build(picker.neediest(others or wanted))

    def _next_in_turn(self, skills: set[Skill], picker: FactPicker) -> Skill:
        """The skills take turns, since answers that are far apart are remembered longer."""
        ready = [skill for skill in self._waiting if skill in skills]
        if unasked := [skill for skill in ready if not self._asked[skill]]:
            return picker.rng.choice(unasked)
        return min(ready, key=lambda skill: picker.last_place(self._drill.skills[skill]))

    def _wanted(self, skill: Skill, progress: Progress) -> list[Fact]:
        if not progress.knows(skill):
            return self._owing(skill, progress.evidence)
        missed = progress.evidence.open_misses(self._drill, skill)
        if missed and progress.evidence.of_skill(skill).checked >= REVIEW_ANSWERS:
            return missed
        is_even = skill in self._drill.one_sided_skills
        return [f for f in self._owing(skill) if f.proofs or is_even or _is_slip(f, progress)]

    def _is_done(self, skill: Skill, picker: FactPicker) -> bool:
        progress = picker.progress
        if self._asked[skill] >= MOST_ON_ONE_SKILL:
            return True
        if skill in self._due:
            return progress.knows(skill) and not progress.is_due(skill, picker.now)
        return progress.knows(skill) and self._asked[skill] >= REVIEW_ANSWERS


def _is_slip(fact: Fact, progress: Progress) -> bool:
    """Whether it was last missed, or was slow in a rule that is table-ready."""
    record = progress.record(fact.id)
    is_slow = progress.is_ready(fact.skill) and not progress.is_at_pace(record.pace.latest)
    return record.is_missed or is_slow
