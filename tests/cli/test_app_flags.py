import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--speed", "9"], "from 0.25 to 8, or instant, not '9'"),
        (["--speed", "nan"], "from 0.25 to 8"),
        (["--cards", "9H KX"], "Card 2, 'KX'"),
        (["--shoe", "BPX"], "X"),
        (["--open", "casino"], "--open"),
        (["--drill", "poker"], "--drill"),
        (["--seed", "1", "deal"], "--seed before a subcommand"),
        (["shuffle"], "shuffle"),
    ],
)
def test_a_bad_flag_is_refused_in_one_line(cli, flags, cause):
    assert cause in cli(*flags).refusal


@pytest.mark.parametrize(
    "command", [["deal"], ["roads", "BPP"], ["odds"], ["drills"], ["scores"], ["--speed", "0"]]
)
def test_the_command_line_never_imports_qt(command, tmp_path):
    script = "import sys, trainer.main; trainer.main.main(); sys.exit('PySide6' in sys.modules)"
    arguments = [sys.executable, "-c", script, "--data-dir", tmp_path, *command]
    assert subprocess.run(arguments, capture_output=True).returncode == 0


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "trainer", "deal", "--coups", "5000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
