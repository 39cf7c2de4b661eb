"""Finding and mending a fault within a run: probes, a teaching step, and contrasting pairs."""

from collections import Counter, deque
from collections.abc import Sequence

from trainer.learning.coach.diagnosis import Diagnosis, diagnose, suspect
from trainer.learning.coach.picker import Picker
from trainer.learning.coach.teaching import Teacher
from trainer.learning.questions.drill import Drill, Fact, QuestionSource
from trainer.learning.questions.question import Round, RunStep, Teaching
from trainer.learning.questions.wrong_rules import WRONG_RULES, WrongRule
from trainer.learning.record.progress import Progress

_MISSES = 3
_PAIRS_FOR_A_WRONG_RULE = 3
_PAIRS_FOR_A_RULE = 2
_BREATHER = 12
"""The fewest questions between two repairs, unless the second names a wrong rule."""
_TRIES = 24


class Tutor:
    """Watches one run's answers, and breaks in when they call for teaching.

    Its methods take the `facts` that the run may ask, and keep to them where they can.
    """

    def __init__(self, drill: Drill, source: QuestionSource) -> None:
        self.teacher = Teacher(drill, source)
        self.suspicion: Diagnosis | None = None
        self._drill, self._source, self._rng = drill, source, source.rng
        self._pairs: deque[Round] = deque()
        self._named: set[str] = set()
        self._misses: Counter[str] = Counter()
        """Each skill's misses in this run, since it was last repaired."""
        self._since_repair = _BREATHER

    def update_suspicion(self, progress: Progress) -> Diagnosis | None:
        self.suspicion = suspect(progress)
        return self.suspicion

    def probe(self, picker: Picker, facts: Sequence[Fact]) -> Round | None:
        """A question that helps to confirm or rule out the suspected wrong rule, if one does."""
        if self.suspicion is None:
            return None
        rule, record = self.suspicion.rule, picker.progress.record
        allowed = {fact.id: fact for fact in picker.rested(facts)}
        probes = [probe for probe in self.suspicion.probes if probe.fact in allowed]
        if not probes:
            return None
        self._rng.shuffle(probes)
        # Doubts first, as they need asking twice. The expected misses come last, to end in a name.
        probes.sort(key=lambda probe: (probe.exposing, not record(probe.fact).asked))
        fact, exposing = probes[0]
        if exposing and rule.depends_on_cards:
            alike = [allowed[each.fact] for each in probes if each.exposing]
            return self._against(rule, alike, exposing=True)
        if not record(fact).asked:
            return picker.build(allowed[fact])
        return self._against(rule, [allowed[fact]], exposing=exposing)

    def after_answer(self, picker: Picker, facts: Sequence[Fact]) -> RunStep | None:
        """The step of a repair, if one is due. Call it once after each answer."""
        progress = picker.progress
        last = progress.recent[-1]
        fact = self._drill.fact_by_id[last.fact]
        self._since_repair += 1
        self._misses[fact.skill.id] += not (last.right or self._pairs)
        suspicion = self.update_suspicion(progress)
        diagnosis = suspicion if suspicion and not suspicion.probes else None
        if diagnosis and diagnosis.rule.id not in self._named and not (self._pairs and last.right):
            return self._unlearn(diagnosis.rule, diagnosis, facts)
        if self._pairs:
            return self._pairs.popleft()
        misses = min(progress.evidence.of_skill(fact.skill).misses, self._misses[fact.skill.id])
        if last.right or misses < _MISSES or self._since_repair < _BREATHER:
            return None
        if diagnosis and last in diagnosis.evidence:
            return self._unlearn(diagnosis.rule, diagnosis, facts)
        self._queue_pairs_for(fact, picker, facts)
        return self._started(self.teacher.repair(fact))

    def next_of_pair(self) -> Round | None:
        return self._pairs.popleft() if self._pairs else None

    def work_against(self, rule_id: str, picker: Picker, facts: Sequence[Fact]) -> RunStep:
        """A run against one wrong rule is its teaching step, and then nothing but pairs."""
        wrong, diagnosis = WRONG_RULES[rule_id], diagnose(picker.progress)
        found = diagnosis if diagnosis and diagnosis.rule is wrong else None
        if rule_id not in self._named:
            return self._unlearn(wrong, found, facts)
        self._queue_pairs_against(wrong, found, facts)
        return self._pairs.popleft()

    def _unlearn(
        self, wrong: WrongRule, diagnosis: Diagnosis | None, facts: Sequence[Fact]
    ) -> Teaching:
        self._named.add(wrong.id)
        self._queue_pairs_against(wrong, diagnosis, facts)
        return self._started(self.teacher.unlearn(wrong, diagnosis))

    def _queue_pairs_against(
        self, wrong: WrongRule, diagnosis: Diagnosis | None, facts: Sequence[Fact]
    ) -> None:
        """The wrong rule gets one of each pair right, so doing the opposite of it fails too."""
        self._pairs.clear()
        ids = [each.fact for each in diagnosis.evidence] if diagnosis else wrong.facts
        missed = [self._drill.fact_by_id[fact] for fact in ids]
        for _ in range(_PAIRS_FOR_A_WRONG_RULE):
            exposing = self._against(wrong, missed, exposing=True)
            fact = self._drill.fact_by_id[exposing[-1].fact]
            near = [each for each in facts if each.id in fact.neighbours] or list(facts)
            controls = [fact, *near] if wrong.depends_on_cards else near
            pair = [exposing, self._against(wrong, controls, exposing=False)]
            self._pairs += self._rng.sample(pair, 2)

    def _queue_pairs_for(self, fact: Fact, picker: Picker, facts: Sequence[Fact]) -> None:
        """Pair the miss, and then the rule's other edges, with a neighbour of the other answer."""
        edges = [each for each in self._drill.skills[fact.skill] if each.proofs and each != fact]
        waiting = [fact, *sorted(edges, key=picker.age, reverse=True)]
        for _ in range(_PAIRS_FOR_A_RULE):
            first = waiting.pop(0) if waiting else fact
            unlike = [each for each in facts if each.answer != first.answer] or [first]
            near = [each for each in unlike if each.id in first.neighbours] or unlike
            second = next((each for each in near if each in waiting), self._rng.choice(near))
            waiting = [each for each in waiting if each != second]
            self._pairs += map(picker.build, self._rng.sample([first, second], 2))

    def _against(self, rule: WrongRule, facts: Sequence[Fact], *, exposing: bool) -> Round:
        """A round that the wrong rule gets wrong, or right, if these facts allow it."""
        for _ in range(_TRIES):
            built = self._drill.build(self._rng.choice(facts).id, self._source)
            if rule.is_exposed_by(built[-1]) == exposing and not rule.allows_either(built[-1]):
                break
        return built

    def _started(self, step: Teaching) -> Teaching:
        self._misses[step.rule], self._since_repair = 0, 0
        return step
