"""A learner's own answers on one rule, told as they were and with no guess at a cause."""

from collections import Counter

from trainer.engine.tableau import CELL_OF_FACT, NATURAL_FACT, Action, BankerCell, Cell
from trainer.i18n import tr, tr_plural
from trainer.learning.answers import Answer
from trainer.learning.questions.drill import Skill
from trainer.learning.record.progress import Progress
from trainer.text.caption import joined

_CASES_TOLD = 2


def latest_by_cell(progress: Progress, rule: Skill) -> dict[Cell, Action]:
    return {
        CELL_OF_FACT[answer.fact]: Action(answer.given)
        for answer in _answers(progress, rule)
        if answer.fact in CELL_OF_FACT
    }


def describe_misses(progress: Progress, rule: Skill) -> str:
    """Empty if the recent answers hold no miss on the rule."""
    answers = _answers(progress, rule)
    missed = Counter(answer.fact for answer in reversed(answers) if not answer.right)
    if not missed:
        return ""
    if NATURAL_FACT in missed:
        return tr_plural(
            "You have drawn once when the other hand had a natural.",
            "You have drawn {count} times when the other hand had a natural.",
            missed.total(),
        )
    cells = [CELL_OF_FACT[answer.fact] for answer in answers]
    is_one_row = len({cell.total for cell in cells}) == 1 < len(set(cells))
    if is_one_row and isinstance(cells[0], BankerCell) and len({a.given for a in answers}) == 1:
        if answers[0].given == Action.STAND:
            return tr("You have stood on Banker {total} every time.", total=cells[0].total)
        return tr("You have drawn on Banker {total} every time.", total=cells[0].total)
    return joined(*(_on_case(progress, *each) for each in missed.most_common(_CASES_TOLD)))


def _on_case(progress: Progress, fact_id: str, times: int) -> str:
    fact = progress.drill.fact_by_id[fact_id]
    if fact.answer == Action.DRAW:
        return tr_plural(
            "You stood on {case}.", "You stood {count} times on {case}.", times, case=fact.name
        )
    return tr_plural(
        "You drew on {case}.", "You drew {count} times on {case}.", times, case=fact.name
    )


def _answers(progress: Progress, rule: Skill) -> list[Answer]:
    facts = set(progress.drill.fact_ids([rule]))
    return [each for each in progress.recent if each.fact in facts and each.given]
