"""What comes next in a run. Each kind of coached run has its own `Coach`.

A coach decides what the run is for. It leaves the choice among facts to a `FactPicker`, stopping
for misses to a `Repairer`, and the words and examples of teaching to a `TeachingWriter`.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from trainer.learning.coach.fact_picker import FactPicker
from trainer.learning.questions.drill import Fact, Skill
from trainer.learning.questions.question import Round, RunStep, Teaching
from trainer.learning.record.evidence import Evidence
from trainer.learning.record.progress import Progress
from trainer.learning.run_spec import RunSpec

if TYPE_CHECKING:
    from trainer.learning.coach.repairer import Repairer

MOST_ON_ONE_SKILL = 20
"""Questions in one run. What is not known by then is better left for another."""
LONGEST_RUN = 60


class Coach(ABC):
    """Gives one run its steps. Each call brings a new picker, with the latest progress."""

    repairs = True
    mixes_evenly = False
    """Whether it dwells on one rule at a time, which may have only one answer."""

    def __init__(self, spec: RunSpec, picker: FactPicker) -> None:
        self._spec, self._at_start = spec, picker.progress
        self._drill, self._source = picker.progress.drill, picker.source
        self._facts = picker.facts
        """What may be asked."""
        focus = spec.focus.facts if spec.focus else ()
        self._in_focus = [fact for fact in self._drill.facts if fact.id in focus]
        self._skills_in_focus = list(dict.fromkeys(fact.skill for fact in self._in_focus))
        self._asked: Counter[Skill] = Counter()
        self._last: RunStep | None = None

    def next_step(self, picker: FactPicker) -> RunStep | None:
        """Call it when the last step is done. None completes the run."""
        if self._last:
            # Between two steps, so that neither the launch nor an answer waits for FSRS to load.
            import trainer.learning.record.reviews  # noqa: F401
        self._last = step = self._repair(picker) or self._choose(picker)
        if step and not isinstance(step, Teaching):
            self._asked.update(self._drill.fact_by_id[question.fact].skill for question in step)
        return step

    def share_done(self, progress: Progress) -> float | None:
        """From 0 to 1, or None if the run's length decides."""
        return None

    @abstractmethod
    def _choose(self, picker: FactPicker) -> RunStep | None: ...

    @cached_property
    def _repairer(self) -> "Repairer":
        # The first question of practice needs no teaching or diagnosis, so the launch loads none.
        from trainer.learning.coach.repairer import Repairer

        return Repairer(self._source, self._at_start)

    @property
    def _may_repair(self) -> bool:
        return self.repairs and self._drill.teaches and self._last is not None

    def _repair(self, picker: FactPicker) -> RunStep | None:
        if isinstance(self._last, Teaching):
            return self._repairer.next_of_pair()
        # The run before may have ended on the miss that calls for one.
        if self._may_repair or (self.repairs and picker.progress.calls_for_repair):
            return self._repairer.after_answer(picker, self._facts)
        return None

    def _owing(self, skill: Skill, *records: Evidence) -> list[Fact]:
        """The facts that stand between a skill and being known, or else all of its facts."""
        facts = [fact for fact in self._facts if fact.skill == skill] or self._drill.skills[skill]
        return [fact for fact in facts if any(each.owed(fact) for each in records)] or facts

    def _towards_known(self, rules: Iterable[Skill], picker: FactPicker) -> Round:
        """A question that these rules still owe or, while all such rest, one to come between."""
        owing = [fact for rule in rules for fact in self._owing(rule, picker.progress.evidence)]
        own = [fact for fact in self._facts if any(fact.skill == each.skill for each in owing)]
        # A rule of one fact has nothing else to ask, and its cards differ every time.
        facts = picker.rested(owing) or picker.rested(own) or own or owing
        return self._ask(picker.neediest(facts), picker)

    def _ask(self, fact: Fact, picker: FactPicker, among: Iterable[Fact] = ()) -> Round:
        """Where one held key would do, core facts with the other answer are mixed in.

        `among` is what the fact was chosen from, which may mix the two answers by itself.
        """
        is_mixed = any(each.answer != fact.answer for each in among)
        is_one_sided = fact.skill in self._drill.one_sided_skills and not is_mixed
        is_worthless = picker.progress.evidence.luck(fact) == 1
        if not (is_worthless or is_one_sided):
            return picker.build(fact)
        record, owed = picker.progress.record, picker.progress.evidence.owed
        core = [each for each in self._facts if each.proofs]
        # A case that is being missed would not show that the other key can be right too.
        sound = [each for each in core if not record(each.id).is_missed]
        has_contrast = any(each.answer != fact.answer for each in sound)
        # Where those must be asked anyway, an even mix costs nothing.
        owing = [each for each in sound if each.answer != fact.answer and owed(each)]
        if self.mixes_evenly and picker.rested(owing) and not is_worthless:
            return picker.unguessable(fact, owing, least=0.5)
        return picker.unguessable(fact, sound if has_contrast else core)

    def _share(self, left: float) -> float:
        return self._asked.total() / max(self._asked.total() + left, 1)

    def _owed(self, rules: Iterable[Skill], progress: Progress) -> int:
        unknown = (rule for rule in rules if not progress.knows(rule))
        return sum(progress.evidence.owed_by_skill(self._drill, rule) for rule in unknown)
