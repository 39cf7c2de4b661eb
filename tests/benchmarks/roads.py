"""The roads and shoe files: `python -m tests.benchmarks roads`.

Growth. Each job runs at 1× and 10× the size on seeded random shoes of 80 coups. Time is the least
CPU time of three interleaved runs. Memory is tracemalloc's peak in a further run, without the
file's own bytes. The floor is the standard library, or openpyxl, only splitting the same file.
Linear growth is a ratio near 10. As in the app, garbage is not collected during a job; the one
collection that follows it is included in the time.

Adding a coup. Two real road boards at 1280×800, offscreen and each with its own database, hold 80
and 10,000 coups. In turn each gets one more, which is timed from the call until it is saved and
painted, and then undone. The figure is the median wall time.
"""

import csv
import gc
import io
import os
import tracemalloc
from collections import deque
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from openpyxl import Workbook, load_workbook
from PySide6.QtWidgets import QApplication

from tests.benchmarks.size import sized
from trainer.engine.roads.outcome import parse_results
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Winner
from trainer.shoe_files import limits
from trainer.shoe_files.importing import read_record
from trainer.storage.store import Store
from trainer.ui.app.gc_control import collect_garbage_when_idle
from trainer.ui.kit import theme
from trainer.ui.kit.services import Services
from trainer.ui.launch import Launch
from trainer.ui.pages.roads.board import RoadBoard

SHOE = 80
ADDITIONS = sized(50, 200)


def results(coups, seed=0):
    return "".join(Random(seed).choices("BPT", (46, 45, 9), k=coups))


def shoe_a_line(shoes):
    return "\n".join(results(SHOE, seed) for seed in range(shoes)).encode()


def table_rows(shoes):
    yield "Shoe", "Hand", "Result"
    for shoe in range(shoes):
        for hand, letter in enumerate(results(SHOE, shoe), 1):
            yield shoe, hand, letter


def table(shoes):
    return "".join("{},{},{}\n".format(*row) for row in table_rows(shoes)).encode()


def workbook(shoes):
    book, file = Workbook(), io.BytesIO()
    for row in table_rows(shoes):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def split_text(data):
    deque(csv.reader(io.TextIOWrapper(io.BytesIO(data), "utf-8")), maxlen=0)


def split_workbook(data):
    with closing(load_workbook(io.BytesIO(data), read_only=True)) as book:
        deque(book.active.iter_rows(values_only=True), maxlen=0)


def seconds(job, data):
    gc.collect()
    start = process_time()
    made = job(data)
    gc.collect(0)
    taken = process_time() - start
    del made
    return taken


def peak_megabytes(job, data):
    tracemalloc.start()
    job(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def growth(name, make, size, job, floor=None):
    inputs = make(size), make(10 * size)
    runs = [[seconds(job, data) for data in inputs] for _ in range(3)]
    small, large = map(min, zip(*runs, strict=True))
    little, much = (peak_megabytes(job, data) for data in inputs)
    print(
        f"{name}, {size:,} -> {10 * size:,}: {small:.3f} -> {large:.3f} s ({large / small:.1f}×), "
        f"{little:.1f} -> {much:.1f} MB ({much / little:.1f}×)"
        + (f"; floor at 10×: {seconds(floor, inputs[1]):.3f} s" if floor else "")
    )


def refuse(data):
    with suppress(limits.LimitError):
        read_record(data)
        raise AssertionError("The record was not refused.")


def adding_a_coup(folder):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    collect_garbage_when_idle()
    theme.apply(app)
    times = {}
    for coups in (SHOE, 10_000):
        board = RoadBoard(Services(Store.open(folder / str(coups)), Launch()))
        board.controller.load("", parse_results(results(coups)))
        board.resize(1280, 800)
        board.show()
        times[board] = []
    for turn in range(ADDITIONS):
        for board, taken in times.items():
            app.processEvents()
            start = perf_counter()
            board.add((Winner.BANKER, Winner.PLAYER)[turn % 2])
            app.processEvents()
            taken.append(perf_counter() - start)
            board.controller.undo()
    short, long = (1000 * median(taken) for taken in times.values())
    print(
        f"Adding a coup, saved and painted: {short:.1f} ms at 80 coups, {long:.1f} ms at 10,000 "
        f"({long / short:.2f}×; target at most 2×, and each within a frame of 16.7 ms)"
    )
    for board in times:
        board.services.store.close()


def main():
    with TemporaryDirectory() as folder:
        adding_a_coup(Path(folder))
    print("Growth (target: about 10×)")
    growth("All eight roads, coups", lambda size: parse_results(results(size)), 1000, Scoreboard)
    growth("A shoe a line, shoes", shoe_a_line, sized(250, 2500), read_record, split_text)
    growth("CSV with a row a coup, shoes", table, sized(100, 2500), read_record, split_text)
    growth("xlsx with a row a coup, shoes", workbook, sized(5, 50), read_record, split_workbook)
    for what, data in (
        ("A shoe of a million coups", b"B\n" * 1_000_000),
        ("Twice the most shoes", shoe_a_line(2 * limits.MOST_SHOES)),
    ):
        print(f"{what}: refused in {seconds(refuse, data):.2f} s")


if __name__ == "__main__":
    main()
