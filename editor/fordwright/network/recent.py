"""A memory of the last few answers, for keys that are cheap to compare and dear to hash."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """Maps share what an edit didn't touch, so comparing tuples of their parts mostly compares identities."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._entries: list[tuple[object, T]] = []
        self._lock = threading.Lock()

    def get(self, key: object, make: Callable[[], T]) -> T:
        """Two threads may both make an answer, but neither waits for the other's work."""
        entry = next((entry for entry in self._entries if entry[0] == key), None)
        value = make() if entry is None else entry[1]
        with self._lock:
            others = [other for other in self._entries if other is not entry]
            self._entries = [(key, value), *others[: self._size - 1]]
        return value
