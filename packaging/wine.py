"""Build the Windows installer on Debian, then install it, use it and remove it under Wine.

Run it from the development environment: `python packaging/wine.py`. It needs micromamba, and
Debian's wine, wine64, nsis, xvfb and xdotool. It works in build/wine, and leaves the installer
in dist/.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import installer
import trials

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.end_to_end.desktop import virtual_screen, wait_for  # noqa: E402
from trainer import __version__  # noqa: E402
from trainer.ui.routes import PAGE_KEYS  # noqa: E402

WORK = ROOT / "build/wine"
PYTHON = WORK / "python"
# Later versions need Windows' own ICU library, which Wine 8 lacks.
QT = "PySide6-Essentials==6.8.3"
# pip judges "only on Windows" by the system that it runs on, so it would leave these out.
WINDOWS_ONLY = ("pefile", "pywin32-ctypes", "tzdata")
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\baccarat-trainer"


class Wine:
    """A new, empty Windows, on a screen of its own."""

    def __init__(self, prefix: Path, screen: dict[str, str]) -> None:
        shutil.rmtree(prefix, ignore_errors=True)
        self.prefix = prefix
        self.environment = {
            **{name: value for name, value in screen.items() if not name.startswith("QT_")},
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # NumPy needs Microsoft's C library. The rest stops Wine from offering downloads, and
            # from adding to this computer's own menus.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
        }
        self.run("winecfg", "-v", "win10")
        self.user = next(prefix.glob("drive_c/users/*/AppData/Local")).parent.parent

    def start(self, *command: str | Path) -> subprocess.Popen[bytes]:
        # Pipes all round: under Wine, Python cannot start on other standard streams.
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(["wine", *command], env=self.environment, cwd=WORK, **pipes)

    def run(self, *command: str | Path, status: int = 0) -> str:
        """Return what it prints: its output, or its errors if it is meant to fail."""
        program = self.start(*command)
        out, errors = (stream.decode(errors="replace") for stream in program.communicate())
        assert program.returncode == status, f"{command}: {program.returncode}\n{out}{errors}"
        return errors if status else out

    def x(self, *command: str | Path) -> str:
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def focus(self, title: str) -> None:
        found = wait_for(lambda: self.x("xdotool", "search", "--onlyvisible", "--name", title))
        self.x(
            "xdotool", "windowraise", found.split()[0], "windowfocus", "--sync", found.split()[0]
        )
        time.sleep(1)


@contextmanager
def new_wine(name: str) -> Iterator[Wine]:
    with virtual_screen() as screen:
        wine = Wine(WORK / name, screen)
        try:
            yield wine
        finally:
            wine.x("wineserver", "--kill")  # That of this prefix, and no other.


def build() -> Path:
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    conda = ("--platform", "win-64", "--override-channels", "-c", "conda-forge", "python=3.11")
    subprocess.run(["micromamba", "create", "-qy", "-p", PYTHON, *conda], check=True)
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # For Linux, and to Wine the same as Lib.
    pins = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [pin for pin in pins if not pin.startswith(("PySide6", "shiboken6"))]
    (WORK / "constraints.txt").write_text("\n".join(pins), encoding="utf-8")
    pip = (sys.executable, "-m", "pip", "-q")
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", WORK, ROOT], check=True)
    target = ("--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:")
    wanted = (f"{next(WORK.glob('*.whl'))}[bundle]", QT, *WINDOWS_ONLY)
    place = ("--target", PYTHON / "Lib/site-packages", "-c", WORK / "constraints.txt")
    subprocess.run([*pip, "install", "--no-compile", *target, *place, *wanted], check=True)
    with new_wine("builder") as wine:
        wine.environment["WINEPATH"] = f"Z:{PYTHON};Z:{PYTHON}/Library/bin"
        options = ("--noconfirm", "--log-level=WARN", "--distpath=bundle")
        recipe = os.path.relpath(ROOT / "packaging/bundle.spec", WORK)
        wine.run(PYTHON / "python.exe", "-m", "PyInstaller", *options, recipe)
    (ROOT / "dist").mkdir(exist_ok=True)
    return installer.build(WORK / "bundle/baccarat-trainer", __version__, ROOT / "dist")


def check(setup: Path, shots: Path | None) -> None:
    with new_wine("learner") as wine:
        home = wine.user / "AppData/Local/Programs/Baccarat Trainer"
        menu = wine.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        command = home / "baccarat-trainer.exe"
        wine.run(setup, "/S")
        # Windows has this library itself. Wine's own copy lacks functions that NumPy calls.
        shutil.copy(home / "_internal/ucrtbase.dll", wine.prefix / "drive_c/windows/system32")
        assert (menu / "Baccarat Trainer.lnk").is_file()
        assert __version__ in wine.run("reg", "query", ENTRY)
        assert not list(home.rglob("opengl32sw.dll"))
        for name in ("qtbase_zh_CN.qm", "zh-Hant.mo", "place-your-bets.ogg", "LGPL-3.0.txt"):
            assert any(home.rglob(name)), f"{name} is missing."
        use_window(wine, home / "Baccarat Trainer.exe", setup, shots)
        kept = wine.run(command, "scores", "--json")
        assert [answer["right"] for answer in json.loads(kept)["answers"]] == [True, False]
        deal_and_upgrade(wine, command)
        use_pipes(wine, command)
        use_network(wine, command, kept)

        wine.run(home / "Uninstall.exe", "/S")
        wait_for(lambda: not home.exists())  # It works from a copy of itself, and returns at once.
        assert not (menu / "Baccarat Trainer.lnk").exists()
        wine.run("reg", "query", ENTRY, status=1)
        wine.run(setup, "/S")
        assert wine.run(command, "scores", "--json") == kept
    print("Under Wine: installed, drilled, dealt, upgraded and installed again; nothing was lost.")


def use_window(wine: Wine, program: Path, setup: Path, shots: Path | None) -> None:
    def look(name: str) -> None:
        time.sleep(3)
        if shots:
            shots.mkdir(parents=True, exist_ok=True)
            wine.x("import", "-window", "root", shots / f"{name}.png")

    app = wine.start(program, "--mode", "shoe", "--speed", "instant", "--cards", "AS QH 4D 3S 8C")
    wine.focus("^Baccarat Trainer")
    for name in ("right", "wrong"):
        wine.x("xdotool", "key", "d")
        look(name)
    wine.run(setup, "/S", status=2)  # It must not replace a program that is open.
    assert "already open" in wine.run(program.with_stem("baccarat-trainer"), "--open", "table")
    look("second-launch")
    for page, key in PAGE_KEYS.items():
        wine.x("xdotool", "key", key.lower())
        look(page)
    wine.focus("^Baccarat Trainer")
    wine.x("xdotool", "key", "ctrl+q")
    assert app.wait(60) == 0
    log = wine.user / "AppData/Local/baccarat-trainer/errors.log"
    assert not log.exists(), log.read_text(encoding="utf-8")
    assert not list(log.parent.glob("*damaged*"))


def deal_and_upgrade(wine: Wine, command: Path) -> None:
    def scores(folder: str) -> str:
        return wine.run(command, "scores", "--json", "--data-dir", rf"C:\{folder}")

    def use(folder: str, *flags: str, keys: Sequence[str] = ()) -> None:
        app = wine.start(command, "--data-dir", rf"C:\{folder}", *flags)
        wine.focus("^Baccarat Trainer")
        time.sleep(3)
        wine.x("xdotool", "key", "--delay", "300", *keys, "ctrl+q")
        assert app.wait(60) == 0

    use("dealer", *trials.DEALING_FLAGS, keys=trials.DEALING_KEYS)
    trials.check_dealt(scores("dealer"))
    for version in trials.EARLIER_FORMATS:
        name = f"format-{version}"
        folder = wine.prefix / "drive_c" / name
        trials.check_upgrade(version, folder, partial(scores, name), partial(use, name))


def use_pipes(wine: Wine, command: Path) -> None:
    lost = wine.run(command, "deal", "--cards", "9S 2H KD 3C", "--bet", "banker=5")
    assert "−5" in lost, lost
    assert "庄" in wine.run(command, "deal", "--seed", "1", "--language", "zh-Hans")
    with wine.start(command, "roads", "BPPB" * 4000, "--json") as reader:
        reader.stdout.read(10)
        reader.stdout.close()
        assert (reader.stderr.read(), reader.wait()) == (b"", 0)


def use_network(wine: Wine, command: Path, kept: str) -> None:
    r"""Wine shows this folder as \\server\share."""
    (wine.prefix / "dosdevices/unc/server/share").mkdir(parents=True)
    backup = r"\\server\share\all of it #1.backup"
    wine.run(command, "backup", backup)
    wine.run(command, "restore", backup, "--data-dir", r"C:\restored")
    assert wine.run(command, "scores", "--json", "--data-dir", r"C:\restored") == kept
    wine.run(command, "restore", "--add", backup, "--data-dir", r"C:\restored")
    assert wine.run(command, "scores", "--json", "--data-dir", r"C:\restored") == kept
    wine.run(command, "restore", backup, "--data-dir", r"\\server\share\data")
    assert wine.run(command, "scores", "--json", "--data-dir", r"\\server\share\data") == kept


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--installer", type=Path, help="check this one, and build none")
    parser.add_argument("--shots", type=Path, help="save pictures here; needs ImageMagick")
    arguments = parser.parse_args()
    WORK.mkdir(parents=True, exist_ok=True)
    setup = arguments.installer.resolve() if arguments.installer else build()
    print(f"{setup.name}: {setup.stat().st_size / 2**20:.0f} MiB", flush=True)
    check(setup, arguments.shots and arguments.shots.resolve())
