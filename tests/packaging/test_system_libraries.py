import importlib.util
from pathlib import Path

import pytest

_SCRIPT = Path(__file__).parents[2] / "packaging" / "system_libraries.py"


@pytest.fixture
def bare_linux(monkeypatch):
    """The script on a system with no EGL, where commands are noted instead of run."""
    spec = importlib.util.spec_from_file_location("system_libraries", _SCRIPT)
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    commands = []
    monkeypatch.setattr(script.platform, "system", lambda: "Linux")
    monkeypatch.setattr(script, "_loads", lambda library: library != "libEGL.so.1")
    monkeypatch.setattr(script, "_has_a_font", lambda: True)
    monkeypatch.setattr(script.subprocess, "run", lambda command, **_: commands.append(command))

    def ensure(release, user, qt=True):
        monkeypatch.setattr(script.platform, "freedesktop_os_release", lambda: release)
        monkeypatch.setattr(script.os, "geteuid", lambda: user, raising=False)
        script.ensure(qt=qt, window=False, venv=False)
        return commands

    return ensure


def test_root_on_ubuntu_installs_what_is_missing(bare_linux):
    install = bare_linux({"ID": "ubuntu", "ID_LIKE": "debian"}, user=0)[-1]
    assert (install[:2], install[-1]) == (["apt-get", "install"], "libegl1")


@pytest.mark.parametrize(
    ("system", "user", "command"),
    [("debian", 1000, "sudo apt install libegl1"), ("fedora", 0, "sudo dnf install libglvnd-egl")],
)
def test_anyone_else_is_given_the_one_command(bare_linux, system, user, command):
    with pytest.raises(SystemExit, match=command):
        bare_linux({"ID": system}, user)


def test_commands_that_never_load_qt_need_nothing(bare_linux):
    assert bare_linux({"ID": "debian"}, user=1000, qt=False) == []
