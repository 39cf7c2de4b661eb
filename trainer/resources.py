"""Where the artwork and the lesson text are."""

from pathlib import Path


def asset(name: str) -> Path:
    """Find a file or folder: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "assets"
    return (installed if installed.is_dir() else package.parent / "assets") / name
