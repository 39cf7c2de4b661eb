"""Dates in words, in the interface's locale."""

from datetime import date, datetime

from PySide6.QtCore import QDate, QLocale

from trainer.i18n import tr_context


def short_date(day: date) -> str:
    return _written(day, tr_context("date pattern", "d MMM"))


def long_date(day: date) -> str:
    return _written(day, tr_context("date pattern", "d MMMM yyyy"))


def when(moment: datetime, now: datetime) -> str:
    """In local time. The time of day gives way to the year once that is not this one."""
    local = moment.astimezone()
    if local.year != now.astimezone().year:
        return _written(local, tr_context("date pattern", "d MMM yyyy"))
    return f"{short_date(local)} {local:%H:%M}"


def _written(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)
