"""Settings of the interpreter and the allocator that suit large maps. They come before numpy is loaded."""

import ctypes
import gc
import os
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def tune_process() -> None:
    # A large map is many small objects and few cycles, which Python would search every 700 objects.
    # Survivors are searched again in small batches, since every thread waits while that is done.
    gc.set_threshold(30_000, 2, 32)
    # Each call into Qt gives way to any worker thread, and by default would wait 5 ms to carry on.
    sys.setswitchinterval(0.0005)
    # Our matrices are thin, so numpy's own threads would only spin on the cores that ours need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # glibc hands each large array back to the system, and the next must fault all its pages in again.
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, 16 * 2**20)
        mallopt(_M_TRIM_THRESHOLD, 32 * 2**20)
