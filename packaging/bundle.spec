# The PyInstaller recipe. build.py runs it in an environment where the project is installed.

import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import contents
import notices

import trainer

package = Path(trainer.__file__).parent
analysis = Analysis(
    [str(package / "__main__.py")],
    datas=[(str(package / "assets"), "trainer/assets")],
    hiddenimports=[*contents.modules_of(package), *contents.LOADED_BY_NAME],
    excludes=contents.UNUSED_MODULES,
)
binaries, datas = contents.trim(analysis.binaries), contents.trim(analysis.datas)
scripts = [script for script in analysis.scripts if script[0] not in contents.UNUSED_HOOKS]
archive = PYZ(analysis.pure)


def program(name, *, console):
    return EXE(archive, scripts, name=name, console=console, exclude_binaries=True)


programs = [program("baccarat-trainer", console=True)]
if sys.platform != "linux":
    # There a program either has a terminal or has none. The last one is the app on macOS.
    programs.append(program("Baccarat Trainer", console=False))
folder = COLLECT(*programs, binaries, datas, name="baccarat-trainer")
notices.write(Path(folder.name), analysis.pure, binaries)

if sys.platform == "darwin":
    app = BUNDLE(folder, name="Baccarat Trainer.app", version=trainer.__version__)
    notices.write(Path(app.name) / "Contents" / "Resources", analysis.pure, binaries)
