import os
import shutil

import pytest

from tests.end_to_end.desktop import Desktop, virtual_screen


@pytest.fixture
def desktop(tmp_path):
    missing = [tool for tool in ("Xvfb", "xdotool", "setxkbmap") if not shutil.which(tool)]
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Needs {', '.join(missing)}.")
    with virtual_screen() as environment:
        desktop = Desktop(environment, tmp_path)
        yield desktop
        desktop.close()
