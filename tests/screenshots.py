"""Remake the README's pictures from the real app: `python -m tests.screenshots`.

The scores are those of a simulated learner. The font is Inter where that is installed.
"""

import os
from copy import deepcopy
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import miniaudio
from PIL import Image
from PySide6.QtGui import QFont, QFontDatabase, QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.storm import spin
from tests.ui.histories import play
from tests.ui.pages.drill.by_hand import keys_for
from trainer.controllers.run import State
from trainer.controllers.timing import SLOW
from trainer.engine.dealing.actions import Pay
from trainer.engine.sides import Side
from trainer.learning.answers import Mode
from trainer.learning.planning.paths import PathId
from trainer.learning.questions.wrong_rules import WRONG_RULES
from trainer.learning.run_request import RunRequest, dealing_at
from trainer.learning.stages import Stage
from trainer.storage.course_progress import PATH
from trainer.storage.preferences import INSTANT, TABLE_SPEED
from trainer.storage.run_settings import LENGTH
from trainer.storage.store import Store
from trainer.ui.app.gc_control import collect_garbage_when_idle
from trainer.ui.app.start import open_windows
from trainer.ui.kit.services import Services
from trainer.ui.launch import Launch
from trainer.ui.routes import StartRun

FOLDER = Path(__file__).parent.parent / "docs" / "screenshots"
SIZE = 1280, 800
FILM_SIZE = 960, 600
FRAME_MS = 70
STRETCHED = 4


def front_window():
    shown = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    return QApplication.activeWindow() or next(shown)


def press(*keys):
    for key in keys:
        window, combination = front_window(), QKeySequence(key)[0]
        QTest.keyClick(
            window.focusWidget() or window, combination.key(), combination.keyboardModifiers()
        )
        spin(40)


def shoot(name):
    window = front_window()
    window.resize(*SIZE)
    spin(1500)
    window.grab().save(str(FOLDER / f"{name}.png"))


def study(store):
    """A few days of guided runs, with some misses."""
    for days_ago, answers in ((9, 12), (7, 20), (6, 10), (4, 24), (3, 16), (2, 20), (1, 14)):
        play(store, days_ago=days_ago, mode=Mode.GUIDED, misses=(9,), stop_after=answers)
    store.learner_values.set(PATH, PathId.DEAL)


def follow_a_wrong_rule(page):
    """Go by the Player's new total, until the coach stops to repair that."""
    run = page.screen_shown.run
    [rule] = [each for each in WRONG_RULES.values() if each.id == "reads-new-total"]
    while not (run.teaching and run.teaching.wrong_rule):
        spin(250)
        if run.state is State.ASKING:
            press(rule.gives(run.question)[0].upper())
        else:
            run.go_on()


def bet_on_a_long_banker_win(table):
    """Deal on to a six-card coup that the Banker wins, and stop with bets on it still open."""
    while True:
        coup = deepcopy(table.dealt.shoe).deal().coup
        if len(coup.cards) == 6 and coup.winner == "banker":
            cell = coup.decisions[1].cell
            if cell.total >= 3 and len({cell.total, cell.third, coup.total(Side.PLAYER)}) == 3:
                break
        press("Space")
    press("3", "B", "B", "B", "2", "B", "T")


def deal_up_to_a_payout(screen):
    """Past the walk-through, deal by keys until a second winner is chosen and cut down."""
    run = screen.run
    while run.is_walked or not (isinstance(run.table.due, Pay) and run.table.paid):
        for key in keys_for(run.table.due, screen):
            press(key)
    for key in takewhile(lambda key: key == "Left", keys_for(run.table.due, screen)):
        press(key)
    press("D")


def film(page):
    """Step through a coup for the animated picture.

    It is dealt far slower than it is shown, so that a busy machine drops no frames.
    """
    frames, durations = [], []

    def keep(milliseconds):
        image = page.window().grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
        frames.append(Image.frombytes("RGB", SIZE, bytes(image.constBits())).resize(FILM_SIZE))
        durations.append(milliseconds)

    page.services.set(TABLE_SPEED, SLOW)
    page.table.playback.set_speed(SLOW / STRETCHED)
    spin(1000)
    keep(1500)
    while not page.table.playback.at_end or page.table.viewing is None:
        press("Right")
        while page.felt.moving:
            due = monotonic() + FRAME_MS * STRETCHED / 1000
            keep(FRAME_MS)
            spin(max(1, round((due - monotonic()) * 1000)))
        beat = page.table.playback.beat
        keep(FRAME_MS if beat.kind.keeps_caption else 2200)
        if len(beat.so_far.decisions) == 2 and len(beat.so_far.cards) == 5:
            shoot("table")
    first, *rest = frames
    options = {"append_images": rest, "duration": durations, "quality": 88, "minimize_size": True}
    first.save(FOLDER / "deal.webp", save_all=True, **options)


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    collect_garbage_when_idle()
    if "Inter" in QFontDatabase.families():
        app.setFont(QFont("Inter"))
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        store = Store.open(Path(folder, "data"))
        study(store)
        services = Services(store, Launch(open="table", seed=25, speed=INSTANT))
        services.sounds.speaker._backends = [miniaudio.Backend.NULL]  # Or its icon says "!".
        main_window = open_windows(app, services)
        main_window.resize(*SIZE)
        spin(100)
        press("Shift+B", "Shift+R", *["Space"] * 20)
        bet_on_a_long_banker_win(main_window.page.table)
        film(main_window.page)
        services.set(TABLE_SPEED, INSTANT)
        press("Ctrl+1")
        shoot("today")
        services.set(LENGTH, None)
        services.open_page(StartRun(RunRequest()))
        follow_a_wrong_rule(main_window.page)
        shoot("drill")
        press("Ctrl+6")
        press("Left")
        shoot("roads")
        main_window.roads.close()
        services.open_page(StartRun(dealing_at(Stage.FULL_TABLE)))
        deal_up_to_a_payout(main_window.page.screen_shown.shown)
        shoot("dealer")
        main_window.close()
        store.close()


if __name__ == "__main__":
    main()
