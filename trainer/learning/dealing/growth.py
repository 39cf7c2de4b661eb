"""How practice grows: which stage to deal, and what a sitting has earned."""

from datetime import date

from trainer.i18n import tr, tr_plural
from trainer.learning.drills.dealers_test import DRILL
from trainer.learning.record.progress import Progress, local_date
from trainer.learning.run_request import RunRequest
from trainer.learning.stages import Stage


def stage_for(request: RunRequest, progress: Progress) -> Stage:
    """The last stage that a request dwells on, or else the first that is not known yet."""
    facts = request.focus.facts if request.focus else ()
    asked = [stage for stage in Stage if stage in facts and stage is not Stage.AUDITION]
    to_learn = [
        Stage(skill.id) for skill in DRILL.skills if not day_known(Stage(skill.id), progress)
    ]
    return next(iter((*asked[-1:], *to_learn)), Stage.FULL_TABLE)


def after_practice(stage: Stage, progress: Progress) -> tuple[Stage, str]:
    """The stage to deal next, and a sentence that says why."""
    skill, following = DRILL.fact_by_id[stage].skill, stage.following
    if progress.knows(skill):
        return following, tr("You are ready for “{stage}”.", stage=following.label)
    return stage, tr_plural(
        "Deal {count} more clean coup here to move on to “{stage}”.",
        "Deal {count} more clean coups here to move on to “{stage}”.",
        max(progress.evidence.owed_by_skill(DRILL, skill), 1),
        stage=following.label,
    )


def day_known(stage: Stage, progress: Progress) -> date | None:
    """The last day on which this stage, or a harder one, was shown to be known."""
    skills = list(DRILL.skills)[list(Stage).index(stage) :]
    schedules = filter(None, (progress.evidence.of_skill(skill).schedule for skill in skills))
    return next((local_date(schedule.reviewed_at) for schedule in schedules), None)
