"""The Linux libraries that Qt's wheel needs but does not bring. Standard library only."""

import ctypes
import os
import platform
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple


class _Need(NamedTuple):
    library: str
    debian: str
    fedora: str
    arch: str


_ALWAYS = (
    _Need("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"),
    _Need("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    _Need("libX11.so.6", "libx11-6", "libX11", "libx11"),
    _Need("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus"),
    _Need("libfontconfig.so.1", "libfontconfig1", "fontconfig", "fontconfig"),
    _Need("libglib-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    _Need("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon", "libxkbcommon"),
)
_FOR_A_WINDOW = (
    _Need("libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb", "libx11"),
    _Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    _Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    _Need("libxcb-image.so.0", "libxcb-image0", "xcb-util-image", "xcb-util-image"),
    _Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    _Need("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    _Need("libxcb-util.so.1", "libxcb-util1", "xcb-util", "xcb-util"),
    _Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    *(
        _Need(f"libxcb-{name}.so.{version}", f"libxcb-{name}{version}", "libxcb", "libxcb")
        for name, version in (
            ("randr", 0),
            ("render", 0),
            ("shape", 0),
            ("shm", 0),
            ("sync", 1),
            ("xfixes", 0),
            ("xkb", 1),
        )
    ),
)
_FONT = _Need("a font", "fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")
_VENV = _Need("Python's venv module", "python{}.{}-venv".format(*sys.version_info), "python3", "python")


def ensure(*, qt: bool, window: bool, venv: bool) -> None:
    """Install what is missing as root on Debian or Ubuntu. Otherwise exit with the command that does."""
    missing = _missing(qt=qt, window=window, venv=venv) if platform.system() == "Linux" else []
    if not missing:
        return
    family = _family()
    if family is None:
        names = ", ".join(need.library for need in missing)
        sys.exit(f"Fordwright needs {names}. Install them with your system's package manager.")
    packages = list(dict.fromkeys(getattr(need, family) for need in missing))
    if family == "debian" and getattr(os, "geteuid", lambda: 1)() == 0:
        print(f"Installing {' '.join(packages)}", file=sys.stderr)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        install = ["apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages]
        subprocess.run(["apt-get", "update", "-qq"], check=False, env=quiet, stdout=sys.stderr)
        subprocess.run(install, check=True, env=quiet, stdout=sys.stderr)
        return
    installer = {"debian": "apt install", "fedora": "dnf install", "arch": "pacman -S"}[family]
    command = f"sudo {installer} {' '.join(packages)}"
    sys.exit(f"Some system packages are missing. Run this, then try again:\n\n    {command}\n")


def _missing(*, qt: bool, window: bool, venv: bool) -> list[_Need]:
    wanted = (*(_ALWAYS if qt else ()), *(_FOR_A_WINDOW if window else ()))
    missing = [need for need in wanted if not _loads(need.library)]
    if qt and not _has_a_font():
        missing.append(_FONT)
    if venv and subprocess.run([sys.executable, "-c", "import ensurepip"], capture_output=True).returncode:
        missing.append(_VENV)
    return missing


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_a_font() -> bool:
    folders = (Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), Path.home() / ".local/share/fonts")
    return any(next(folder.rglob("*.[ot]t[fc]"), None) for folder in folders)


def _family() -> str | None:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return None
    names = f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".replace("ubuntu", "debian").split()
    return next((family for family in ("debian", "fedora", "arch") if family in names), None)
