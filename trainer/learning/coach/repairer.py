"""Finding and mending a fault within a run: probes, a teaching step, and contrasting pairs."""

from collections import deque
from collections.abc import Sequence

from trainer.learning.coach.diagnosis import Diagnosis, diagnose, suspect
from trainer.learning.coach.fact_picker import FactPicker
from trainer.learning.coach.teaching import TeachingWriter
from trainer.learning.questions.drill import Fact, QuestionSource, Skill
from trainer.learning.questions.question import Round, RunStep, Teaching
from trainer.learning.questions.wrong_rules import WRONG_RULES, WrongRule
from trainer.learning.record.progress import MISSES_A_REPAIR, Progress

_TRIES = 24


class Repairer:
    """Breaks into one run when its answers call for teaching.

    Its methods take the `facts` that the run may ask, and keep to them where they can.
    """

    def __init__(self, source: QuestionSource, at_start: Progress) -> None:
        self.suspicion: Diagnosis | None = None
        self.repaired: Skill | None = None
        """The rule of the latest repair, until it is missed again."""
        self._drill, self._source, self._rng = at_start.drill, source, source.rng
        self._writer = TeachingWriter(self._drill, source)
        self._pairs: deque[Round] = deque()
        self._is_unlearning = False
        # One that was certain before this run has been named already.
        self._named = {found.rule.id for found in [diagnose(at_start)] if found}

    def update_suspicion(self, progress: Progress) -> Diagnosis | None:
        self.suspicion = suspect(progress)
        return self.suspicion

    def probe(self, picker: FactPicker, facts: Sequence[Fact]) -> Round | None:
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

    def after_answer(self, picker: FactPicker, facts: Sequence[Fact]) -> RunStep | None:
        """The step of a repair, if one is due. Call it once after each answer."""
        progress = picker.progress
        last = progress.recent[-1]
        fact = self._drill.fact_by_id[last.fact]
        if fact.skill == self.repaired and not last.right:
            self.repaired = None
        suspicion = self.update_suspicion(progress)
        diagnosis = suspicion if suspicion and not suspicion.probes else None
        if diagnosis and diagnosis.rule.id not in self._named and not self._pairs:
            self._named.add(diagnosis.rule.id)
            self._is_unlearning = True
            self._queue_pairs_against(diagnosis.rule, diagnosis, facts)
            return self._started(self._writer.unlearn(diagnosis.rule, diagnosis, progress))
        # Misses are to be expected among the pairs against a wrong rule that was just named.
        if self._is_unlearning or not progress.calls_for_repair:
            self._is_unlearning &= bool(self._pairs)
            return self.next_of_pair()
        self._queue_pair_for(fact, picker, facts)
        return self._started(self._writer.repair(fact, progress))

    def next_of_pair(self) -> Round | None:
        return self._pairs.popleft() if self._pairs else None

    def work_against(self, rule_id: str, picker: FactPicker, facts: Sequence[Fact]) -> Teaching:
        """The teaching that opens a run against one wrong rule. Its pairs follow."""
        wrong, diagnosis = WRONG_RULES[rule_id], diagnose(picker.progress)
        found = diagnosis if diagnosis and diagnosis.rule is wrong else None
        self._queue_pairs_against(wrong, found, facts)
        return self._writer.unlearn(wrong, found, picker.progress, again=True)

    def _queue_pairs_against(
        self, wrong: WrongRule, diagnosis: Diagnosis | None, facts: Sequence[Fact]
    ) -> None:
        """The wrong rule gets one of each pair right, so doing the opposite of it fails too."""
        self._pairs.clear()
        ids = [each.fact for each in diagnosis.evidence] if diagnosis else wrong.facts
        missed = [self._drill.fact_by_id[fact] for fact in ids]
        # If every trap is missed, that brings the next repair its turn.
        for _ in range(MISSES_A_REPAIR):
            exposing = self._against(wrong, missed, exposing=True)
            fact = self._drill.fact_by_id[exposing[-1].fact]
            near = [each for each in facts if each.id in fact.neighbours] or list(facts)
            controls = [fact, *near] if wrong.depends_on_cards else near
            pair = [exposing, self._against(wrong, controls, exposing=False)]
            self._pairs += self._rng.sample(pair, 2)

    def _queue_pair_for(self, fact: Fact, picker: FactPicker, facts: Sequence[Fact]) -> None:
        """The miss, and a neighbour with the other answer."""
        unlike = [each for each in facts if each.answer != fact.answer] or [fact]
        near = [each for each in unlike if each.id in fact.neighbours] or unlike
        self._pairs = deque(map(picker.build, self._rng.sample([fact, picker.neediest(near)], 2)))

    def _against(self, rule: WrongRule, facts: Sequence[Fact], *, exposing: bool) -> Round:
        """A round that the wrong rule gets wrong, or right, if these facts allow it."""
        for _ in range(_TRIES):
            built = self._drill.build(self._rng.choice(facts).id, self._source)
            if rule.is_exposed_by(built[-1]) == exposing and not rule.allows_either(built[-1]):
                break
        return built

    def _started(self, step: Teaching) -> Teaching:
        self.repaired = next(rule for rule in self._drill.skills if rule.id == step.rule)
        return step
