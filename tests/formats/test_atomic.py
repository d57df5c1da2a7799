import errno
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.atomic import replacing, write_atomically

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals or POSIX permissions")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "map.yaml"
    path.write_bytes(b"old")
    return path


def untouched(path):
    return path.read_bytes() == b"old" and list(path.parent.iterdir()) == [path]


def in_a_process(script, *arguments):
    done = subprocess.run([sys.executable, *script, *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@posix_only
def test_200_kills_during_saves_each_leave_the_old_file_or_the_new(tmp_path):
    counts = json.loads(in_a_process([Path(__file__).with_name("killed_saves.py")], tmp_path, "atomic", 200))
    assert counts["broken"] == 0
    assert counts["first"] + counts["second"] == 200
    assert counts["drafts"] > 0, "no kill landed inside a save"


@posix_only
def test_the_same_kills_do_break_a_plain_write(tmp_path):
    counts = json.loads(in_a_process([Path(__file__).with_name("killed_saves.py")], tmp_path, "plain", 40))
    assert counts["broken"] > 0


@posix_only
def test_a_write_that_the_system_cuts_short_leaves_the_old_file(old):
    script = """
import resource, sys
from pathlib import Path
from fordwright.formats.atomic import InputError, write_atomically
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
try:
    write_atomically(Path(sys.argv[1]), bytes(5000))
except InputError as error:
    print(error)
"""
    assert "Nothing was written" in in_a_process(["-B", "-c", script], old)
    assert untouched(old)


@pytest.mark.parametrize(
    ("call", "code", "says"), [("fsync", errno.ENOSPC, "disk is full"), ("replace", errno.EROFS, "read-only")]
)
def test_a_failing_disk_is_explained(old, monkeypatch, call, code, says):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, call, fail)
    with pytest.raises(InputError, match=says):
        write_atomically(old, b"new")
    assert untouched(old)


@posix_only
@pytest.mark.parametrize(
    ("folder_mode", "file_mode", "says"),
    [(0o555, 0o666, "folder"), (0o555, 0o444, "folder"), (0o777, 0o444, "file")],
)
def test_a_read_only_folder_or_file_is_refused(old, folder_mode, file_mode, says):
    script = """
import os, sys
from pathlib import Path
from fordwright.formats.atomic import InputError, write_atomically
if os.getuid() == 0:  # Permissions don't bind root.
    os.setuid(65534)
try:
    write_atomically(Path(sys.argv[1]), b"new")
except InputError as error:
    print(error)
"""
    with tempfile.TemporaryDirectory() as folder:  # Unlike tmp_path, any user can reach it.
        path = Path(shutil.copy(old, folder))
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        assert f"The {says} is read-only" in in_a_process(["-c", script], path)
        assert untouched(path)


def test_cancelled_work_leaves_nothing(old):
    def export():
        with replacing(old) as (draft,):
            draft.write_bytes(b"half")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export()
    assert untouched(old)


def test_a_folder_is_not_replaced_and_none_is_made(tmp_path):
    for path, says in ((tmp_path, "a folder"), (tmp_path / "no" / "map.yaml", "does not exist")):
        with pytest.raises(InputError, match=says):
            write_atomically(path, b"new")


@posix_only
def test_a_link_and_permissions_survive(old):
    old.chmod(0o640)
    link = old.with_name("link.yaml")
    link.symlink_to(old)
    write_atomically(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), old.stat().st_mode & 0o777) == (True, b"new", 0o640)


def test_only_long_abandoned_drafts_are_cleared_away(old):
    stale, fresh = (old.with_name(f".fordwright-{digit * 12}.yaml") for digit in "ab")
    for draft in (stale, fresh):
        draft.touch()
    os.utime(stale, (0, 0))
    write_atomically(old, b"new")
    assert (stale.exists(), fresh.exists()) == (False, True)


@pytest.fixture
def hold(monkeypatch):
    """Lock files as Windows does: `hold(name, seconds)`, on a clock that only sleeping moves."""
    clock, until, swap = [0], {}, os.replace

    def replace(draft, target):
        if clock[0] < until.get(Path(target).name, 0):
            raise PermissionError(errno.EACCES, "Access is denied")
        swap(draft, target)

    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr("time.sleep", lambda seconds: clock.append(clock.pop() + seconds))
    return until.__setitem__


def write_all(*paths):
    with replacing(*paths) as drafts:
        for draft in drafts:
            draft.write_bytes(b"new")


@pytest.mark.parametrize("seconds", [0.3, 2.5])
def test_a_save_waits_for_a_program_that_holds_the_file(old, hold, seconds):
    hold(old.name, seconds)
    write_atomically(old, b"new")
    assert old.read_bytes() == b"new"


@pytest.mark.parametrize("held", "abc")
def test_if_one_of_several_files_fails_none_is_replaced(tmp_path, hold, held):
    for name in "ac":
        (tmp_path / name).write_bytes(b"old")
    hold(held, 60)
    with pytest.raises(InputError, match=f"{held}: .*another program.* Nothing was written"):
        write_all(*(tmp_path / name for name in "abc"))
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a": b"old", "c": b"old"}


def test_a_file_that_cannot_be_put_back_is_named(old, hold, monkeypatch):
    swap = os.replace
    monkeypatch.setattr(os, "replace", lambda draft, target: (swap(draft, target), hold(old.name, 60)))
    hold("b", 60)
    with pytest.raises(InputError, match=r"Only this was written: “map\.yaml”"):
        write_all(old, old.with_name("b"))
    assert old.read_bytes() == b"new"
