"""`scores`: a learner's answers, summed up or in full."""

import argparse
import io
import sys
from collections.abc import Iterator

from trainer.cli.options import add_data_dir, add_json, add_profile
from trainer.storage.export import write_csv, write_json
from trainer.storage.folder import DataFolder
from trainer.storage.history import History, Scope, Tally
from trainer.storage.reader import reading

_RUNS_SHOWN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    formats = parser.add_mutually_exclusive_group()
    add_json(formats)
    formats.add_argument("--csv", action="store_true", help="print every answer as CSV")
    add_data_dir(parser)
    add_profile(parser)


def run(arguments: argparse.Namespace) -> None:
    with reading(DataFolder.at(arguments.data_dir), arguments.profile) as (snapshot, learners):
        if arguments.json:
            write_json(snapshot.connection, learners.current, sys.stdout)
        elif arguments.csv:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(encoding="utf-8")
            write_csv(snapshot.connection, learners.current, sys.stdout)
        else:
            print(*_summary(History(snapshot, learners), learners.current), sep="\n")


def _summary(history: History, learner: str) -> Iterator[str]:
    totals = history.totals()
    if not totals:
        yield f"{learner} has no answers yet. Start with: baccarat-trainer --open drill"
        return
    width = max(len(drill) for drill, _ in totals)
    yield f"Scores of {learner}"
    yield ""
    for (drill, mode), tally in totals.items():
        yield f"{drill:{width}}  {mode:8}  {_in_words(tally)}"
    yield ""
    yield "Latest runs"
    for past in history.runs(Scope(), _RUNS_SHOWN):
        started = f"{past.started_at.astimezone():%Y-%m-%d %H:%M}"
        yield f"{started}  {past.drill:{width}}  {past.mode:8}  {_in_words(past.tally)}"


def _in_words(tally: Tally) -> str:
    time = "" if tally.median_ms is None else f", median {tally.median_ms / 1000:.2f} s"
    return f"{tally.right:,} of {tally.asked:,} right ({tally.accuracy:.1%}){time}"
