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
from trainer.learning.record.evidence import REVIEW_ANSWERS, Evidence, advance
from trainer.learning.record.progress import MISSES_A_REPAIR, Progress
from trainer.learning.run_spec import RunSpec

if TYPE_CHECKING:
    from trainer.learning.coach.repairer import Repairer
    from trainer.learning.coach.teaching import TeachingWriter

READINESS_RUN = 30
"""The most questions in a run towards table-ready."""

_RULES_IN_A_SITTING = 3
_HARD_TO_GUESS = 0.1
_BETWEEN_RETURNS = 2
"""Other questions between two returning misses, so that misses take a third of a run at most."""
_FEWEST_ON_A_NEW_RULE = 3
_FEWEST_AT_FIRST = 7
"""On the very first rule, during which the totals are taken away."""
_MOST_ON_ONE_SKILL = 20
"""Questions in one run. What is not known by then is better left for another."""
_LONGEST_TURN = 24
_LONGEST_RUN = 60
_LONGEST_PLACEMENT = 120
_EDGES_MIXED_IN = 0.2
_MOST_IN_PLACEMENT = 22
_MOST_PROBES = 12
_RULES_AT_ONCE = 3
_MISSES_IN_A_GAP = 3
_GAP_SHARE = 1 / 3
_GAPS_OF_A_BEGINNER = 3


class Coach(ABC):
    """Gives one run its steps. Each call brings a new picker, with the latest progress."""

    repairs = True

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

    def _ask(self, fact: Fact, picker: FactPicker) -> Round:
        """A rule with only one answer is mixed with core facts that have the other."""
        if fact.skill not in self._drill.one_sided_skills:
            return picker.build(fact)
        record = picker.progress.record
        core = [each for each in self._facts if each.proofs]
        # A case that is being missed would not show that the other key can be right too.
        sound = [each for each in core if not record(each.id).is_missed]
        has_contrast = any(each.answer != fact.answer for each in sound)
        return picker.unguessable(fact, sound if has_contrast else core)

    def _share(self, left: float) -> float:
        return self._asked.total() / max(self._asked.total() + left, 1)

    def _owed(self, rules: Iterable[Skill], progress: Progress) -> int:
        unknown = (rule for rule in rules if not progress.knows(rule))
        return sum(progress.evidence.owed_by_skill(self._drill, rule) for rule in unknown)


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
        if not rules or misses >= MISSES_A_REPAIR or asked >= _LONGEST_TURN:
            return None
        return self._towards_known(rules, picker)

    def _has_misses(self, rule: Skill) -> bool:
        return bool(self._at_start.evidence.of_skill(rule).misses)


class GuidedCoach(Coach):
    """A few rules: each is taught and asked at its edges, and then they are mixed until known."""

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
        self._admit([*self._rules[:1], *filter(self._is_begun, self._drill.skills)])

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
        rule, since = self._taught[-1], progress.evidence.asked - self._taught_at
        live = [each for each in self._drill.skills if not self._is_set_aside(each, progress)]
        fresh = self._not_yet_right(rule, picker) if rule in live and since < _LONGEST_TURN else []
        if not fresh and len(self._taught) < len(self._rules):
            return self._teach_next(progress)
        unknown = [each for each in self._taught if each in live and not progress.knows(each)]
        if not (fresh or unknown) or self._asked.total() >= _LONGEST_RUN:
            return None
        if unasked := [fact for fact in fresh if picker.last_place([fact]) <= self._taught_at]:
            return self._ask(picker.neediest(unasked), picker)
        if probe := self._probe(picker):
            return probe
        if missed := picker.returning_miss(fact for fact in self._facts if fact.skill in live):
            return picker.build(missed)
        if fresh and (picker.rested(fresh) or len(self._drill.skills[rule]) == 1):
            return self._ask(picker.neediest(fresh), picker)
        return self._towards_known(unknown or [rule], picker)

    def _is_set_aside(self, rule: Skill, progress: Progress) -> bool:
        """After two repairs in one run, or many questions, a rule is better left for another."""
        repairs = progress.repairs_called_for(rule) - self._at_start.repairs_called_for(rule)
        is_missed = bool(progress.evidence.open_misses(self._drill, rule))
        return (repairs > 1 and is_missed) or self._asked[rule] >= _MOST_ON_ONE_SKILL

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

    def _is_begun(self, rule: Skill) -> bool:
        return bool(self._at_start.evidence.of_skill(rule).outcomes)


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
        # Only the edges of a rule are asked twice, so they start early.
        owed, size = self._shown.owed, Counter(fact.skill for fact in facts)
        weights = [owed(fact) ** 2 or fact.weight / size[fact.skill] for fact in facts]
        return self._ask(picker.rng.choices(facts, weights)[0], picker)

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


class ReadinessCoach(Coach):
    """The cases that table-ready still needs today, with the edges mixed in to keep them firm."""

    def __init__(self, spec: RunSpec, picker: FactPicker) -> None:
        super().__init__(spec, picker)
        self._now = picker.now

    def share_done(self, progress: Progress) -> float:
        left = len(progress.to_prove(self._now))
        return self._share(min(left, max(READINESS_RUN - self._asked.total(), 0)))

    def _choose(self, picker: FactPicker) -> Round | None:
        progress, asked = picker.progress, self._asked.total()
        wanted = progress.to_prove(picker.now)
        if asked >= READINESS_RUN or (asked and not wanted):
            return None
        if missed := picker.returning_miss(wanted):
            return picker.build(missed)
        edges = [fact for fact in self._facts if fact.is_edge]
        facts = picker.rested(wanted)
        if not facts or picker.rng.random() < _EDGES_MIXED_IN:
            return picker.build(picker.neediest(edges))
        # Most of the cases left are draws, which must not make that a safe guess.
        fact = picker.neediest(facts)
        return picker.unguessable(fact, [f for f in facts if f.answer != fact.answer] or edges)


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
        if not self._waiting or self._asked.total() >= _LONGEST_RUN:
            return None
        wanted = [fact for skill in self._waiting for fact in self._wanted(skill, progress)]
        # After a miss, its key proves nothing until the other answer has been right.
        is_stuck = all(progress.evidence.luck(fact) == 1 for fact in wanted)
        if not is_stuck and (facts := picker.rested(wanted)):
            skill = self._next_in_turn({fact.skill for fact in facts}, picker)
            facts = [fact for fact in facts if fact.skill == skill]
            missed = [fact for fact in facts if progress.record(fact.id).is_missed]
            return picker.build(picker.neediest(missed or facts))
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
        return [*missed, *(fact for fact in self._owing(skill) if fact.proofs or is_even)]

    def _is_done(self, skill: Skill, picker: FactPicker) -> bool:
        progress = picker.progress
        if self._asked[skill] >= _MOST_ON_ONE_SKILL:
            return True
        if skill in self._due:
            return progress.knows(skill) and not progress.is_due(skill, picker.now)
        return progress.knows(skill) and self._asked[skill] >= REVIEW_ANSWERS
