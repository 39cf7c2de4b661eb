"""Adding a backup's learners to those in a data folder. Nothing is replaced or doubled.

A run is known by its token, which is random and the same in every copy of it.
"""

from collections import Counter
from collections.abc import Mapping
from contextlib import closing
from datetime import date
from heapq import merge
from itertools import count
from operator import itemgetter
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from trainer.i18n import Message, tr, tr_plural
from trainer.reporting import Report, stage, unreported
from trainer.storage import schema
from trainer.storage.backups import Occasion, make_backup, open_backup, unpacked
from trainer.storage.database import Sql, commit
from trainer.storage.evidence_cache import discard, rebuild_all
from trainer.storage.folder import DataFolder
from trainer.storage.integrity import check
from trainer.storage.learners import LONGEST_NAME, OF_LEARNER, enrol, find_name, stored_names
from trainer.storage.maintenance import upgrade
from trainer.storage.rows import ANSWERS_OF_RUN, INSERT_ANSWER, INSERT_SHOE
from trainer.storage.sqlite_files import open_exclusively
from trainer.storage.storage_errors import explained

_RUN = "token, started_at, drill, mode, variant, totals_shown, completed, details"
_RUNS_A_REPORT = 100


class Clash(NamedTuple):
    """A learner in the backup who may be one who is already here."""

    name: str
    known_as: str
    """The learner here who has some of the same runs or, failing that, the same name."""
    spare_name: str
    """A free name, for keeping the two apart."""


class Added(NamedTuple):
    """What became of one learner in the backup."""

    name: str
    known_as: str
    was_here: bool
    answers: int
    """How many were new."""
    held_by_others: int
    """How many were left out because another learner here has them."""

    @property
    def sentences(self) -> str:
        names = {"name": self.name, "known_as": self.known_as}
        if self.was_here and self.name == self.known_as:
            who = tr("{name} was already here, and is taken as the same learner.", **names)
        elif self.was_here:
            who = tr("{name} is taken as the same learner as {known_as}.", **names)
        else:
            who = tr("{known_as} is a new learner.", **names)
        said = [
            who,
            tr_plural("{count:,} answer was added.", "{count:,} answers were added.", self.answers),
        ]
        if self.held_by_others:
            said.append(
                tr_plural(
                    "{count:,} answer was left out, because another learner here has it.",
                    "{count:,} answers were left out, because another learner here has them.",
                    self.held_by_others,
                )
            )
        return " ".join(said)


def find_clashes(file: Path, database: Sql) -> list[Clash]:
    """The backup's learners to ask about. It reads only names and runs, so it is quick."""
    here = database.use(stored_names)
    owners = dict(
        database.read("SELECT token, name FROM runs JOIN learners ON learners.id = learner")
    )
    clashes = []
    with closing(open_backup(file)) as backup, explained(file):
        incoming = sorted(stored_names(backup))
        taken = here + incoming
        for name in incoming:
            query = f"SELECT token FROM runs WHERE {OF_LEARNER} ORDER BY id DESC"
            tokens = backup.execute(query, {"learner": name}).fetchall()
            namesake = find_name(name, here)
            known_as = next((owners[token] for (token,) in tokens if token in owners), namesake)
            if known_as:
                taken.append(_spare_name(name, taken) if namesake else name)
                clashes.append(Clash(name, known_as, taken[-1]))
    return clashes


def _spare_name(name: str, taken: list[str]) -> str:
    endings = (f" ({number})" for number in count(2))
    names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if not find_name(each, taken))


def add_backup(
    folder: DataFolder,
    file: Path,
    today: date,
    report: Report = unreported,
    known_as: Mapping[str, str] | None = None,
) -> list[Added]:
    """`known_as` says who a learner is here. Otherwise the same name is the same learner."""
    with (
        explained(folder.database, Message("Cannot add the backup: {reason}.")),
        unpacked(file, folder, stage(report, 0, 0.2)) as (backup, _),
        closing(open_exclusively(folder.database)) as live,
    ):
        if schema.is_outdated(live):
            upgrade(live, folder, today, stage(report, 0.2, 0.3))
        here = stored_names(live)
        targets = {
            name: (known_as or {}).get(name) or find_name(name, here) or name
            for name in sorted(stored_names(backup))
        }
        # Two learners' runs cannot be parted again, so that is backed up first.
        if any(_has_new_runs(backup, live, name) for name in targets if targets[name] in here):
            make_backup(live, Occasion.BEFORE_ADD, folder, today, stage(report, 0.3, 0.5))
        else:
            check(live, folder.database, stage(report, 0.3, 0.5))

        def add_all(live: Connection) -> list[Added]:
            added, each = [], 0.2 / max(len(targets), 1)
            for done, (name, target) in enumerate(targets.items()):
                part = stage(report, 0.5 + done * each, 0.5 + (done + 1) * each)
                new, left_out = _add_runs(backup, live, name, target, part)
                _add_values(backup, live, name, enrol(live, target))
                _add_shoes(backup, live, name, enrol(live, target))
                added.append(Added(name, target, target in here, new, left_out))
            rebuild_all(live, stage(report, 0.7, 1))
            return added

        return commit(live, add_all)


def _has_new_runs(backup: Connection, live: Connection, name: str) -> bool:
    tokens = backup.execute(
        f"SELECT token FROM runs WHERE {OF_LEARNER}", {"learner": name}
    ).fetchall()
    return not all(live.execute("SELECT 1 FROM runs WHERE token = ?", t).fetchall() for t in tokens)


def _add_runs(
    backup: Connection, live: Connection, name: str, target: str, report: Report
) -> tuple[int, int]:
    """Return how many answers were added, and how many another learner already has."""
    owner = enrol(live, target)
    in_order = f"FROM runs WHERE {OF_LEARNER} ORDER BY position, id"
    old_runs = live.execute(f"SELECT started_at, id {in_order}", {"learner": target}).fetchall()
    runs = backup.execute(f"SELECT id, {_RUN} {in_order}", {"learner": name}).fetchall()
    new_runs, added, left_out = [], 0, 0
    for done, (their_id, *run) in enumerate(runs):
        if done % _RUNS_A_REPORT == 0:
            report(done / len(runs))
        token, started_at, drill, _, _, totals_shown, completed, _ = run
        answers = backup.execute(ANSWERS_OF_RUN, (their_id,)).fetchall()
        insert = f"INSERT OR IGNORE INTO runs (learner, {_RUN}) VALUES (?{', ?' * len(run)})"
        is_new = live.execute(insert, (owner, *run)).rowcount
        [(run_id, holder, had, was_completed)] = live.execute(
            "SELECT id, learner, (SELECT count(*) FROM answers WHERE run = runs.id), completed"
            " FROM runs WHERE token = ?",
            (token,),
        )
        if is_new:
            new_runs.append((started_at, run_id))
        if holder != owner:
            left_out += len(answers)
        elif answers[had:] or completed > was_completed:
            # A run that an earlier backup caught half done gets the rest of its answers.
            live.executemany(INSERT_ANSWER, [(run_id, *answer) for answer in answers[had:]])
            live.execute(
                "UPDATE runs SET completed = ?, totals_shown = ? WHERE id = ?",
                (completed, totals_shown, run_id),
            )
            discard(live, target, drill)
            added += len(answers[had:])
    if old_runs and new_runs:
        _place_by_time(live, old_runs, new_runs)
    return added, left_out


def _place_by_time(live: Connection, *lists: list[tuple[int, int]]) -> None:
    """Interleave lists of runs. Positions count up to 0, where later runs go in order of id."""
    runs = [run_id for _, run_id in merge(*lists, key=itemgetter(0))]
    live.executemany("UPDATE runs SET position = ? WHERE id = ?", enumerate(runs, -len(runs)))


def _add_values(backup: Connection, live: Connection, name: str, owner: int) -> None:
    """Chips, lessons and the road board's shoe are taken only where the learner has none."""

    def theirs(columns: str, table: str) -> list[tuple[object, ...]]:
        query = f"SELECT :owner, {columns} FROM {table} WHERE {OF_LEARNER}"
        return backup.execute(query, {"owner": owner, "learner": name}).fetchall()

    live.executemany(
        "INSERT OR IGNORE INTO progress VALUES (?, ?, ?)", theirs("key, value", "progress")
    )
    if not live.execute("SELECT 1 FROM board_coups WHERE learner = ?", (owner,)).fetchall():
        coups = theirs("number, result, detail", "board_coups")
        live.executemany("INSERT INTO board_coups VALUES (?, ?, ?, ?)", coups)


def _add_shoes(backup: Connection, live: Connection, name: str, owner: int) -> None:
    """A shoe is known by its time and its coups, since its name may have been changed."""
    ours = "SELECT at, results, details FROM shoes WHERE learner = ?"
    held = Counter(live.execute(ours, (owner,)))
    shoes_at = Counter(at for at, *_ in held.elements())
    theirs = f"SELECT at, name, results, details FROM shoes WHERE {OF_LEARNER} ORDER BY id"
    for at, title, results, details in backup.execute(theirs, {"learner": name}).fetchall():
        if held[at, results, details]:
            held[at, results, details] -= 1
            continue
        # The table's shoe grows, so each backup may have caught another length of it.
        if details and shoes_at[at] == 1:
            [(shoe_id, our_details)] = live.execute(
                "SELECT id, details FROM shoes WHERE learner = ? AND at = ? ORDER BY id LIMIT 1",
                (owner, at),
            )
            if our_details.startswith(details):
                continue
            if our_details and details.startswith(our_details):
                grow = "UPDATE shoes SET results = ?, details = ? WHERE id = ?"
                live.execute(grow, (results, details, shoe_id))
                continue
        live.execute(INSERT_SHOE, (owner, at, title, results, details))
