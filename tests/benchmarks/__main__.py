"""Every benchmark, each in a process of its own: `python -m tests.benchmarks`."""

import subprocess
import sys

for name in ("app", "odds", "roads", "history", "coach"):
    print(f"\n== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
