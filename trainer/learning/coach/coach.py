"""What comes next in practice, guided mode, placement and reviews."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from trainer.learning.coach.picker import Picker
from trainer.learning.questions.drill import Fact, Skill
from trainer.learning.questions.question import Round, RunStep, Teaching
from trainer.learning.record.evidence import REVIEW_ANSWERS, Evidence, advance
from trainer.learning.record.progress import Progress
from trainer.learning.run_request import Focus

if TYPE_CHECKING:
    from trainer.learning.coach.tutor import Tutor

_RULES_IN_A_SITTING = 3
_HARD_TO_GUESS = 0.1
_BETWEEN_RETURNS = 2
"""Other questions between two returning misses, so that misses take a third of a run at most."""
_MOST_ON_ONE_SKILL = 16
"""Questions in one run. What is not known by then is better left for another."""
_LONGEST_REVIEW = 60
# While one key is held, a rule with that one answer is never asked. These end the run all the same.
_LONGEST_TURN = 40
_LONGEST_PLACEMENT = 120
_MIXED_IN = 0.3
_MOST_IN_PLACEMENT = 22
_MOST_PROBES = 12
_RULES_AT_ONCE = 3
_MISSES_IN_A_GAP = 3
_GAP_SHARE = 1 / 3
_GAPS_OF_A_BEGINNER = 3


class Coach(ABC):
    """Gives one run its steps. Each call brings a new picker, with the latest progress."""

    repairs = True

    def __init__(self, focus: Focus | None, picker: Picker) -> None:
        self._drill, self._source = picker.progress.drill, picker.source
        self._facts = picker.facts
        """What may be asked."""
        self._in_focus = [fact for fact in self._drill.facts if focus and fact.id in focus.facts]
        self._skills_in_focus = list(dict.fromkeys(fact.skill for fact in self._in_focus))
        self._asked: Counter[Skill] = Counter()
        self._last: RunStep | None = None

    def next_step(self, picker: Picker) -> RunStep | None:
        """Call it when the last step is done. None completes the run."""
        if self._last:
            # Between two steps, so that neither the launch nor an answer waits for FSRS to load.
            import trainer.learning.record.reviews  # noqa: F401
        self._last = step = self._repair(picker) or self._choose(picker)
        if step and not isinstance(step, Teaching):
            self._asked.update(self._drill.fact_by_id[question.fact].skill for question in step)
        return step

    def share_done(self, progress: Progress) -> float | None:
        """From 0 to 1, or None if the plan's length decides."""
        return None

    @abstractmethod
    def _choose(self, picker: Picker) -> RunStep | None: ...

    @cached_property
    def _tutor(self) -> "Tutor":
        # The first question of practice needs no teaching or diagnosis, so the launch loads none.
        from trainer.learning.coach.tutor import Tutor

        return Tutor(self._drill, self._source)

    @property
    def _may_repair(self) -> bool:
        return self.repairs and self._drill.teaches and self._last is not None

    def _repair(self, picker: Picker) -> RunStep | None:
        if not self._may_repair:
            return None
        if isinstance(self._last, Teaching):
            return self._tutor.next_of_pair()
        return self._tutor.after_answer(picker, self._facts)

    def _owing(self, skill: Skill, *records: Evidence) -> list[Fact]:
        """The facts that stand between a skill and being known, or else its most telling."""
        facts = [fact for fact in self._facts if fact.skill == skill] or self._drill.skills[skill]
        owing = [fact for fact in facts if any(evidence.owed(fact) for evidence in records)]
        return owing or [fact for fact in facts if fact.proofs] or facts


class PracticeCoach(Coach):
    """A probe of a suspected wrong rule, then a miss, what is overdue, and what is most needed."""

    def __init__(self, focus: Focus | None, picker: Picker) -> None:
        super().__init__(focus, picker)
        self._since_return = _BETWEEN_RETURNS
        self._started_at = picker.progress.evidence.asked
        self._wrong_rule = focus.wrong_rule if focus else ""

    def _choose(self, picker: Picker) -> RunStep:
        if self._wrong_rule:
            return self._tutor.work_against(self._wrong_rule, picker, self._facts)
        progress, facts = picker.progress, self._in_focus or self._facts
        self._since_return += 1
        # The misses that a suspected wrong rule explains can wait until it is settled.
        if self._may_repair and not self._in_focus and (probe := self._tutor.probe(picker, facts)):
            return probe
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

    def _focused(self, picker: Picker) -> Round:
        """Each fact in focus is asked once before any is asked again."""
        waiting = [fact for fact in self._in_focus if picker.last_place([fact]) <= self._started_at]
        fact = picker.neediest(waiting or self._in_focus)
        unlike = [each for each in self._in_focus if each.answer != fact.answer]
        near = [each for each in self._facts if each.id in fact.neighbours]
        return picker.unguessable(fact, unlike or near)


class GuidedCoach(Coach):
    """A few rules: each is taught, asked at its edges, and then mixed with those before it."""

    def __init__(self, focus: Focus | None, picker: Picker) -> None:
        super().__init__(focus, picker)
        evidence = picker.progress.evidence
        # With every rule known, go over those that were asked longest ago.
        stalest = sorted(self._drill.skills, key=lambda rule: evidence.of_skill(rule).last_at)
        to_learn = picker.progress.to_learn() or stalest
        self._rules = self._skills_in_focus or to_learn[:_RULES_IN_A_SITTING]
        self._taught: list[Skill] = []
        self._edges: list[Fact] = []
        self._taught_at = 0
        """How many questions the run had asked when its latest rule was taught."""

    def share_done(self, progress: Progress) -> float:
        if not self._taught:
            return 0
        rule = self._taught[-1]
        owed = 0 if progress.knows(rule) else progress.evidence.owed_by_skill(self._drill, rule)
        left = max(owed, len(self._edges))
        part = self._asked[rule] / max(self._asked[rule] + left, 1)
        return (len(self._taught) - 1 + part) / len(self._rules)

    def _choose(self, picker: Picker) -> RunStep | None:
        progress = picker.progress
        if self._last is None and not progress.evidence.asked:
            return self._tutor.teacher.opening()
        if not self._taught or self._is_done(self._taught[-1], progress):
            return self._teach_next(progress)
        rule = self._taught[-1]
        earlier = [fact for fact in self._facts if fact.skill != rule and fact.proofs]
        is_one_sided = rule in self._drill.one_sided_skills
        if self._edges and not is_one_sided:
            return picker.build(self._edges.pop())
        own = self._edges or self._owing(rule, progress.evidence)
        if probe := self._probe(picker):
            return probe
        if missed := picker.returning_miss(self._facts):
            return picker.build(missed)
        if is_one_sided:
            fact = self._edges.pop() if self._edges else picker.neediest(own)
            return picker.unguessable(fact, earlier)
        if not (own := picker.rested(own)) or picker.rng.random() < _MIXED_IN:
            own = picker.stalest_skill(earlier or own or self._drill.skills[rule])
        return picker.build(picker.neediest(own))

    def _probe(self, picker: Picker) -> Round | None:
        """Only for a suspicion that the rules taught so far can settle."""
        suspicion, taught = self._tutor.suspicion, {fact.id for fact in self._facts}
        if suspicion and taught.issuperset(probe.fact for probe in suspicion.probes):
            return self._tutor.probe(picker, self._facts)
        return None

    def _is_done(self, rule: Skill, progress: Progress) -> bool:
        is_known = progress.knows(rule) and not self._edges
        is_too_long = self._asked.total() - self._taught_at >= _LONGEST_TURN
        return is_known or is_too_long or self._asked[rule] >= _MOST_ON_ONE_SKILL

    def _teach_next(self, progress: Progress) -> Teaching | None:
        if len(self._taught) == len(self._rules):
            return None
        rule = self._rules[len(self._taught)]
        self._taught.append(rule)
        self._taught_at = self._asked.total()
        edges = [fact for fact in self._drill.skills[rule] if fact.proofs]
        self._edges = self._source.rng.sample(edges, len(edges))
        order = list(self._drill.skills)
        met = {*order[: order.index(rule)], *self._taught, *filter(progress.knows, order)}
        self._facts = [fact for fact in self._drill.facts if fact.skill in met]
        return self._tutor.teacher.introduce(rule)


class PlacementCoach(Coach):
    """Asks about each rule until it is shown to be known or to be a gap, and teaches nothing."""

    repairs = False

    def __init__(self, focus: Focus | None, picker: Picker) -> None:
        super().__init__(focus, picker)
        self._shown = Evidence()
        """From this run alone, since a test takes nothing on trust."""
        self._misses: Counter[str] = Counter()
        self._probes_left = _MOST_PROBES

    def share_done(self, progress: Progress) -> float:
        left = sum(self._shown.owed_by_skill(self._drill, rule) for rule in self._open(progress))
        return self._shown.asked / (self._shown.asked + max(left, 1))

    def _choose(self, picker: Picker) -> Round | None:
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
        weights = [min(picker.age(fact), 10) ** 2 for fact in facts]
        return picker.build(picker.rng.choices(facts, weights)[0])

    def _probe(self, picker: Picker) -> Round | None:
        """A few more questions, if they could show that one wrong rule explains the gaps."""
        suspicion = self._tutor.update_suspicion(picker.progress)
        if not (suspicion and suspicion.probes and self._probes_left):
            return None
        self._probes_left -= 1
        probe = self._tutor.probe(picker, self._facts)
        return probe or picker.build(picker.rng.choice(picker.rested(self._facts)))

    def _still_owing(self, rules: list[Skill], progress: Progress) -> Iterator[Fact]:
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


class ReviewCoach(Coach):
    """A few questions on each skill in focus, mixed, and more on any that is missed."""

    def __init__(self, focus: Focus | None, picker: Picker) -> None:
        super().__init__(focus, picker)
        self._waiting = self._skills_in_focus
        self._due = picker.progress.due_skills(picker.now)
        met = {*self._waiting, *filter(picker.progress.knows, self._drill.skills)}
        self._facts = [fact for fact in self._facts if fact.skill in met] or self._facts

    def share_done(self, progress: Progress) -> float:
        left = sum(max(REVIEW_ANSWERS - self._asked[skill], 1) for skill in self._waiting)
        return self._asked.total() / max(self._asked.total() + left, 1)

    def _choose(self, picker: Picker) -> Round | None:
        progress = picker.progress
        self._waiting = [each for each in self._skills_in_focus if not self._is_done(each, picker)]
        if not self._waiting or self._asked.total() >= _LONGEST_REVIEW:
            return None
        wanted = [fact for skill in self._waiting for fact in self._wanted(skill, progress)]
        if facts := picker.rested(wanted):
            skill = self._next_in_turn({fact.skill for fact in facts}, picker)
            facts = [fact for fact in facts if fact.skill == skill]
            missed = [fact for fact in facts if progress.record(fact.id).is_missed]
            return picker.build(picker.neediest(missed or facts))
        # Something else must come between two askings of one fact.
        others = picker.rested(self._facts) or picker.rested(picker.facts)
        return picker.build(picker.neediest(others or wanted))

    def _next_in_turn(self, skills: set[Skill], picker: Picker) -> Skill:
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
        return [*missed, *self._owing(skill)]

    def _is_done(self, skill: Skill, picker: Picker) -> bool:
        progress = picker.progress
        if self._asked[skill] >= _MOST_ON_ONE_SKILL:
            return True
        if skill in self._due:
            return progress.knows(skill) and not progress.is_due(skill, picker.now)
        return progress.knows(skill) and self._asked[skill] >= REVIEW_ANSWERS
