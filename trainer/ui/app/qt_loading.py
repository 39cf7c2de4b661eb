"""Loading Qt, and what to tell someone on whose system it does not load."""

import builtins
import os
import sys
from collections.abc import Mapping
from importlib import import_module

# Library: its package on Debian and Ubuntu. From the NEEDED entries of Qt's own binaries.
_CORE = {
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
_WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
_DISPLAYS = {"DISPLAY": _X11, "WAYLAND_DISPLAY": _WAYLAND}

_USE_A_DESKTOP = (
    "Start the app from a desktop session, or over `ssh -X`."
    " The subcommands need no display: see --help."
)


def load_pyside() -> None:
    """Import PySide6, and remove its wrapper of `__import__`.

    That is for `from __feature__ import`, which this app never uses. It reads and keeps the source
    of each module imported later, numpy's included, which costs about 60 ms at launch and 14 MB.
    """
    import_module("PySide6")
    vars(builtins)["__import__"] = getattr(builtins, "__orig_import__", builtins.__import__)


def allow_fcitx() -> None:
    """Where the desktop asks for fcitx, let Qt reach it as IBus, which fcitx5 also speaks.

    Qt's wheels have no plugin for fcitx. Call this before the application is made.
    """
    asked = os.environ.get("QT_IM_MODULES") or os.environ.get("QT_IM_MODULE", "")
    if "fcitx" in asked:
        os.environ["QT_IM_MODULES"] = f"{asked};ibus"
        # Without this, Qt's plugin gives up unless ibus-daemon is installed.
        os.environ["IBUS_USE_PORTAL"] = "1"


def advice(complaint: str) -> str:
    """Say what to do, given what Qt said as it failed to load or to open a window."""
    if sys.platform == "linux":
        displays = {name: value for name in _DISPLAYS if (value := os.environ.get(name))}
        platform = os.environ.get("QT_QPA_PLATFORM", "")
        needs_display = not platform or platform.startswith(("xcb", "wayland"))
        if needs_display and not displays:
            return f"There is no display to open a window on. {_USE_A_DESKTOP}"
        if missing := _missing(_CORE, *(_DISPLAYS[name] for name in displays)):
            packages = " ".join(sorted(set(missing.values())))
            return (
                f"Qt needs system libraries that cannot be loaded: {', '.join(missing)}.\n"
                f"On Debian or Ubuntu, run: sudo apt install {packages}\n"
                "Elsewhere, install the packages that provide them."
            )
        if "connect to display" in complaint or "wl_display" in complaint:
            named = ", ".join(f"{name}={value}" for name, value in displays.items())
            return f"The display does not answer ({named}). {_USE_A_DESKTOP}"
    return f"Qt could not start. Installing the app again may mend it. The cause:\n{complaint}"


def _missing(*groups: Mapping[str, str]) -> dict[str, str]:
    return {
        library: package
        for group in groups
        for library, package in group.items()
        if not _loads(library)
    }


def _loads(library: str) -> bool:
    from ctypes import CDLL

    try:
        CDLL(library)
    except OSError as error:
        # A library that is there may fail for want of another, which is then the one named.
        return library not in str(error)
    return True
