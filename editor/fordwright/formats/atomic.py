"""Replace a file so that a crash at any moment leaves either the old one or the new one."""

import contextlib
import errno
import os
import secrets
import stat
import time
from collections.abc import Iterator
from pathlib import Path

from fordwright.reading.errors import InputError

_PREFIX = ".fordwright-"
_ABANDONED_AFTER_SECONDS = 24 * 60 * 60

_FULL = ("The disk is full.", "Free some space or save to another disk.")
_READ_ONLY = ("The folder is read-only.", "Save somewhere else, or change its permissions.")
_NO_FOLDER = ("The folder does not exist.", "Create it, or choose another.")
_EXPLANATIONS = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: ("The file is larger than this disk allows.", "Save to another disk."),
    errno.EROFS: _READ_ONLY,
    errno.EACCES: ("The folder is read-only, or another program holds the file.", _READ_ONLY[1]),
    errno.EPERM: _READ_ONLY,
    errno.ENOENT: _NO_FOLDER,
    errno.ENOTDIR: _NO_FOLDER,
    errno.ENAMETOOLONG: ("The name is too long.", "Choose a shorter one."),
}

_drafts: set[Path] = set()


def remove_drafts() -> None:
    """For a program that is about to stop without waiting for its writers."""
    for draft in list(_drafts):
        with contextlib.suppress(OSError):
            draft.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give an empty file to write, which takes the place of `path` only if the block ends normally.

    It has the same suffix, for writers that go by it. A link is followed, and permissions are kept.
    """
    target = Path(os.path.realpath(path))
    draft = (
        target.with_name(f"{_PREFIX}{secrets.token_hex(6)}{target.suffix[:12]}") if target.name else target
    )
    try:
        mode = _mode_to_keep(target)
        draft.touch(exist_ok=False)
        _drafts.add(draft)
        try:
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            if mode is not None:
                with contextlib.suppress(OSError):  # Some file systems have no permissions.
                    draft.chmod(mode)
            draft.replace(target)
        finally:
            with contextlib.suppress(OSError):
                draft.unlink(missing_ok=True)
            _drafts.discard(draft)
    except OSError as error:
        unforeseen = (f"It could not be written: {error.strerror or error}.", "Try another folder.")
        cause, remedy = _EXPLANATIONS.get(error.errno or 0, unforeseen)
        raise InputError(f"{cause} Nothing was written.", remedy, source=str(path)) from error
    except InputError as error:
        raise error.within(str(path)) from None
    _settle(target.parent)


def _mode_to_keep(target: Path) -> int | None:
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        what = "a folder" if stat.S_ISDIR(mode) else "a device or a pipe"
        raise InputError(f"This is {what}, not a file.", "Give the name of a file to write.")
    # In a read-only folder the attempt itself fails, and names the better cause.
    if not os.access(target, os.W_OK) and os.access(target.parent, os.W_OK):
        raise InputError("The file is read-only.", "Save under another name, or change its permissions.")
    return stat.S_IMODE(mode)


def _settle(folder: Path) -> None:
    """Make the rename survive a power cut, and clear away the drafts that crashes left long ago."""
    with contextlib.suppress(OSError):  # Windows can't open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    with contextlib.suppress(OSError):
        for draft in folder.glob(f"{_PREFIX}{'[0-9a-f]' * 12}*"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()
