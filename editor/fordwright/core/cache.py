"""A small LRU cache, for keys that are cheap to compare and slow to hash."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class _Entry(Generic[T]):
    def __init__(self, key: object) -> None:
        self.key = key
        self._answer: tuple[T] | None = None
        self._lock = threading.Lock()

    def answer(self, make: Callable[[], T]) -> T:
        with self._lock:
            self._answer = self._answer or (make(),)
            return self._answer[0]


class LruCache(Generic[T]):
    """Maps share what an edit didn't touch, so comparing tuples of their parts mostly compares identities."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._entries: list[_Entry[T]] = []
        self._lock = threading.Lock()

    def get(self, key: object, make: Callable[[], T]) -> T:
        """A thread waits for another only if that is already making the same answer."""
        with self._lock:
            entry = next((entry for entry in self._entries if entry.key == key), None) or _Entry(key)
            entry.key = key  # The newer of two equal keys shares more with those to come.
            others = [other for other in self._entries if other is not entry]
            self._entries = [entry, *others[: self._size - 1]]
        return entry.answer(make)
