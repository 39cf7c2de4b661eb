"""Which wrong rule, if any, explains a learner's misses.

The nearest known rule is often not the learner's own. So a rule is named only when it explains
all that is wrong, and after the questions that could have shown otherwise have been asked.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trainer.i18n import tr
from trainer.learning.answers import Answer, Mode
from trainer.learning.questions.wrong_rules import WRONG_RULES, WrongRule
from trainer.learning.record.progress import Progress
from trainer.learning.run_request import Focus

_ANSWERS_READ = 80
_TELLING_READ = 10
_CONVINCING = 3
"""How many more of a rule's predicted misses must happen than not.

A third miss stops the run to teach. Needing a fourth would stop it again at once, for the name.
"""
_REFUTING = 3
"""How many more answers on one fact must go against a rule than with it, to rule it out."""
_LATEST_OF_A_FACT = 7
_DROPPED_AFTER = 3
_WORTH_PROBING = 2
_FEW_FACTS = 2
_CONTROLS = 2


class Probe(NamedTuple):
    """A question that would test a suspicion."""

    fact: str
    exposing: bool
    """Whether the wrong rule should get it wrong."""


class Diagnosis(NamedTuple):
    """A wrong rule that fits the recent answers. It is a suspicion until no probe is left."""

    rule: WrongRule
    evidence: tuple[Answer, ...]
    """The misses that the rule explains, oldest first."""
    misses: int
    """How many misses there have been from the first of those on."""
    probes: tuple[Probe, ...]

    @property
    def support(self) -> str:
        count = len(self.evidence)
        if count == self.misses:
            return tr("That explains your last {count} misses.", count=count)
        return tr(
            "That explains {count} of your last {misses} misses.", count=count, misses=self.misses
        )

    @property
    def sentence(self) -> str:
        return f"{self.rule.finding} {self.support}"

    @property
    def focus(self) -> Focus:
        return Focus(tr("Fix a wrong rule"), wrong_rule=self.rule.id)


def diagnose(progress: Progress) -> Diagnosis | None:
    """The wrong rule that the learner follows, or None if none is certain."""
    best = suspect(progress)
    return None if best is None or best.probes else best


def suspect(progress: Progress) -> Diagnosis | None:
    """The rule that explains the most misses and that nothing has ruled out yet."""
    if not progress.drill.teaches:
        return None
    answers = [each for each in progress.recent if each.given and not each.peeked][-_ANSWERS_READ:]
    misses = [answer for answer in answers if not answer.right]
    fits = (_fit(rule, answers, misses, progress) for rule in WRONG_RULES.values())
    return max(
        filter(None, fits), key=lambda fit: (not fit.probes, len(fit.evidence)), default=None
    )


def _fit(
    rule: WrongRule, answers: Sequence[Answer], misses: Sequence[Answer], progress: Progress
) -> Diagnosis | None:
    """None if the answers rule it out. A telling answer is one that the rule would get wrong."""
    unexplained = [miss for miss in misses if rule.gives(miss) != miss.given]
    slips = sum(not rule.allows_either(miss) for miss in unexplained)
    # With so many slips, it could not convince even if every telling answer were missed.
    if len(misses) - len(unexplained) < _WORTH_PROBING or slips >= _TELLING_READ:
        return None
    telling: list[Answer] = []
    agreed: dict[Probe, list[bool]] = defaultdict(list)
    for answer in answers:
        if answer.fact in progress.drill.fact_by_id and not rule.allows_either(answer):
            predicted = rule.gives(answer)
            probe = Probe(answer.fact, exposing=predicted != answer.expected)
            agreed[probe].append(answer.given == predicted)
            if probe.exposing:
                telling.append(answer)
    hits = [answer for answer in telling[-_TELLING_READ:] if not answer.right]
    score = 2 * len(hits) - len(telling[-_TELLING_READ:])
    is_dropped = all(answer.right for answer in telling[-_DROPPED_AFTER:])
    is_refuted = any(_lead(each) <= -_REFUTING for each in agreed.values())
    if score < 0 or is_dropped or is_refuted:
        return None
    probes = [*_doubts(rule, agreed), *_gaps(rule, hits, agreed, progress)]
    by_kind: Counter[tuple[str, str]] = Counter()
    for answer in telling:
        by_kind[answer.fact, answer.data] += -1 if answer.right else 1
    kinds = [kind for kind, lead in by_kind.items() if lead > 0]
    is_convincing = score >= _CONVINCING and score > slips
    if not is_convincing or len(kinds) < rule.variety or telling[-1].right:
        probes += (Probe(fact, exposing=True) for fact in rule.facts)
    since = answers[answers.index(hits[0]) :]
    return Diagnosis(rule, tuple(hits), sum(not each.right for each in since), tuple(probes))


def _lead(agreed: Sequence[bool]) -> int:
    """How many more of the latest answers went with the rule than against it."""
    return sum(1 if each else -1 for each in agreed[-_LATEST_OF_A_FACT:])


def _doubts(rule: WrongRule, agreed: dict[Probe, list[bool]]) -> Iterator[Probe]:
    """Where an answer went against the rule, and others have not yet shown it to be a slip."""
    for probe, each in agreed.items():
        # A rule that depends on the cards is spread over many facts, and goes by their sum.
        if _lead(each) < (-1 if probe.exposing and rule.depends_on_cards else 1):
            yield probe


def _gaps(
    rule: WrongRule, hits: Sequence[Answer], agreed: dict[Probe, list[bool]], progress: Progress
) -> Iterator[Probe]:
    """The questions not yet asked on which a different misconception would show itself."""
    drill, evidence = progress.drill, progress.evidence
    started = {skill for skill in drill.skills if evidence.of_skill(skill).outcomes}
    own = () if rule.depends_on_cards else rule.facts
    is_narrow = 0 < len(own) <= _FEW_FACTS and not rule.variety
    # Guided mode cannot ask what it has not taught. A rule that has shown itself on several kinds
    # of question need not wait for that, but one wrong cell looks alike under many rules.
    may_hurry = progress.recent[-1].mode is Mode.GUIDED and rule.variety
    facts = [fact for fact in drill.facts if fact.skill in started or not may_hurry]
    beside = {near for fact in own if is_narrow for near in drill.fact_by_id[fact].neighbours[:2]}
    for fact in facts:
        asked, is_edge = evidence.of_fact(fact.id).asked, fact.is_edge
        if fact.id in own:
            if (is_edge or is_narrow) and Probe(fact.id, exposing=True) not in agreed:
                yield Probe(fact.id, exposing=True)
        elif is_edge and is_narrow and fact.skill == drill.fact_by_id[own[0]].skill:
            # One slip could hide a second wrong edge of the same rule, so each is asked twice.
            if asked < 2:
                yield Probe(fact.id, exposing=False)
        elif not asked and (
            is_edge or fact.id in beside or (fact.proofs and fact.skill not in started)
        ):
            yield Probe(fact.id, exposing=False)
    if rule.depends_on_cards:
        # The same cells with other cards: a fault in the cell itself would miss those too.
        controls = [Probe(fact, exposing=False) for fact in dict.fromkeys(a.fact for a in hits)]
        if sum(control in agreed for control in controls) < min(_CONTROLS, len(controls)):
            yield from (control for control in controls if control not in agreed)
