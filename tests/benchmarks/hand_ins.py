"""Does collecting a class grow faster than the class? Run `python -m tests.benchmarks hand_ins`.

Each simulated trainee has 300 answers and hands in a backup, which `restore --add` takes in a new
process. Then one of them hands in again, with 30 more. The floor is the same in a class of one.
"""

import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.storage.samples import DRILL, answer, log_run, opened
from trainer.storage.backups import save_backup

CLASSES = (1, 30, 300)
RUNS = 10


def hand_in(root, trainee, runs):
    with opened(root / "trainees" / str(trainee), f"Trainee {trainee}") as store:
        with store.database.together():
            for _ in range(runs):
                log_run(store, [answer(fact.id) for fact in DRILL.facts[:30]])
        file = root / f"{trainee}.backup"
        with closing(store.snapshot()) as snapshot:
            save_backup(snapshot.connection, store.learners.current, store.folder, file)
    return file


def seconds_to_add(files, folder):
    command = [sys.executable, "-m", "trainer", "restore", "--add", *files, "--data-dir", folder]
    began = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - began


def megabytes(files):
    return sum(file.stat().st_size for file in files) / 1e6


def main():
    print("trainees   all at once, s   one more hand-in, s   history, MB   backups, MB")
    with TemporaryDirectory() as temporary:
        root = Path(temporary)
        files = [hand_in(root, trainee, RUNS) for trainee in range(max(CLASSES))]
        for size in CLASSES:
            folder = root / f"class of {size}"
            at_once = seconds_to_add(files[:size], folder)
            one = median(seconds_to_add([hand_in(root, 0, 1)], folder) for _ in range(3))
            history, backups = (megabytes(folder.glob(each)) for each in ("history.*", "backups/*"))
            print(f"{size:8}{at_once:17.2f}{one:22.2f}{history:14.1f}{backups:14.1f}")


if __name__ == "__main__":
    main()
