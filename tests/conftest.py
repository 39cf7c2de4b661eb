import json
import os
from dataclasses import dataclass

import pytest
from hypothesis import settings

from trainer.main import main

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@dataclass
class Printed:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)

    @property
    def refusal(self):
        """The message, having checked that it came as the contract says."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1)
        return self.err


@pytest.fixture
def cli(capsys):
    """Run the command line in this process: `cli("deal", "--json").json`."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Printed(status, *capsys.readouterr())

    return run
