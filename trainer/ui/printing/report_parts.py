"""What the report of a test and that of an audition have in common."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from trainer.i18n import tr
from trainer.learning.questions.papers import read_house
from trainer.learning.record.past_run import PastRun
from trainer.text.dealing_guide import describe_house_in_full
from trainer.ui.kit import theme
from trainer.ui.kit.dates import long_date
from trainer.ui.kit.painting import fill
from trainer.ui.printing.pdf import GREY, Pages, Style

TITLE, HEADING = Style(24, bold=True), Style(15, bold=True)
BODY, BOLD = Style(12), Style(12, bold=True)
QUIET, SMALL = Style(12, ink=GREY), Style(10, ink=GREY)
MISSED = Style(12, bold=True, ink=QColor("#9A3B00"))

VALUES_LEFT = 150
_SIGNATURES_HEIGHT = 80


def draw_particulars(pages: Pages, learner: str, run: PastRun, more: Mapping[str, str]) -> None:
    """Who sat which paper and when, and then whichever of `more` have a value."""
    started = run.started_at.astimezone()
    particulars = {
        tr("Learner"): learner,
        tr("Date"): f"{long_date(started)}, {started:%H:%M}",
        tr("House rules"): _describe_house(run),
        tr("Paper code"): run.paper or tr("None"),
        **more,
    }
    for name, value in particulars.items():
        if value:
            pages.put(name, QUIET)
            pages.paragraph(value, BODY, VALUES_LEFT, after=5)


def draw_figures(pages: Pages, figures: Mapping[str, str]) -> None:
    """A row of boxes, each with a figure over its name."""
    pages.y += 12
    top, pitch = pages.y, (pages.width + 8) / len(figures)
    height = 48 + max(pages.height_of(name, QUIET, pitch - 24) for name in figures)
    for place, (name, value) in enumerate(figures.items()):
        fill(pages.painter, QRectF(place * pitch, top, pitch - 8, height), QColor("#F1F3F5"), 6)
        pages.y = top + 9
        large = Style(20 if len(figures) <= 4 else 15, bold=True)
        pages.y += pages.put(value, large, place * pitch + 10, pitch)
        pages.put(name, QUIET, place * pitch + 10, pitch - 24)
    pages.y = top + height + 12


def draw_signatures(pages: Pages) -> None:
    pages.keep_together(_SIGNATURES_HEIGHT)
    names = tr("Learner's signature"), tr("Teacher's signature"), tr("Date")
    pitch = (pages.width + 24) / len(names)
    for place, name in enumerate(names):
        pages.y = pages.bottom - 48
        pages.rule(place * pitch, pitch - 24, theme.INK)
        pages.y += 4
        pages.put(name, SMALL, place * pitch)
    pages.y = pages.bottom - 12
    note = tr("This is a record of practice. It is not a certificate, or any casino's standard.")
    pages.put(note, SMALL)


def draw_footer(learner: str, run: PastRun, pages: Pages) -> None:
    half = pages.width * 0.55
    pages.put(learner, SMALL, 0, half)
    pages.put(long_date(run.started_at.astimezone()), SMALL, half + 20)
    pages.put(tr("Page {number}", number=pages.number), SMALL, right=True)


def _describe_house(run: PastRun) -> str:
    try:
        return describe_house_in_full(read_house(run.details["house"]))
    except (KeyError, TypeError, ValueError):
        return tr("Not recorded")
