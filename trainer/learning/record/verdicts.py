"""What a test showed, skill by skill, in plain words."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from trainer.i18n import tr, tr_context, tr_plural
from trainer.learning.answers import Answer
from trainer.learning.questions.drill import Drill, Skill

_ANSWERS_FOR_A_SLIP = 4
"""One miss among fewer answers than this cannot be told from a gap."""
_SLIP_SHARE = 0.1


class SkillGrade(StrEnum):
    SOUND = "sound"
    SLIP = "slip"
    GAP = "gap"
    UNTESTED = "untested"

    @property
    def label(self) -> str:
        return {
            SkillGrade.SOUND: tr_context("grade", "No misses"),
            SkillGrade.SLIP: tr_context("grade", "Nearly"),
            SkillGrade.GAP: tr_context("grade", "Needs work"),
            SkillGrade.UNTESTED: tr_context("grade", "Not asked"),
        }[self]


class Verdict(NamedTuple):
    """How one skill fared in one run."""

    skill: Skill
    asked: int
    right: int
    grade: SkillGrade
    sentence: str


def verdicts(drill: Drill, answers: Sequence[Answer]) -> list[Verdict]:
    """In teaching order. A skill that only some houses have is left out unless it was asked."""
    grouped: dict[Skill, list[Answer]] = {skill: [] for skill in drill.skills}
    for answer in answers:
        if fact := drill.fact_by_id.get(answer.fact):
            grouped[fact.skill].append(answer)
    return [
        _verdict(drill, skill, asked)
        for skill, asked in grouped.items()
        if asked or any(fact.offered is None for fact in drill.skills[skill])
    ]


def headline(found: Sequence[Verdict]) -> str:
    gaps = [verdict.skill for verdict in found if verdict.grade is SkillGrade.GAP]
    grades = {verdict.grade for verdict in found}
    if len(gaps) == 1 and SkillGrade.UNTESTED in grades:
        return tr("“{skill}” needs work, and not everything was asked.", skill=gaps[0].name)
    if len(gaps) == 1:
        return tr("Only “{skill}” needs work.", skill=gaps[0].name)
    if gaps:
        return tr(
            "There are {count} skills that need work. Start with “{skill}”.",
            skill=gaps[0].name,
            count=len(gaps),
        )
    if grades == {SkillGrade.UNTESTED}:
        return tr("You did not answer any questions.")
    if SkillGrade.SLIP in grades:
        return tr("You missed very little, and nothing that was asked needs to be learnt again.")
    if SkillGrade.UNTESTED in grades:
        return tr("Every answer was right, but not everything was asked.")
    return tr("Every answer was right.")


def _are_slips(drill: Drill, answers: Sequence[Answer], missed: Counter[str]) -> bool:
    """Misses are slips if each was later put right, or if they are rare and at no edge."""
    left_wrong = [fact for fact, right in {a.fact: a.right for a in answers}.items() if not right]
    if not left_wrong:
        return missed.total() <= len(answers) / _ANSWERS_FOR_A_SLIP
    asked = Counter(answer.fact for answer in answers)
    is_edge_wrong = drill.facts_are_cells and any(
        drill.fact_by_id[fact].proofs > 1 and 2 * missed[fact] >= asked[fact] for fact in left_wrong
    )
    is_rare = missed.total() <= max(1, _SLIP_SHARE * len(answers))
    return is_rare and len(answers) >= _ANSWERS_FOR_A_SLIP and not is_edge_wrong


def _verdict(drill: Drill, skill: Skill, answers: Sequence[Answer]) -> Verdict:
    missed = Counter(answer.fact for answer in answers if not answer.right)
    asked, right = len(answers), len(answers) - missed.total()
    if not answers:
        return Verdict(skill, 0, 0, SkillGrade.UNTESTED, tr("No question was about this."))
    if not missed:
        sentence = tr("You got {right} of {asked} right.", right=right, asked=asked)
        return Verdict(skill, asked, right, SkillGrade.SOUND, sentence)
    ((worst, _),) = missed.most_common(1)
    grade = SkillGrade.SLIP if _are_slips(drill, answers, missed) else SkillGrade.GAP
    sentence = tr_plural(
        "You got {right} of {asked} right. You missed “{fact}”.",
        "You got {right} of {asked} right. Your misses include “{fact}”.",
        missed.total(),
        right=right,
        asked=asked,
        fact=drill.fact_by_id[worst].name,
    )
    return Verdict(skill, asked, right, grade, sentence)
