"""Describes a run for a test, through the app's own builder."""

from trainer.learning.drills import DEFAULT_DRILL, load_drill
from trainer.learning.run_request import RunRequest
from trainer.learning.run_spec import RunSettings, build_run


def run_spec(drill=None, **fields):
    """The fields are a `RunSettings`'s or a `RunRequest`'s. A changed copy of a drill is kept."""
    drill = drill or load_drill(DEFAULT_DRILL)
    settings = {name: fields.pop(name) for name in RunSettings._fields if name in fields}
    return build_run(RunRequest(drill.id, **fields), RunSettings(**settings))._replace(drill=drill)
