"""Run the benchmarks, each in a process of its own: `python -m tests.benchmarks [NAME...]`."""

import argparse
import os
import subprocess
import sys
import time

from tests.benchmarks.size import FULL_VARIABLE

NAMES = ("app", "odds", "roads", "history", "hand_ins", "coach", "dealing", "memory")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(NAMES)}; default all")
parser.add_argument("--full", action="store_true", help="more runs and the largest sizes: slow")
arguments = parser.parse_args()
if arguments.full:
    os.environ[FULL_VARIABLE] = "1"
for name in arguments.names or NAMES:
    print(f"\n== {name}", flush=True)
    began = time.monotonic()
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
    print(f"({time.monotonic() - began:.0f} s)")
