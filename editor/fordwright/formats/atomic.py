"""Replace a file so that a crash at any moment leaves either the old one or the new one."""

import contextlib
import errno
import os
import secrets
import shutil
import stat
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from fordwright.core.errors import InputError, explained

_PREFIX = ".fordwright-"
_ABANDONED_AFTER_SECONDS = 24 * 60 * 60
_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)

_FULL = ("The disk is full.", "Free some space or save to another disk.")
_READ_ONLY = ("The folder is read-only.", "Save somewhere else, or change its permissions.")
_NO_FOLDER = ("The folder does not exist.", "Create it, or choose another.")
_EXPLANATIONS = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: ("The file is larger than this disk allows.", "Save to another disk."),
    errno.EROFS: _READ_ONLY,
    errno.EACCES: (
        "The folder is read-only, or another program holds the file.",
        "Close that program, or save somewhere else.",
    ),
    errno.EPERM: _READ_ONLY,
    errno.ENOENT: _NO_FOLDER,
    errno.ENOTDIR: _NO_FOLDER,
    errno.ENAMETOOLONG: ("The name is too long.", "Choose a shorter one."),
}

_drafts: set[Path] = set()


def remove_drafts() -> None:
    """Delete the unfinished files, when the program is about to stop without waiting for its writers."""
    for draft in list(_drafts):
        with contextlib.suppress(OSError):
            draft.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as (draft,):
        _retrying(partial(draft.write_bytes, data))


@contextlib.contextmanager
def replacing(*paths: Path) -> Iterator[tuple[Path, ...]]:
    """Yield an empty file to write for each path.

    If the block ends normally, all replace their paths or none.

    Each has its path's suffix, for writers that go by it. A link is followed, and permissions are kept.
    """
    targets = [Path(os.path.realpath(path)) for path in paths]
    swapped: list[tuple[Path, Path | None]] = []
    with contextlib.ExitStack() as cleanup:
        drafts, modes = [], []
        for path, target in zip(paths, targets, strict=True):
            with _undoing_on_failure(path):
                modes.append(_mode_to_keep(target))
                drafts.append(cleanup.enter_context(_draft_for(target)))
        with _undoing_on_failure(paths[0]):
            yield tuple(drafts)
        for path, draft, mode in zip(paths, drafts, modes, strict=True):
            with _undoing_on_failure(path):
                _retrying(partial(_flush, draft, mode))
        for path, target, draft in zip(paths, targets, drafts, strict=True):
            with _undoing_on_failure(path, swapped):
                old = None
                if draft != drafts[-1] and target.exists():  # A later swap may fail.
                    old = cleanup.enter_context(_draft_for(target))
                    _retrying(partial(shutil.copy, target, old))
                _retrying(partial(draft.replace, target))
                swapped.append((target, old))
    for folder in {target.parent for target in targets}:
        _settle(folder)


@contextlib.contextmanager
def _draft_for(target: Path) -> Iterator[Path]:
    draft = target.with_name(f"{_PREFIX}{secrets.token_hex(6)}{target.suffix[:12]}")
    draft.touch(exist_ok=False)
    _drafts.add(draft)
    try:
        yield draft
    finally:
        with contextlib.suppress(OSError):
            draft.unlink(missing_ok=True)
        _drafts.discard(draft)


def _flush(draft: Path, mode: int | None) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    if mode is not None:
        with contextlib.suppress(OSError):  # Some file systems have no permissions.
            draft.chmod(mode)


def _retrying(act: Callable[[], object]) -> None:
    """Retry an action that is denied. On Windows, a sync client or a virus scanner locks files briefly."""
    for pause in _RETRY_SECONDS:
        try:
            act()
            return
        except PermissionError:
            time.sleep(pause)
    act()


@contextlib.contextmanager
def _undoing_on_failure(path: Path, swapped: Sequence[tuple[Path, Path | None]] = ()) -> Iterator[None]:
    """On a failure, put back the files that were `swapped` already, and say what the disk now holds."""
    try:
        yield
    except OSError as error:
        unforeseen = (f"It could not be written: {explained(error, with_file=False)}", "Try another folder.")
        cause, remedy = _EXPLANATIONS.get(error.errno or 0, unforeseen)
        written = ", ".join(f"“{target.name}”" for target, old in swapped if not _put_back(target, old))
        outcome = f"Only this was written: {written}." if written else "Nothing was written."
        raise InputError(f"{cause} {outcome}", remedy, source=str(path)) from error
    except InputError as error:
        raise error.within(str(path)) from None


def _put_back(target: Path, old: Path | None) -> bool:
    try:
        _retrying(partial(old.replace, target) if old else target.unlink)
    except OSError:
        return False
    return True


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
