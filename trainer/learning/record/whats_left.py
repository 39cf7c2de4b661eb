"""What a learner still has to show for the next level, in words that give no answer away."""

from collections.abc import Sequence

from trainer.i18n import tr, tr_plural
from trainer.learning.questions.drill import Fact, Skill
from trainer.learning.record.progress import Progress
from trainer.text.caption import joined
from trainer.text.numbers import seconds


def whats_left(progress: Progress, skill: Skill) -> str:
    """Empty at the highest level that the skill has."""
    drill, evidence = progress.drill, progress.evidence
    if progress.knows(skill):
        is_done = not drill.teaches or progress.is_ready(skill)
        return "" if is_done else left_for_readiness(progress, drill.skills[skill])
    owing = [fact for fact in drill.skills[skill] if evidence.owed(fact)]
    left = (
        _cases_left(owing)
        if owing and len(drill.skills[skill]) > 1
        else tr_plural(
            "Get {count} more answer right, to show that it is not luck.",
            "Get about {count} answers right in a row, to show that it is not luck.",
            max(evidence.owed_by_skill(drill, skill), 1),
        )
    )
    had_totals = drill.teaches and progress.recent and progress.recent[-1].totals_shown
    return joined(left, tr("Only answers with the totals hidden count.") if had_totals else "")


def left_for_readiness(progress: Progress, facts: Sequence[Fact]) -> str:
    """For facts of known rules that are not all table-ready."""
    unproved = [fact for fact in facts if not progress.is_quick(fact)]
    if not unproved:
        return tr("To be table-ready, get the main cases right on a second day.")
    if progress.target_ms is None or progress.pace_waived:
        goal = tr("To be table-ready, get every case right from bare cards.")
    else:
        goal = tr(
            "To be table-ready, get every case right from bare cards within {pace}.",
            pace=seconds(progress.target_ms),
        )
    waiting = sum(progress.is_quick(fact) and not progress.is_proved(fact) for fact in facts)
    also = tr_plural(
        "{count} other case needs a second day.", "{count} other cases need a second day.", waiting
    )
    return joined(goal, _cases_left(unproved), also if waiting else "")


def _cases_left(facts: Sequence[Fact]) -> str:
    first, last = facts[0].name, facts[-1].name
    if len(facts) == 1:
        return tr("One case is left: {case}.", case=first)
    if len(facts) == 2:
        return tr("Two cases are left: {first}, and {second}.", first=first, second=last)
    return tr("There are {count} cases left to show.", count=len(facts))
