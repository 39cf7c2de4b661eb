"""Progress in a sentence: where a learner stands in a drill, and what one run gained or lost."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from trainer.i18n import tr, tr_plural
from trainer.learning.drills import DEALING_DRILL
from trainer.learning.questions.drill import Drill, Skill
from trainer.learning.record.progress import Progress
from trainer.learning.record.readiness import CellState, cell_states, coverage
from trainer.learning.record.standing import Level, Standing, ready_verdict, standings
from trainer.text.caption import Caption, joined


class Overall(NamedTuple):
    """Where a learner stands in a drill."""

    known: float
    """A share: of real coups for the nine rules, and otherwise of the skills."""
    figure: str
    """What the caption counts, to write inside a ring."""
    caption: Caption
    ready: float = 0
    """The share of real coups for which the learner is table-ready."""
    has_dropped: bool = False
    """Whether the caption's reason tells of a level that has dropped."""


class Gains(NamedTuple):
    """What one run changed."""

    risen: frozenset[Skill]
    """The skills that reached a level."""
    headline: str
    """The most that was gained. It is empty if nothing was."""
    verdict: str
    """What table-ready means, if a rule has just become so."""
    losses: str
    """Any level that dropped, with what is left to show."""


def overall(
    progress: Progress, now: datetime, decks: int, known_before: Collection[str] = ()
) -> Overall:
    """`known_before` has the ids of the rules that an earlier version called known."""
    drill, shown = progress.drill, standings(progress, now)
    known = sum(each.level is Level.KNOWN for each in shown)
    by_count = Overall(known / len(shown), f"{known}/{len(shown)}", Caption(""))
    if not progress.evidence.asked:
        title = tr("No answers yet in this drill.")
        if drill.teaches:
            title = tr("Nine small rules decide every third card.")
        elif drill.id == DEALING_DRILL:
            title = tr("You have not dealt a coup on your own yet.")
        return by_count._replace(caption=Caption(title, str(drill.summary)))
    fallen = _fallen(progress, shown, known_before if drill.teaches else ())
    by_count = by_count._replace(has_dropped=bool(fallen))
    if not drill.teaches:
        if not known:
            title = tr("You have begun this drill.")
        elif known == len(shown):
            title = tr("You know the whole drill.")
        else:
            title = tr("You know {known} of the {total} skills.", known=known, total=len(shown))
        return by_count._replace(caption=Caption(title, fallen))
    covered = coverage(progress, now, decks)
    reason = fallen or covered.caption.reason
    if not covered.in_100:
        return by_count._replace(caption=Caption(tr("You have begun the nine rules."), reason))
    caption = Caption(covered.caption.title, reason)
    ready = float(covered.share) if covered.ready else 0
    return Overall(float(covered.known), f"{covered.in_100}%", caption, ready, bool(fallen))


def gains(before: Progress, after: Progress, now: datetime) -> Gains:
    pairs = list(zip(standings(before, now), standings(after, now), strict=True))
    # A rule that was fading is not news when a review brings it back.
    risen = [new for old, new in pairs if _rank(new) > _rank(old) and old.level is not Level.FADING]
    kept = sum(old.due and not new.due and new.level is Level.KNOWN for old, new in pairs)
    headline = _risen(after.drill, risen) or _proved(before, after, now)
    if kept and not risen:
        headline = tr_plural("You passed {count} review.", "You passed {count} reviews.", kept)
    losses = _dropped(after.drill, [new for old, new in pairs if _rank(new) < _rank(old)])
    verdict = ready_verdict(after) if any(each.ready for each in risen) else ""
    return Gains(frozenset(each.skill for each in risen), headline, verdict, losses)


def _rank(standing: Standing) -> int:
    return (standing.level is Level.KNOWN) + standing.ready


def _risen(drill: Drill, risen: Sequence[Standing]) -> str:
    ready = [each.skill for each in risen if each.ready]
    if len(ready) == 1:
        return tr("“{rule}” is now table-ready.", rule=ready[0])
    if ready:
        return tr("You made {count} rules table-ready.", count=len(ready))
    if len(risen) == 1:
        return tr("You now know “{skill}”.", skill=risen[0].skill)
    if risen and drill.teaches:
        return tr("You showed that you know {count} rules.", count=len(risen))
    return tr("You showed that you know {count} skills.", count=len(risen)) if risen else ""


def _proved(before: Progress, after: Progress, now: datetime) -> str:
    if not after.drill.teaches:
        return ""
    quick, old = (CellState.QUICK, CellState.READY), cell_states(before, now)
    count = sum(
        state in quick and old[fact] not in quick for fact, state in cell_states(after, now).items()
    )
    said = tr_plural(
        "You got {count} more case right and quick.",
        "You got {count} more cases right and quick.",
        count,
    )
    return said if count else ""


def _fallen(progress: Progress, shown: Sequence[Standing], known_before: Collection[str]) -> str:
    """About the skills that were known once, and are being learnt again."""
    learning = [each for each in shown if each.level is Level.LEARNING]
    if lapsed := [each for each in learning if progress.next_review(each.skill)]:
        return _dropped(progress.drill, lapsed)
    if not (reread := [each for each in learning if each.id in known_before]):
        return ""
    changed = tr("A rule now counts as known once all its main cases are right from bare cards.")
    return joined(changed, _dropped(progress.drill, reread))


def _dropped(drill: Drill, dropped: Sequence[Standing]) -> str:
    if not dropped:
        return ""
    first = dropped[0]
    names = {"count": len(dropped), "skill": first.skill}
    if len(dropped) > 1 and drill.teaches:
        said = tr("{count} rules have dropped a level. Start with “{skill}”.", **names)
    elif len(dropped) > 1:
        said = tr("{count} skills have dropped a level. Start with “{skill}”.", **names)
    elif first.level is Level.KNOWN:
        said = tr("“{rule}” is no longer table-ready.", rule=first.skill)
    else:
        said = tr("“{skill}” no longer counts as known.", skill=first.skill)
    return joined(said, first.left)
