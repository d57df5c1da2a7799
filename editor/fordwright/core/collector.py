"""Keeps Python's cycle collector out of work that makes many objects and no garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the garbage collector. Blocks may nest or overlap: whichever paused it starts it again."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@contextmanager
def making_a_map() -> Iterator[None]:
    """Pause the collector, and afterwards count all that was made as old, without walking it."""
    _collect_frozen()
    with collector_paused():
        yield
        gc.freeze()
        gc.unfreeze()


def spare_the_collector() -> None:
    """Hide all that is alive from the collector, which would stall a frame to walk a large map."""
    _collect_frozen()
    gc.freeze()


def _collect_frozen() -> None:
    """Free what has become garbage since it was hidden, such as an earlier map."""
    if gc.get_freeze_count():
        gc.unfreeze()
        gc.collect()
