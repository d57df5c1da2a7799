"""Further runs of this program, which lend an export more cores."""

import atexit
import os
import subprocess
import sys
from contextlib import suppress

Process = subprocess.Popen[bytes]

_spare: list[Process] = []


def other_cores() -> int:
    return (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1) - 1


def start_spare_painter() -> None:
    """Start one before it is known to be needed, so that it loads its modules while we load ours."""
    if other_cores():
        with suppress(OSError):
            _spare.append(process := _started())
            atexit.register(end, process)


def spare_painters() -> int:
    return len(_spare)


def painter() -> Process:
    """Return a process that serves `--paint-bands` through its pipes. Raises OSError."""
    return _spare.pop() if _spare else _started()


def end(process: Process) -> None:
    with suppress(OSError), process:
        process.kill()


def _started() -> Process:
    # Not `multiprocessing`, which would run again any script that exports through our Python API.
    program = [] if getattr(sys, "frozen", False) else ["-P", "-X", "utf8", "-m", "fordwright"]
    settings = {
        "PYTHONPATH": os.pathsep.join(sys.path),
        "QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM": "1",  # No second icon in the Dock.
    }
    return subprocess.Popen(
        [sys.executable, *program, "--paint-bands"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=None if os.environ.get("FORDWRIGHT_DEBUG") else subprocess.DEVNULL,
        env=os.environ | settings,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
