"""Caches: one for a few large answers, and one for many small ones."""

import threading
from collections.abc import Callable, Hashable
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
    """Keeps the most recently used answers, and finds them by comparing keys instead of hashing them.

    That is quick for maps, which share whatever an edit didn't touch.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._entries: list[_Entry[T]] = []
        self._lock = threading.Lock()

    def get(self, key: object, make: Callable[[], T]) -> T:
        """Return the key's answer, making it if need be.

        A thread waits only for one that makes the same answer.
        """
        with self._lock:
            entry = next((entry for entry in self._entries if entry.key == key), None) or _Entry(key)
            entry.key = key  # The newer of two equal keys shares more with those to come.
            others = [other for other in self._entries if other is not entry]
            self._entries = [entry, *others[: self._size - 1]]
        return entry.answer(make)


class Memo(Generic[T]):
    """Keeps at least the latest `size` answers, by keys that are quick to hash. Any thread may ask.

    Unlike `lru_cache`, it takes the key apart from the work, which can so use what no key could hold.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._new: dict[Hashable, tuple[T, object]] = {}
        self._old: dict[Hashable, tuple[T, object]] = {}

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        return (self._new.get(key) or self._add(key, make, None))[0]

    def get_for(self, item: object, key: Hashable, make: Callable[[], T]) -> T:
        """Look up by an item's identity, as it may be slow to hash.

        It is kept, so that no other takes its id.
        """
        key = id(item), key
        return (self._new.get(key) or self._add(key, make, item))[0]

    def _add(self, key: Hashable, make: Callable[[], T], item: object) -> tuple[T, object]:
        found = self._old.get(key) or (make(), item)
        if len(self._new) >= self._size:
            self._old, self._new = self._new, {}
        self._new[key] = found
        return found
