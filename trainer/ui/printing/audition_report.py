"""An audition's report: one page for an instructor to fill in and sign, and then each fault."""

from collections.abc import Sequence

from trainer.engine.sides import Side
from trainer.i18n import Message, tr
from trainer.learning.answers import Answer
from trainer.learning.dealing.results import DealingResult
from trainer.learning.record.past_run import PastRun
from trainer.text.caption import joined
from trainer.text.cards import describe_hand
from trainer.text.dealing import list_findings
from trainer.text.dealing_guide import name_aids
from trainer.ui.kit import theme
from trainer.ui.printing.pdf import Pages
from trainer.ui.printing.report_parts import (
    BODY,
    BOLD,
    HEADING,
    MISSED,
    QUIET,
    SMALL,
    VALUES_LEFT,
    draw_figures,
    draw_particulars,
    draw_signatures,
)

_FOR_THE_INSTRUCTOR = {
    Message("Voice"): Message("Clear and loud enough, with each call made in time"),
    Message("Hands: cards"): Message("Drawn cleanly, placed square and never exposed"),
    Message("Hands: chips"): Message("Stacks cut down, payouts proved and hands shown empty"),
    Message("Other remarks"): Message("Manner, and an eye on the whole table"),
}


def draw_audition(
    pages: Pages, learner: str, run: PastRun, answers: Sequence[Answer], attempt: int | None
) -> None:
    result = DealingResult.read(run, answers)
    terms = result.terms
    particulars = {
        tr("Attempt"): tr("Number {number} on this code", number=attempt) if attempt else "",
        tr("The test"): terms.description if terms else "",
        tr("Pass rule"): terms.explained_rule if terms else "",
        tr("Aids"): name_aids(result.aids),
    }
    draw_particulars(pages, learner, run, particulars)
    draw_figures(pages, result.figures)
    pages.paragraph(result.verdict.title, HEADING)
    pages.paragraph(result.verdict.reason, BODY, after=18)
    _draw_lines_for_the_instructor(pages)
    draw_signatures(pages)
    _draw_findings(pages, result)


def _draw_lines_for_the_instructor(pages: Pages) -> None:
    pages.paragraph(tr("For the instructor"), HEADING, after=0)
    pages.paragraph(tr("The trainer cannot judge these. Watch the learner at a real table."), QUIET)
    for name, what in _FOR_THE_INSTRUCTOR.items():
        pages.keep_together(60)
        pages.y += 18
        pages.y += pages.put(str(name), BOLD)
        pages.rule(VALUES_LEFT, colour=theme.INK)
        pages.y += 3
        pages.paragraph(str(what), SMALL, VALUES_LEFT)


def _draw_findings(pages: Pages, result: DealingResult) -> None:
    coups = [(number, coup.judged) for number, coup in enumerate(result.dealt, 1)]
    found = [(number, coup, each) for number, coup in coups if (each := list_findings(coup))]
    if found:
        pages.turn()
        pages.paragraph(tr("Faults and slips"), HEADING, after=8)
    for number, coup, findings in found:
        pages.keep_together(70)
        pages.rule()
        pages.y += 8
        hands = {side: coup.table.hand(side) for side in Side}
        cards = (describe_hand(side.label, hand, None) for side, hand in hands.items() if hand)
        pages.put(tr("Coup {number}", number=number), BOLD)
        pages.paragraph(joined(*cards) or tr("No cards are out."), QUIET, VALUES_LEFT)
        for kind, what in findings:
            pages.keep_together(36)
            pages.put(kind, BODY if coup.is_clean else MISSED)
            pages.paragraph(what, BODY, VALUES_LEFT)
        pages.y += 4
