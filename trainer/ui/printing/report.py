"""A past test's report as a PDF, made from the log alone: one page to sign, then the misses."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QWidget

from trainer.i18n import tr, tr_plural
from trainer.learning.answers import Answer
from trainer.learning.drills import DEALING_DRILL, load_drill
from trainer.learning.questions.drill import Drill
from trainer.learning.record.past_run import PastRun
from trainer.learning.record.tally import tally, times_of
from trainer.learning.record.verdicts import SkillGrade, verdicts
from trainer.reporting import Report, unreported
from trainer.storage.auditions import attempt_number
from trainer.storage.learners import FIRST_LEARNER
from trainer.text.names import shown_name
from trainer.text.numbers import clock_time, percent, right_of, seconds
from trainer.ui.kit import theme
from trainer.ui.kit.files import save_as
from trainer.ui.kit.painting import fill, saved
from trainer.ui.kit.progress_dialog import showing_progress
from trainer.ui.kit.services import Services
from trainer.ui.printing.audition_report import draw_audition
from trainer.ui.printing.pdf import RULE, Pages, Style, writing_pdf
from trainer.ui.printing.report_parts import (
    BODY,
    BOLD,
    HEADING,
    MISSED,
    QUIET,
    SMALL,
    TITLE,
    draw_figures,
    draw_footer,
    draw_particulars,
    draw_signatures,
)
from trainer.ui.views.past_answers import PastAnswer

_SCENE, _WIDE_SCENE = QSize(600, 270), QSize(820, 440)
"""The size at which a scene is laid out, before it is scaled down."""
_SCALE = 0.45


def save_report(services: Services, parent: QWidget, run: PastRun) -> None:
    def write(path: Path) -> None:
        chooser.hide()
        with showing_progress(parent, title) as report:
            write_report(path, services, run, report)

    kind = "audition" if run.drill == DEALING_DRILL else f"{run.drill}-test"
    name = f"{kind}-{run.started_at.astimezone().date()}.pdf"
    title = tr("Save the report")
    chooser = save_as(parent, title, name, tr("PDF files (*.pdf)"), write)


def write_report(path: Path, services: Services, run: PastRun, report: Report = unreported) -> None:
    drill, history = load_drill(run.drill), services.store.history
    learner, answers = services.store.learners.current, history.answers(run)
    # Where no name was ever given, it is left to be written in.
    learner = "_" * 32 if learner == FIRST_LEARNER else shown_name(learner)
    title = run.name if run.drill == DEALING_DRILL else str(drill.name)
    with writing_pdf(path, title, partial(draw_footer, learner, run)) as pages:
        pages.paragraph(tr("Baccarat Trainer: test report"), QUIET, after=0)
        pages.paragraph(title, TITLE, after=12)
        if run.stage:
            draw_audition(pages, learner, run, answers, attempt_number(history, run))
            return
        _draw_particulars(pages, learner, run, answers)
        _draw_result(pages, run, answers)
        _draw_skills(pages, replace(drill, facts=drill.former_facts() or drill.facts), answers)
        draw_signatures(pages)
        _draw_misses(pages, services, answers, report)


def _draw_particulars(pages: Pages, learner: str, run: PastRun, answers: Sequence[Answer]) -> None:
    mark, minutes = run.details.get("pass_mark"), run.details.get("minutes")
    dropped = sum(answer.ms is None for answer in answers)
    dropped_note = tr_plural(
        "{count} answer has no time, because it was interrupted or timing was off.",
        "{count} answers have no time, because they were interrupted or timing was off.",
        dropped,
    )
    allowed = tr_plural("{count} minute", "{count} minutes", minutes) if minutes else ""
    particulars = {
        tr("Test"): run.name,
        tr("Pass mark"): percent(mark / 100, 0) if mark else "",
        tr("Time allowed"): allowed,
        tr("Dropped times"): dropped_note if dropped else tr("None"),
    }
    draw_particulars(pages, learner, run, particulars)


def _draw_result(pages: Pages, run: PastRun, answers: Sequence[Answer]) -> None:
    figures = {
        tr("Right answers"): right_of(run.tally.right, run.tally.asked),
        # A share of some of the questions would pass for a share of them all.
        tr("Accuracy"): percent(run.tally.accuracy, 0) if run.completed else "–",
        tr("Median time"): seconds(run.tally.median_ms),
        tr("Time answering"): clock_time(sum(times_of(answers)) / 1000),
    }
    draw_figures(pages, figures)
    if not run.completed:
        unfinished = tr("The test was not finished.")
        if run.length:
            unfinished = tr(
                "The test was not finished: {asked} of its {length} questions were answered.",
                asked=run.tally.asked,
                length=run.length,
            )
        pages.paragraph(unfinished, MISSED)
    if run.passed is not None:
        reached, short = tr("The pass mark was reached."), tr("The pass mark was not reached.")
        pages.paragraph(reached if run.passed else short, HEADING)


def _draw_skills(pages: Pages, drill: Drill, answers: Sequence[Answer]) -> None:
    name_width, bar = 240, QRectF(250, 0, 130, 7)

    def figures(right: str, time: str, grade: str, style: Style) -> None:
        pages.put(right, style, bar.right(), 80, right=True)
        pages.put(time, style, bar.right() + 80, 100, right=True)
        pages.put(grade, style, bar.right() + 180, right=True)

    pages.y += 14
    figures(tr("Right"), tr("Median time"), tr("Verdict"), QUIET)
    pages.paragraph(tr("Result by skill"), HEADING)
    for verdict in verdicts(drill, answers):
        pages.keep_together(40)
        pages.rule()
        pages.y += 5
        style = {SkillGrade.GAP: MISSED, SkillGrade.UNTESTED: QUIET}.get(verdict.grade, BODY)
        facts = {fact.id for fact in drill.skills[verdict.skill]}
        of_skill = [answer for answer in answers if answer.fact in facts]
        right = right_of(verdict.right, verdict.asked) if verdict.asked else "–"
        figures(right, seconds(tally(of_skill).median_ms), verdict.grade.label, style)
        bar.moveTop(pages.y + 4)
        fill(pages.painter, bar, RULE, 3)
        if verdict.right:
            missed = bar.width() * (1 - verdict.right / verdict.asked)
            fill(pages.painter, bar.adjusted(0, 0, -missed, 0), theme.FELT_LIGHT, 3)
        pages.y += pages.put(str(verdict.skill.name), style, 0, name_width) + 5


def _draw_misses(
    pages: Pages, services: Services, answers: Sequence[Answer], report: Report
) -> None:
    misses = [(number, each) for number, each in enumerate(answers, 1) if not each.right]
    if misses:
        pages.turn()
        heading = tr_plural("{count} question missed", "{count} questions missed", len(misses))
        pages.paragraph(heading, HEADING, after=8)
    for done, (number, answer) in enumerate(misses):
        report(done / len(misses))
        past = PastAnswer(answer)
        view = past.picture(services)
        picture = view.into_pixmap(_WIDE_SCENE if view.wide else _SCENE) if view else None
        texts = (
            (f"{number}. {past.prompt}", BOLD),
            (past.verdict, MISSED._replace(bold=False)),
            (past.explanation, BODY),
            (past.caveat, SMALL),
        )
        frame = QRectF(QPointF(), picture.deviceIndependentSize() * _SCALE) if picture else QRectF()
        left = frame.width() + 14 if picture else 0
        needed = sum(pages.height_of(*text, pages.width - left) + 4 for text in texts)
        pages.keep_together(max(needed, frame.height()) + 10)
        pages.rule()
        pages.y += 10
        frame.moveTop(pages.y)
        if picture:
            _draw_picture(pages.painter, frame, picture)
        for text, style in texts:
            if text:
                pages.paragraph(text, style, left)
        pages.y = max(pages.y, frame.bottom()) + 10


def _draw_picture(painter: QPainter, frame: QRectF, picture: QPixmap) -> None:
    corners = QPainterPath()
    corners.addRoundedRect(frame, 9, 9)
    with saved(painter):
        painter.setClipPath(corners)
        painter.drawPixmap(frame, picture, QRectF(picture.rect()))
