"""Install the app each way outside the checkout, and use it with real keys under Xvfb.

Run it from the development environment, after build.py:

    python packaging/check.py wheel git bundle deb bare

`git` installs the last commit. `deb` installs and removes the package on this machine, and `bare`
does so in a minimal Debian made by debootstrap; both need root.
"""

import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Iterator, Sequence
from contextlib import chdir, closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import trials
from contents import QT_TRANSLATIONS
from openpyxl import Workbook

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.end_to_end.desktop import PATIENCE, Desktop, virtual_screen, wait_for  # noqa: E402
from trainer.cli.parser import SUBCOMMANDS  # noqa: E402
from trainer.learning.drills import DRILL_IDS  # noqa: E402
from trainer.ui.routes import PAGE_KEYS, PageId  # noqa: E402

NAME = "baccarat-trainer"
_INSTALL = ("apt-get", "install", "-y", "-qq", "--no-install-recommends")


@dataclass
class Installed:
    command: tuple[str | Path, ...]
    files: Path
    root: Path = Path("/")
    """The folder that the app sees as `/`."""
    has_chinese_font: bool = True


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def built(pattern: str) -> Path:
    [file] = (ROOT / "dist").glob(pattern)
    return file


def with_pip(folder: Path, source: str | Path) -> Installed:
    venv.create(folder / "venv", with_pip=True)
    run(folder / "venv/bin/pip", "install", "-c", ROOT / "constraints.txt", source)
    return Installed((folder / "venv/bin" / NAME,), folder / "venv")


@contextmanager
def wheel(folder: Path) -> Iterator[Installed]:
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    yield with_pip(folder, *folder.glob("*.whl"))


@contextmanager
def git(folder: Path) -> Iterator[Installed]:
    yield with_pip(folder, f"git+{ROOT.as_uri()}")


@contextmanager
def bundle(folder: Path) -> Iterator[Installed]:
    run("tar", "-xf", built("*.tar.gz"), "-C", folder)
    yield Installed((folder / NAME / NAME,), folder / NAME)


@contextmanager
def deb(folder: Path, root: Path = Path("/"), inside: tuple[str, ...] = ()) -> Iterator[Installed]:
    files = root / "usr/lib" / NAME
    assert not files.exists(), "The package is already installed here."
    package = folder / "package.deb"
    shutil.copyfile(built("*.deb"), within(root, package))
    run(*inside, "env", "DEBIAN_FRONTEND=noninteractive", *_INSTALL, package)
    try:
        yield Installed((*inside, f"/usr/bin/{NAME}"), files, root)
    finally:
        run(*inside, "dpkg", "--purge", NAME)
    assert not files.exists()


@contextmanager
def bare(folder: Path) -> Iterator[Installed]:
    """Nothing is there but what the package's own dependencies bring."""
    root = folder / "root"
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    run("debootstrap", "--variant=minbase", release, root)
    within(root, folder).mkdir(parents=True)
    inside = ("unshare", "--mount-proc", f"--root={root}")
    run(*inside, "apt-get", "update", "-qq")
    with deb(folder, root, inside) as installed:
        yield replace(installed, has_chinese_font=False)


WAYS = {way.__name__: way for way in (wheel, git, bundle, deb, bare)}


def within(root: Path, path: Path) -> Path:
    return root / path.relative_to("/")


def check_assets(app: Installed) -> None:
    [installed] = app.files.rglob("trainer/assets")
    for name in run("git", "-C", ROOT / "assets", "ls-files").splitlines():
        assert (installed / name).is_file(), f"assets/{name} is missing."
    for name in QT_TRANSLATIONS:
        assert any(app.files.rglob(name)), f"Qt's {name} is missing."


def use_subcommands(app: Installed, folder: Path) -> None:
    for name in SUBCOMMANDS:
        run(*app.command, name, "--help")
    assert "-679568/53094899" in run(*app.command, "solve", "chemin-de-fer", "--json")
    assert "0.4585" in run(*app.command, "odds", "--json")
    assert '"coups": 1000' in run(*app.command, "simulate", "--coups", "1000", "--json")
    assert "庄" in run(*app.command, "deal", "--seed", "1", "--language", "zh-Hans")
    book = Workbook()
    book.worksheets[0].append(list("BBPPPB"))
    book.save(within(app.root, folder / "shoe.xlsx"))
    assert "BBPPPB" in run(*app.command, "roads", "--file", folder / "shoe.xlsx", "--json")


def use_windows(desktop: Desktop, root: Path, shots: Path | None) -> None:
    def look(name: str) -> None:
        time.sleep(0.7)
        if shots:
            shots.mkdir(parents=True, exist_ok=True)
            desktop.run("import", "-window", "root", shots / f"{name}.png")

    def focus(title: str) -> None:
        window = wait_for(lambda: desktop.window(app, title))
        desktop.run("xdotool", "windowraise", window, "windowfocus", "--sync", window)

    app = desktop.start("--mode", "shoe", "--speed", "instant", "--cards", "AS QH 4D 3S 8C")
    for name in ("question", "next-question"):
        look(name)  # A key that comes as a question appears is not taken as its answer.
        desktop.press("d")
    assert [answer["right"] for answer in desktop.wait_for_answers(2)] == [True, False]
    for drill in DRILL_IDS:
        again = desktop.run(*desktop.program, "--data-dir", desktop.data, "--drill", drill)
        assert "already open" in again
        look(f"drill-{drill}")
    for name, key in PAGE_KEYS.items():
        focus("^Baccarat Trainer")
        desktop.press(key.lower())
        look(name)
        if name == "learn":
            desktop.press("space")
            look("lesson")
        if name == "odds":
            desktop.press("v", "v", "space")
            # Only the plotting library loads this.
            wait_for(lambda: "QtOpenGLWidgets" in Path(f"/proc/{app.pid}/maps").read_text())
            time.sleep(3)  # The simulation.
            look("plot")
    assert "_miniaudio" in Path(f"/proc/{app.pid}/maps").read_text()
    desktop.press("ctrl+q")
    assert app.wait(PATIENCE) == 0
    assert not desktop.log.read_text(), desktop.log.read_text()
    assert not list(within(root, desktop.data).glob("*damaged*"))


def deal_and_upgrade(app: Installed, desktop: Desktop, folder: Path) -> None:
    def scores() -> str:
        return desktop.run(*app.command, "scores", "--json", "--data-dir", desktop.data)

    def use(*flags: str, keys: Sequence[str] = ()) -> None:
        program = desktop.start(*flags, title="^Baccarat Trainer")
        time.sleep(2)
        desktop.press(*keys, "ctrl+q")
        assert program.wait(PATIENCE) == 0

    desktop.data = folder / "dealer"
    use(*trials.DEALING_FLAGS, keys=trials.DEALING_KEYS)
    trials.check_dealt(scores())
    # Format 2's settings ask for Chinese. With no font for it, a notice would take the keys.
    upgrade = use if app.has_chinese_font else partial(use, "--language", "en")
    for version in trials.EARLIER_FORMATS:
        desktop.data = folder / f"format-{version}"
        trials.check_upgrade(version, within(app.root, desktop.data), scores, upgrade)


def check(way: str, shots: Path | None) -> None:
    with tempfile.TemporaryDirectory() as name, chdir(name), virtual_screen() as environment:
        folder = Path(name)
        environment |= {"HOME": name, "XDG_DATA_HOME": name, "XDG_RUNTIME_DIR": name}
        with (
            WAYS[way](folder) as app,
            closing(Desktop(environment, folder, app.command)) as desktop,
        ):
            check_assets(app)
            use_subcommands(app, folder)
            deal_and_upgrade(app, desktop, folder)
            desktop.data = folder / NAME  # Where the app keeps it if it is not told.
            use_windows(desktop, app.root, shots and shots / way)
            kept = desktop.run(*app.command, "scores", "--json")
        data = within(app.root, desktop.data)
        with chdir(ROOT):
            assert kept == run(
                sys.executable, "-m", "trainer", "scores", "--json", "--data-dir", data
            )
    print(
        f"{way}: dealt by hand, upgraded, and opened {len(DRILL_IDS)} drills and"
        f" {len(PageId)} pages; the answers are kept."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("ways", nargs="+", choices=WAYS)
    parser.add_argument("--shots", type=Path, help="save pictures here; needs ImageMagick")
    arguments = parser.parse_args()
    for each in arguments.ways:
        check(each, arguments.shots and arguments.shots.resolve())
