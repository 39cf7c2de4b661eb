"""Placement, which finds out what is known already."""

from collections import Counter
from collections.abc import Iterable

from trainer.learning.coach.coach import Coach
from trainer.learning.coach.fact_picker import FactPicker
from trainer.learning.questions.drill import Fact, Skill
from trainer.learning.questions.question import Round
from trainer.learning.record.evidence import Evidence, advance
from trainer.learning.record.progress import Progress
from trainer.learning.run_spec import RunSpec

_LONGEST_PLACEMENT = 120
_MOST_IN_PLACEMENT = 22
_MOST_PROBES = 12
_RULES_AT_ONCE = 3
_MISSES_IN_A_GAP = 3
_GAP_SHARE = 1 / 3
_GAPS_OF_A_BEGINNER = 3


class PlacementCoach(Coach):
    """Asks about each rule until it is shown to be known or to be a gap, and teaches nothing."""

    repairs = False

    def __init__(self, spec: RunSpec, picker: FactPicker) -> None:
        super().__init__(spec, picker)
        self._shown = Evidence()
        """From this run alone, since a test takes nothing on trust."""
        self._misses: Counter[str] = Counter()
        self._probes_left = _MOST_PROBES

    def share_done(self, progress: Progress) -> float:
        return self._share(
            self._owed(self._open(progress), Progress(self._drill, self._shown)) or 1
        )

    def _choose(self, picker: FactPicker) -> Round | None:
        progress = picker.progress
        if self._last:
            self._shown = advance(self._shown, self._drill, last := progress.recent[-1])
            self._misses[last.fact] += not last.known
        rules = self._open(progress)
        gaps = sum(map(self._is_gap, self._drill.skills))
        knows_any = any(record.known for record in self._shown.skills.values())
        is_beginner = gaps >= _GAPS_OF_A_BEGINNER and not knows_any
        if is_beginner or self._shown.asked >= _LONGEST_PLACEMENT:
            return None
        if not rules:
            return self._probe(picker) if gaps else None
        # From the easy rules to the hard, several at once, so that none foretells the answer.
        facts = (
            picker.rested(self._still_owing(rules[:_RULES_AT_ONCE], progress))
            or picker.rested(self._still_owing(rules, progress))
            or picker.rested(fact for fact in self._facts if fact.skill in rules)
            or picker.rested(self._facts)
        )
        # What must be asked several times starts early, as it has to rest in between.
        owed, size = self._shown.owed, Counter(fact.skill for fact in facts)
        share = {rule: self._shown.owed_by_skill(self._drill, rule) / size[rule] for rule in size}
        weights = [max(owed(fact), min(share[fact.skill], 3), 0.1) ** 2 for fact in facts]
        return self._ask(picker.rng.choices(facts, weights)[0], picker, facts)

    def _probe(self, picker: FactPicker) -> Round | None:
        """A few more questions, if they could show that one wrong rule explains the gaps."""
        suspicion = self._repairer.update_suspicion(picker.progress)
        if not (suspicion and suspicion.probes and self._probes_left):
            return None
        self._probes_left -= 1
        probe = self._repairer.probe(picker, self._facts)
        return probe or picker.build(picker.rng.choice(picker.rested(self._facts)))

    def _still_owing(self, rules: list[Skill], progress: Progress) -> Iterable[Fact]:
        for rule in rules:
            records = [self._shown] if progress.knows(rule) else [self._shown, progress.evidence]
            yield from self._owing(rule, *records)

    def _is_gap(self, rule: Skill) -> bool:
        misses = [self._misses[fact.id] for fact in self._drill.skills[rule]]
        are_many = sum(misses) >= max(_MISSES_IN_A_GAP, _GAP_SHARE * self._asked[rule])
        return are_many or max(misses) >= _MISSES_IN_A_GAP

    def _open(self, progress: Progress) -> list[Skill]:
        """The rules that are not settled yet."""
        return [
            rule
            for rule in self._drill.skills
            if not (self._shown.of_skill(rule).known and progress.knows(rule))
            and not self._is_gap(rule)
            and self._asked[rule] < _MOST_IN_PLACEMENT
        ]
