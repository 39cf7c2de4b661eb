"""Mastery of each fact, kept for speed. It is rebuilt from the log when stale or missing."""

import json
from collections.abc import Mapping
from sqlite3 import Connection

from trainer.learning.answers import Answer
from trainer.learning.mastery import SUMMARY_VERSION, UNSEEN, FactState, advance
from trainer.learning.progress import state_keys
from trainer.storage.answer_rows import ANSWERS_BY_RUN, COLUMNS, to_answer
from trainer.storage.errors import decoding_rows
from trainer.storage.learners import LEARNER_ID, enrol

_OF_DRILL = f"learner = {LEARNER_ID} AND drill = :drill"


def load(connection: Connection, learner: str, drill: str) -> dict[str, FactState] | None:
    """None if they have to be rebuilt."""
    if not _is_fresh(connection, learner, drill):
        return None
    rows = connection.execute(
        f"SELECT key, state FROM fact_states WHERE {_OF_DRILL}",
        {"learner": learner, "drill": drill},
    ).fetchall()
    try:
        return {key: FactState.from_json(json.loads(state)) for key, state in rows}
    except (ValueError, TypeError, KeyError):
        return None


def rebuild(connection: Connection, learner: str, drill: str) -> dict[str, FactState]:
    names = {"learner": learner, "drill": drill}
    states: dict[str, FactState] = {}
    for row in connection.execute(
        f"SELECT {COLUMNS} FROM {ANSWERS_BY_RUN}"
        f" WHERE runs.learner = {LEARNER_ID} AND runs.drill = :drill ORDER BY runs.id, answers.id",
        names,
    ):
        with decoding_rows():
            answer = to_answer(row)
        for key in state_keys(answer):
            states[key] = advance(states.get(key, UNSEEN), answer)
    connection.execute(f"DELETE FROM fact_states WHERE {_OF_DRILL}", names)
    _save(connection, learner, drill, states)
    return states


def take_in(connection: Connection, learner: str, answer: Answer) -> None:
    """Catch up with an answer that has just been logged."""
    if _is_fresh(connection, learner, answer.drill):
        try:
            states = {
                key: advance(_load_one(connection, learner, answer.drill, key), answer)
                for key in state_keys(answer)
            }
        except (ValueError, TypeError, KeyError):
            pass
        else:
            _save(connection, learner, answer.drill, states)
            return
    rebuild(connection, learner, answer.drill)


def _is_fresh(connection: Connection, learner: str, drill: str) -> bool:
    """A drill's rows are all of one version. Having none is right only if it was never run."""
    row = connection.execute(
        f"SELECT coalesce((SELECT version = :version FROM fact_states WHERE {_OF_DRILL} LIMIT 1),"
        f" NOT EXISTS (SELECT 1 FROM runs WHERE {_OF_DRILL}))",
        {"learner": learner, "drill": drill, "version": SUMMARY_VERSION},
    ).fetchone()
    return bool(row[0])


def _load_one(connection: Connection, learner: str, drill: str, key: str) -> FactState:
    row = connection.execute(
        f"SELECT state FROM fact_states WHERE {_OF_DRILL} AND key = :key",
        {"learner": learner, "drill": drill, "key": key},
    ).fetchone()
    return FactState.from_json(json.loads(row[0])) if row else UNSEEN


def _save(
    connection: Connection, learner: str, drill: str, states: Mapping[str, FactState]
) -> None:
    learner_id = enrol(connection, learner)
    connection.executemany(
        "INSERT OR REPLACE INTO fact_states VALUES (?, ?, ?, ?, ?)",
        [
            (learner_id, drill, key, SUMMARY_VERSION, json.dumps(state.to_json()))
            for key, state in states.items()
        ],
    )
