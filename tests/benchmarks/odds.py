"""Exact odds and simulation, beside pybaccarat 0.18, and their cost to the interface.

The peer is installed into a temporary environment of its own, which needs a package index.
Rounds alternate between the two programs, each in a fresh process; times are CPU times, and
medians are reported.

- Odds: both count the same part-dealt shoes, and their answers must agree. The peer's one call
  also counts its side bets. Ours is timed warm, with its one-off cost apart.
- Simulation: ours is the whole `simulate` command, start-up included. The peer is timed on its
  shuffle, burn and `play_hand` alone, without the scoreboards that its own loop keeps.
- Frames: the longest gap, in wall time, between ticks of a 1 ms timer while the Odds page works.
  Beside it is the most CPU time that the interface thread took between two ticks, which other
  programs on the machine disturb less.
"""

import json
import os
import subprocess
import sys
import sysconfig
import tempfile
import time
import venv
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

from tests.benchmarks.size import sized

ROUNDS = sized(1, 5)
SHORT_RUN, LONG_RUN = 2_000_000, 40_000_000
ODDS_TARGET, SIMULATION_TARGET, FRAME_MS = 5000, 15, 1000 / 60

# The peer imports the Windows-only msvcrt. The standard library takes that module as a sign of
# Windows, so the parts that look for it are imported before the stub is in place.
STUB = (
    "import getpass, subprocess, sys, types; sys.modules['msvcrt'] = types.SimpleNamespace(getch=0)"
)

PEER = """
import json, sys, time
from pybaccarat.baccarat import Game, Hand, Shoe
from pybaccarat.compute_baccarat_odds import ComputeBaccaratOdds

odds = ComputeBaccaratOdds(0)
start = time.process_time()
odds.recompute(json.loads(sys.argv[1]))
seconds = time.process_time() - start

shoe, player, banker, coups = Shoe(8), Hand(), Hand(), 0
game = Game(shoe, player, banker)
start = time.process_time()
while coups < 200_000:
    shoe.reset(); shoe.shuffle(); shoe.set_cut_card(-14)
    for _ in range(min(shoe.deal().get_rank(), 10)):
        shoe.deal()
    last = False
    while not last:
        last = shoe.cut_card_seen()
        player.empty(); banker.empty(); game.play_hand()
        coups += 1
print(json.dumps({"odds": seconds, "rate": coups / (time.process_time() - start),
                  "ways": [odds.count_player, odds.count_banker, odds.count_tie]}))
"""

OUR_ODDS = """
import json, sys, time, timeit
ranks = json.loads(sys.argv[1])
counts = (sum(ranks[9:]), *ranks[:9])
start = time.process_time()
from trainer.engine.fast.main_odds import main_ways
imported = time.process_time()
ways = main_ways(counts)
first = time.process_time() - imported
warm = timeit.timeit(lambda: main_ways(counts), number=2000, timer=time.process_time) / 2000
print(json.dumps({"odds": warm, "import": imported - start, "first": first,
                  "ways": [ways.player, ways.banker, ways.tie]}))
"""


def install_peer(folder):
    venv.create(folder, with_pip=True)
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    python = str(Path(paths["scripts"], "python"))
    install = [python, "-m", "pip", "install", "--quiet"]
    subprocess.run([*install, "setuptools", "wheel"], check=True)
    Path(paths["purelib"], "msvcrt_stub.pth").write_text(STUB + "\n")
    subprocess.run([*install, "--no-build-isolation", "pybaccarat==0.18"], check=True)
    return python


def measured(python, script, ranks):
    command = [python, "-c", script, json.dumps(ranks)]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def simulated(coups):
    """Coups a second of CPU time, and the peak memory in MiB."""
    command = [sys.executable, "-m", "trainer", "simulate", "--coups", str(coups), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert json.load(process.stdout)["coups"] == coups
        _, _, usage = os.wait4(process.pid, 0)
    mebibyte = 2**20 if sys.platform == "darwin" else 2**10
    return coups / (usage.ru_utime + usage.ru_stime), usage.ru_maxrss / mebibyte


def compare(peer_python):
    rng, peer, ours, short, long = Random(1), [], [], [], []
    for _ in range(ROUNDS):
        ranks = [rng.randint(8, 32) for _ in range(13)]
        peer.append(measured(peer_python, PEER, ranks))
        ours.append(measured(sys.executable, OUR_ODDS, ranks))
        assert ours[-1]["ways"] == peer[-1]["ways"], ranks
        short.append(simulated(SHORT_RUN))
        long.append(simulated(LONG_RUN))

    def middle(rounds, key):
        return median(each[key] for each in rounds)

    theirs, mine = middle(peer, "odds"), middle(ours, "odds")
    print(f"Exact odds: {mine * 1e6:.0f} µs; peer {theirs:.2f} s; the same ways in every round")
    print(f"  {theirs / mine:,.0f}× as fast (target {ODDS_TARGET:,}×)")
    first, imports = 1000 * middle(ours, "first"), 1000 * middle(ours, "import")
    print(f"  one-off: {first:.0f} ms for the table, {imports:.0f} ms for imports")
    theirs, mine = middle(peer, "rate"), middle(long, 0)
    print(f"Simulation: {mine / 1e6:.1f} million coups a second; peer {theirs / 1e6:.2f} million")
    print(f"  {mine / theirs:.0f}× as fast (target {SIMULATION_TARGET}×)")
    for coups, rounds in ((SHORT_RUN, short), (LONG_RUN, long)):
        print(f"  peak memory for {coups:,} coups: {middle(rounds, 1):.1f} MiB")


def frames(folder):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from trainer.storage.store import Store
    from trainer.ui.app.gc_control import collect_garbage_when_idle
    from trainer.ui.app.qt_loading import load_pyside
    from trainer.ui.app.start import open_windows
    from trainer.ui.kit.services import Services
    from trainer.ui.launch import Launch

    load_pyside()
    app, store = QApplication([]), Store.open(folder)
    collect_garbage_when_idle()
    main_window = open_windows(app, Services(store, Launch(open="odds", seed=1)))

    def watch(name, key, done=lambda: True):
        ticks, busy, loop = [time.perf_counter()], [time.thread_time()], QEventLoop()

        def tick():
            ticks.append(time.perf_counter())
            busy.append(time.thread_time())
            if len(ticks) == 2 and key:
                QTest.keyClick(main_window.focusWidget(), key)
            elif ticks[-1] - ticks[0] > 0.5 and done():
                loop.quit()

        timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer, timeout=tick)
        timer.start()
        loop.exec()
        timer.stop()
        gaps = [1000 * (after - before) for before, after in pairwise(ticks)]
        late = sum(gap > FRAME_MS for gap in gaps)
        work = max(1000 * (after - before) for before, after in pairwise(busy))
        print(
            f"  {name}: {max(gaps):.0f} ms ({work:.0f} ms of CPU), "
            f"{late} over a frame in {sum(gaps) / 1000:.1f} s"
        )

    print(f"Longest gap on the interface thread (a frame is {FRAME_MS:.1f} ms)")
    page, settling = main_window.page, QEventLoop()
    QTimer.singleShot(500, settling.quit)  # QTest.qWait would hold Python's lock from workers.
    settling.exec()
    watch("idle, the floor", None)
    watch("other rules", "R")
    watch("other decks", "D")
    watch("the table's shoe", "V")
    watch("the systems view", "V")
    watch("a simulation, loading numpy and pyqtgraph", " ", lambda: page.systems.plot.canvas)
    main_window.close()
    store.close()


def main():
    with tempfile.TemporaryDirectory() as folder:
        compare(install_peer(str(Path(folder, "peer"))))
        frames(Path(folder, "data"))


if __name__ == "__main__":
    main()
