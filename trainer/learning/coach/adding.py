"""When the hands' totals are shown, and noticing a learner who is right only while they are."""

from math import comb

from trainer.i18n import tr
from trainer.learning.record.progress import Progress

_FIRST_ANSWERS = 4
_RIGHT_TO_HIDE = 3
_MISSES_TO_SHOW, _AMONG = 2, 4

_ANSWERS_READ = 60
_FEWEST_FACTS = 4
_MOST_MISSED_WITH_TOTALS = 0.1
_BY_CHANCE = 0.005


def needs_totals(progress: Progress) -> bool:
    """Totals help with the first answers, and after two misses until three in a row are right.

    The coming question plays no part, so their being shown or hidden cannot hint at its answer.
    """
    recent = progress.recent
    if len(recent) < _FIRST_ANSWERS:
        return True
    if recent[-1].totals_shown:
        return not all(answer.right for answer in recent[-_RIGHT_TO_HIDE:])
    return sum(not answer.right for answer in recent[-_AMONG:]) >= _MISSES_TO_SHOW


def adding_trouble(progress: Progress) -> str:
    """What was seen, if the learner is right with the totals and wrong without. Else empty."""
    if not progress.drill.teaches:
        return ""
    answers = [each for each in progress.recent[-_ANSWERS_READ:] if each.given and not each.peeked]
    shown = [answer for answer in answers if answer.totals_shown]
    bare = [answer for answer in answers if not answer.totals_shown]
    slips, misses = (sum(not answer.right for answer in some) for some in (shown, bare))
    # A few cells that are wrong would be so with any totals. Trouble with adding is everywhere.
    missed = {answer.fact for answer in bare if not answer.right}
    missed -= {answer.fact for answer in shown if not answer.right}
    if len(missed) < _FEWEST_FACTS or slips > _MOST_MISSED_WITH_TOTALS * len(shown):
        return ""
    # Fisher's exact test: the chance that so few of all the misses fell where totals were shown.
    every = slips + misses
    ways = sum(comb(len(shown), few) * comb(len(bare), every - few) for few in range(slips + 1))
    if ways / comb(len(answers), every) > _BY_CHANCE:
        return ""
    return tr(
        "With the totals shown, you got {right} of {shown} right. From bare cards, you got "
        "{bare_right} of {bare}. So it is adding up the cards that needs practice.",
        right=len(shown) - slips,
        shown=len(shown),
        bare_right=len(bare) - misses,
        bare=len(bare),
    )
