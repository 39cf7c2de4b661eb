"""`scores`: one learner's answers or the whole class's, summed up or in full."""

import argparse
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from trainer.cli.options import add_data_dir, add_json, add_profile
from trainer.cli.output import print_json, warn_of_earlier_damage
from trainer.engine.errors import InputError
from trainer.i18n import clauses, labelled, tr
from trainer.learning.clock import SYSTEM_CLOCK
from trainer.learning.record.past_run import PastRun
from trainer.learning.record.tally import Tally
from trainer.storage.database import Snapshot
from trainer.storage.export import answer_records, class_record, run_records, write_csv
from trainer.storage.folder import DataFolder
from trainer.storage.history import History, Scope
from trainer.storage.integrity import checked
from trainer.storage.learners import Learners, learner_label
from trainer.storage.preferences import TARGET_MS
from trainer.storage.roster import ClassRow, read_class, rule_standings
from trainer.storage.settings import read_settings
from trainer.storage.storage_errors import NONSENSE, StorageError, explained
from trainer.text.dealing_guide import name_aids
from trainer.text.numbers import percent

_RUNS_SHOWN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    formats = parser.add_mutually_exclusive_group()
    add_json(formats)
    formats.add_argument("--csv", action="store_true", help="print every answer as CSV")
    parser.add_argument("--all", action="store_true", help="show every learner")
    add_data_dir(parser)
    add_profile(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.all and arguments.profile is not None:
        raise InputError(tr("--all shows every learner, so leave out --profile."))
    folder, now = DataFolder.at(arguments.data_dir), SYSTEM_CLOCK.now()
    with explained(folder.database):
        folder.create()
    with checked(Snapshot.of(folder.database)) as snapshot:
        learners = Learners(snapshot)
        name = learners.current if arguments.profile is None else learners.named(arguments.profile)
        warn_of_earlier_damage(folder)
        history, names = History(snapshot, name, now), learners.names() if arguments.all else [name]
        pace = _pace(folder)
        if arguments.csv:
            write_csv(names, snapshot, sys.stdout)
        elif arguments.all and arguments.json:
            print_json({"learners": map(class_record, read_class(snapshot, names, now, pace))})
        elif arguments.all:
            print(*_class_table(read_class(snapshot, names, now, pace)), sep="\n")
        elif arguments.json:
            rules = rule_standings(history, now, pace)
            print_json(
                {
                    "learner": name,
                    "answers": answer_records(snapshot, name),
                    "rules": [{"id": r.id, "level": r.level, "ready": r.ready} for r in rules],
                    "runs": run_records(snapshot, name),
                }
            )
        else:
            print(*_summary(history, name), sep="\n")


def _pace(folder: DataFolder) -> int | None:
    """As the app has it, which takes the default in place of a setting that it cannot read."""
    with suppress(*NONSENSE, StorageError, OSError):
        return TARGET_MS.decode(read_settings(folder.settings)[TARGET_MS.key])
    return TARGET_MS.default


def _class_table(rows: list[ClassRow]) -> Iterator[str]:
    levels = tr("Rules known"), tr("Table-ready")
    table = [(tr("Learner"), *levels, tr("Last practice"), tr("Latest audition"))]
    for row in rows:
        last = f"{row.last_practice.astimezone():%Y-%m-%d}" if row.last_practice else "-"
        audition = "-"
        if run := row.audition:
            audition = f"{run.started_at.astimezone():%Y-%m-%d}  {_result(run)}"
            attempt = row.attempt and tr("Attempt {number}", number=row.attempt)
            aids = row.aids and labelled(tr("Aids"), name_aids(row.aids))
            audition = clauses(filter(None, (audition, row.named_rule, attempt or "", aids or "")))
        known, ready = (tr("{known} of 9", known=n) for n in (row.rules_known, row.rules_ready))
        table.append((learner_label(row.name), known, ready, last, audition))
    widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
    for cells in table:
        padded = (
            cell + " " * (width - _width(cell)) for cell, width in zip(cells, widths, strict=True)
        )
        yield "  ".join(padded).rstrip()


def _width(text: str) -> int:
    """In a terminal's columns, of which a Chinese character takes two."""
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in text)


def _summary(history: History, learner: str) -> Iterator[str]:
    totals = history.totals()
    if not totals:
        start = "baccarat-trainer --open drill"
        yield tr(
            "{name} has no answers yet. Start with: {command}",
            name=learner_label(learner),
            command=start,
        )
        return
    width = max(len(drill) for drill, _ in totals)
    mode_width = max(8, *(len(mode) for _, mode in totals))
    yield tr("Scores of {name}", name=learner_label(learner))
    yield ""
    for (drill, mode), tally in totals.items():
        yield f"{drill:{width}}  {mode:{mode_width}}  {_in_words(tally)}"
    yield ""
    yield tr("Latest runs")
    for past in history.runs(Scope(), _RUNS_SHOWN):
        started = f"{past.started_at.astimezone():%Y-%m-%d %H:%M}"
        yield f"{started}  {past.drill:{width}}  {past.mode:{mode_width}}  {_result(past)}"


def _result(run: PastRun) -> str:
    if run.stage:
        return run.verdict
    if run.completed or not run.length:
        return _in_words(run.tally)
    counts = {"right": run.tally.right, "asked": run.tally.asked, "length": run.length}
    return tr("unfinished after {asked} of {length} questions, with {right} right", **counts)


def _in_words(tally: Tally) -> str:
    values = {"right": tally.right, "asked": tally.asked, "share": percent(tally.accuracy, 1)}
    if tally.median_ms is None:
        return tr("{right:,} of {asked:,} right ({share})", **values)
    seconds = tally.median_ms / 1000
    return tr("{right:,} of {asked:,} right ({share}), median {s:.2f} s", s=seconds, **values)
