"""Copying one learner's data from one database into another. Nothing is replaced or doubled.

A run is known by its token, which is random and the same in every copy of it.
"""

from collections import Counter
from heapq import merge
from operator import itemgetter
from sqlite3 import Connection
from typing import Any

from trainer.reporting import Report
from trainer.storage import evidence_cache
from trainer.storage.learners import OF_LEARNER, RUNS_IN_ORDER, enrol
from trainer.storage.rows import ANSWERS_OF_RUN, INSERT_ANSWER, SECOND
from trainer.storage.salvage import REMADE

_RUN = "token, started_at, drill, mode, variant, totals_shown, completed, details, clock_correction"


def merge_learner(
    source: Connection, name: str, live: Connection, target: str, report: Report
) -> tuple[int, int]:
    """Return how many answers were added, and how many another learner already has."""
    owner = enrol(live, target)

    def theirs(columns: str, table: str, order: str = "") -> list[Any]:
        query = f"SELECT {columns} FROM {table} WHERE {OF_LEARNER} {order}"
        return source.execute(query, {"learner": name}).fetchall()

    live.executemany(
        f"INSERT INTO identities VALUES (?, {owner})"
        f" ON CONFLICT (token) DO UPDATE SET learner = {owner} WHERE learner != {owner}",
        theirs("token", "identities"),
    )
    values = theirs("key, value", "progress")
    live.executemany(f"INSERT OR IGNORE INTO progress VALUES ({owner}, ?, ?)", values)
    _add_board(live, owner, theirs("number, result, detail", "board_coups", "ORDER BY number"))
    _add_shoes(live, owner, theirs("at, name, results, details", "shoes", "ORDER BY id"))
    return _add_runs(source, name, live, target, report)


def _add_runs(
    source: Connection, name: str, live: Connection, target: str, report: Report
) -> tuple[int, int]:
    owner = enrol(live, target)
    in_time = f"SELECT started_at + clock_correction * {SECOND}, id {RUNS_IN_ORDER}"
    old_runs = live.execute(in_time, {"learner": target}).fetchall()
    runs = source.execute(f"SELECT id, {_RUN} {RUNS_IN_ORDER}", {"learner": name}).fetchall()
    added = left_out = 0
    for done, (their_id, *run) in enumerate(runs):
        report(done / len(runs))
        answers = source.execute(ANSWERS_OF_RUN, (their_id,)).fetchall()
        run_id, holder = _find_or_add_run(live, owner, run)
        if holder != owner:
            left_out += len(answers)
            continue
        new = _add_answers(live, run_id, answers)
        totals_shown, completed, details = run[5:8]
        # An earlier backup may have caught the run half done.
        ended = live.execute(
            "UPDATE runs SET totals_shown = max(totals_shown, ?1), completed = ?2, details = ?3"
            " WHERE id = ?4 AND completed <= ?2"
            " AND (?5 OR completed < ?2 OR length(details) < length(?3))",
            (totals_shown, completed, details, run_id, new),
        )
        if new or ended.rowcount:
            evidence_cache.discard(live, target)
        added += new
    new_runs = sorted(
        {*live.execute(in_time, {"learner": target})} - {*old_runs}, key=itemgetter(1)
    )
    if old_runs and new_runs:
        # Positions count up to 0, where later runs go in order of id.
        ids = [run_id for _, run_id in merge(old_runs, new_runs, key=itemgetter(0))]
        live.executemany("UPDATE runs SET position = ? WHERE id = ?", enumerate(ids, -len(ids)))
    return added, left_out


def _find_or_add_run(live: Connection, owner: int, run: list[Any]) -> tuple[int, int]:
    """The run's id here, and its learner's. One that salvage made again is known by its start."""
    token, started_at, *_ = run
    values = f"(?{', ?' * len(run)})"
    if token.startswith(REMADE):
        query = "SELECT id, learner FROM runs WHERE started_at = ?"
        if found := live.execute(query, (started_at,)).fetchall():
            return found[0][0], found[0][1]
    adopt = f"UPDATE OR IGNORE runs SET (learner, {_RUN}) = {values} WHERE token = ?"
    live.execute(adopt, (owner, *run, REMADE + b"%d" % started_at))
    live.execute(f"INSERT OR IGNORE INTO runs (learner, {_RUN}) VALUES {values}", (owner, *run))
    [(run_id, holder)] = live.execute("SELECT id, learner FROM runs WHERE token = ?", (token,))
    return run_id, holder


def _add_answers(live: Connection, run: int, theirs: list[Any]) -> int:
    """An answer is known by its time, since either copy of a run may lack some."""
    ours = live.execute(ANSWERS_OF_RUN, (run,)).fetchall()
    held, new = Counter(at for at, *_ in ours), []
    for answer in theirs:
        held[answer[0]] -= 1
        if held[answer[0]] < 0:
            new.append(answer)
    if new:
        whole = sorted(ours + new, key=itemgetter(0)) if +held else theirs
        live.execute("DELETE FROM answers WHERE run = ?", (run,))
        live.executemany(INSERT_ANSWER, [(run, *answer) for answer in whole])
    return len(new)


def _add_board(live: Connection, owner: int, theirs: list[Any]) -> None:
    """The road board's shoe is taken only where it carries on from the one that is here."""
    query = "SELECT number, result, detail FROM board_coups WHERE learner = ? ORDER BY number"
    ours = live.execute(query, (owner,)).fetchall()
    if theirs[: len(ours)] == ours:
        live.executemany(f"INSERT INTO board_coups VALUES ({owner}, ?, ?, ?)", theirs[len(ours) :])


def _add_shoes(live: Connection, owner: int, theirs: list[Any]) -> None:
    """A shoe is known by its time and its coups, since its name may have been changed."""
    ours = "SELECT at, results, details FROM shoes WHERE learner = ?"
    held = Counter(live.execute(ours, (owner,)))
    shoes_at = Counter(at for at, *_ in held.elements())
    for at, title, results, details in theirs:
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
        insert = "INSERT INTO shoes (learner, at, name, results, details) VALUES (?, ?, ?, ?, ?)"
        live.execute(insert, (owner, at, title, results, details))
