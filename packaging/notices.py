"""Gathers the licence of everything in a bundle. The build fails if one cannot be found."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from contents import CARRIED_LIBRARIES, Entry

HERE = Path(__file__).parent

_LICENCE_FILE = re.compile(r"licen[cs]e|copying", re.IGNORECASE)
_QT = {"PySide6", "shiboken6"}
"""Their wheels hold no licence, so the texts are kept here."""


def write(bundle: Path, modules: list[Entry], binaries: list[Entry]) -> None:
    licences = bundle / "licences"
    shutil.copytree(HERE / "licences", licences)
    _copy(_python_licence(), licences / "python" / "LICENSE.txt")
    lines = [f"Python {platform.python_version()}"]
    lines += [_add_distribution(name, licences) for name in _distributions(modules)]
    for _place, source, _kind in binaries:
        if Path(source).name.startswith(CARRIED_LIBRARIES) and sys.platform == "linux":
            _add_system_library(Path(source), licences / "system")
    qt = metadata.version("shiboken6")
    notice = (HERE / "NOTICE.txt").read_text(encoding="utf-8")
    filled = notice.format(
        version=metadata.version("baccarat-trainer"),
        contents="\n".join(f"  {line}" for line in lines),
        qt=qt,
        qt_series=".".join(qt.split(".")[:2]),
    )
    (bundle / "NOTICE.txt").write_text(filled, encoding="utf-8")


def _distributions(modules: list[Entry]) -> list[str]:
    packages = {name.partition(".")[0] for name, _source, _kind in modules} - _QT
    owners = metadata.packages_distributions()
    # PyInstaller's own part is the small program that starts Python.
    return sorted({"pyinstaller", *(name for each in packages for name in owners.get(each, ()))})


def _add_distribution(name: str, licences: Path) -> str:
    distribution = metadata.distribution(name)
    files = [
        file
        for file in distribution.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(file.name)
    ]
    if not files:
        raise SystemExit(f"{name} is in the bundle, but has no licence file.")
    for file in files:
        inside = (part for part in file.parts[1:] if part != "licenses")
        _copy(Path(file.locate()), licences.joinpath(name, *inside))
    return f"{name} {distribution.version}"


def _python_licence() -> Path:
    beside_library = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    return beside_library if beside_library.exists() else Path(sys.base_prefix, "LICENSE.txt")


def _add_system_library(library: Path, folder: Path) -> None:
    found = subprocess.check_output(["dpkg-query", "--search", f"*/{library.name}"], text=True)
    package = found.partition(":")[0]
    _copy(Path("/usr/share/doc", package, "copyright"), folder / f"{package}.txt")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
